<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::Texts</name>
    <message>
        <source>%1 (library)</source>
        <translation>%1（共享库）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Override in This Level</source>
        <translation>在本关卡中覆盖</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>New Library</source>
        <translation>新建共享库</translation>
    </message>
    <message>
        <source>The library could not be made.</source>
        <translation>无法创建共享库。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>Shared library</source>
        <translation>共享库</translation>
    </message>
    <message>
        <source>Library file</source>
        <translation>库文件</translation>
    </message>
    <message>
        <source>New Library…</source>
        <translation>新建共享库…</translation>
    </message>
    <message>
        <source>Edit the Library</source>
        <translation>编辑共享库</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>停止共享</translation>
    </message>
    <message>
        <source>Collision bits</source>
        <translation>碰撞位</translation>
    </message>
    <message>
        <source>Bit %1</source>
        <translation>第 %1 位</translation>
    </message>
    <message>
        <source>Remove Material</source>
        <translation>移除材质</translation>
    </message>
    <message>
        <source>Named materials</source>
        <translation>命名材质</translation>
    </message>
    <message>
        <source>Add Material</source>
        <translation>添加材质</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>新建材质</translation>
    </message>
    <message>
        <source>Shapes using it</source>
        <translation>使用它的形状</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>A level whose materials, classes and collision bits this one shares.</source>
        <translation>本关卡共享其材质、类和碰撞位的关卡。</translation>
    </message>
    <message>
        <source>Move this level&apos;s materials, classes and collision bits to a new file that others can share.</source>
        <translation>把本关卡的材质、类和碰撞位移到一个新文件中，供其他关卡共享。</translation>
    </message>
    <message>
        <source>Copy the library&apos;s materials, classes and collision bits into this level.</source>
        <translation>把库中的材质、类和碰撞位复制到本关卡。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>The cracks that a body gets when it is given this material.</source>
        <translation>刚体获得此材质时产生的裂纹。</translation>
    </message>
    <message>
        <source>Piece size</source>
        <translation>碎块大小</translation>
    </message>
    <message>
        <source>The side of a square with the area of a mean piece.</source>
        <translation>与碎块平均面积相等的正方形的边长。</translation>
    </message>
    <message>
        <source>Crack Its Bodies Anew</source>
        <translation>重新生成刚体的裂纹</translation>
    </message>
    <message>
        <source>Lay this pattern on the bodies of the material. Those with steps of your own keep them.</source>
        <translation>将此图案应用到使用该材质的刚体。含有你自己步骤的刚体保持不变。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>The texture that is repeated over each shape.</source>
        <translation>在每个形状上平铺的纹理。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>The art along edges that face up.</source>
        <translation>朝上的边所用的贴图。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧面</translation>
    </message>
    <message>
        <source>The art along steep edges.</source>
        <translation>陡峭的边所用的贴图。</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>The art along edges that face down.</source>
        <translation>朝下的边所用的贴图。</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>断面</translation>
    </message>
    <message>
        <source>The art along faces that a break, a slice or a crater opens.</source>
        <translation>破碎、切割或弹坑露出的断面所用的贴图。</translation>
    </message>
    <message>
        <source>The width and the height of one repeat of the image.</source>
        <translation>图像重复一次的宽度和高度。</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>外伸</translation>
    </message>
    <message>
        <source>How much of the image&apos;s height lies outside the outline.</source>
        <translation>图像高度中位于轮廓之外的部分。</translation>
    </message>
    <message>
        <source>Side from</source>
        <translation>侧面起始角</translation>
    </message>
    <message>
        <source>An edge that is steeper than this gets the side&apos;s art.</source>
        <translation>比此角度更陡的边使用侧面贴图。</translation>
    </message>
    <message>
        <source>Use the Preset&apos;s Look</source>
        <translation>使用预设的外观</translation>
    </message>
    <message>
        <source>Settings of the material</source>
        <translation>材质设置</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Breaking</source>
        <translation>破碎</translation>
    </message>
    <message>
        <source>Add a material, then draw with it or give it to bodies.</source>
        <translation>添加材质，然后用它绘制或将它赋予刚体。</translation>
    </message>
</context>
</TS>
