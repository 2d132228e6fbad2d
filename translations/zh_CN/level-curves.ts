<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>The curve would need more than %1 vertices.</source>
        <translation>这条曲线需要的顶点超过 %1 个。</translation>
    </message>
</context>
</TS>
