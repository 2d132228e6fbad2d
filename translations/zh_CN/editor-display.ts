<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
<context>
    <name>kerf::Texts</name>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Grid %1 m</source>
        <translation>网格 %1 m</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom to the level&apos;s pixels per meter.</source>
        <translation>按关卡的每米像素数缩放。</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>显示整个关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>缩放到所选对象(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>显示网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>重置面板(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Wheel Zooms</source>
        <translation>滚轮缩放(&amp;W)</translation>
    </message>
    <message>
        <source>Zoom with the bare wheel, and scroll with Ctrl and the wheel.</source>
        <translation>直接用滚轮缩放，按住 Ctrl 时滚动。</translation>
    </message>
</context>
</TS>
