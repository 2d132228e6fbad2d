<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::KnifePlan</name>
    <message>
        <source>Only the selection is cut, and the line divides no selected body.</source>
        <translation>当前仅切割所选刚体，而切割线没有切开任何所选刚体。</translation>
    </message>
    <message>
        <source>Enter cuts 1 body into %1 pieces.</source>
        <translation>按 Enter 将 1 个刚体切成 %1 个碎块。</translation>
    </message>
    <message>
        <source>Enter cuts %1 bodies into %2 pieces.</source>
        <translation>按 Enter 将 %1 个刚体切成 %2 个碎块。</translation>
    </message>
    <message>
        <source>Left whole: %1.</source>
        <translation>保持完整：%1。</translation>
    </message>
    <message>
        <source>The bodies that the line divides are locked.</source>
        <translation>这条线穿过的刚体已锁定。</translation>
    </message>
    <message>
        <source>A breakable body gets a crack, and holds together until it breaks.</source>
        <translation>可破坏刚体会多一条裂缝，在破碎之前仍连在一起。</translation>
    </message>
</context>
<context>
    <name>kerf::KnifeTool</name>
    <message>
        <source>Knife &amp;Options</source>
        <translation>切割刀选项(&amp;O)</translation>
    </message>
    <message>
        <source>Extend line</source>
        <translation>延长切割线</translation>
    </message>
    <message>
        <source>Carry the line on through everything, in both directions.</source>
        <translation>向两端延长切割线，穿过所有刚体。</translation>
    </message>
    <message>
        <source>Only selection</source>
        <translation>仅切割所选</translation>
    </message>
    <message>
        <source>Leave the bodies that are not selected whole.</source>
        <translation>未选中的刚体保持完整。</translation>
    </message>
    <message>
        <source>Keep as breakable</source>
        <translation>保留为可破坏刚体</translation>
    </message>
    <message>
        <source>Keep the pieces together as one body, which breaks along the cut in the game.</source>
        <translation>让碎块仍属于同一个刚体，在游戏中沿切割线断裂。</translation>
    </message>
    <message>
        <source>Cut on release</source>
        <translation>松开即切割</translation>
    </message>
    <message>
        <source>Cut as soon as the line is drawn, without waiting for Enter.</source>
        <translation>画完切割线后立即切割，无需按 Enter。</translation>
    </message>
    <message>
        <source>&amp;Knife</source>
        <translation>切割刀(&amp;K)</translation>
    </message>
    <message>
        <source>Cut bodies along a straight or bent line.</source>
        <translation>沿直线或折线切割刚体。</translation>
    </message>
    <message>
        <source>Click to add a bend, or the first point to close a loop. Double-click ends the line, Backspace takes a point back, Enter cuts.</source>
        <translation>单击添加拐点，单击起点可闭合。双击结束切割线，Backspace 撤回一个点，Enter 切割。</translation>
    </message>
    <message>
        <source>Enter cuts, Esc cancels. Drag the line or its points, or type its ends above.</source>
        <translation>Enter 切割，Esc 取消。可拖动切割线或其上的点，也可在上方输入端点。</translation>
    </message>
    <message>
        <source>Drag across a body to cut it, or click point by point for a bent cut.</source>
        <translation>拖动划过刚体即可切割，或逐点单击画出折线。</translation>
    </message>
    <message>
        <source>Drag a line across a shape to cut it.</source>
        <translation>拖出一条穿过图形的线来切割它。</translation>
    </message>
    <message>
        <source>Cut</source>
        <comment>with the knife</comment>
        <translation>切割</translation>
    </message>
    <message>
        <source>Cut into %1 pieces.</source>
        <translation>已切成 %1 个碎块。</translation>
    </message>
    <message>
        <source>There is nothing to cut yet. Press R to draw a rectangle, or P for a polygon.</source>
        <translation>还没有可切割的东西。按 R 画矩形，或按 P 画多边形。</translation>
    </message>
    <message>
        <source>Start x, in meters</source>
        <translation>起点 x（米）</translation>
    </message>
    <message>
        <source>Start y, in meters</source>
        <translation>起点 y（米）</translation>
    </message>
    <message>
        <source>End x, in meters</source>
        <translation>终点 x（米）</translation>
    </message>
    <message>
        <source>End y, in meters</source>
        <translation>终点 y（米）</translation>
    </message>
    <message>
        <source>Make the cut (Enter)</source>
        <translation>执行切割 (Enter)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Drop the line (Esc)</source>
        <translation>放弃切割线 (Esc)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Planning the cut</source>
        <translation>正在规划切割</translation>
    </message>
</context>
</TS>
