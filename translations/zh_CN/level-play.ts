<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>the state is too large to be saved for a reload</source>
        <translation>状态太大，无法保存以供重新载入</translation>
    </message>
</context>
</TS>
