<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>a texture&apos;s size cannot be zero</source>
        <translation>纹理的尺寸不能为零</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB</source>
        <translation>文件大于 %1 MiB</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>无法读取该文件</translation>
    </message>
    <message>
        <source>a shape can have at most %1 vertices, and this has %2</source>
        <translation>一个形状最多只能有 %1 个顶点，而此形状有 %2 个</translation>
    </message>
</context>
</TS>
