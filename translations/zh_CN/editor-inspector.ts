<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::Inspection</name>
    <message>
        <source>Unnamed body</source>
        <translation>未命名刚体</translation>
    </message>
    <message>
        <source>%1, piece %2</source>
        <translation>%1，碎块 %2</translation>
    </message>
    <message>
        <source>%1, shape %2</source>
        <translation>%1，形状 %2</translation>
    </message>
</context>
<context>
    <name>kerf::InspectorPanel</name>
    <message>
        <source>&amp;Inspector</source>
        <translation>检查器(&amp;I)</translation>
    </message>
    <message>
        <source>First Step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Previous Step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play or Pause the Steps</source>
        <translation>播放或暂停步骤</translation>
    </message>
    <message>
        <source>Go through the method, step by step.</source>
        <translation>逐步演示切割方法。</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Last Step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>排序前后对比</translation>
    </message>
    <message>
        <source>Draw each group as it was collected, beside the ordered one.</source>
        <translation>按收集顺序画出每一组，并与排好序的并列显示。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Copy Vertices as CSV</source>
        <translation>将顶点复制为 CSV</translation>
    </message>
    <message>
        <source>Copy the table in the order shown, with every digit.</source>
        <translation>按显示顺序复制表格，保留全部位数。</translation>
    </message>
    <message>
        <source>Copy as b2Vec2 Array</source>
        <translation>复制为 b2Vec2 数组</translation>
    </message>
    <message>
        <source>Copy each piece as C++, counter-clockwise in the body&apos;s frame.</source>
        <translation>将每个碎块复制为 C++ 代码，按逆时针排列，使用刚体坐标系。</translation>
    </message>
    <message>
        <source>Save Step as Picture…</source>
        <translation>将步骤保存为图片…</translation>
    </message>
    <message>
        <source>Save the current step as PNG or SVG.</source>
        <translation>将当前步骤保存为 PNG 或 SVG。</translation>
    </message>
    <message>
        <source>Save Plot as Picture…</source>
        <translation>将图表保存为图片…</translation>
    </message>
    <message>
        <source>Save the current plot as PNG or SVG.</source>
        <translation>将当前图表保存为 PNG 或 SVG。</translation>
    </message>
    <message>
        <source>Copied the vertices.</source>
        <translation>已复制顶点。</translation>
    </message>
