<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>the geometry library could not do this: %1</source>
        <translation>几何库无法完成此操作：%1</translation>
    </message>
    <message>
        <source>a hole lies outside the outline at (%1, %2)</source>
        <translation>孔洞在 (%1, %2) 处位于轮廓之外</translation>
    </message>
    <message>
        <source>a hole lies inside another at (%1, %2)</source>
        <translation>孔洞在 (%1, %2) 处位于另一孔洞之内</translation>
    </message>
    <message>
        <source>holes divide the shape in two at (%1, %2)</source>
        <translation>孔洞在 (%1, %2) 处把形状分成了两部分</translation>
    </message>
    <message>
        <source>a ring touches itself at (%1, %2)</source>
        <translation>环在 (%1, %2) 处与自身相接</translation>
    </message>
    <message>
        <source>the outline or a hole crosses itself or another at (%1, %2)</source>
        <translation>轮廓或孔洞在 (%1, %2) 处自相交或彼此相交</translation>
    </message>
    <message>
        <source>the outline crosses itself at (%1, %2)</source>
        <translation>轮廓在 (%1, %2) 处自相交</translation>
    </message>
    <message>
        <source>a ring has fewer than three different vertices</source>
        <translation>环的不同顶点少于三个</translation>
    </message>
    <message>
        <source>the image&apos;s borders are longer than the limit of %1 pixels; try another threshold or a smaller image</source>
        <translation>图像的边界长度超过 %1 像素的上限；请换一个阈值或使用更小的图像</translation>
    </message>
    <message>
        <source>outlines cross or retrace themselves too often to be filled</source>
        <translation>轮廓自交或重叠的次数过多，无法填充</translation>
    </message>
    <message>
        <source>the shapes cross or crowd each other too much to be combined</source>
        <translation>这些形状相互交叉或挤得过密，无法合并计算</translation>
    </message>
    <message>
        <source>the image&apos;s borders are too intricate; try another threshold or a smaller image</source>
        <translation>图像的边界过于复杂；请换一个阈值或使用更小的图像</translation>
    </message>
    <message>
        <source>a coordinate is not a number, or is far too large</source>
        <translation>有坐标不是数字或数值过大</translation>
    </message>
    <message>
        <source>edges cross or crowd each other too much to be checked, as at (%1, %2)</source>
        <translation>边相互交叉或挤得过密，无法检查，例如在 (%1, %2) 处</translation>
    </message>
    <message>
        <source>the outline crosses or retraces itself too often to be repaired</source>
        <translation>轮廓自交或重叠的次数过多，无法修复</translation>
    </message>
</context>
</TS>
