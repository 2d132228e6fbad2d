<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::Texts</name>
    <message>
        <source>Side of a grid cell, in meters. With 0 it follows the zoom.</source>
        <translation>网格的边长，单位为米。设为 0 则随缩放变化。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Sn&amp;ap</source>
        <translation>吸附(&amp;A)</translation>
    </message>
    <message>
        <source>Snap to &amp;Grid</source>
        <translation>吸附到网格(&amp;G)</translation>
    </message>
    <message>
        <source>Hold Ctrl for the opposite, and Ctrl+Shift for a finer grid.</source>
        <translation>按住 Ctrl 则相反，按住 Ctrl+Shift 使用更细的网格。</translation>
    </message>
    <message>
        <source>Snap to &amp;Vertices</source>
        <translation>吸附到顶点(&amp;V)</translation>
    </message>
    <message>
        <source>Corners and centers draw the pointer. Hold Alt to pass them by.</source>
        <translation>角点和圆心会吸住指针。按住 Alt 可忽略它们。</translation>
    </message>
    <message>
        <source>Snap to &amp;Edges</source>
        <translation>吸附到边(&amp;E)</translation>
    </message>
    <message>
        <source>Edges draw the pointer. Hold Alt to pass them by.</source>
        <translation>边会吸住指针。按住 Alt 可忽略它们。</translation>
    </message>
    <message>
        <source>Snap to &amp;Angles</source>
        <translation>吸附到角度(&amp;A)</translation>
    </message>
    <message>
        <source>Lines go in steps of 15°. Hold Shift for the opposite.</source>
        <translation>线的方向以 15° 为步长。按住 Shift 则相反。</translation>
    </message>
</context>
</TS>
