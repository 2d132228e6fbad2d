<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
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
        <source>the pattern&apos;s impact point or angle is out of range</source>
        <translation>图案的撞击点或角度超出范围</translation>
    </message>
    <message>
        <source>the shape is too intricate for so many pieces; ask for fewer, or for less roughness</source>
        <translation>形状过于复杂，无法分成这么多碎块；请减少碎块数或降低粗糙度</translation>
    </message>
</context>
</TS>
