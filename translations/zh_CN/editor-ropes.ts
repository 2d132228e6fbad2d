<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::RopeBar</name>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳索</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链节</translation>
    </message>
    <message>
        <source>The more links, the more Box2D lets it stretch.</source>
        <translation>链节越多，在 Box2D 中越容易被拉长。</translation>
    </message>
    <message>
        <source>Sag</source>
        <translation>垂度</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>粗细</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Breaking force</source>
        <translation>断裂力</translation>
    </message>
    <message>
        <source>The pull that parts it, its own weight included. Leave it empty for no limit.</source>
        <translation>使其断开的拉力，包括自身重量。留空表示没有上限。</translation>
    </message>
    <message>
        <source>Loose end</source>
        <translation>自由端</translation>
    </message>
    <message>
        <source>Let an end hang free, and do not pin one that is drawn into open space.</source>
        <translation>让一端自由悬挂，画到空处的一端不固定。</translation>
    </message>
    <message>
        <source>Breaks at</source>
        <translation>断裂拉力</translation>
    </message>
    <message>
        <source>Change Rope</source>
        <translation>更改绳索</translation>
    </message>
    <message>
        <source>The breaking force must be a number of newtons, or empty for no limit.</source>
        <translation>断裂拉力必须是以牛顿为单位的数值；留空表示没有上限。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>kerf::RopeHandles</name>
    <message>
        <source>Adjust Rope</source>
        <translation>调整绳索</translation>
    </message>
</context>
<context>
    <name>kerf::RopeTool</name>
    <message>
        <source>Drag from one body to another; in open space, an end is pinned to the world. Then drag its ends or its sag.</source>
        <translation>从一个刚体拖到另一个刚体；落在空处的一端固定在世界上。之后可拖动两端或调整垂度。</translation>
    </message>
    <message>
        <source>Add Rope</source>
        <translation>添加绳索</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>a body</source>
        <translation>某个刚体</translation>
    </message>
    <message>
        <source>a loose end</source>
        <translation>自由端</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Rope, Chain or Bridge</source>
        <translation>绳索、链条或桥</translation>
    </message>
    <message>
        <source>String links between two bodies.</source>
        <translation>在两个刚体之间串起链节。</translation>
    </message>
    <message>
        <source>A rope cannot hold a body inside an instance, so that end is pinned to the world. Unlink the instance first.</source>
        <translation>绳索无法系在实例内的刚体上，因此该端被固定在世界上。请先解除实例的链接。</translation>
    </message>
</context>
</TS>
