<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>each side of a material&apos;s image must be from %1 to %2 m long</source>
        <translation>材质图像每条边的长度必须在 %1 到 %2 米之间</translation>
    </message>
</context>
</TS>
