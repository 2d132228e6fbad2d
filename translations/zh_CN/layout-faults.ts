<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>there is no body %1</source>
        <translation>不存在刚体 %1</translation>
    </message>
    <message>
        <source>it has the same body at both ends</source>
        <translation>两端是同一个刚体</translation>
    </message>
    <message>
        <source>a gear must couple two joints that come before it</source>
        <translation>齿轮关节必须联动排在它之前的两个关节</translation>
    </message>
    <message>
        <source>its mesh has %1 vertices but %2 uvs</source>
        <translation>其网格有 %1 个顶点，却有 %2 个纹理坐标</translation>
    </message>
    <message>
        <source>its mesh does not have three indices for each triangle</source>
        <translation>其网格并非每个三角形都有三个索引</translation>
    </message>
    <message>
        <source>its mesh has no vertex %1</source>
        <translation>其网格没有顶点 %1</translation>
    </message>
    <message>
        <source>its outline must enclose an area and run counter-clockwise</source>
        <translation>其轮廓必须围出面积，并按逆时针排列</translation>
    </message>
    <message>
        <source>each hole must enclose a part of its area and run clockwise</source>
        <translation>每个孔洞必须围出其面积的一部分，并按顺时针排列</translation>
    </message>
    <message>
        <source>fixture %1 breaks the fixture rule: it must have 3 to 8 vertices, be convex and counter-clockwise, and not be too small, too flat or too far from the origin</source>
        <translation>夹具 %1 不符合夹具规则：必须有 3 到 8 个顶点，为逆时针的凸多边形，且不能太小、太扁或离原点太远</translation>
    </message>
    <message>
        <source>it has no radius</source>
        <translation>没有半径</translation>
    </message>
    <message>
        <source>it needs at least %1 points</source>
        <translation>至少需要 %1 个点</translation>
    </message>
    <message>
        <source>points %1 and %2 are closer than %3 m</source>
        <translation>点 %1 与点 %2 的距离小于 %3 m</translation>
    </message>
    <message>
        <source>there is no piece %1</source>
        <translation>不存在碎块 %1</translation>
    </message>
    <message>
        <source>it has the same piece at both ends</source>
        <translation>两端是同一个碎块</translation>
    </message>
    <message>
        <source>Box2D cannot compute with a mass of %1 kg</source>
        <translation>Box2D 无法用 %1 kg 的质量进行计算</translation>
    </message>
    <message>
        <source>Box2D cannot compute with an inertia of %1</source>
        <translation>Box2D 无法用 %1 的转动惯量进行计算</translation>
    </message>
    <message>
        <source>it is too small to lie %1 m from its own origin: Box2D would lose its inertia</source>
        <translation>尺寸太小，不能位于距自身原点 %1 m 处：Box2D 会丢失其转动惯量</translation>
    </message>
    <message>
        <source>piece %1</source>
        <translation>碎块 %1</translation>
    </message>
    <message>
        <source>intact shape %1</source>
        <translation>完整形状 %1</translation>
    </message>
    <message>
        <source>circle %1</source>
        <translation>圆 %1</translation>
    </message>
    <message>
        <source>chain %1</source>
        <translation>链 %1</translation>
    </message>
    <message>
        <source>bond %1</source>
        <translation>连接 %1</translation>
    </message>
    <message>
        <source>a texture&apos;s size cannot be zero</source>
        <translation>纹理的尺寸不能为零</translation>
    </message>
    <message>
        <source>body %1</source>
        <translation>刚体 %1</translation>
    </message>
    <message>
        <source>joint %1</source>
        <translation>关节 %1</translation>
    </message>
    <message>
        <source>image %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>marker %1</source>
        <translation>标记 %1</translation>
    </message>
    <message>
        <source>instance %1</source>
        <translation>实例 %1</translation>
    </message>
    <message>
        <source>a gear can couple only revolute and prismatic joints</source>
        <translation>齿轮关节只能联动旋转关节和平移关节</translation>
    </message>
    <message>
        <source>a joint that it couples is not sound</source>
        <translation>它联动的某个关节有问题</translation>
    </message>
    <message>
        <source>body B of each joint that a gear couples must be dynamic</source>
        <translation>齿轮所联动的每个关节，其刚体 B 必须是动态的</translation>
    </message>
    <message>
        <source>body A of each joint that a gear couples must be enabled</source>
        <translation>齿轮所联动的每个关节，其刚体 A 必须已启用</translation>
    </message>
    <message>
        <source>the two joints that a gear couples cannot have the same body B</source>
        <translation>齿轮所联动的两个关节不能有相同的刚体 B</translation>
    </message>
    <message>
        <source>its lower limit is above its upper limit</source>
        <translation>其下限高于上限</translation>
    </message>
    <message>
        <source>its axis has no direction</source>
        <translation>其轴没有方向</translation>
    </message>
    <message>
        <source>a pulley&apos;s ratio must be above zero</source>
        <translation>滑轮的传动比必须大于零</translation>
    </message>
    <message>
        <source>Box2D cannot compute with a frequency of %1 Hz</source>
        <translation>Box2D 无法用 %1 Hz 的频率进行计算</translation>
    </message>
    <message>
        <source>too many fixtures overlap or nearly touch for Box2D to take a step in good time: %1 pairs or more</source>
        <translation>重叠或几乎接触的夹具过多，Box2D 无法及时完成一步：至少有 %1 对</translation>
    </message>
    <message>
        <source>it has more than %1 joints</source>
        <translation>它的关节超过 %1 个</translation>
    </message>
    <message>
        <source>an edge of its edging names an art or a chain that it does not have</source>
        <translation>它的某条镶边指向了不存在的贴图或链</translation>
    </message>
    <message>
        <source>strip %1</source>
        <translation>贴图带 %1</translation>
    </message>
</context>
</TS>
