<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>Select two or more bodies first.</source>
        <translation>请先选择两个或更多刚体。</translation>
    </message>
    <message>
        <source>The topmost body overlaps none of the others, so there is nothing to subtract.</source>
        <translation>最上面的刚体与其他刚体都不重叠，没有可减去的部分。</translation>
    </message>
    <message>
        <source>The topmost body covers the others, so nothing would be left.</source>
        <translation>最上面的刚体盖住了其他刚体，减去后什么也不剩。</translation>
    </message>
    <message>
        <source>The bodies have no area in common, so nothing would be left.</source>
        <translation>这些刚体没有共同的区域，相交后什么也不剩。</translation>
    </message>
    <message>
        <source>The hole covers the whole body, so nothing would be left.</source>
        <translation>孔洞盖住了整个刚体，挖去后什么也不剩。</translation>
    </message>
    <message>
        <source>There is no body here to cut a hole in.</source>
        <translation>这里没有可以挖孔的刚体。</translation>
    </message>
    <message>
        <source>The current layer is hidden. Show it, or choose another in the outliner.</source>
        <translation>当前图层已隐藏。请显示它，或在大纲中另选一个图层。</translation>
    </message>
    <message>
        <source>The current layer is locked. Unlock it, or choose another in the outliner.</source>
        <translation>当前图层已锁定。请解锁它，或在大纲中另选一个图层。</translation>
    </message>
    <message>
        <source>This cannot be kept: %1.</source>
        <translation>无法保留：%1。</translation>
    </message>
    <message>
        <source>the chain has too few points</source>
        <translation>链的点太少</translation>
    </message>
    <message>
        <source>the line crosses itself at (%1, %2)</source>
        <translation>线在 (%1, %2) 处自相交</translation>
    </message>
    <message>
        <source>the circle has no radius</source>
        <translation>圆没有半径</translation>
    </message>
    <message>
        <source>A joint cannot reach into an instance, and %1 would. Select both of its bodies, or delete it.</source>
        <translation>关节不能连到实例内部，而%1会这样。请同时选中它的两个刚体，或删除它。</translation>
    </message>
    <message>
        <source>A joint goes into an instance with its two bodies. Select them too.</source>
        <translation>关节要随它的两个刚体一起放入实例。请同时选中它们。</translation>
    </message>
    <message>
        <source>The steps and the textures of all but %1 are dropped.</source>
        <translation>除%1外，其余刚体的步骤和纹理均已丢弃。</translation>
    </message>
    <message>
        <source>The steps of all but %1 are dropped.</source>
        <translation>除%1外，其余刚体的步骤均已丢弃。</translation>
    </message>
    <message>
        <source>The textures of all but %1 are dropped.</source>
        <translation>除%1外，其余刚体的纹理均已丢弃。</translation>
    </message>
</context>
</TS>
