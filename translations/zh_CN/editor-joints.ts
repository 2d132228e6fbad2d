<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::JointTool</name>
    <message>
        <source>Adjust Joint</source>
        <translation>调整关节</translation>
    </message>
    <message>
        <source>From %1 m to %2 m</source>
        <translation>从 %1 m 到 %2 m</translation>
    </message>
    <message>
        <source>From %1° to %2°</source>
        <translation>从 %1° 到 %2°</translation>
    </message>
    <message>
        <source>Drag from one anchor to the other. An end that is on no body is fixed to the world.</source>
        <translation>从一个锚点拖到另一个锚点。不在刚体上的一端将固定到世界。</translation>
    </message>
    <message>
        <source>Drag from a body along the way that it may slide, or click it to let it slide sideways.</source>
        <translation>从刚体沿允许滑动的方向拖动；单击则让它水平滑动。</translation>
    </message>
    <message>
        <source>Click a wheel where it overlaps the cart, or drag from the wheel to the cart.</source>
        <translation>单击车轮与车身重叠处，或从车轮拖到车身。</translation>
    </message>
    <message>
        <source>Click where two bodies meet, or drag from one to the other. A lone body is fixed to the world.</source>
        <translation>单击两个刚体相接处，或从一个刚体拖到另一个。单独的刚体将固定到世界。</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳索</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>马达</translation>
    </message>
    <message>
        <source>Let the ends come closer, but no further apart.</source>
        <translation>两端可以靠近，但不能拉得更远。</translation>
    </message>
    <message>
        <source>Drive the joint, with enough strength for the bodies that it holds.</source>
        <translation>驱动关节，力量足以带动所连接的刚体。</translation>
    </message>
    <message>
        <source>There is no body here to join.</source>
        <translation>这里没有可连接的刚体。</translation>
    </message>
    <message>
        <source>Add Joint</source>
        <translation>添加关节</translation>
    </message>
    <message>
        <source>This joint moves nothing until one of its bodies is dynamic.</source>
        <translation>至少有一个刚体为动态时，此关节才起作用。</translation>
    </message>
    <message>
        <source>Revolute Joint</source>
        <translation>旋转关节</translation>
    </message>
    <message>
        <source>Hinge two bodies at a point.</source>
        <translation>在一点铰接两个刚体。</translation>
    </message>
    <message>
        <source>Prismatic Joint</source>
        <translation>平移关节</translation>
    </message>
    <message>
        <source>Let a body slide along a line without turning.</source>
        <translation>让刚体沿直线滑动而不转动。</translation>
    </message>
    <message>
        <source>Distance Joint</source>
        <translation>距离关节</translation>
    </message>
    <message>
        <source>Link two points with a rod, a rope or a spring.</source>
        <translation>用杆、绳索或弹簧连接两点。</translation>
    </message>
    <message>
        <source>Weld Joint</source>
        <translation>焊接关节</translation>
    </message>
    <message>
        <source>Fix two bodies to each other.</source>
        <translation>将两个刚体固定在一起。</translation>
    </message>
    <message>
        <source>Wheel Joint</source>
        <translation>车轮关节</translation>
    </message>
    <message>
        <source>Mount a wheel on a sprung axle.</source>
        <translation>将车轮装在带弹簧的车轴上。</translation>
    </message>
</context>
</TS>
