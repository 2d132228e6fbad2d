<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>Pixels per meter, instead of the level&apos;s own.</source>
        <translation>每米像素数，代替关卡自身的设置。</translation>
    </message>
    <message>
        <source>Kerf layout</source>
        <translation>Kerf 布局</translation>
    </message>
    <message>
        <source>there is no export format &quot;%1&quot;</source>
        <translation>没有导出格式“%1”</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Godot 3 场景</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Godot 4 场景</translation>
    </message>
    <message>
        <source>LÖVE module</source>
        <translation>LÖVE 模块</translation>
    </message>
    <message>
        <source>Godot gives a body one material and one filter: its first shape&apos;s</source>
        <translation>Godot 的刚体只有一种材质和一个过滤器：取自其第一个形状</translation>
    </message>
    <message>
        <source>in Godot the body starts enabled</source>
        <translation>在 Godot 中，该刚体一开始就是启用的</translation>
    </message>
    <message>
        <source>Godot has no joint of this type, so it is left out</source>
        <translation>Godot 没有这种关节，因此将其略去</translation>
    </message>
    <message>
        <source>Godot&apos;s spring has no limit</source>
        <translation>Godot 的弹簧没有限位</translation>
    </message>
    <message>
        <source>the image cannot be read, so the scene does not show it</source>
        <translation>无法读取该图像，因此场景不显示它</translation>
    </message>
    <message>
        <source>for Godot 3 to tile the image, turn on Repeat in its import settings</source>
        <translation>要让 Godot 3 平铺该图像，请在其导入设置中开启“重复”</translation>
    </message>
    <message>
        <source>the number is too large for Godot, so the property holds it as text</source>
        <translation>该数字对 Godot 来说过大，因此属性以文本保存它</translation>
    </message>
    <message>
        <source>Godot&apos;s text cannot hold the character U+0000</source>
        <translation>Godot 的文本无法包含字符 U+0000</translation>
    </message>
    <message>
        <source>LÖVE has no limit on a wheel joint</source>
        <translation>LÖVE 的轮关节没有限位</translation>
    </message>
    <message>
        <source>LÖVE has neither a lower limit on a rope nor a limit on a spring</source>
        <translation>LÖVE 的绳索没有下限，弹簧也没有限位</translation>
    </message>
    <message>
        <source>LÖVE needs at least 1 pixel per meter</source>
        <translation>LÖVE 要求每米至少 1 像素</translation>
    </message>
    <message>
        <source>Lua has no such value, so the property holds its JSON as text</source>
        <translation>Lua 没有这种值，因此属性以文本保存其 JSON</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1，另有 %2 处</translation>
    </message>
    <message>
        <source>written as loose pieces, without bonds</source>
        <translation>已写为散开的碎块，不含连接</translation>
    </message>
    <message>
        <source>written whole, without pieces and bonds</source>
        <translation>已整体写出，不含碎块和连接</translation>
    </message>
    <message>
        <source>has detail too fine for the profile box2d-2.3, which its fixtures miss</source>
        <translation>有些细节对引擎配置 box2d-2.3 过于精细，夹具未能覆盖</translation>
    </message>
    <message>
        <source>this format has no such option, so it was ignored</source>
        <translation>此格式没有这个选项，已忽略</translation>
    </message>
    <message>
        <source>R.U.B.E scene</source>
        <translation>R.U.B.E 场景</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Sprite atlas</source>
        <translation>精灵图集</translation>
    </message>
    <message>
        <source>option &quot;%1&quot;</source>
        <translation>选项“%1”</translation>
    </message>
    <message>
        <source>Pixels per meter</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>The engine that must accept the fixtures. Old ones need vertices 0.055 m apart.</source>
        <translation>必须能接受这些夹具的引擎。旧引擎要求顶点相距至少 0.055 m。</translation>
    </message>
    <message>
        <source>Any current Box2D</source>
        <translation>任何现行的 Box2D</translation>
    </message>
    <message>
        <source>Box2D 2.3.0, 2.3.1 or old libGDX</source>
        <translation>Box2D 2.3.0、2.3.1 或旧版 libGDX</translation>
    </message>
    <message>
        <source>Breakable bodies</source>
        <translation>可破坏刚体</translation>
    </message>
    <message>
        <source>Write each breakable body whole, or as a loose body for each piece.</source>
        <translation>将每个可破坏刚体整体写出，或为每个碎块写出一个独立刚体。</translation>
    </message>
    <message>
        <source>Whole bodies</source>
        <translation>完整刚体</translation>
    </message>
    <message>
        <source>Loose pieces</source>
        <translation>散开的碎块</translation>
    </message>
    <message>
        <source>Cut line</source>
        <translation>切割线</translation>
    </message>
    <message>
        <source>Show the groups and the order that this cut would give.</source>
        <translation>显示这次切割会得到的分组和顺序。</translation>
    </message>
    <message>
        <source>Number the vertices</source>
        <translation>为顶点编号</translation>
    </message>
    <message>
        <source>Show the counter-clockwise order of every piece.</source>
        <translation>显示每个碎块的逆时针顺序。</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>Leave the background unpainted.</source>
        <translation>不绘制背景。</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>最长边</translation>
    </message>
    <message>
        <source>The most pixels on a side of the image. The default is 4096.</source>
        <translation>图像每边的最大像素数。默认为 4096。</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>刚体数</translation>
    </message>
    <message>
        <source>Pack only breakable and cut bodies, or all.</source>
        <translation>只打包可破坏的和已切割的刚体，或打包全部。</translation>
    </message>
    <message>
        <source>Breakable and cut bodies</source>
        <translation>可破坏的和已切割的刚体</translation>
    </message>
    <message>
        <source>All bodies</source>
        <translation>所有刚体</translation>
    </message>
    <message>
        <source>Overlap in pixels</source>
        <translation>重叠像素</translation>
    </message>
    <message>
        <source>How far a sprite reaches over its neighbors to hide the seam. The default is 1.5.</source>
        <translation>精灵为遮住接缝而盖过相邻精灵的距离。默认为 1.5。</translation>
    </message>
    <message>
        <source>the sprites do not fit into %1 by %1 pixels; lower the pixels per meter or raise the longest side</source>
        <translation>精灵放不进 %1 × %1 像素；请降低每米像素数或加大最长边</translation>
    </message>
    <message>
        <source>no body has an area to draw</source>
        <translation>没有刚体有可绘制的面积</translation>
    </message>
    <message>
        <source>no body is breakable or cut; choose all bodies to pack the others</source>
        <translation>没有可破坏的或已切割的刚体；要打包其余刚体，请选择所有刚体</translation>
    </message>
    <message>
        <source>name the atlas&apos;s index, which ends in .json; the image is written beside it</source>
        <translation>请指定图集的索引文件（以 .json 结尾）；图像会写在它旁边</translation>
    </message>
    <message>
        <source>chains have no area, and get no sprite</source>
        <translation>链没有面积，不生成精灵</translation>
    </message>
    <message>
        <source>this image is not drawn: %1</source>
        <translation>未绘制此图像：%1</translation>
    </message>
    <message>
        <source>this layer is hidden, so the picture does not show it</source>
        <translation>此图层已隐藏，图片中不显示</translation>
    </message>
    <message>
        <source>a marker is drawn as a ring, without its image</source>
        <translation>标记画成圆环，不含其图像</translation>
    </message>
    <message>
        <source>this format has no joints, so they are left out</source>
        <translation>此格式没有关节，已略去</translation>
    </message>
    <message>
        <source>drawn at %1 pixels per meter, to keep within the longest side</source>
        <translation>为了不超过最长边，按每米 %1 像素绘制</translation>
    </message>
    <message>
        <source>an image is drawn, but does not come back in an import</source>
        <translation>图像已绘制，但导入时不会恢复</translation>
    </message>
    <message>
        <source>XML has no control characters, so this layer&apos;s name lost them</source>
        <translation>XML 不能包含控制字符，此图层名称中的控制字符已丢失</translation>
    </message>
    <message>
        <source>before Box2D 2.4.1 a chain is solid on both sides</source>
        <translation>在 Box2D 2.4.1 之前，链的两侧都是实心的</translation>
    </message>
    <message>
        <source>R.U.B.E has no markers, so each is a static body without fixtures</source>
        <translation>R.U.B.E 没有标记，每个标记写为一个没有夹具的静态刚体</translation>
    </message>
    <message>
        <source>only loaders that read glTexCoordPointer show a part of an image</source>
        <translation>只有读取 glTexCoordPointer 的加载器才会只显示图像的一部分</translation>
    </message>
    <message>
        <source>R.U.B.E cannot draw a tiled texture or that of a piece; export an atlas for it</source>
        <translation>R.U.B.E 不能绘制平铺纹理或碎块的纹理；请为它导出图集</translation>
    </message>
    <message>
        <source>its texture became an image, which R.U.B.E does not clip to the shapes</source>
        <translation>其纹理已写为图像，R.U.B.E 不会按形状裁剪它</translation>
    </message>
    <message>
        <source>R.U.B.E has no limit on a wheel or a spring, and no least length of a rope</source>
        <translation>R.U.B.E 的车轮和弹簧没有限位，绳索没有最短长度</translation>
    </message>
    <message>
        <source>images are left out of a Tiled map</source>
        <translation>Tiled 地图中略去了图像</translation>
    </message>
    <message>
        <source>Tiled shows no holes; they are in the property kerf:shape</source>
        <translation>Tiled 不显示孔洞；孔洞保存在属性 kerf:shape 中</translation>
    </message>
    <message>
        <source>Tiled shows no textures; they are in the property kerf:body</source>
        <translation>Tiled 不显示纹理；纹理保存在属性 kerf:body 中</translation>
    </message>
    <message>
        <source>XML has no control characters, so the exact text is only in Kerf&apos;s own property</source>
        <translation>XML 不能包含控制字符，原文只保存在 Kerf 自己的属性中</translation>
    </message>
    <message>
        <source>this property refers to something that is left out</source>
        <translation>此属性引用的对象已被略去</translation>
    </message>
    <message>
        <source>the export would replace the level or a file that it reads</source>
        <translation>导出会覆盖关卡或它读取的文件</translation>
    </message>
    <message>
        <source>a remembered target in the format %1 must end in .%2</source>
        <translation>格式为 %1 的已记住目标必须以 .%2 结尾</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>the joint between &quot;%1&quot; and &quot;%2&quot;</source>
        <translation>“%1”与“%2”之间的关节</translation>
    </message>
    <message>
        <source>the marker at (%1, %2)</source>
        <translation>位于 (%1, %2) 的标记</translation>
    </message>
    <message>
        <source>the picture would take more work than the limit, that of painting %1 million pixels; lower the pixels per meter, or use fewer or smaller images</source>
        <translation>绘制此图片的工作量将超过上限，即绘制 %1 百万像素；请降低每米像素数，或使用更少、更小的图像</translation>
    </message>
    <message>
        <source>the level remembers %1 export targets, and the limit is %2</source>
        <translation>关卡记住了 %1 个导出目标，而上限为 %2</translation>
    </message>
    <message>
        <source>the layout would be past a limit: %1</source>
        <translation>布局将超出限制：%1</translation>
    </message>
    <message>
        <source>a game may fail to load this image: %1</source>
        <translation>游戏可能无法加载此图像：%1</translation>
    </message>
    <message>
        <source>this image must be moved into the game&apos;s folder, the one with %1</source>
        <translation>必须把此图像移到游戏的文件夹中，即 %1 所在的文件夹</translation>
    </message>
    <message>
        <source>this file is not an earlier %1 export</source>
        <translation>此文件不是以前的 %1 导出结果</translation>
    </message>
    <message>
        <source>this export was changed after Kerf wrote it, or comes from an older Kerf</source>
        <translation>此导出文件在 Kerf 写入后被改动过，或来自旧版 Kerf</translation>
    </message>
    <message>
        <source>this is the export of another level, %1</source>
        <translation>这是另一个关卡 %1 的导出结果</translation>
    </message>
    <message>
        <source>in Godot a rod or a taut rope is a stiff spring, which stretches under a heavy load</source>
        <translation>在 Godot 中，杆或绷紧的绳是一根硬弹簧，重载下会被拉长</translation>
    </message>
    <message>
        <source>in Godot no steady load breaks a body, so tensileStrength is left out</source>
        <translation>在 Godot 中，持续载荷不会使刚体破碎，因此略去 tensileStrength</translation>
    </message>
    <message>
        <source>in Godot no piece shatters where it is hit, so onImpact is left out</source>
        <translation>在 Godot 中，碎块不会在受击处碎裂，因此略去 onImpact</translation>
    </message>
    <message>
        <source>Godot leaves out debrisLife and debrisIgnores</source>
        <translation>Godot 会略去 debrisLife 和 debrisIgnores</translation>
    </message>
    <message>
        <source>in Godot a positive collision group does not override the masks</source>
        <translation>在 Godot 中，正的碰撞组不会优先于掩码</translation>
    </message>
    <message>
        <source>in Godot a chain is solid on both sides if its body has other solid shapes</source>
        <translation>在 Godot 中，若刚体还有其他实心形状，链的两侧都是实心的</translation>
    </message>
    <message>
        <source>in Godot no joint breaks, so breakForce and breakTorque are left out</source>
        <translation>在 Godot 中，关节不会断裂，因此略去 breakForce 和 breakTorque</translation>
    </message>
    <message>
        <source>the game needs the library libkerf beside this module, but there is none in %1</source>
        <translation>游戏需要此模块旁有 libkerf 库，但 %1 中没有该库</translation>
    </message>
    <message>
        <source>a web page needs Kerf&apos;s core as WebAssembly and planck.js, which are not in %1. Run scripts/build-web in Kerf&apos;s checkout, and then install Kerf again if it is installed</source>
        <translation>网页需要 WebAssembly 形式的 Kerf 核心和 planck.js，但 %1 中没有它们。请在 Kerf 的源码目录中运行 scripts/build-web；如果已安装 Kerf，之后请重新安装</translation>
    </message>
    <message>
        <source>the page goes without this image: %1</source>
        <translation>网页将不含此图像：%1</translation>
    </message>
    <message>
        <source>a web page has no limit on a wheel joint</source>
        <translation>网页中的轮关节没有限位</translation>
    </message>
    <message>
        <source>a web page has neither a lower limit on a rope nor a limit on a spring</source>
        <translation>网页中的绳索没有下限，弹簧也没有限位</translation>
    </message>
    <message>
        <source>Web page that plays the level</source>
        <translation>可游玩关卡的网页</translation>
    </message>
    <message>
        <source>some objects are hidden, so the picture does not show them</source>
        <translation>有些对象已隐藏，因此图片中不显示它们</translation>
    </message>
    <message>
        <source>the shape at (%1, %2) is too small for the profile box2d-2.3, which needs vertices 0.055 m apart</source>
        <translation>位于 (%1, %2) 的形状对配置 box2d-2.3 而言太小，该配置要求顶点相距 0.055 m</translation>
    </message>
    <message>
        <source>has pieces too small for the profile box2d-2.3, whose fixtures were widened</source>
        <translation>有些碎块对配置 box2d-2.3 而言太小，其夹具已加宽</translation>
    </message>
</context>
</TS>
