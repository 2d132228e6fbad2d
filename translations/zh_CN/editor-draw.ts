<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::CarveTool</name>
    <message>
        <source>Click or drag to dig into bodies. Shift+drag takes a rectangle; [ and ] size the brush.</source>
        <translation>单击或拖动以挖入刚体。Shift+拖动挖除矩形；[ 和 ] 调整笔刷大小。</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>挖除</translation>
    </message>
    <message>
        <source>Dig craters, caves and tunnels with a brush.</source>
        <translation>用笔刷挖出弹坑、洞穴和隧道。</translation>
    </message>
</context>
<context>
    <name>kerf::DrawTool</name>
    <message>
        <source>A dynamic body</source>
        <translation>动态刚体</translation>
    </message>
    <message>
        <source>A static body</source>
        <translation>静态刚体</translation>
    </message>
    <message>
        <source>A kinematic body</source>
        <translation>运动学刚体</translation>
    </message>
    <message>
        <source>A shape of the selected body</source>
        <translation>所选刚体的一个形状</translation>
    </message>
    <message>
        <source>A hole</source>
        <translation>孔洞</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Cut Hole</source>
        <translation>挖孔</translation>
    </message>
    <message>
        <source>Select the one body that the shape is to belong to.</source>
        <translation>请只选择一个刚体，新形状将属于它。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
</context>
<context>
    <name>kerf::FreehandTool</name>
    <message>
        <source>Drag along the top of a hill, or round a shape and back to the start.</source>
        <translation>沿山丘顶部拖动，或绕形状一圈回到起点。</translation>
    </message>
    <message>
        <source>Draw Freehand</source>
        <translation>徒手绘制</translation>
    </message>
    <message>
        <source>What an open stroke becomes</source>
        <translation>未闭合的笔画变成什么</translation>
    </message>
    <message>
        <source>Hill with a flat base</source>
        <translation>平底山丘</translation>
    </message>
    <message>
        <source>Closed shape</source>
        <translation>闭合形状</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>How many pixels the curve may stray from the stroke. More gives fewer points.</source>
        <translation>曲线可以偏离笔画多少像素。数值越大，点越少。</translation>
    </message>
    <message>
        <source>&amp;Freehand</source>
        <translation>徒手(&amp;F)</translation>
    </message>
    <message>
        <source>Draw a hill, a shape or a chain in one stroke, as a smooth curve.</source>
        <translation>一笔画出山丘、形状或链，得到平滑的曲线。</translation>
    </message>
</context>
<context>
    <name>kerf::PathTool</name>
    <message>
        <source>Draw Chain</source>
        <translation>绘制链</translation>
    </message>
    <message>
        <source>Draw Polygon</source>
        <translation>绘制多边形</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>多边形(&amp;P)</translation>
    </message>
    <message>
        <source>Cha&amp;in</source>
        <translation>链(&amp;I)</translation>
    </message>
    <message>
        <source>Draw terrain: a line that is solid on one side.</source>
        <translation>绘制地形：只有一侧是实心的线。</translation>
    </message>
    <message>
        <source>&amp;Hole</source>
        <translation>孔洞(&amp;H)</translation>
    </message>
    <message>
        <source>Cut a hole or a notch out of a body.</source>
        <translation>在刚体上挖出孔洞或缺口。</translation>
    </message>
    <message>
        <source>Click corners, or drag for curves; Enter or the first point closes the polygon. Backspace drops the last.</source>
        <translation>单击放置角点，拖动画出曲线；按 Enter 或单击第一个点闭合多边形。Backspace 删除上一个点。</translation>
    </message>
    <message>
        <source>Click corners, or drag for curves; Enter ends the chain, and the first point closes it. The ticks show its solid side.</source>
        <translation>单击放置角点，拖动画出曲线；按 Enter 结束链，单击第一个点将其闭合。短线标出实心的一侧。</translation>
    </message>
    <message>
        <source>Click corners on a body, or drag for curves; the first point closes the hole. Backspace drops the last.</source>
        <translation>在刚体上单击放置角点，拖动画出曲线；单击第一个点闭合孔洞。Backspace 删除上一个点。</translation>
    </message>
    <message>
        <source>Draw any outline, straight or curved, point by point.</source>
        <translation>逐点绘制任意直线或曲线轮廓。</translation>
    </message>
</context>
<context>
    <name>kerf::SpanTool</name>
    <message>
        <source>Drag from corner to corner. Shift makes the sides equal.</source>
        <translation>从一角拖到对角。按住 Shift 使各边相等。</translation>
    </message>
    <message>
        <source>Drag from the center to the rim.</source>
        <translation>从圆心拖到圆周。</translation>
    </message>
    <message>
        <source>Drag from the center to a corner. Shift turns it in steps of 15°.</source>
        <translation>从中心拖到一角。按住 Shift 以 15° 为步长转动。</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>绘制矩形</translation>
    </message>
    <message>
        <source>Draw Circle</source>
        <translation>绘制圆</translation>
    </message>
    <message>
        <source>Draw Regular Polygon</source>
        <translation>绘制正多边形</translation>
    </message>
    <message>
        <source>Radius %1 m</source>
        <translation>半径 %1 m</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>Draw a box or a plank.</source>
        <translation>绘制箱子或木板。</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>圆(&amp;C)</translation>
    </message>
    <message>
        <source>Draw a ball or a wheel.</source>
        <translation>绘制球或轮子。</translation>
    </message>
    <message>
        <source>Re&amp;gular Polygon</source>
        <translation>正多边形(&amp;G)</translation>
    </message>
    <message>
        <source>Draw a polygon with equal sides.</source>
        <translation>绘制各边相等的多边形。</translation>
    </message>
    <message>
        <source>Nothing was drawn: the shape has no area.</source>
        <translation>没有绘制任何内容：该形状没有面积。</translation>
    </message>
</context>
<context>
    <name>kerf::Texts</name>
    <message>
        <source>Gives what you draw its look, its weight and cracks of its own.</source>
        <translation>为绘制的内容赋予外观、重量和独有的裂纹。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
</TS>
