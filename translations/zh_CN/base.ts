<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (the limit is %2 million steps of work)</source>
        <translation>%1（上限为 %2 百万个计算步）</translation>
    </message>
</context>
</TS>
