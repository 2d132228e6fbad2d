<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>A texture&apos;s sides cannot be zero.</source>
        <translation>纹理的边长不能为零。</translation>
    </message>
</context>
<context>
    <name>kerf::Field</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Bit %1</source>
        <translation>第 %1 位</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>除 %1 外的全部</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1的范围是 %2 到 %3。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>选择%1</translation>
    </message>
    <message>
        <source>“%1” is not a color. Write it as #rrggbb or #rrggbbaa.</source>
        <translation>“%1”不是颜色。请写成 #rrggbb 或 #rrggbbaa。</translation>
    </message>
</context>
<context>
    <name>kerf::Form</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
</context>
<context>
    <name>kerf::OverrideTarget</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The source has none</source>
        <translation>源关卡中没有对象</translation>
    </message>
    <message>
        <source>%1 (not in the source)</source>
        <translation>%1（不在源关卡中）</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>属性覆盖</translation>
    </message>
    <message>
        <source>Changes the properties of one object, in this copy alone. The instance&apos;s custom properties go to all its bodies and markers.</source>
        <translation>只在此副本中修改某个对象的属性。实例的自定义属性会用于它的所有刚体和标记。</translation>
    </message>
    <message>
        <source>Reset to the Source</source>
        <translation>恢复为源关卡的值</translation>
    </message>
    <message>
        <source>Reset Overrides</source>
        <translation>重置属性覆盖</translation>
    </message>
    <message>
        <source>%1 and the rest of its former body</source>
        <translation>%1 及其原刚体的其余部分</translation>
    </message>
