<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>Too close: vertices %1 and %2 are %3 m apart. Keep %4 m between any two.</source>
        <translation>距离过近：顶点 %1 和 %2 相距 %3 m。任意两点应至少相距 %4 m。</translation>
    </message>
    <message>
        <source>Too close: vertices %1 and %2 are %3 m apart, and there are more such pairs. Keep %4 m between any two.</source>
        <translation>距离过近：顶点 %1 和 %2 相距 %3 m，这样的点对不止一个。任意两点应至少相距 %4 m。</translation>
    </message>
    <message>
        <source>Concave at vertex %1. An engine fills each dent without a word; use several fixtures.</source>
        <translation>在顶点 %1 处内凹。引擎会悄悄填平凹口；请改用多个夹具。</translation>
    </message>
    <message>
        <source>Collinear at vertex %2: less than %1 m from the line through its neighbors.</source>
        <translation>在顶点 %2 处共线：它到相邻两点连线的距离小于 %1 m。</translation>
    </message>
    <message>
        <source>Too small: the area is %1 m², and should be at least %2 m².</source>
        <translation>太小：面积为 %1 m²，应至少为 %2 m²。</translation>
    </message>
    <message>
        <source>Far from the body&apos;s origin for its size: %1 m. The inertia can round to zero, and Box2D then asserts. Put the origin at the centroid.</source>
        <translation>相对于自身大小，离刚体原点太远：%1 m。转动惯量可能被舍入为零，导致 Box2D 断言失败。请把原点放在形心。</translation>
    </message>
    <message>
        <source>Too few vertices: %1. A polygon needs 3.</source>
        <translation>顶点太少：%1 个。多边形至少需要 3 个。</translation>
    </message>
    <message>
        <source>No area: all vertices are collinear.</source>
        <translation>没有面积：所有顶点共线。</translation>
    </message>
    <message>
        <source>Crosses or touches itself at (%1, %2). An engine ignores the order and takes the convex hull.</source>
        <translation>在 (%1, %2) 处自交或自接触。引擎会忽略顺序，直接取凸包。</translation>
    </message>
    <message>
        <source>Clockwise, as drawn. These engines accept either winding, but your own code may not.</source>
        <translation>按图中所画为顺时针。这些引擎两种绕向都接受，但你自己的代码未必。</translation>
    </message>
    <message>
        <source>Too many vertices: %1. Box2D takes %2 in a fixture.</source>
        <translation>顶点太多：%1 个。Box2D 的一个夹具最多 %2 个。</translation>
    </message>
    <message>
        <source>The point (%1, %2) is more than %3 m from the origin. Check the pixels per meter.</source>
        <translation>点 (%1, %2) 离原点超过 %3 m。请检查每米像素数。</translation>
    </message>
    <message>
        <source>Adds it counter-clockwise, without crowded or collinear vertices. Kerf splits it into fixtures.</source>
        <translation>按逆时针添加，并去掉过近或共线的顶点。Kerf 会把它拆分为夹具。</translation>
    </message>
    <message>
        <source>Adds the same points in counter-clockwise order.</source>
        <translation>把同样的点按逆时针顺序添加。</translation>
    </message>
    <message>
        <source>Adds all that the outline encloses, parted where it crosses itself.</source>
        <translation>添加轮廓围住的全部区域，并在自交处分开。</translation>
    </message>
    <message>
        <source>Kerf cuts it into %1 pieces.</source>
        <translation>Kerf 会把它切成 %1 个碎块。</translation>
    </message>
    <message>
        <source>Kerf leaves it whole: the line would only shave off a sliver.</source>
        <translation>Kerf 不会切开它：这条线只会削下一条细片。</translation>
    </message>
    <message>
        <source>The line does not pass through the polygon from edge to edge, so nothing is cut.</source>
        <translation>这条线没有从一边到另一边穿过多边形，所以不会切割。</translation>
    </message>
    <message>
        <source>It is too thin or too tangled to mend.</source>
        <translation>它太细或太乱，无法修复。</translation>
    </message>
    <message>
        <source>Set returns false and leaves the shape untouched: %1.</source>
        <translation>Set 返回 false，形状保持不变：%1。</translation>
    </message>
    <message>
        <source>The hull is empty: %1. Using it asserts, or without asserts gives a 1 × 1 m box.</source>
        <translation>凸包为空：%1。使用它会断言失败；关闭断言时得到 1 × 1 m 的方块。</translation>
    </message>
    <message>
        <source>Silently makes a 2 × 2 m box: %1.</source>
        <translation>悄悄生成 2 × 2 m 的方块：%1。</translation>
    </message>
    <message>
        <source>Raises a Lua error: %1.</source>
        <translation>抛出 Lua 错误：%1。</translation>
    </message>
    <message>
        <source>Asserts: %1. Without asserts 2.3.1 makes a 2 × 2 m box, and 2.3.0 a shape without area.</source>
        <translation>断言失败：%1。关闭断言时，2.3.1 生成 2 × 2 m 的方块，2.3.0 生成没有面积的形状。</translation>
    </message>
    <message>
        <source>Asserts: %1. Without asserts it makes a 2 × 2 m box.</source>
        <translation>断言失败：%1。关闭断言时生成 2 × 2 m 的方块。</translation>
    </message>
    <message>
        <source>Writes past the end of an array</source>
        <translation>数组写越界</translation>
    </message>
    <message>
        <source>Asserts</source>
        <translation>断言失败</translation>
    </message>
    <message>
        <source>Loops until memory runs out</source>
        <translation>一直循环直到内存耗尽</translation>
    </message>
    <message>
        <source>%1: with these nearly collinear points, rounding keeps the walk round the hull from closing.</source>
        <translation>%1：这些点几乎共线，舍入误差使凸包的遍历无法闭合。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Drops vertex %1: closer than %2 m to an earlier one.</source>
        <translation>丢弃顶点 %1：与前面的某个顶点相距不足 %2 m。</translation>
    </message>
    <message>
        <source>Drops vertex %1 as collinear.</source>
        <translation>因共线而丢弃顶点 %1。</translation>
    </message>
    <message>
        <source>Silently fills the dent at vertex %1.</source>
        <translation>悄悄填平顶点 %1 处的凹口。</translation>
    </message>
    <message>
        <source>Puts the vertices in another order: %1.</source>
        <translation>把顶点改成另一种顺序：%1。</translation>
    </message>
    <message>
        <source>Keeps all %1 vertices.</source>
        <translation>保留全部 %1 个顶点。</translation>
    </message>
    <message>
        <source>merging points closer than %1 m leaves fewer than 3</source>
        <translation>合并相距不足 %1 m 的点后，剩下不到 3 个</translation>
    </message>
    <message>
        <source>the points are within 0.01 m of one line</source>
        <translation>所有点到同一条直线的距离都在 0.01 m 以内</translation>
    </message>
    <message>
        <source>the points are all on one line</source>
        <translation>所有点都在同一条直线上</translation>
    </message>
    <message>
        <source>the area is not above 1.2e-7 m²</source>
        <translation>面积不大于 1.2e-7 m²</translation>
    </message>
    <message>
        <source>Asserts: %1.</source>
        <translation>断言失败：%1。</translation>
    </message>
    <message>
        <source>there are fewer than 3 vertices</source>
        <translation>顶点少于 3 个</translation>
    </message>
    <message>
        <source>there are more than 8 vertices</source>
        <translation>顶点多于 8 个</translation>
    </message>
    <message>
        <source>Silently uses only the first 12 vertices.</source>
        <translation>悄悄地只使用前 12 个顶点。</translation>
    </message>
    <message>
        <source>Asserts: there are more than 8 vertices. Without asserts it uses the first 8.</source>
        <translation>断言失败：顶点多于 8 个。关闭断言时只使用前 8 个。</translation>
    </message>
    <message>
        <source>The line is vertical in the body&apos;s frame</source>
        <translation>切割线在刚体坐标系中是竖直的</translation>
    </message>
    <message>
        <source>P and Q both have x = %1, so code that compares them by x alone skips the cut.</source>
        <translation>P 和 Q 的 x 都是 %1，只按 x 比较两点的代码会跳过这次切割。</translation>
    </message>
    <message>
        <source>An octagon loses a corner</source>
        <translation>八边形被切掉一角</translation>
    </message>
    <message>
        <source>One group has %1 points, which overflows Box2D&apos;s limit of 8.</source>
        <translation>有一组含 %1 个点，超出了 Box2D 的上限 8。</translation>
    </message>
    <message>
        <source>The line passes a hair from a vertex</source>
        <translation>切割线紧贴顶点经过</translation>
    </message>
    <message>
        <source>A cut point is %3 m from the vertex at (%1, %2). Box2D 2.3 merges the two; later versions do not.</source>
        <translation>有一个切点距顶点 (%1, %2) 只有 %3 m。Box2D 2.3 会合并这两点，之后的版本不会。</translation>
    </message>
    <message>
        <source>The line passes through the vertex at (%1, %2). Code that adds both it and the cut point has that point twice.</source>
        <translation>切割线经过顶点 (%1, %2)。同时加入该顶点和切点的代码会得到两个重复的点。</translation>
    </message>
    <message>
        <source>A cut point is %3 m from the vertex at (%1, %2). If Box2D merges the two and fewer than 3 points are left, it asserts or makes a 2 m box.</source>
        <translation>有一个切点距顶点 (%1, %2) 只有 %3 m。如果 Box2D 合并这两点后剩下不到 3 个点，就会断言失败或生成 2 m 的方块。</translation>
    </message>
    <message>
        <source>Three points of a group are collinear</source>
        <translation>一组中有三点共线</translation>
    </message>
    <message>
        <source>(%1, %2) is in line with two others, so the order can cross itself, and Box2D before 2.4.2 may not finish its hull.</source>
        <translation>(%1, %2) 与另外两点共线，排序结果可能自交，2.4.2 之前的 Box2D 还可能算不完凸包。</translation>
    </message>
    <message>
        <source>The outline is concave or has holes</source>
        <translation>轮廓内凹或有孔洞</translation>
    </message>
    <message>
        <source>The line meets the outline %1 times. With a dent, two groups may not be enough, and sorting by x scrambles them.</source>
        <translation>切割线与轮廓相交 %1 次。有凹口时，分两组可能不够，按 x 排序也会打乱顺序。</translation>
    </message>
    <message>
        <source>The body is rotated or moving</source>
        <translation>刚体已旋转或正在运动</translation>
    </message>
    <message>
        <source>Give each piece the angle, the spin, and the velocity v + w × r of its own center of mass.</source>
        <translation>让每个碎块继承角度、角速度，以及它自己质心处的速度 v + w × r。</translation>
    </message>
    <message>
        <source>The body has its own material</source>
        <translation>刚体有自己的材质</translation>
    </message>
    <message>
        <source>Copy density, friction, filter and user data to each piece.</source>
        <translation>把密度、摩擦、碰撞过滤和用户数据复制给每个碎块。</translation>
    </message>
    <message>
        <source>Two fixtures of one body are hit</source>
        <translation>同一刚体的两个夹具被命中</translation>
    </message>
    <message>
        <source>Gather all hits first, then change the world outside any callback.</source>
        <translation>先收集所有命中，再在回调之外修改世界。</translation>
    </message>
    <message>
        <source>%1 Then, with those: %2</source>
        <translation>%1对这些顶点：%2</translation>
    </message>
    <message>
        <source>There are %1 points, and the limit is %2.</source>
        <translation>共有 %1 个点，上限为 %2。</translation>
    </message>
</context>
</TS>
