<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>bodies: %1, pieces: %2, fixtures: %3, errors: %4, warnings: %5</source>
        <translation>刚体：%1，碎块：%2，夹具：%3，错误：%4，警告：%5</translation>
    </message>
    <message>
        <source>on the line</source>
        <translation>在线上</translation>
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
        <source>on it, goes above</source>
        <translation>在基线上，归入上方</translation>
    </message>
    <message>
        <source>above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>on it, goes below</source>
        <translation>在基线上，归入下方</translation>
    </message>
    <message>
        <source>below</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>rightmost</source>
        <translation>最右</translation>
    </message>
    <message>
        <source>along the border</source>
        <translation>沿边界</translation>
    </message>
    <message>
        <source>along the cut</source>
        <translation>沿切割线</translation>
    </message>
    <message>
        <source>leftmost</source>
        <translation>最左</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>side</source>
        <translation>所在侧</translation>
    </message>
    <message>
        <source>Piece %1, on the %2, is ordered by walking its boundary:</source>
        <translation>碎块 %1 位于%2，沿其边界行走来排序：</translation>
    </message>
    <message>
        <source>The %1 group sorted by x is %2, so its baseline is %3 to %4:</source>
        <translation>%1一组按 x 排序为 %2，因此基线从 %3 到 %4：</translation>
    </message>
    <message>
        <source>take</source>
        <translation>取点</translation>
    </message>
    <message>
        <source>reached</source>
        <translation>到达方式</translation>
    </message>
    <message>
        <source>against the baseline</source>
        <translation>相对基线</translation>
    </message>
    <message>
        <source>slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>It has a hole, clockwise: %1.</source>
        <translation>它有一个孔洞，顺时针为：%1。</translation>
    </message>
    <message>
        <source>Counter-clockwise it is %1, with area %2.</source>
        <translation>逆时针顺序为 %1，面积为 %2。</translation>
    </message>
    <message>
        <source>The line meets %1 at %2.</source>
        <translation>切割线与%1相交于 %2。</translation>
    </message>
    <message>
        <source>Coordinates are in the world; the order goes by x in the body&apos;s own frame.</source>
        <translation>坐标为世界坐标；排序依据的是刚体局部坐标系中的 x。</translation>
    </message>
    <message>
        <source>%1 kg at (%2, %3), turned %4 rad</source>
        <translation>%1 kg，位于 (%2, %3)，转角 %4 rad</translation>
    </message>
    <message>
        <source>steps: %1, bodies: %2, broken bonds: %3, energy spent on them: %4 J</source>
        <translation>步数：%1，刚体：%2，断开的连接：%3，为此消耗的能量：%4 J</translation>
    </message>
</context>
</TS>