</context>
<context>
    <name>kerf::Sections</name>
    <message>
        <source>Fixtures</source>
        <translation>夹具数</translation>
    </message>
    <message>
        <source>The convex parts that Box2D needs. A breakable body counts those of all its pieces.</source>
        <translation>Box2D 所需的凸块。可破坏刚体计入其所有碎块的夹具。</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>%1 (preset)</source>
        <translation>%1（预设）</translation>
    </message>
    <message>
        <source>%1 (not defined)</source>
        <translation>%1（未定义）</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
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
        <source>Cuttable</source>
        <translation>可切割</translation>
    </message>
    <message>
        <source>Whether the knife, shattering and slicing in the game may divide the body.</source>
        <translation>切割刀、破碎和游戏中的切割能否分开此刚体。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦系数</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>How much it bounces, from 0 for not at all to 1 for fully.</source>
        <translation>反弹程度：0 为不反弹，1 为完全反弹。</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>韧性</translation>
    </message>
    <message>
        <source>The energy that breaks a meter of bond in a breakable body.</source>
        <translation>断开可破坏刚体中一米连接所需的能量。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>线速度</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>线性阻尼</translation>
    </message>
    <message>
        <source>Angular damping</source>
        <translation>角阻尼</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>重力缩放</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Keeps a fast body from passing through other moving bodies.</source>
        <translation>防止高速刚体穿过其他运动的刚体。</translation>
    </message>
    <message>
        <source>Fixed rotation</source>
        <translation>固定旋转</translation>
    </message>
    <message>
        <source>May sleep</source>
        <translation>允许休眠</translation>
    </message>
    <message>
        <source>Starts awake</source>
        <translation>初始唤醒</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Reports what touches it, and stops nothing.</source>
        <translation>只报告接触，不阻挡任何物体。</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>所属类别</translation>
    </message>
    <message>
        <source>Collides with</source>
        <translation>碰撞对象</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Shapes of one positive group always collide, and those of one negative group never do.</source>
        <translation>同一正数分组的形状总是碰撞，同一负数分组的形状从不碰撞。</translation>
    </message>
    <message>
        <source>Shape properties</source>
        <translation>形状属性</translation>
    </message>
    <message>
        <source>Body A</source>
        <translation>刚体 A</translation>
    </message>
    <message>
        <source>Body B</source>
        <translation>刚体 B</translation>
    </message>
    <message>
        <source>Joint 1</source>
        <translation>关节 1</translation>
    </message>
    <message>
        <source>Joint 2</source>
        <translation>关节 2</translation>
    </message>
    <message>
        <source>Anchor A</source>
        <translation>锚点 A</translation>
    </message>
    <message>
        <source>In the frame of body A.</source>
        <translation>位于刚体 A 的坐标系中。</translation>
    </message>
    <message>
        <source>Anchor B</source>
        <translation>锚点 B</translation>
    </message>
    <message>
        <source>In the frame of body B.</source>
        <translation>位于刚体 B 的坐标系中。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴向</translation>
    </message>
    <message>
        <source>Rest angle</source>
        <translation>参考角度</translation>
    </message>
    <message>
        <source>The angle of body B less that of body A while the joint is at rest.</source>
        <translation>关节处于初始状态时，刚体 B 的角度减去刚体 A 的角度。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Pulley A</source>
        <translation>滑轮 A</translation>
    </message>
    <message>
        <source>Pulley B</source>
        <translation>滑轮 B</translation>
    </message>
    <message>
        <source>Length A</source>
        <translation>长度 A</translation>
    </message>
    <message>
        <source>Length B</source>
        <translation>长度 B</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>传动比</translation>
    </message>
    <message>
        <source>Max force</source>
        <translation>最大力</translation>
    </message>
    <message>
        <source>Max torque</source>
        <translation>最大扭矩</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限位</translation>
    </message>
    <message>
        <source>Use limit</source>
        <translation>启用限位</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>马达</translation>
    </message>
    <message>
        <source>Use motor</source>
        <translation>启用马达</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>A negative speed turns clockwise, which drives a cart to the right.</source>
        <translation>负速度为顺时针转动，会让小车向右行驶。</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Bodies collide</source>
        <translation>相互碰撞</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>校正系数</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Higher is stiffer. Zero is no spring.</source>
        <translation>越高越硬。零表示没有弹簧。</translation>
    </message>
    <message>
        <source>Damping ratio</source>
        <translation>阻尼比</translation>
    </message>
    <message>
        <source>At 0 it swings on, and at 1 it settles without a swing.</source>
        <translation>为 0 时持续振荡，为 1 时无振荡地稳定下来。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Pixels per meter</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>For imports and exports that count in pixels.</source>
        <translation>用于以像素为单位的导入和导出。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Several objects get the name with a number.</source>
        <translation>多个对象会得到带编号的名称。</translation>
    </message>
    <message>
        <source>The game can look objects up by their class.</source>
        <translation>游戏可以按类查找对象。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>A negative side mirrors the image.</source>
        <translation>边长为负时镜像图像。</translation>
    </message>
    <message>
        <source>Crop from</source>
        <translation>裁剪起点</translation>
    </message>
    <message>
        <source>Crop size</source>
        <translation>裁剪尺寸</translation>
    </message>
    <message>
        <source>Zero shows the whole image.</source>
        <translation>为零时显示整幅图像。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>Below zero is behind the bodies.</source>
        <translation>小于零时位于刚体之后。</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>附着于</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源关卡</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>Reference to an Object</source>
        <translation>对象引用</translation>
    </message>
    <message>
        <source>Each property needs a name of its own.</source>
        <translation>每个属性都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation>重命名属性</translation>
    </message>
    <message>
        <source>Property value</source>
        <translation>属性值</translation>
    </message>
    <message>
        <source>Property name</source>
        <translation>属性名称</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>移除属性</translation>
    </message>
    <message>
        <source>Circle %1</source>
        <translation>圆 %1</translation>
    </message>
    <message>
        <source>Chain %1</source>
        <translation>链 %1</translation>
    </message>
    <message>
        <source>Polygon %1</source>
        <translation>多边形 %1</translation>
    </message>
    <message>
        <source>Shapes to edit</source>
        <translation>要编辑的形状</translation>
    </message>
    <message>
        <source>Material, Collision and Shape properties apply to these shapes.</source>
        <translation>“材质”“碰撞”和“形状属性”作用于这些形状。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>%1 bodies</source>
        <translation>%1 个刚体</translation>
    </message>
    <message>
        <source>%1 joints</source>
        <translation>%1 个关节</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>All %1 shapes</source>
        <translation>全部 %1 个形状</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Open Source</source>
        <translation>打开源关卡</translation>
    </message>
    <message>
        <source>Not listed here: %1 more.</source>
        <translation>另有 %1 项未在此列出。</translation>
    </message>
    <message>
        <source>Debris ignores</source>
        <translation>残骸忽略</translation>
    </message>
    <message>
        <source>Bears a pull of</source>
        <translation>抗拉强度</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>The tensile strength of a meter of bond in a breakable body. Without one, no load breaks it, unless the Breakable panel gives the body a strength.</source>
        <translation>可破坏刚体中每米连接的抗拉强度。不设置则任何载荷都不会使其断开，除非在“可破坏刚体”面板中为刚体设置了强度。</translation>
    </message>
    <message>
        <source>Bears a push of</source>
        <translation>抗压强度</translation>
    </message>
    <message>
        <source>10 × the pull</source>
        <translation>抗拉的 10 倍</translation>
    </message>
    <message>
        <source>The compressive strength of a meter of bond.</source>
        <translation>每米连接的抗压强度。</translation>
    </message>
    <message>
        <source>Debris lasts</source>
        <translation>残骸存留</translation>
    </message>
    <message>
        <source>Forever</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>The time until what has broken off has shrunk away.</source>
        <translation>脱落的部分缩小至消失所用的时间。</translation>
    </message>
    <message>
        <source>What has broken off does not collide with these.</source>
        <translation>脱落的部分不与这些类别碰撞。</translation>
    </message>
    <message>
        <source>Strength and debris</source>
        <translation>强度与残骸</translation>
    </message>
    <message>
        <source>Breaking force</source>
        <translation>断裂力</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Breaking torque</source>
        <translation>断裂力矩</translation>
    </message>
    <message>
        <source>Changing one of its values here gives the shape a custom material. To change a named one everywhere, use the Materials panel.</source>
        <translation>在这里更改它的数值会让形状使用自定义材质。要在各处更改一个具名材质，请使用材质面板。</translation>
    </message>
    <message>
        <source>Material values</source>
        <translation>材质数值</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>碎块数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Try the next seed</source>
        <translation>试试下一个种子</translation>
    </message>
    <message>
        <source>Back to the Material&apos;s Toughness</source>
        <translation>恢复为材质的韧性</translation>
    </message>
    <message>
        <source>How the body is cracked beforehand. The Breakable panel has all of its steps.</source>
        <translation>刚体预先开裂的方式。它的全部步骤在可破坏面板中。</translation>
    </message>
    <message>
        <source>The energy that breaks a meter of bond in this body. It needs a pattern first.</source>
        <translation>使此刚体中一米连接断开所需的能量。需要先选择图案。</translation>
    </message>
    <message>
        <source>Fields of the class</source>
        <translation>类的字段</translation>
    </message>
    <message>
        <source>Group “%1”: %2</source>
        <translation>组“%1”：%2</translation>
    </message>
    <message>
        <source>Give each copy cracks of its own</source>
        <translation>让每个副本拥有各自的裂纹</translation>
    </message>
    <message>
        <source>Any seed but 0 lays the patterns of its breakable bodies anew.</source>
        <translation>种子不为 0 时，会重新生成其可破坏刚体的图案。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Stated mass</source>
        <translation>指定质量</translation>
    </message>
    <message>
        <source>From density</source>
        <translation>由密度得出</translation>
    </message>
    <message>
        <source>Replaces the mass that the shapes and their densities give. Clear it to use those again.</source>
        <translation>取代由形状及其密度得出的质量。清空即可恢复。</translation>
    </message>
    <message>
        <source>Mass center</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>The center of mass, in the body&apos;s own frame.</source>
        <translation>质心在刚体自身坐标系中的位置。</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>How hard the body is to turn about its center of mass. With 0 it cannot turn.</source>
        <translation>刚体绕质心转动的难易程度。为 0 时不能转动。</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>像素画</translation>
    </message>
    <message>
        <source>Images are enlarged without smoothing, in games too.</source>
        <translation>放大图像时不做平滑处理，在游戏中也是如此。</translation>
    </message>
</context>
<context>
    <name>kerf::Texts</name>
    <message>
        <source>Add Class</source>
        <translation>添加类</translation>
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
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Where the image&apos;s center lies in the body&apos;s frame.</source>
        <translation>图像中心在刚体坐标系中的位置。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>A negative side mirrors the image.</source>
        <translation>边长为负时镜像图像。</translation>
    </message>
    <message>
        <source>Repeat the image</source>
        <translation>重复图像</translation>
    </message>
    <message>
        <source>Place on the Canvas</source>
        <translation>在画布上放置</translation>
    </message>
    <message>
        <source>%1 (not a choice)</source>
        <translation>%1（不是可选值）</translation>
    </message>
    <message>
        <source>Back to the Default</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Define “%1”</source>
        <translation>定义“%1”</translation>
    </message>
    <message>
        <source>Edit Classes…</source>
        <translation>编辑类…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Choose a Class</source>
        <translation>选择类</translation>
    </message>
</context>
</TS>
