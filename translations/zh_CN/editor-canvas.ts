<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
</context>
<context>
    <name>kerf::FixtureView</name>
    <message>
        <source>Fixtures: %1</source>
        <translation>夹具：%1</translation>
    </message>
    <message>
        <source>Show Fi&amp;xtures</source>
        <translation>显示夹具(&amp;X)</translation>
    </message>
    <message>
        <source>Show the convex parts that Box2D gets.</source>
        <translation>显示交给 Box2D 的各个凸多边形。</translation>
    </message>
</context>
</TS>
