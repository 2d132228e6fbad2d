<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>there is no body %1</source>
        <translation>不存在刚体 %1</translation>
    </message>
    <message>
        <source>it has the same body at both ends</source>
        <translation>两端是同一个刚体</translation>
    </message>
    <message>
        <source>a gear must couple two joints that come before it</source>
        <translation>齿轮关节必须联动排在它之前的两个关节</translation>
    </message>
</context>
</TS>
