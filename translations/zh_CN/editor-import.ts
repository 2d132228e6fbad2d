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
        <translation>%1 × %2 米</translation>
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
        <translation> 米</translation>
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
</context>
</TS>
