<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>This would put the level past the limits of its file: %1</source>
        <translation>这会使关卡超出文件的限制：%1</translation>
    </message>
    <message>
        <source>the level reads this file</source>
        <translation>关卡要读取此文件</translation>
    </message>
</context>
<context>
    <name>kerf::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
</TS>
