<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>there is no pattern &quot;%1&quot;</source>
        <translation>没有名为“%1”的图案</translation>
    </message>
</context>
</TS>
