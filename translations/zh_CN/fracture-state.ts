<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>the saved state is damaged</source>
        <translation>存档已损坏</translation>
    </message>
    <message>
        <source>this is not a saved state</source>
        <translation>这不是存档</translation>
    </message>
    <message>
        <source>the state was saved by a later version of Kerf</source>
        <translation>该存档由更高版本的 Kerf 保存</translation>
    </message>
</context>
</TS>