</context>
<context>
    <name>kerf::Narrator</name>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>碎块 %1</translation>
    </message>
    <message>
        <source>Left group</source>
        <translation>左组</translation>
    </message>
    <message>
        <source>Right group</source>
        <translation>右组</translation>
    </message>
    <message>
        <source>Find the cut points</source>
        <translation>求切点</translation>
    </message>
    <message>
        <source>A ray from %1 along the line first hits the outline at P %2.</source>
        <translation>从 %1 沿切割线发出的射线首先在 P %2 处碰到轮廓。</translation>
    </message>
    <message>
        <source>A ray cannot tell where it leaves, so a second one comes back from %1 and hits Q %2.</source>
        <translation>射线无法得知自己从哪里穿出，所以再从 %1 反向发出一条，碰到 Q %2。</translation>
    </message>
    <message>
        <source>Go to the body&apos;s frame</source>
        <translation>转到刚体坐标系</translation>
    </message>
    <message>
        <source>Group the vertices</source>
        <translation>给顶点分组</translation>
    </message>
    <message>
        <source>Find the crossings</source>
        <translation>求交点</translation>
    </message>
    <message>
        <source>Crossing %1 of %2 along the cut is %3, at %4.</source>
        <translation>沿切割线的第 %1 个交点（共 %2 个）是 %3，位于 %4。</translation>
    </message>
    <message>
        <source>Join the crossings</source>
        <translation>连接交点</translation>
    </message>
    <message>
        <source>%1: sort by x</source>
        <translation>%1：按 x 排序</translation>
    </message>
    <message>
        <source>From left to right in the body&apos;s frame, the %1 points are %2.</source>
        <translation>在刚体坐标系中从左到右，这 %1 个点依次是 %2。</translation>
    </message>
    <message>
        <source>%1: draw the baseline</source>
        <translation>%1：画基线</translation>
    </message>
    <message>
        <source>The baseline runs from the leftmost point, %1, to the rightmost, %2.</source>
        <translation>基线从最左点 %1 连到最右点 %2。</translation>
    </message>
    <message>
        <source>%1: fill the slots</source>
        <translation>%1：填入槽位</translation>
    </message>
    <message>
        <source>%1: walk the boundary</source>
        <translation>%1：沿边界行走</translation>
    </message>
    <message>
        <source>%1: close the ring</source>
        <translation>%1：闭合成环</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>The body is at %1, turned by %2°, so in its own frame the cut points are %3 and %4.</source>
        <translation>刚体位于 %1，旋转了 %2°，所以在它自己的坐标系中，切点是 %3 和 %4。</translation>
    </message>
    <message>
        <source>%1: %2 is on the line, and is not added twice.</source>
        <translation>%1：%2 在切割线上，不会重复加入。</translation>
    </message>
    <message>
        <source>%1 is positive, so %2 is left of the line.</source>
        <translation>%1 为正，所以 %2 在切割线左侧。</translation>
    </message>
    <message>
        <source>%1 is negative, so %2 is right of the line.</source>
        <translation>%1 为负，所以 %2 在切割线右侧。</translation>
    </message>
    <message>
        <source>The cut divides where it has solid on both sides: %1.</source>
        <translation>切割线两侧都是实体的线段才起分割作用：%1。</translation>
    </message>
    <message>
        <source>%1 is on the baseline (det = 0), so it joins the side without other points and takes slot %2.</source>
        <translation>%1 在基线上（det = 0），所以归入没有其他点的一侧，占槽位 %2。</translation>
    </message>
    <message>
        <source>%1 is the leftmost point, so it takes slot 0.</source>
        <translation>%1 是最左点，所以占槽位 0。</translation>
    </message>
    <message>
        <source>%1 is above the baseline (det = %2), so it takes the last free slot, %3.</source>
        <translation>%1 在基线上方（det = %2），所以占最后一个空槽位 %3。</translation>
    </message>
    <message>
        <source>%1 is below the baseline (det = %2), so it takes the first free slot, %3.</source>
        <translation>%1 在基线下方（det = %2），所以占第一个空槽位 %3。</translation>
    </message>
    <message>
        <source>%1 is the rightmost point, and takes the slot that is left, %2.</source>
        <translation>%1 是最右点，占剩下的槽位 %2。</translation>
    </message>
    <message>
        <source>From %1 the walk follows the border to %2, which takes slot %3.</source>
        <translation>从 %1 沿边界走到 %2，它占槽位 %3。</translation>
    </message>
    <message>
        <source>From %1 the walk follows the cut to %2, which takes slot %3.</source>
        <translation>从 %1 沿切割线走到 %2，它占槽位 %3。</translation>
    </message>
    <message>
        <source>The walk starts at the leftmost point, %1, and keeps the solid on its left.</source>
        <translation>从最左点 %1 出发，始终让实体位于左侧。</translation>
    </message>
    <message>
        <source>The ring %1 runs counter-clockwise and encloses %2 m².</source>
        <translation>环 %1 按逆时针排列，面积为 %2 m²。</translation>
    </message>
    <message>
        <source>The ring %1 runs counter-clockwise and, less its holes, encloses %2 m².</source>
        <translation>环 %1 按逆时针排列，除去孔洞后面积为 %2 m²。</translation>
    </message>
    <message>
        <source>Two pieces of %1 m² and %2 m² make up the whole %3 m².</source>
        <translation>%1 m² 和 %2 m² 的两个碎块合起来正是原来的 %3 m²。</translation>
    </message>
    <message>
        <source>%1 pieces make up the whole %2 m².</source>
        <translation>%1 个碎块合起来正是原来的 %2 m²。</translation>
    </message>
    <message>
        <source>A convex outline of %1 vertices and %2 m², which a sort by x puts in order.</source>
        <translation>这是有 %1 个顶点、面积 %2 m² 的凸轮廓，按 x 排序即可排好。</translation>
    </message>
    <message>
        <source>With %1 vertices, %2 m² and a dent or hole, this shape needs the boundary walk. Draw a cut to see it.</source>
        <translation>这个形状有 %1 个顶点、面积 %2 m²，带凹口或孔洞，需要沿边界行走。画一条切割线即可查看。</translation>
    </message>
</context>
<context>
    <name>kerf::PlotPane</name>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Determinant</source>
        <translation>行列式</translation>
    </message>
    <message>
        <source>The determinant of each vertex</source>
        <translation>每个顶点的行列式</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>How far each piece&apos;s outline turns at each vertex</source>
        <translation>每个碎块的轮廓在各顶点处转过的角度</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>The areas of the pieces in the selection, or else the level</source>
        <translation>所选对象（未选择时为整个关卡）中各碎块的面积</translation>
    </message>
    <message>
        <source>Fixtures</source>
        <translation>夹具</translation>
    </message>
    <message>
        <source>The vertices per fixture in the selection, or else the level</source>
        <translation>所选对象（未选择时为整个关卡）中每个夹具的顶点数</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>No shape to plot</source>
        <translation>没有可绘制的形状</translation>
    </message>
