<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>Box2D changed a fixture</source>
        <translation>Box2D 改动了一个夹具</translation>
    </message>
</context>
</TS>
