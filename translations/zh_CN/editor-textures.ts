<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::MissingImages</name>
    <message>
        <source>Relink…</source>
        <translation>重新链接…</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Relink Image</source>
        <translation>重新链接图像</translation>
    </message>
    <message>
        <source>Other images that had moved with it were relinked too: %1.</source>
        <translation>另有 %1 个一同移动的图像也已重新链接。</translation>
    </message>
    <message>
        <source>The image %1 is damaged, and cannot be shown.</source>
        <translation>图像 %1 已损坏，无法显示。</translation>
    </message>
</context>
<context>
    <name>kerf::TextureCommands</name>
    <message>
        <source>&amp;Choose Image…</source>
        <translation>选择图像(&amp;C)…</translation>
    </message>
    <message>
        <source>Lay an image over the selected bodies.</source>
        <translation>在所选刚体上铺一幅图像。</translation>
    </message>
    <message>
        <source>&amp;Stretch</source>
        <translation>拉伸(&amp;S)</translation>
    </message>
    <message>
        <source>Stretch the image to just cover the body.</source>
        <translation>拉伸图像，使其恰好覆盖刚体。</translation>
    </message>
    <message>
        <source>Stretch Texture</source>
        <translation>拉伸纹理</translation>
    </message>
    <message>
        <source>&amp;Tile</source>
        <translation>平铺(&amp;T)</translation>
    </message>
    <message>
        <source>Repeat the image, at the level&apos;s pixels per meter.</source>
        <translation>按关卡的每米像素数重复图像。</translation>
    </message>
    <message>
        <source>Tile Texture</source>
        <translation>平铺纹理</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Show the body in the color of its material again.</source>
        <translation>恢复以材质的颜色显示刚体。</translation>
    </message>
    <message>
        <source>Remove Texture</source>
        <translation>移除纹理</translation>
    </message>
    <message>
        <source>Attach &amp;Image…</source>
        <translation>附加图像(&amp;I)…</translation>
    </message>
    <message>
        <source>Add an image that rides on the selected body, and is never cut.</source>
        <translation>添加一幅随所选刚体运动且不会被切割的图像。</translation>
    </message>
    <message>
        <source>Add &amp;Background Image…</source>
        <translation>添加背景图像(&amp;B)…</translation>
    </message>
    <message>
        <source>Add an image that stands behind the bodies.</source>
        <translation>添加一幅位于刚体后方的图像。</translation>
    </message>
    <message>
        <source>&amp;Texture</source>
        <translation>纹理(&amp;T)</translation>
    </message>
    <message>
        <source>Choose a Texture</source>
        <translation>选择纹理</translation>
    </message>
    <message>
        <source>Set Texture</source>
        <translation>设置纹理</translation>
    </message>
    <message>
        <source>Add an Image</source>
        <translation>添加图像</translation>
    </message>
    <message>
        <source>Add Image</source>
        <translation>添加图像</translation>
    </message>
</context>
<context>
    <name>kerf::TextureTool</name>
    <message>
        <source>Place Texture</source>
        <translation>放置纹理</translation>
    </message>
    <message>
        <source>Drag the image, a corner or the stem. Ctrl keeps proportions, or turns in steps of 15°.</source>
        <translation>拖动图像、角点或旋转柄。按住 Ctrl 可保持比例，或以 15° 为步长旋转。</translation>
    </message>
    <message>
        <source>This body has no texture. Choose an image for it in the bar above.</source>
        <translation>此刚体没有纹理。请在上方的工具栏中为它选择图像。</translation>
    </message>
    <message>
        <source>Click a body to place its texture.</source>
        <translation>单击一个刚体以放置其纹理。</translation>
    </message>
    <message>
        <source>&amp;Texture</source>
        <translation>纹理(&amp;T)</translation>
    </message>
    <message>
        <source>Give a body an image, and move, size or turn it.</source>
        <translation>为刚体指定图像，并移动、缩放或旋转它。</translation>
    </message>
</context>
</TS>
