<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>the shape or the cut is too intricate</source>
        <translation>形状或切割线过于复杂</translation>
    </message>
</context>
</TS>
