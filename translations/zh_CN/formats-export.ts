<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>Kerf layout</source>
        <translation>Kerf 布局</translation>
    </message>
    <message>
        <source>there is no export format &quot;%1&quot;</source>
        <translation>没有导出格式“%1”</translation>
    </message>
    <message>
        <source>the layout would be past a limit: %1</source>
        <translation>布局将超出限制：%1</translation>
    </message>
</context>
</TS>
