<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::DiagnosisReport</name>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>The polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Nothing is wrong: it is convex, counter-clockwise and well spaced.</source>
        <translation>没有问题：它是凸的，按逆时针排列，顶点间距也足够。</translation>
    </message>
    <message>
        <source>What each engine does with it</source>
        <translation>各引擎会如何处理它</translation>
    </message>
    <message>
        <source>Where plain slicing code goes wrong on this cut</source>
        <translation>普通切割代码在这次切割中会出的错</translation>
    </message>
    <message>
        <source>It triggers none of the faults that vertices can show.</source>
        <translation>仅凭顶点能判断的错误都不会触发。</translation>
    </message>
    <message>
        <source>What vertices alone cannot tell</source>
        <translation>仅凭顶点无法判断的情况</translation>
    </message>
</context>
<context>
    <name>kerf::PolygonCheckDialog</name>
    <message>
        <source>Cut line</source>
        <translation>切割线</translation>
    </message>
    <message>
        <source>The cut line needs two different points.</source>
        <translation>切割线需要两个不同的点。</translation>
    </message>
    <message>
        <source>Pixels per meter</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>&amp;y points down</source>
        <translation>y 轴向下(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy &amp;Report</source>
        <translation>复制报告(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add Mended Polygon</source>
        <translation>添加修复后的多边形(&amp;A)</translation>
    </message>
    <message>
        <source>Check My Polygon</source>
        <translation>检查我的多边形</translation>
    </message>
    <message>
        <source>The vertices in the given order</source>
        <translation>按给定顺序排列的顶点</translation>
    </message>
    <message>
        <source>Paste them as you have them: b2Vec2(1.0f, 2.0f), v[0].Set(1, 2);, JSON, a Lua list or two columns.</source>
        <translation>按原样粘贴即可：b2Vec2(1.0f, 2.0f)、v[0].Set(1, 2);、JSON、Lua 列表或两列数字。</translation>
    </message>
    <message>
        <source>Optional: two points in the same frame</source>
        <translation>可选：同一坐标系中的两个点</translation>
    </message>
    <message>
        <source>Leave it at 1 if the numbers are in meters.</source>
        <translation>如果数值以米为单位，保持为 1。</translation>
    </message>
    <message>
        <source>&amp;Vertices:</source>
        <translation>顶点(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Pixels per meter:</source>
        <translation>每米像素数(&amp;P)：</translation>
    </message>
    <message>
        <source>Cut &amp;line:</source>
        <translation>切割线(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Example</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Vertices read: %1, numbered from 0 and rounded to 32-bit floats.</source>
        <translation>已读取 %1 个顶点，从 0 开始编号，并舍入为 32 位浮点数。</translation>
    </message>
    <message>
        <source>Add Polygon</source>
        <translation>添加多边形</translation>
    </message>
    <message>
        <source>Check My Polygon…</source>
        <translation>检查我的多边形…</translation>
    </message>
    <message>
        <source>Paste vertices from your game, and see what each engine does with them.</source>
        <translation>粘贴游戏中的顶点，查看各引擎会如何处理它们。</translation>
    </message>
</context>
</TS>
