<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::BlockStamp</name>
    <message>
        <source>Stamp Block</source>
        <translation>放置方块</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>改为 %1</translation>
    </message>
</context>
<context>
    <name>kerf::ImageDrops</name>
    <message>
        <source>The image cannot be used.</source>
        <translation>无法使用该图像。</translation>
    </message>
    <message>
        <source>Use as its texture</source>
        <translation>用作它的纹理</translation>
    </message>
</context>
<context>
    <name>kerf::ImageStamp</name>
    <message>
        <source>Stamp Image</source>
        <translation>放置图像</translation>
    </message>
    <message>
        <source>Use as its texture</source>
        <translation>用作它的纹理</translation>
    </message>
    <message>
        <source>Set Texture</source>
        <translation>设置纹理</translation>
    </message>
</context>
<context>
    <name>kerf::InstanceStamp</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Stamp Instance</source>
        <translation>放置实例</translation>
    </message>
</context>
<context>
    <name>kerf::MarkerStamp</name>
    <message>
        <source>Stamp Marker</source>
        <translation>放置标记</translation>
    </message>
</context>
<context>
    <name>kerf::PaletteList</name>
    <message>
        <source>Things to stamp</source>
        <translation>可放置的素材</translation>
    </message>
</context>
<context>
    <name>kerf::PalettePanel</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Material: %1</source>
        <translation>材质：%1</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>类：%1</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>关卡：%1</translation>
    </message>
    <message>
        <source>Image: %1</source>
        <translation>图像：%1</translation>
    </message>
    <message>
        <source>The folder holds too many files to list them all.</source>
        <translation>文件夹中的文件太多，无法全部列出。</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>没有这个名称的素材。</translation>
    </message>
    <message>
        <source>Save the level to see the levels and images of its folder.</source>
        <translation>保存关卡后，即可看到其文件夹中的关卡和图像。</translation>
    </message>
    <message>
        <source>There are none in or below the level&apos;s folder.</source>
        <translation>关卡所在的文件夹及其子文件夹中没有此类文件。</translation>
    </message>
    <message>
        <source>The level has no classes.</source>
        <translation>此关卡没有类。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>素材</translation>
    </message>
</context>
<context>
    <name>kerf::StampTool</name>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Place what is chosen in the palette, so that it rests on what is below.</source>
        <translation>放置在素材面板中选中的素材，使它落在下方的物体上。</translation>
    </message>
    <message>
        <source>Stop the play test to stamp.</source>
        <translation>停止试玩后才能放置。</translation>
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
        <source>A dynamic body</source>
        <translation>动态刚体</translation>
    </message>
    <message>
        <source>A static body</source>
        <translation>静态刚体</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Click to stamp it on the surface below. Shift places it freely, and Z turns it.</source>
        <translation>单击可将它放到下方的表面上。按住 Shift 可自由放置，按 Z 可旋转。</translation>
    </message>
    <message>
        <source>Choose a material, a level, an image or a class in the Palette panel.</source>
        <translation>请在“素材”面板中选择材质、关卡、图像或类。</translation>
    </message>
    <message>
        <source>Nothing is chosen</source>
        <translation>尚未选择</translation>
    </message>
</context>
</TS>
