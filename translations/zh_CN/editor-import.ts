<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::Import</name>
    <message>
        <source>All that Kerf imports</source>
        <translation>Kerf 可导入的所有文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>%1 could not be imported. The level is as it was.</source>
        <translation>无法导入 %1。关卡保持不变。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Imported %1 from %2.</source>
        <translation>已从 %2 导入 %1。</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Bring in a sprite, a drawing, or a level made with another tool.</source>
        <translation>导入精灵图、矢量图或用其他工具制作的关卡。</translation>
    </message>
</context>
<context>
    <name>kerf::ImportAgain</name>
    <message>
        <source>%1 has changed</source>
        <translation>%1 已更改</translation>
    </message>
    <message>
        <source>%1 imported files have changed</source>
        <translation>%1 个导入的文件已更改</translation>
    </message>
    <message>
        <source>Click to import %1 again.</source>
        <translation>点击以重新导入 %1。</translation>
    </message>
    <message>
        <source>Nothing in this level was imported from a file.</source>
        <translation>此关卡中没有从文件导入的内容。</translation>
    </message>
    <message>
        <source>Looking for changes</source>
        <translation>正在查找更改</translation>
    </message>
    <message>
        <source>No imported file has changed.</source>
        <translation>导入的文件均未更改。</translation>
    </message>
    <message>
        <source>%1 is missing. What came from it stays as it is.</source>
        <translation>找不到 %1。来自它的内容保持不变。</translation>
    </message>
    <message>
        <source>In File &gt; Imported Files you can show Kerf where it is now, or forget it.</source>
        <translation>可在“文件 &gt; 导入的文件”中指明它现在的位置，或不再跟踪它。</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>……以及另外 %1 项</translation>
    </message>
    <message>
        <source>These were changed both here and in %1. Its other changes come in either way.</source>
        <translation>以下内容在此处和 %1 中都有更改。无论如何选择，文件的其他更改都会导入。</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我的版本(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Take the File&apos;s</source>
        <translation>采用文件中的(&amp;T)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 could not be imported again. The level is as it was.</source>
        <translation>无法重新导入 %1。关卡保持原样。</translation>
    </message>
    <message>
        <source>Import %1 Again</source>
        <translation>重新导入 %1</translation>
    </message>
    <message>
        <source>Imported %1 again. No object has changed.</source>
        <translation>已重新导入 %1。没有对象发生变化。</translation>
    </message>
    <message>
        <source>Imported %1 again: %2.</source>
        <translation>已重新导入 %1：%2。</translation>
    </message>
    <message>
        <source>Could not keep %1</source>
        <translation>无法保留%1</translation>
    </message>
    <message>
        <source>Import A&amp;gain</source>
        <translation>重新导入(&amp;G)</translation>
    </message>
    <message>
        <source>Bring in the changes of the files that were imported, and keep what was done here.</source>
        <translation>导入源文件的更改，并保留在此处所做的修改。</translation>
    </message>
    <message>
        <source>Imported &amp;Files…</source>
        <translation>导入的文件(&amp;F)…</translation>
    </message>
    <message>
        <source>See which files this level was imported from, and find a missing one.</source>
        <translation>查看此关卡导入过哪些文件，并查找丢失的文件。</translation>
    </message>
    <message>
        <source>%1 has changed. File &gt; Import Again brings the change in.</source>
        <translation>%1 已更改。用“文件 &gt; 重新导入”导入更改。</translation>
    </message>
</context>
<context>
    <name>kerf::ImportDialog</name>
    <message>
        <source>Vertices: %1</source>
        <translation>顶点：%1</translation>
    </message>
    <message>
        <source>Fixtures: %1</source>
        <translation>夹具：%1</translation>
    </message>
    <message>
        <source>%1 × %2 m</source>
        <translation>%1 × %2 m</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>What is repaired or left out</source>
        <translation>修复或略去的内容</translation>
    </message>
    <message>
        <source>Nothing is repaired or left out.</source>
        <translation>没有需要修复或略去的内容。</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The file cannot be imported like this.</source>
        <translation>无法按当前设置导入此文件。</translation>
    </message>
    <message>
        <source>Repaired: %1</source>
        <translation>已修复：%1</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
</context>
<context>
    <name>kerf::ImportForm</name>
    <message>
        <source>C&amp;urve tolerance</source>
        <translation>曲线容差(&amp;U)</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>How far a flattened curve may stray.</source>
        <translation>曲线转为折线时允许的偏差。</translation>
    </message>
    <message>
        <source>&amp;Join shapes that touch</source>
        <translation>合并相接的形状(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Keep what lies outside the page</source>
        <translation>保留页面之外的部分(&amp;K)</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>当前关卡</translation>
    </message>
    <message>
        <source>A new level</source>
        <translation>新关卡</translation>
    </message>
    <message>
        <source>I&amp;nto</source>
        <translation>导入到(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Pixels per meter</source>
        <translation>每米像素数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>缩放(&amp;S)</translation>
    </message>
    <message>
        <source>Image &amp;width</source>
        <translation>图像宽度(&amp;W)</translation>
    </message>
    <message>
        <source>The file measures each body in widths of its image.</source>
        <translation>此文件以图像宽度为单位描述每个刚体。</translation>
    </message>
    <message>
        <source>T&amp;hreshold</source>
        <translation>阈值(&amp;H)</translation>
    </message>
    <message>
        <source>A pixel is solid if its alpha is at least this.</source>
        <translation>不透明度达到此值的像素视为实心。</translation>
    </message>
    <message>
        <source>T&amp;olerance</source>
        <translation>容差(&amp;O)</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>How far the outline may stray. More gives fewer vertices.</source>
        <translation>轮廓允许的偏差。越大则顶点越少。</translation>
    </message>
    <message>
        <source>A body for &amp;each island</source>
        <translation>每个独立区域一个刚体(&amp;E)</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>运动学</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>按文件设置</translation>
    </message>
    <message>
        <source>Body t&amp;ype</source>
        <translation>刚体类型(&amp;Y)</translation>
    </message>
    <message>
        <source>Pie&amp;ces</source>
        <translation>碎块数(&amp;C)</translation>
    </message>
    <message>
        <source>Make &amp;breakable</source>
        <translation>设为可破坏(&amp;B)</translation>
    </message>
    <message>
        <source>P&amp;attern</source>
        <translation>图案(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>How wide the body is, whatever its pixels. Of several, the widest.</source>
        <translation>刚体的宽度，与像素数无关。有多个刚体时，指最宽的一个。</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>材质(&amp;M)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>形状(&amp;S)</translation>
    </message>
    <message>
        <source>Width of a cell</source>
        <translation>单元格宽度</translation>
    </message>
    <message>
        <source>Height of a cell</source>
        <translation>单元格高度</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>A body for each cell of a sprite sheet.</source>
        <translation>精灵表的每个单元格生成一个刚体。</translation>
    </message>
    <message>
        <source>This looks like a sheet. Tick Grid for a body of each cell.</source>
        <translation>这看起来是一张精灵表。勾选“网格”可让每个单元格生成一个刚体。</translation>
    </message>
    <message>
        <source>&amp;Join cells that touch</source>
        <translation>合并相接的单元格(&amp;J)</translation>
    </message>
    <message>
        <source>Keep the drawing&apos;s &amp;look</source>
        <translation>保留矢量图的外观(&amp;L)</translation>
    </message>
    <message>
        <source>Its strokes, gradients and pictures become the bodies&apos; texture, so it breaks as it was painted.</source>
        <translation>描边、渐变和图片会成为刚体的纹理，破碎时仍保持绘制的样子。</translation>
    </message>
    <message>
        <source>&amp;Keep kinds of tiles apart</source>
        <translation>分开不同种类的图块(&amp;K)</translation>
    </message>
    <message>
        <source>Tiles join only if their class and properties agree, so water is not part of the rock.</source>
        <translation>只有类和属性相同的图块才会合并，因此水不会成为岩石的一部分。</translation>
    </message>
</context>
<context>
    <name>kerf::ImportedFiles</name>
    <message>
        <source>Imported Files</source>
        <translation>导入的文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>&amp;Import Again</source>
        <translation>重新导入(&amp;I)</translation>
    </message>
    <message>
        <source>Bring in this file&apos;s changes.</source>
        <translation>导入此文件的更改。</translation>
    </message>
    <message>
        <source>&amp;Locate…</source>
        <translation>定位(&amp;L)…</translation>
    </message>
    <message>
        <source>Import it again from a new place.</source>
        <translation>从新位置重新导入它。</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>不再跟踪(&amp;F)</translation>
    </message>
    <message>
        <source>Stop following this file. Its objects stay.</source>
        <translation>不再跟踪此文件，其对象保留。</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Importing a file again brings in its changes, and keeps what was done in Kerf.</source>
        <translation>重新导入文件会带入它的更改，并保留在 Kerf 中所做的修改。</translation>
    </message>
    <message>
        <source>Nothing in this level was imported from a file.</source>
        <translation>此关卡中没有从文件导入的内容。</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>不再跟踪 %1</translation>
    </message>
</context>
</TS>
