<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::StressPainter</name>
    <message>
        <source>No body with bonds has a strength.</source>
        <translation>带连接的刚体都没有强度。</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>%1: %2 N/m, with no limit</source>
        <translation>%1：%2 N/m，无限制</translation>
    </message>
    <message>
        <source>%1: %2 of %3 N/m (%4%)</source>
        <translation>%1：%2 / %3 N/m（%4%）</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>松弛</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>濒临破坏</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>kerf::StressView</name>
    <message>
        <source>The level has errors; see the Problems panel.</source>
        <translation>关卡有错误；请查看“问题”面板。</translation>
    </message>
    <message>
        <source>Without this support, what is hatched would fall.</source>
        <translation>没有这个支撑，画斜线的部分就会掉落。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Show Stress</source>
        <translation>显示应力</translation>
    </message>
    <message>
        <source>Color the pieces by how near they are to failing under load.</source>
        <translation>按碎块在载荷下接近破坏的程度着色。</translation>
    </message>
</context>
</TS>
