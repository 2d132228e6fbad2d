<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::SelectOptions</name>
    <message>
        <source>Keep proportions</source>
        <translation>保持比例</translation>
    </message>
    <message>
        <source>x of the origin, or of the center of several objects</source>
        <translation>原点的 x，或多个对象中心的 x</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>y of the origin, or of the center of several objects</source>
        <translation>原点的 y，或多个对象中心的 y</translation>
    </message>
    <message>
        <source>The angle, or by how much to turn several objects</source>
        <translation>角度，或多个对象要转过的角度</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
</context>
<context>
    <name>kerf::SelectTool</name>
    <message>
        <source>Click an object or drag a box. Shift adds, Alt reaches what lies beneath.</source>
        <translation>单击对象或拖出选框。Shift 加选，Alt 选择下层对象。</translation>
    </message>
    <message>
        <source>Drag a corner to rotate; Ctrl goes in steps of 15°.</source>
        <translation>拖动一角以旋转；按住 Ctrl 以 15° 为步长。</translation>
    </message>
    <message>
        <source>Drag to move. Handles scale: Ctrl keeps proportions, Shift works from the center. Click again to rotate.</source>
        <translation>拖动以移动。拖动控制点以缩放：Ctrl 保持比例，Shift 从中心缩放。再次单击可旋转。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Select, move, scale and rotate objects.</source>
        <translation>选择、移动、缩放和旋转对象。</translation>
    </message>
    <message>
        <source>You are inside a group, so a click picks its members. Escape selects all of it again.</source>
        <translation>已进入组，单击会选中其中的成员。按 Escape 重新选中整个组。</translation>
    </message>
</context>
<context>
    <name>kerf::Texts</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Change Body Type</source>
        <translation>更改刚体类型</translation>
    </message>
    <message>
        <source>&amp;Dynamic</source>
        <translation>动态(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Static</source>
        <translation>静态(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Kinematic</source>
        <translation>运动学(&amp;K)</translation>
    </message>
    <message>
        <source>S&amp;hatter…</source>
        <translation>破碎(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>材质(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Body Type</source>
        <translation>刚体类型(&amp;B)</translation>
    </message>
</context>
<context>
    <name>kerf::VelocityArrows</name>
    <message>
        <source>Change Velocity</source>
        <translation>更改速度</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translation>%L1 米/秒</translation>
    </message>
    <message>
        <source>Give a &amp;Velocity</source>
        <translation>赋予速度(&amp;V)</translation>
    </message>
    <message>
        <source>Make the selected bodies start in flight. Drag the arrow&apos;s tip to aim.</source>
        <translation>让所选刚体一开始就处于飞行中。拖动箭头尖端来瞄准。</translation>
    </message>
</context>
<context>
    <name>kerf::VertexTool</name>
    <message>
        <source>Change Radius</source>
        <translation>更改半径</translation>
    </message>
    <message>
        <source>Click a body to edit its vertices.</source>
        <translation>单击一个刚体以编辑其顶点。</translation>
    </message>
    <message>
        <source>Move Vertices</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Add Vertex</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Delete Vertices</source>
        <translation>删除顶点</translation>
    </message>
    <message>
        <source>Edit &amp;Vertices</source>
        <translation>编辑顶点(&amp;V)</translation>
    </message>
    <message>
        <source>x of the selected vertices</source>
        <translation>所选顶点的 x</translation>
    </message>
    <message>
        <source>y of the selected vertices</source>
        <translation>所选顶点的 y</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Make &amp;Smooth</source>
        <translation>设为平滑点(&amp;S)</translation>
    </message>
    <message>
        <source>Curve the outline through the selected vertices.</source>
        <translation>让轮廓平滑地穿过所选顶点。</translation>
    </message>
    <message>
        <source>Make Smooth</source>
        <translation>设为平滑点</translation>
    </message>
    <message>
        <source>Make &amp;Corner</source>
        <translation>设为角点(&amp;C)</translation>
    </message>
    <message>
        <source>Take the handles of the selected vertices away.</source>
        <translation>去掉所选顶点的控制柄。</translation>
    </message>
    <message>
        <source>Make Corner</source>
        <translation>设为角点</translation>
    </message>
    <message>
        <source>&amp;Delete Vertices</source>
        <translation>删除顶点(&amp;D)</translation>
    </message>
    <message>
        <source>Drag vertices, edges or handles. Double-click an edge to add a vertex, or a vertex to make it smooth or a corner.</source>
        <translation>拖动顶点、边或控制柄。双击边可添加顶点，双击顶点可在平滑点与角点之间切换。</translation>
    </message>
    <message>
        <source>&amp;Add Vertex Here</source>
        <translation>在此添加顶点(&amp;A)</translation>
    </message>
    <message>
        <source>Select the &amp;Whole Outline</source>
        <translation>选择整条轮廓(&amp;W)</translation>
    </message>
    <message>
        <source>Bend Curve</source>
        <translation>弯曲曲线</translation>
    </message>
    <message>
        <source>Add, move, smooth and delete the vertices of the selected bodies.</source>
        <translation>添加、移动、平滑和删除所选刚体的顶点。</translation>
    </message>
</context>
</TS>
