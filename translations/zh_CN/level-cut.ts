<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>the line only touches %1</source>
        <translation>切割线只是擦过%1</translation>
    </message>
    <message>
        <source>the line ends inside %1, and must pass from edge to edge</source>
        <translation>切割线止于%1内部，必须从一条边穿到另一条边</translation>
    </message>
    <message>
        <source>the line only joins a hole of %1 to another edge, which separates nothing</source>
        <translation>切割线只是把%1的孔洞连到另一条边，没有分开任何部分</translation>
    </message>
    <message>
        <source>the line would only shave a sliver off %1, too thin for Box2D</source>
        <translation>切割线只会从%1上削下一个薄片，对 Box2D 来说太薄</translation>
    </message>
    <message>
        <source>%1 is not cuttable</source>
        <translation>%1不可切割</translation>
    </message>
    <message>
        <source>the line crosses a chain of %1, and chains are not cut</source>
        <translation>切割线穿过%1的链，而链不会被切割</translation>
    </message>
    <message>
        <source>the line crosses no body</source>
        <translation>切割线没有穿过任何刚体</translation>
    </message>
    <message>
        <source>the line has no length</source>
        <translation>切割线没有长度</translation>
    </message>
    <message>
        <source>Nothing is cut: %1.</source>
        <translation>未切割任何东西：%1。</translation>
    </message>
    <message>
        <source>One sliver, too thin for Box2D, stays joined to its neighbor.</source>
        <translation>有一个薄片对 Box2D 来说太薄，仍与相邻碎块相连。</translation>
    </message>
    <message>
        <source>%1 slivers, too thin for Box2D, stay joined to their neighbors.</source>
        <translation>有 %1 个薄片对 Box2D 来说太薄，仍与相邻碎块相连。</translation>
    </message>
    <message>
        <source>%1 is part of an instance; cut its source, or unlink it</source>
        <translation>%1属于一个实例；请切割它的源关卡，或解除链接</translation>
    </message>
    <message>
        <source>the path and the shapes are too intricate</source>
        <translation>路径和形状过于复杂</translation>
    </message>
</context>
</TS>
