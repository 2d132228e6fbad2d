<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1，另有 %2 处</translation>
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
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>images of unknown size were taken to be square</source>
        <translation>尺寸未知的图像按正方形处理</translation>
    </message>
    <message>
        <source>dynamic objects, which have only a name</source>
        <translation>只有名称的动态对象</translation>
    </message>
    <message>
        <source>names that were taken got a number</source>
        <translation>已被占用的名称加上了编号</translation>
    </message>
    <message>
        <source>1 body</source>
        <translation>1 个刚体</translation>
    </message>
    <message>
        <source>%1 bodies</source>
        <translation>%1 个刚体</translation>
    </message>
    <message>
        <source>1 shape</source>
        <translation>1 个形状</translation>
    </message>
    <message>
        <source>%1 shapes</source>
        <translation>%1 个形状</translation>
    </message>
    <message>
        <source>1 joint</source>
        <translation>1 个关节</translation>
    </message>
    <message>
        <source>%1 joints</source>
        <translation>%1 个关节</translation>
    </message>
    <message>
        <source>1 marker</source>
        <translation>1 个标记</translation>
    </message>
    <message>
        <source>%1 markers</source>
        <translation>%1 个标记</translation>
    </message>
    <message>
        <source>1 image</source>
        <translation>1 张图像</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>%1 张图像</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>0 个对象</translation>
    </message>
    <message>
        <source>chains have one solid side in Box2D, and now face up or toward the moving bodies</source>
        <translation>Box2D 的链只有一面是实心的，现已朝向上方或运动的刚体</translation>
    </message>
    <message>
        <source>joints that hung on something that was left out</source>
        <translation>依附于被略去对象的关节</translation>
    </message>
    <message>
        <source>references to objects that did not come in</source>
        <translation>指向未导入对象的引用</translation>
    </message>
    <message>
        <source>the file&apos;s own settings, such as gravity and properties; the level keeps its own</source>
        <translation>文件自身的设置（如重力和属性）；关卡保留原有设置</translation>
    </message>
    <message>
        <source>collision bits past the sixteenth</source>
        <translation>第十六位之后的碰撞位</translation>
    </message>
    <message>
        <source>shapes without area</source>
        <translation>没有面积的形状</translation>
    </message>
    <message>
        <source>names of fixtures that were joined to another</source>
        <translation>已并入其他夹具的夹具名称</translation>
    </message>
    <message>
        <source>more than the limit of %1 vertices</source>
        <translation>超过 %1 个顶点的上限</translation>
    </message>
    <message>
        <source>the names and properties take more than the limit of %1 MiB</source>
        <translation>名称和属性超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>more than the limit of %1 objects</source>
        <translation>超过 %1 个对象的上限</translation>
    </message>
    <message>
        <source>the pictures of image files that are missing; their links are kept</source>
        <translation>缺失的图像文件的画面；链接已保留</translation>
    </message>
    <message>
        <source>circles without a radius</source>
        <translation>没有半径的圆</translation>
    </message>
    <message>
        <source>chains too short for Box2D</source>
        <translation>对 Box2D 来说过短的链</translation>
    </message>
    <message>
        <source>chains thinned where points lay closer than 0.025 m</source>
        <translation>点距小于 0.025 m 的链已精简</translation>
    </message>
    <message>
        <source>outlines that crossed themselves</source>
        <translation>自交的轮廓</translation>
    </message>
    <message>
        <source>slivers, too thin for Box2D at this scale</source>
        <translation>在此比例下对 Box2D 来说过薄的碎片</translation>
    </message>
    <message>
        <source>bodies without shapes</source>
        <translation>没有形状的刚体</translation>
    </message>
    <message>
        <source>images that name no file on this computer</source>
        <translation>未指向本机文件的图像</translation>
    </message>
    <message>
        <source>&quot;%1&quot; brought into the range from %2 to %3</source>
        <translation>“%1”已调整到 %2 至 %3 的范围内</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>others: %1</source>
        <translation>其他：%1 项</translation>
    </message>
    <message>
        <source>the point (%1, %2) lies past the limit of %3 m; import at a smaller scale</source>
        <translation>点 (%1, %2) 超出 %3 m 的上限；请用更小的比例导入</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file is compressed; save it as plain SVG, or unpack it</source>
        <translation>文件已压缩；请另存为普通 SVG，或先解压</translation>
    </message>
    <message>
        <source>this is a binary plist; import the XML plist that PhysicsEditor wrote</source>
        <translation>这是二进制 plist；请导入 PhysicsEditor 写出的 XML plist</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number</source>
        <translation>%1 的值“%2”不是数字</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>more than the limit of %1 XML elements</source>
        <translation>超过 %1 个 XML 元素的上限</translation>
    </message>
    <message>
        <source>the file ends in the middle of its XML</source>
        <translation>文件在 XML 中途结束</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>this is a R.U.B.E project; export the scene from R.U.B.E as JSON, and import that</source>
        <translation>这是 R.U.B.E 工程；请在 R.U.B.E 中把场景导出为 JSON 后再导入</translation>
    </message>
    <message>
        <source>this is a Kerf level already; open it instead</source>
        <translation>这已经是 Kerf 关卡；请直接打开</translation>
    </message>
    <message>
        <source>this is a Tiled tileset or template; import a map that uses it</source>
        <translation>这是 Tiled 图块集或模板；请导入使用它的地图</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵图</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled JSON 地图</translation>
    </message>
    <message>
        <source>Physics Body Editor project</source>
        <translation>Physics Body Editor 工程</translation>
    </message>
    <message>
        <source>PhysicsEditor plist</source>
        <translation>PhysicsEditor plist 文件</translation>
    </message>
    <message>
        <source>PhysicsEditor Phaser export</source>
        <translation>PhysicsEditor 的 Phaser 导出文件</translation>
    </message>
    <message>
        <source>the last point has no y</source>
        <translation>最后一个点缺少 y</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>缺少键“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point such as { 1.5,2 }</source>
        <translation>“%1”不是形如 { 1.5,2 } 的点</translation>
    </message>
    <message>
        <source>expected a body&apos;s name and then its settings</source>
        <translation>此处应为刚体名称及其设置</translation>
    </message>
    <message>
        <source>fixtures without a shape</source>
        <translation>没有形状的夹具</translation>
    </message>
    <message>
        <source>tints of images</source>
        <translation>图像的着色</translation>
    </message>
    <message>
        <source>joints whose axis had no direction got the usual one</source>
        <translation>轴没有方向的关节已改用默认方向</translation>
    </message>
    <message>
        <source>joints whose limits were the wrong way round</source>
        <translation>上下限颠倒的关节</translation>
    </message>
    <message>
        <source>joints of the unknown type &quot;%1&quot;</source>
        <translation>未知类型“%1”的关节</translation>
    </message>
    <message>
        <source>joints to a body that is not in the file</source>
        <translation>连接到文件中不存在的刚体的关节</translation>
    </message>
    <message>
        <source>rope joints became distance joints with a maximum length</source>
        <translation>绳索关节已转为带最大长度的距离关节</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number nor one in eight hex digits</source>
        <translation>“%1”既不是数字，也不是八位十六进制数</translation>
    </message>
    <message>
        <source>a color needs four numbers</source>
        <translation>颜色需要四个数字</translation>
    </message>
    <message>
        <source>there are %1 values for x but %2 for y</source>
        <translation>x 有 %1 个值，而 y 有 %2 个</translation>
    </message>
    <message>
        <source>properties without a value</source>
        <translation>没有值的属性</translation>
    </message>
    <message>
        <source>no pixel has an alpha of %1 or more</source>
        <translation>没有像素的不透明度达到 %1</translation>
    </message>
    <message>
        <source>shapes with neither fill nor stroke</source>
        <translation>既无填充也无描边的形状</translation>
    </message>
    <message>
        <source>what lies outside the page</source>
        <translation>页面之外的部分</translation>
    </message>
    <message>
        <source>style rules that Kerf does not follow</source>
        <translation>Kerf 不支持的样式规则</translation>
    </message>
    <message>
        <source>nothing is filled, so closed outlines became shapes and open ones chains</source>
        <translation>图形没有任何填充，因此闭合轮廓成为形状，开放轮廓成为链</translation>
    </message>
    <message>
        <source>a reference leads back to the element that holds it</source>
        <translation>引用指回了包含它的元素</translation>
    </message>
    <message>
        <source>text; convert it to paths to bring it in</source>
        <translation>文字；转换为路径后即可导入</translation>
    </message>
    <message>
        <source>hidden layers and shapes</source>
        <translation>隐藏的图层和形状</translation>
    </message>
    <message>
        <source>transforms that cannot be read</source>
        <translation>无法读取的变换</translation>
    </message>
    <message>
        <source>clones of something that is not in this file</source>
        <translation>原对象不在此文件中的克隆</translation>
    </message>
    <message>
        <source>the rest of paths whose data has a fault</source>
        <translation>数据有误的路径的其余部分</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>第 %1 个字符</translation>
    </message>
    <message>
        <source>this is not a Tiled template</source>
        <translation>这不是 Tiled 模板</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>this is neither XML nor JSON</source>
        <translation>这既不是 XML 也不是 JSON</translation>
    </message>
    <message>
        <source>an isometric map needs a tile height</source>
        <translation>等距地图需要图块高度</translation>
    </message>
    <message>
        <source>the skew of the oblique map</source>
        <translation>斜角地图的倾斜</translation>
    </message>
    <message>
        <source>templates that cannot be read; their objects came in as markers</source>
        <translation>无法读取的模板；其对象已作为标记导入</translation>
    </message>
    <message>
        <source>tilesets that cannot be read</source>
        <translation>无法读取的图块集</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>对象 %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>shapes without a size became markers</source>
        <translation>没有尺寸的形状已转为标记</translation>
    </message>
    <message>
        <source>image layers whose image cannot be read</source>
        <translation>图像无法读取的图像图层</translation>
    </message>
    <message>
        <source>the repeats of image layers</source>
        <translation>图像图层的重复</translation>
    </message>
    <message>
        <source>the points must be pairs of numbers, such as 0,0 16,8</source>
        <translation>各点必须是成对的数字，如 0,0 16,8</translation>
    </message>
    <message>
        <source>a shape has more than the limit of %1 vertices; try a larger tolerance</source>
        <translation>有形状超过 %1 个顶点的上限；请尝试更大的容差</translation>
    </message>
    <message>
        <source>outlines rebuilt from fixtures that changed after the export</source>
        <translation>夹具在导出后有改动，已据此重建轮廓</translation>
    </message>
    <message>
        <source>more than the limit of %1 shapes</source>
        <translation>超过 %1 个形状的上限</translation>
    </message>
    <message>
        <source>the fixtures have more than the limit of %1 vertices</source>
        <translation>夹具超过 %1 个顶点的上限</translation>
    </message>
    <message>
        <source>the drawing is too intricate, or its references multiply too often: it takes more than the limit of %1 million steps</source>
        <translation>图形过于复杂，或其引用成倍增长的次数过多：超过 %1 百万步的上限</translation>
    </message>
    <message>
        <source>templates, tiles and layers pass on more than the limit of %1 MiB to their objects</source>
        <translation>模板、图块和图层传给对象的内容超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the linked files take more than the limit of %1 MiB</source>
        <translation>链接的文件超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>a list has more than the limit of %1 numbers</source>
        <translation>有列表超过 %1 个数字的上限</translation>
    </message>
    <message>
        <source>the XML entity &quot;%1&quot; holds elements or other entities; Kerf reads only plain ones</source>
        <translation>XML 实体“%1”含有元素或其他实体；Kerf 只读取纯文本实体</translation>
    </message>
    <message>
        <source>the XML entities expand to more than the limit of %1 characters</source>
        <translation>XML 实体展开后超过 %1 个字符的上限</translation>
    </message>
    <message>
        <source>Kerf does not read XML with parameter entities</source>
        <translation>Kerf 不读取含有参数实体的 XML</translation>
    </message>
    <message>
        <source>an element has more than the limit of %1 attributes</source>
        <translation>有元素超过 %1 个属性的上限</translation>
    </message>
    <message>
        <source>the DOCTYPE is longer than the limit of %1 characters</source>
        <translation>DOCTYPE 超过 %1 个字符的上限</translation>
    </message>
    <message>
        <source>the default attributes are longer than the limit of %1 characters</source>
        <translation>默认属性超过 %1 个字符的上限</translation>
    </message>
    <message>
        <source>more than the limit of %1 XML attributes</source>
        <translation>超过 %1 个 XML 属性的上限</translation>
    </message>
    <message>
        <source>the XML is larger than the limit of %1 MiB</source>
        <translation>XML 超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>Kerf cannot import this; the formats that it reads are: %1</source>
        <translation>Kerf 无法导入此文件；支持的格式有：%1</translation>
    </message>
    <message>
        <source>the shapes are too intricate: together they take more than the limit of %1 million steps</source>
        <translation>形状过于复杂：合计超过 %1 百万步的上限</translation>
    </message>
    <message>
        <source>a path has more than the limit of %1 points; try a larger tolerance</source>
        <translation>有路径超过 %1 个点的上限；请尝试更大的容差</translation>
    </message>
    <message>
        <source>it is not an image that Kerf can read</source>
        <translation>不是 Kerf 能读取的图像</translation>
    </message>
    <message>
        <source>a value is needed here, not null</source>
        <translation>此处需要一个值，而不是 null</translation>
    </message>
    <message>
        <source>the XML cannot be read in the encoding that it declares; save it as UTF-8, and declare that</source>
        <translation>无法按 XML 声明的编码读取该文件；请另存为 UTF-8，并声明该编码</translation>
    </message>
    <message>
        <source>this character is out of place, or not in the file&apos;s encoding; save the file as UTF-8</source>
        <translation>此字符位置不当，或不符合文件的编码；请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>the pictures take more than the limit of %1 MiB</source>
        <translation>图片超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>image &quot;%1&quot;</source>
        <translation>图像“%1”</translation>
    </message>
    <message>
        <source>the level has no material &quot;%1&quot;, and the presets are %2</source>
        <translation>关卡中没有材质“%1”，可用的预设有 %2</translation>
    </message>
    <message>
        <source>the material&apos;s cracks make more than the limit of %1 pieces</source>
        <translation>材质的裂纹产生的碎片超过 %1 个的上限</translation>
    </message>
    <message>
        <source>animations; each of their frames is a body</source>
        <translation>动画；其中每一帧都是一个刚体</translation>
    </message>
    <message>
        <source>the sheet has no frames</source>
        <translation>精灵表中没有帧</translation>
    </message>
    <message>
        <source>the image has another size than the sheet states; check that both are of the same export</source>
        <translation>图像的尺寸与精灵表所写的不同；请检查两者是否来自同一次导出</translation>
    </message>
    <message>
        <source>frames without a solid pixel</source>
        <translation>没有实心像素的帧</translation>
    </message>
    <message>
        <source>the frame reaches past the image&apos;s %1 x %2 pixels</source>
        <translation>该帧超出了图像的 %1 x %2 像素范围</translation>
    </message>
    <message>
        <source>more than the limit of %1 frames</source>
        <translation>超过 %1 帧的上限</translation>
    </message>
    <message>
        <source>the images have more than the limit of %1 million pixels</source>
        <translation>图像超过 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>Aseprite or TexturePacker sheet</source>
        <translation>Aseprite 或 TexturePacker 精灵表</translation>
    </message>
    <message>
        <source>the frames have more than the limit of %1 million pixels</source>
        <translation>各帧合计超过 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>the outlines have more than the limit of %1 vertices; try a larger tolerance</source>
        <translation>轮廓超过 %1 个顶点的上限；请尝试更大的容差</translation>
    </message>
    <message>
        <source>the picture is too large for a circle around it</source>
        <translation>图片太大，无法用圆包围</translation>
    </message>
    <message>
        <source>the grid has more than the limit of %1 cells</source>
        <translation>网格超过 %1 个单元格的上限</translation>
    </message>
    <message>
        <source>the grid does not divide the image&apos;s %1 x %2 pixels, so the last cells are smaller</source>
        <translation>网格无法整除图像的 %1 x %2 像素，因此最后的单元格较小</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a width and a height from 1 to %2 pixels, such as 32x48</source>
        <translation>“%1”不是 1 到 %2 像素的宽和高，例如 32x48</translation>
    </message>
    <message>
        <source>the embedded pictures have more than the limit of %1 million pixels</source>
        <translation>内嵌图片超过 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>too many large clip paths, masks and translucent groups lie within each other</source>
        <translation>相互嵌套的大型剪切路径、蒙版和半透明组过多</translation>
    </message>
    <message>
        <source>painting the drawing&apos;s look takes more than the limit of %1 million pixels</source>
        <translation>绘制该矢量图的外观超过 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>the strokes of filled shapes; they come along with the drawing&apos;s look</source>
        <translation>已填充形状的描边；保留矢量图外观时会一并导入</translation>
    </message>
    <message>
        <source>what clip paths, masks and viewports hide</source>
        <translation>被剪切路径、蒙版和视口遮住的部分</translation>
    </message>
    <message>
        <source>the look is painted at only %1 pixels per meter, to fit its pictures</source>
        <translation>为了放入图片，外观仅以每米 %1 像素绘制</translation>
    </message>
    <message>
        <source>thin lines that lie on a body became part of its texture, and not chains</source>
        <translation>位于刚体上的细线已成为其纹理的一部分，而不是链</translation>
    </message>
    <message>
        <source>colors that cannot be read</source>
        <translation>无法读取的颜色</translation>
    </message>
    <message>
        <source>clipping by anything but a clip path of this file</source>
        <translation>不是由本文件的剪切路径所做的剪切</translation>
    </message>
    <message>
        <source>filters and blend modes; their shapes came in plain</source>
        <translation>滤镜和混合模式；相关形状按原样导入</translation>
    </message>
    <message>
        <source>arrowheads and other marks on lines</source>
        <translation>线条上的箭头和其他标记</translation>
    </message>
    <message>
        <source>pictures that are not embedded in the drawing as PNG or the like</source>
        <translation>未以 PNG 等格式内嵌在矢量图中的图片</translation>
    </message>
    <message>
        <source>pictures inside the drawing; they come along with its look</source>
        <translation>矢量图中的图片；保留矢量图外观时会一并导入</translation>
    </message>
    <message>
        <source>the level has no such import</source>
        <translation>关卡中没有这项导入</translation>
    </message>
    <message>
        <source>the file is missing; what came from it stays as it is</source>
        <translation>找不到该文件；来自它的内容保持不变</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>新增 %1 个</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>更改 %1 个</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除 %1 个</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message>
        <source>changed: %1</source>
        <translation>更改：%1</translation>
    </message>
    <message>
        <source>removed: %1</source>
        <translation>移除：%1</translation>
    </message>
    <message>
        <source>not brought in, since they or their bodies were deleted in Kerf: %1</source>
        <translation>因其本身或其刚体已在 Kerf 中删除而未导入：%1</translation>
    </message>
    <message>
        <source>the level has a bad value for the import option &quot;%1&quot;</source>
        <translation>关卡中导入选项“%1”的值无效</translation>
    </message>
    <message>
        <source>dynamic bodies that lost all their shapes</source>
        <translation>失去全部形状的动态刚体</translation>
    </message>
    <message>
        <source>masses brought within what Box2D can compute with</source>
        <translation>质量已调整到 Box2D 可计算的范围内</translation>
    </message>
    <message>
        <source>dynamic bodies without mass got 1 kg and cannot turn, as in Box2D</source>
        <translation>没有质量的动态刚体与在 Box2D 中一样设为 1 kg，且不能转动</translation>
    </message>
    <message>
        <source>limits on the speed of bodies</source>
        <translation>刚体的速度上限</translation>
    </message>
    <message>
        <source>surface velocities</source>
        <translation>表面速度</translation>
    </message>
    <message>
        <source>rounded corners of fixtures</source>
        <translation>夹具的圆角</translation>
    </message>
    <message>
        <source>the points must be pairs of numbers</source>
        <translation>点必须是成对的数字</translation>
    </message>
    <message>
        <source>PhysicsEditor XML for libGDX or AndEngine</source>
        <translation>用于 libGDX 或 AndEngine 的 PhysicsEditor XML</translation>
    </message>
    <message>
        <source>open chains now run there and back, to be solid on both sides</source>
        <translation>开放的链已改为往返，使两侧都是实体</translation>
    </message>
    <message>
        <source>inertias too small for their center of mass now come from the shapes</source>
        <translation>相对于质心过小的转动惯量已改由形状得出</translation>
    </message>
    <message>
        <source>dynamic bodies too thin for Box2D were widened to 0.03 m</source>
        <translation>对 Box2D 而言过薄的动态刚体已加宽到 0.03 m</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>内存不足，无法生成图片</translation>
    </message>
    <message>
        <source>the layers have more than the limit of %1 million cells</source>
        <translation>图层的单元格数超出了 %1 百万的上限</translation>
    </message>
    <message>
        <source>the shapes of the tiles have more than the limit of %1 million vertices</source>
        <translation>图块形状的顶点数超出了 %1 百万的上限</translation>
    </message>
    <message>
        <source>the images of the tilesets have more than the limit of %1 million pixels</source>
        <translation>图块集图像的像素数超出了 %1 百万的上限</translation>
    </message>
    <message>
        <source>painting the tiles would take more than the limit of %1 million pixels</source>
        <translation>绘制图块所需的像素数将超出 %1 百万的上限</translation>
    </message>
    <message>
        <source>this is one level of an LDtk project; import the project</source>
        <translation>这是 LDtk 项目中的一个关卡；请导入整个项目</translation>
    </message>
    <message>
        <source>further worlds were moved below the first</source>
        <translation>其余的世界已移到第一个世界的下方</translation>
    </message>
    <message>
        <source>this is not an LDtk level</source>
        <translation>这不是 LDtk 关卡</translation>
    </message>
    <message>
        <source>this is from an LDtk before version 0.8; open it in a newer one and save it</source>
        <translation>此文件来自 0.8 之前的 LDtk；请用较新的版本打开并保存</translation>
    </message>
    <message>
        <source>there are %1 values for %2 cells</source>
        <translation>%2 个单元格却有 %1 个值</translation>
    </message>
    <message>
        <source>the parallax of layers</source>
        <translation>图层的视差</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 项目</translation>
    </message>
    <message>
        <source>the art of tilesets that have no image file, such as LDtk&apos;s own icons</source>
        <translation>没有图像文件的图块集的图案，例如 LDtk 自带的图标</translation>
    </message>
    <message>
        <source>fields of a type that Kerf does not know</source>
        <translation>Kerf 不认识其类型的字段</translation>
    </message>
    <message>
        <source>the tile data is damaged or cut short</source>
        <translation>图块数据已损坏或不完整</translation>
    </message>
    <message>
        <source>Kerf does not know the compression &quot;%1&quot;</source>
        <translation>Kerf 不认识压缩方式“%1”</translation>
    </message>
    <message>
        <source>%1 is not the number of a tile</source>
        <translation>%1 不是图块的编号</translation>
    </message>
    <message>
        <source>Kerf does not know the encoding &quot;%1&quot;</source>
        <translation>Kerf 不认识编码“%1”</translation>
    </message>
    <message>
        <source>the data holds more tiles than the %1 that its size allows</source>
        <translation>数据中的图块多于其尺寸所允许的 %1 个</translation>
    </message>
    <message>
        <source>the data holds only %1 of its %2 tiles</source>
        <translation>数据应有 %2 个图块，却只有 %1 个</translation>
    </message>
    <message>
        <source>the background color of the map</source>
        <translation>地图的背景色</translation>
    </message>
    <message>
        <source>the classes of object layers and groups</source>
        <translation>对象层和图层组的类</translation>
    </message>
    <message>
        <source>the blend modes of layers</source>
        <translation>图层的混合模式</translation>
    </message>
    <message>
        <source>the parallax of layers; the properties parallaxX and parallaxY hold its factors</source>
        <translation>图层的视差；其系数保存在属性 parallaxX 和 parallaxY 中</translation>
    </message>
    <message>
        <source>points, text and templates among the collision shapes of tiles</source>
        <translation>图块碰撞形状中的点、文本和模板</translation>
    </message>
    <message>
        <source>tiles that no tileset has</source>
        <translation>不属于任何图块集的图块</translation>
    </message>
    <message>
        <source>the animation of tiles; they show their first frame</source>
        <translation>图块的动画；它们显示第一帧</translation>
    </message>
    <message>
        <source>the art of tiles that have no image</source>
        <translation>没有图像的图块的图案</translation>
    </message>
    <message>
        <source>the classes and properties of tiles that are only art</source>
        <translation>仅作图案的图块的类和属性</translation>
    </message>
    <message>
        <source>a map with tiles needs a tile width and a tile height</source>
        <translation>含有图块的地图需要图块的宽度和高度</translation>
    </message>
    <message>
        <source>a tile lies past the limit of %1 pixels from the origin</source>
        <translation>有图块距原点超出了 %1 像素的上限</translation>
    </message>
    <message>
        <source>the outlines of the tiles have more than the limit of %1 edges</source>
        <translation>图块轮廓的边数超出了 %1 的上限</translation>
    </message>
    <message>
        <source>the art in images that cannot be read</source>
        <translation>无法读取的图像中的图案</translation>
    </message>
    <message>
        <source>outlines too large for one body were divided</source>
        <translation>对单个刚体而言过大的轮廓已被分割</translation>
    </message>
    <message>
        <source>the image is damaged or cut short, or too large to decode</source>
        <translation>图像已损坏、不完整，或过大而无法解码</translation>
    </message>
    <message>
        <source>it has a tilemap layer or a blend mode that Kerf cannot paint; export it as a PNG</source>
        <translation>它含有 Kerf 无法绘制的图块地图图层或混合模式；请将其导出为 PNG</translation>
    </message>
    <message>
        <source>the classes and properties in which the tiles of one outline differ; import with kinds of tiles apart (--split) to keep them</source>
        <translation>同一轮廓中各图块互不相同的类和属性；导入时分开不同种类的图块（--split）即可保留</translation>
    </message>
</context>
</TS>
