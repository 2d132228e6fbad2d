<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::ArrangeCommands</name>
    <message>
        <source>Trans&amp;form</source>
        <translation>变换(&amp;F)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>向右旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>对齐(&amp;G)</translation>
    </message>
    <message>
        <source>Align &amp;Left Edges</source>
        <translation>左对齐(&amp;L)</translation>
    </message>
    <message>
        <source>Align &amp;Centers Horizontally</source>
        <translation>水平居中(&amp;C)</translation>
    </message>
    <message>
        <source>Align &amp;Right Edges</source>
        <translation>右对齐(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Top Edges</source>
        <translation>顶端对齐(&amp;T)</translation>
    </message>
    <message>
        <source>Align C&amp;enters Vertically</source>
        <translation>垂直居中(&amp;E)</translation>
    </message>
    <message>
        <source>Align &amp;Bottom Edges</source>
        <translation>底端对齐(&amp;B)</translation>
    </message>
    <message>
        <source>Make the gaps between the objects equal.</source>
        <translation>使对象之间的间距相等。</translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation>水平分布(&amp;H)</translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation>垂直分布(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>叠放次序(&amp;O)</translation>
    </message>
    <message>
        <source>Raise to &amp;Top</source>
        <translation>置于顶层(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Raise</source>
        <translation>上移(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower</source>
        <translation>下移(&amp;L)</translation>
    </message>
    <message>
        <source>Lower to &amp;Bottom</source>
        <translation>置于底层(&amp;B)</translation>
    </message>
</context>
<context>
    <name>kerf::Clipboard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste at the pointer.</source>
        <translation>粘贴到指针处。</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>原位粘贴(&amp;I)</translation>
    </message>
    <message>
        <source>Paste where the objects were when they were copied.</source>
        <translation>粘贴到对象被复制时所在的位置。</translation>
    </message>
    <message>
        <source>A joint is copied with its two bodies. Select them too.</source>
        <translation>关节要和它的两个刚体一起复制。请同时选中它们。</translation>
    </message>
    <message>
        <source>Cut</source>
        <comment>to the clipboard</comment>
        <translation>剪切</translation>
    </message>
    <message>
        <source>The clipboard holds no Kerf objects. Copy some first.</source>
        <translation>剪贴板中没有 Kerf 对象。请先复制。</translation>
    </message>
    <message>
        <source>The level on the clipboard cannot be read: %1</source>
        <translation>无法读取剪贴板中的关卡：%1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>The level on the clipboard is empty.</source>
        <translation>剪贴板中的关卡是空的。</translation>
    </message>
    <message>
        <source>Pasted with repairs: %1</source>
        <translation>已粘贴，并作了修复：%1</translation>
    </message>
    <message>
        <source>Collision bit %1 was &quot;%2&quot; in the copy, but is not in this level. Check what the pasted bodies collide with.</source>
        <translation>碰撞位 %1 在复制的内容中名为“%2”，但在此关卡中不是。请检查粘贴的刚体会与什么碰撞。</translation>
    </message>
    <message>
        <source>The selection could not be copied.</source>
        <translation>无法复制所选对象。</translation>
    </message>
</context>
<context>
    <name>kerf::RepeatDialog</name>
    <message>
        <source>Repeat in a Grid</source>
        <translation>按网格重复</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>列数(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Horizontal gap:</source>
        <translation>水平间距(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Vertical gap:</source>
        <translation>垂直间距(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Shift every other row by half, like bricks</source>
        <translation>隔行错开一半，如同砌砖(&amp;S)</translation>
    </message>
    <message>
        <source>Too many: at most %1 new objects at once.</source>
        <translation>数量太多：一次最多新建 %1 个对象。</translation>
    </message>
    <message>
        <source>New objects: %1</source>
        <translation>新对象：%1</translation>
    </message>
    <message>
        <source>R&amp;epeat in a Grid…</source>
        <translation>按网格重复(&amp;E)…</translation>
    </message>
    <message>
        <source>Fill rows and columns with copies of the selection.</source>
        <translation>用所选对象的副本排满各行各列。</translation>
    </message>
    <message>
        <source>Too many: %1</source>
        <translation>数量过多：%1</translation>
    </message>
</context>
<context>
    <name>kerf::Texts</name>
    <message>
        <source>A joint is duplicated with its two bodies. Select them too.</source>
        <translation>关节要和它的两个刚体一起创建副本。请同时选中它们。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Put a copy of the selection one grid cell away.</source>
        <translation>在相距一个网格的位置放置所选对象的副本。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Remove the selection, with the joints and images that hang on it.</source>
        <translation>删除所选对象，以及附在其上的关节和图像。</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>The bodies are combined, but some of their values differed.</source>
        <translation>刚体已合并，但它们的某些值不一致。</translation>
    </message>
    <message>
        <source>&amp;Unite</source>
        <translation>合并(&amp;U)</translation>
    </message>
    <message>
        <source>Make one body of the selected ones. This also mends a cut.</source>
        <translation>把所选刚体合为一个。也可用来修补切割。</translation>
    </message>
    <message>
        <source>Sub&amp;tract</source>
        <translation>减去(&amp;T)</translation>
    </message>
    <message>
        <source>Take the topmost selected body out of the others.</source>
        <translation>从其他所选刚体中减去最上面的一个。</translation>
    </message>
    <message>
        <source>&amp;Intersect</source>
        <translation>相交(&amp;I)</translation>
    </message>
    <message>
        <source>Keep only what the selected bodies have in common.</source>
        <translation>只保留所选刚体共有的部分。</translation>
    </message>
    <message>
        <source>&amp;Flip Solid Side</source>
        <translation>翻转实心侧(&amp;F)</translation>
    </message>
    <message>
        <source>Make the selected chains stop things from their other side.</source>
        <translation>让所选的链改从另一侧阻挡物体。</translation>
    </message>
    <message>
        <source>Flip Solid Side</source>
        <translation>翻转实心侧</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>&amp;Hide and Lock</source>
        <translation>隐藏与锁定(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>成组(&amp;G)</translation>
    </message>
    <message>
        <source>Make one thing of the selection. A click then selects all of it, and a double click enters it.</source>
        <translation>把所选内容合为一组。之后单击选中整组，双击进入组内。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Ungr&amp;oup</source>
        <translation>取消成组(&amp;O)</translation>
    </message>
    <message>
        <source>Dissolve the selected groups. What they hold stays.</source>
        <translation>解散所选的组，其中的内容保留。</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消成组</translation>
    </message>
    <message>
        <source>&amp;Hide Selection</source>
        <translation>隐藏所选内容(&amp;H)</translation>
    </message>
    <message>
        <source>Hide the selection in the editor. It is still played and exported.</source>
        <translation>在编辑器中隐藏所选内容。它仍会参与试玩和导出。</translation>
    </message>
    <message>
        <source>&amp;Lock Selection</source>
        <translation>锁定所选内容(&amp;L)</translation>
    </message>
    <message>
        <source>Keep the selection from being selected, moved and cut.</source>
        <translation>使所选内容不能被选中、移动和切割。</translation>
    </message>
    <message>
        <source>&amp;Show All Objects</source>
        <translation>显示所有对象(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Unlock All Objects</source>
        <translation>解锁所有对象(&amp;U)</translation>
    </message>
</context>
</TS>