</context>
<context>
    <name>kerf::SlotRows</name>
    <message>
        <source>Crossings</source>
        <translation>交点</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左组</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右组</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>By x</source>
        <translation>按 x</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>碎块 %1</translation>
    </message>
</context>
<context>
    <name>kerf::StagePage</name>
    <message>
        <source>As collected</source>
        <translation>收集顺序</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>排序之后</translation>
    </message>
</context>
<context>
    <name>kerf::StagePane</name>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Shape to inspect</source>
        <translation>要检查的形状</translation>
    </message>
    <message>
        <source>No shape</source>
        <translation>没有形状</translation>
    </message>
    <message>
        <source>Copy or save</source>
        <translation>复制或保存</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>See why a cut comes out as it does</source>
        <translation>看看切割结果是怎么来的</translation>
    </message>
    <message>
        <source>Draw a line across a body with the knife, or select a body. Then step through the method here.</source>
        <translation>用切割刀画一条穿过刚体的线，或选择一个刚体，然后在这里逐步查看。</translation>
    </message>
</context>
<context>
    <name>kerf::Texts</name>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Place in the order</source>
        <translation>在顺序中的位置</translation>
    </message>
    <message>
        <source>Turn to the left (°)</source>
        <translation>向左转角 (°)</translation>
    </message>
    <message>
        <source>Every corner is convex</source>
        <translation>所有角都是凸角</translation>
    </message>
    <message>
        <source>Reflex corners: %1, flat: %2</source>
        <translation>凹角：%1，平角：%2</translation>
    </message>
    <message>
        <source>Area (m²)</source>
        <translation>面积 (m²)</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>碎块数</translation>
    </message>
    <message>
        <source>Box2D asserts</source>
        <translation>Box2D 断言失败</translation>
    </message>
    <message>
        <source>Smallest safe</source>
        <translation>最小安全值</translation>
    </message>
    <message>
        <source>Pieces in the level: %1</source>
        <translation>关卡中的碎块：%1</translation>
    </message>
    <message>
        <source>Pieces in the selection: %1</source>
        <translation>所选对象中的碎块：%1</translation>
    </message>
    <message>
        <source>Vertices in a fixture</source>
        <translation>每个夹具的顶点数</translation>
    </message>
    <message>
        <source>Fixtures</source>
        <translation>夹具</translation>
    </message>
    <message>
        <source>At least 3</source>
        <translation>至少 3 个</translation>
    </message>
    <message>
        <source>Box2D&apos;s limit</source>
        <translation>Box2D 上限</translation>
    </message>
    <message>
        <source>Polygon fixtures in the level: %1</source>
        <translation>关卡中的多边形夹具：%1</translation>
    </message>
    <message>
        <source>Polygon fixtures in the selection: %1</source>
        <translation>所选对象中的多边形夹具：%1</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>图片未保存。</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .png or .svg.</source>
        <translation>文件名必须以 .png 或 .svg 结尾。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>kerf::VertexModel</name>
    <message>
        <source>hole</source>
        <translation>孔洞</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两组</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>World x</source>
        <translation>世界 x</translation>
    </message>
    <message>
        <source>World y</source>
        <translation>世界 y</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In the body&apos;s frame, in meters</source>
        <translation>刚体坐标系，单位为米</translation>
    </message>
    <message>
        <source>In the world, in meters</source>
        <translation>世界坐标系，单位为米</translation>
    </message>
    <message>
        <source>The side of the cut</source>
        <translation>位于切割线的哪一侧</translation>
    </message>
    <message>
        <source>The slot in each piece&apos;s counter-clockwise order, from 0</source>
        <translation>在各碎块逆时针顺序中的槽位，从 0 开始</translation>
    </message>
    <message>
        <source>Not safe as one fixture: export the level to get its fixtures.</source>
        <translation>不能安全地用作单个夹具：请导出关卡以获得它的夹具。</translation>
    </message>
    <message>
        <source>det(before, V, after)</source>
        <translation>det(前一点, V, 后一点)</translation>
    </message>
</context>
<context>
    <name>kerf::VertexTable</name>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
</context>
</TS>
