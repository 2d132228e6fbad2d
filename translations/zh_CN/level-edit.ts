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
        <source>A joint goes into an instance with its two bodies. Select them too.</source>
        <translation>关节要随它的两个刚体一起放入实例。请同时选中它们。</translation>
    </message>
    <message>
        <source>Both ends of %1 are now one body, so it is removed.</source>
        <translation>%1的两端现在是同一个刚体，因此已将其删除。</translation>
    </message>
    <message>
        <source>This level has another material &quot;%1&quot;, so the pasted one is named &quot;%2&quot;.</source>
        <translation>此关卡已有另一种材质“%1”，因此粘贴的材质被命名为“%2”。</translation>
    </message>
    <message>
        <source>%1: that of %2 is kept, not that of %3.</source>
        <translation>%1：保留了%2的值，而不是%3的。</translation>
    </message>
    <message>
        <source>Key &quot;%1&quot;</source>
        <translation>键“%1”</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Property &quot;%1&quot;</source>
        <translation>属性“%1”</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Cuttable</source>
        <translation>可切割</translation>
    </message>
    <message>
        <source>Type and physics settings</source>
        <translation>类型和物理设置</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>韧性</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Collision filter</source>
        <translation>碰撞过滤</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Shatter where hit</source>
        <translation>在受击处破碎</translation>
    </message>
    <message>
        <source>Way of falling</source>
        <translation>倒塌方式</translation>
    </message>
    <message>
        <source>There is no cuttable body here to carve.</source>
        <translation>这里没有可挖除的可切割刚体。</translation>
    </message>
    <message>
        <source>Each class needs a name of its own.</source>
        <translation>每个类都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>Each field needs a name of its own.</source>
        <translation>每个字段都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>An object of this class already has a property &quot;%1&quot; too.</source>
        <translation>此类的某个对象已经另有属性“%1”。</translation>
    </message>
    <message>
        <source>Each choice needs a name of its own.</source>
        <translation>每个选项都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>A field with choices needs at least one.</source>
        <translation>选项字段至少需要一个选项。</translation>
    </message>
    <message>
        <source>Joints alone make no group. Select their bodies too.</source>
        <translation>只有关节不能成组。请同时选中它们的刚体。</translation>
    </message>
    <message>
        <source>A group cannot go inside itself.</source>
        <translation>组不能放入它自身。</translation>
    </message>
    <message>
        <source>A rope holds only its own links.</source>
        <translation>绳索只能包含它自己的链节。</translation>
    </message>
    <message>
        <source>A gear cannot couple a joint inside an instance, and %1 would. Select all of its bodies, or delete it.</source>
        <translation>齿轮不能耦合实例内部的关节，而 %1 会这样做。请选中它的所有刚体，或将它删除。</translation>
    </message>
</context>
</TS>
