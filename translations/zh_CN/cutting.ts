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
        <source>Voronoi</source>
        <translation>泰森多边形</translation>
    </message>
    <message>
        <source>Stone: even chunks, or smaller ones around an impact point</source>
        <translation>石材：均匀的碎块，或在撞击点附近更细碎</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>放射状</translation>
    </message>
    <message>
        <source>Glass: spokes and rings around an impact point</source>
        <translation>玻璃：围绕撞击点的辐射裂纹和环状裂纹</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Masonry: courses with staggered joints</source>
        <translation>砌体：错缝排列的砖层</translation>
    </message>
    <message>
        <source>Splinters</source>
        <translation>木刺</translation>
    </message>
    <message>
        <source>Wood: long, pointed pieces along the grain</source>
        <translation>木材：沿纹理方向的细长尖碎块</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Parallel cuts from edge to edge</source>
        <translation>贯穿两边的平行切割</translation>
    </message>
    <message>
        <source>the image&apos;s borders are longer than the limit of %1 pixels; try another threshold or a smaller image</source>
        <translation>图像的边界长度超过 %1 像素的上限；请换一个阈值或使用更小的图像</translation>
    </message>
    <message>
        <source>outlines cross or retrace themselves too often to be filled</source>
        <translation>轮廓自交或重叠的次数过多，无法填充</translation>
    </message>
</context>
</TS>
