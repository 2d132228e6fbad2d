<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>instance &quot;%1&quot;</source>
        <translation>实例“%1”</translation>
    </message>
    <message>
        <source>%1 has not been read</source>
        <translation>尚未读取 %1</translation>
    </message>
    <message>
        <source>the shape at (%1, %2) is a sliver, too thin for Box2D: make it at least 0.03 m thick</source>
        <translation>(%1, %2) 处的形状是薄片，对 Box2D 来说太薄：厚度至少应为 0.03 m</translation>
    </message>
    <message>
        <source>its body &quot;%1&quot; is not in the level</source>
        <translation>它的刚体“%1”不在关卡中</translation>
    </message>
    <message>
        <source>image %1: its body &quot;%2&quot; is not in the level</source>
        <translation>图像 %1：它的刚体“%2”不在关卡中</translation>
    </message>
    <message>
        <source>%1 (the first of %2 errors)</source>
        <translation>%1（共 %2 个错误，这是第一个）</translation>
    </message>
    <message>
        <source>it brings the id &quot;%1&quot;, which another object has</source>
        <translation>它带来的 ID“%1”已被另一个对象使用</translation>
    </message>
    <message>
        <source>no fixture fits the shape at (%1, %2): make it larger, move it nearer its body&apos;s origin, or simplify it if it is very intricate</source>
        <translation>没有夹具能放入 (%1, %2) 处的形状：请放大它，将它移近所属刚体的原点，或在它过于复杂时加以简化</translation>
    </message>
    <message>
        <source>its material &quot;%1&quot; differs from another of that name, so it is exported as &quot;%2&quot;</source>
        <translation>它的材质“%1”与另一种同名材质不同，因此导出为“%2”</translation>
    </message>
    <message>
        <source>the level&apos;s shapes are too intricate, all told</source>
        <translation>关卡中的形状合计过于复杂</translation>
    </message>
    <message>
        <source>its outline is too intricate for edge art, so it has none</source>
        <translation>它的轮廓过于复杂，无法添加边缘贴图</translation>
    </message>
</context>
</TS>
