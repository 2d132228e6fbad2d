<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>%1 shapes</source>
        <translation>%1 个形状</translation>
    </message>
    <message>
        <source>body &quot;%1&quot;</source>
        <translation>刚体“%1”</translation>
    </message>
    <message>
        <source>it is dynamic but has no density, so it gets 1 kg and cannot turn</source>
        <translation>它是动态刚体但没有密度，因此质量取 1 kg 且不能转动</translation>
    </message>
    <message>
        <source>it is dynamic but has no solid shape to give it mass</source>
        <translation>它是动态刚体，但没有提供质量的实心形状</translation>
    </message>
    <message>
        <source>the detail near (%1, %2) is too fine for fixtures to follow</source>
        <translation>(%1, %2) 附近的细节过细，夹具无法贴合</translation>
    </message>
    <message>
        <source>body &quot;%1&quot; is %3 times as heavy as body &quot;%2&quot;, so the joint between them will stretch</source>
        <translation>刚体“%1”的质量是刚体“%2”的 %3 倍，两者之间的关节会被拉伸</translation>
    </message>
    <message>
        <source>bodies &quot;%1&quot; and &quot;%2&quot; overlap at (%3, %4), and will be pushed apart</source>
        <translation>刚体“%1”与“%2”在 (%3, %4) 处重叠，会被互相推开</translation>
    </message>
    <message>
        <source>body &quot;%1&quot; is %3 times as heavy as body &quot;%2&quot; under it, and may sink into it</source>
        <translation>刚体“%1”的质量是其下方刚体“%2”的 %3 倍，可能陷入其中</translation>
    </message>
    <message>
        <source>the library</source>
        <translation>共享库</translation>
    </message>
    <message>
        <source>there is no material &quot;%1&quot;, so the shape&apos;s own numbers are used</source>
        <translation>没有材质“%1”，改用形状自身的数值</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: its property &quot;%2&quot; refers to an object that is not in the level</source>
        <translation>“%1”：其属性“%2”引用的对象不在关卡中</translation>
    </message>
    <message>
        <source>instance &quot;%1&quot;</source>
        <translation>实例“%1”</translation>
    </message>
    <message>
        <source>%1 has not been read</source>
        <translation>尚未读取 %1</translation>
    </message>
    <message>
        <source>the shape at (%1, %2) is a sliver, too thin for Box2D: make it at least 0.03 m thick</source>
        <translation>(%1, %2) 处的形状是薄片，对 Box2D 来说太薄：厚度至少应为 0.03 m</translation>
    </message>
    <message>
        <source>the body at (%1, %2)</source>
        <translation>位于 (%1, %2) 的刚体</translation>
    </message>
    <message>
        <source>joint &quot;%1&quot;</source>
        <translation>关节“%1”</translation>
    </message>
    <message>
        <source>the line only touches %1</source>
        <translation>切割线只是擦过%1</translation>
    </message>
    <message>
        <source>the line ends inside %1, and must pass from edge to edge</source>
        <translation>切割线止于%1内部，必须从一条边穿到另一条边</translation>
    </message>
    <message>
        <source>the line only joins a hole of %1 to another edge, which separates nothing</source>
        <translation>切割线只是把%1的孔洞连到另一条边，没有分开任何部分</translation>
    </message>
    <message>
        <source>the line would only shave a sliver off %1, too thin for Box2D</source>
        <translation>切割线只会从%1上削下一个薄片，对 Box2D 来说太薄</translation>
    </message>
    <message>
        <source>%1 is not cuttable</source>
        <translation>%1不可切割</translation>
    </message>
    <message>
        <source>the line crosses a chain of %1, and chains are not cut</source>
        <translation>切割线穿过%1的链，而链不会被切割</translation>
    </message>
    <message>
        <source>the line crosses no body</source>
        <translation>切割线没有穿过任何刚体</translation>
    </message>
    <message>
        <source>the line has no length</source>
        <translation>切割线没有长度</translation>
    </message>
    <message>
        <source>Nothing is cut: %1.</source>
        <translation>未切割任何东西：%1。</translation>
    </message>
    <message>
        <source>One sliver, too thin for Box2D, stays joined to its neighbor.</source>
        <translation>有一个薄片对 Box2D 来说太薄，仍与相邻碎块相连。</translation>
    </message>
    <message>
        <source>%1 slivers, too thin for Box2D, stay joined to their neighbors.</source>
        <translation>有 %1 个薄片对 Box2D 来说太薄，仍与相邻碎块相连。</translation>
    </message>
    <message>
        <source>its body &quot;%1&quot; is not in the level</source>
        <translation>它的刚体“%1”不在关卡中</translation>
    </message>
    <message>
        <source>image %1: its body &quot;%2&quot; is not in the level</source>
        <translation>图像 %1：它的刚体“%2”不在关卡中</translation>
    </message>
    <message>
        <source>%1 (the first of %2 errors)</source>
        <translation>%1（共 %2 个错误，这是第一个）</translation>
    </message>
    <message>
        <source>%1 is not cuttable, and stays whole.</source>
        <translation>%1 不可切割，保持完整。</translation>
    </message>
    <message>
        <source>%1 has no polygon or circle to shatter.</source>
        <translation>%1 没有可破碎的多边形或圆。</translation>
    </message>
    <message>
        <source>The pattern adds no piece to %1.</source>
        <translation>该图案没有给 %1 增加碎块。</translation>
    </message>
    <message>
        <source>%1 is too small to shatter: its pieces would be too thin for Box2D.</source>
        <translation>%1 太小，无法破碎：其碎块对 Box2D 来说太薄。</translation>
    </message>
    <message>
        <source>%1 has room for only %2 pieces.</source>
        <translation>%1 只容得下 %2 个碎块。</translation>
    </message>
    <message>
        <source>There is no body to shatter.</source>
        <translation>没有可破碎的刚体。</translation>
    </message>
    <message>
        <source>no pieces were stored</source>
        <translation>文件中没有保存碎块</translation>
    </message>
    <message>
        <source>the stored pieces did not tile their shape</source>
        <translation>保存的碎块没有恰好铺满其形状</translation>
    </message>
    <message>
        <source>stored pieces named a shape that is gone</source>
        <translation>保存的碎块引用了已不存在的形状</translation>
    </message>
    <message>
        <source>%1, so its steps were replayed</source>
        <translation>%1，因此已重新执行其步骤</translation>
    </message>
    <message>
        <source>the pattern &quot;%1&quot; is unknown, so &quot;%2&quot; stands in for it</source>
        <translation>图案“%1”未知，改用“%2”代替</translation>
    </message>
    <message>
        <source>steps that would take too long to replay on opening were switched off</source>
        <translation>打开时重新执行耗时过长的步骤已被关闭</translation>
    </message>
    <message>
        <source>A joint needs two different bodies.</source>
        <translation>关节需要两个不同的刚体。</translation>
    </message>
    <message>
        <source>a body cannot have more than %1 pieces</source>
        <translation>一个刚体最多只能有 %1 个碎块</translation>
    </message>
    <message>
        <source>Each material needs a name of its own.</source>
        <translation>每种材质都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>it brings the id &quot;%1&quot;, which another object has</source>
        <translation>它带来的 ID“%1”已被另一个对象使用</translation>
    </message>
    <message>
        <source>%1 is part of an instance; cut its source, or unlink it</source>
        <translation>%1属于一个实例；请切割它的源关卡，或解除链接</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 个步骤</translation>
    </message>
    <message>
        <source>%1 pieces</source>
        <translation>%1 个碎块</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>%1 个顶点</translation>
    </message>
    <message>
        <source>%1 MB of names and properties, with a copy for each piece</source>
        <translation>%1 MB 的名称和属性（每个碎块各计一份）</translation>
    </message>
    <message>
        <source>%1 places where the shapes of a breakable body meet or a bond is edited</source>
        <translation>%1 处可破坏刚体的形状相接或连接被修改的位置</translation>
    </message>
    <message>
        <source>a level cannot have more than %1</source>
        <translation>一个关卡最多只能有 %1</translation>
    </message>
    <message>
        <source>a level cannot have more than %1 layers</source>
        <translation>一个关卡最多只能有 %1 个图层</translation>
    </message>
    <message>
        <source>a level cannot have more than %1 named materials</source>
        <translation>一个关卡最多只能有 %1 种命名材质</translation>
    </message>
    <message>
        <source>the instances add up to more than %1</source>
        <translation>实例合计超过 %1</translation>
    </message>
    <message>
        <source>there may be more to warn of: the shapes are too many or too intricate to compare them all</source>
        <translation>可能还有其他警告：形状过多或过于复杂，无法全部比较</translation>
    </message>
    <message>
        <source>no fixture fits the shape at (%1, %2): make it larger, move it nearer its body&apos;s origin, or simplify it if it is very intricate</source>
        <translation>没有夹具能放入 (%1, %2) 处的形状：请放大它，将它移近所属刚体的原点，或在它过于复杂时加以简化</translation>
    </message>
    <message>
        <source>the stored pieces are too intricate to compare with their shapes</source>
        <translation>保存的碎块过于复杂，无法与其形状比较</translation>
    </message>
    <message>
        <source>body &quot;%1&quot; is buried in body &quot;%2&quot; at (%3, %4), and will be pushed out or stick</source>
        <translation>刚体“%1”在 (%3, %4) 处陷入刚体“%2”，将被推出或卡住</translation>
    </message>
    <message>
        <source>its material &quot;%1&quot; differs from another of that name, so it is exported as &quot;%2&quot;</source>
        <translation>它的材质“%1”与另一种同名材质不同，因此导出为“%2”</translation>
    </message>
    <message>
        <source>A chain has no area to show a texture on. Attach an image to it instead.</source>
        <translation>链没有面积，无法显示纹理。请改为给它附加图像。</translation>
    </message>
    <message>
        <source>its texture does not show, since a chain has no area</source>
        <translation>它的纹理不会显示，因为链没有面积</translation>
    </message>
    <message>
        <source>the path and the shapes are too intricate</source>
        <translation>路径和形状过于复杂</translation>
    </message>
    <message>
        <source>the level&apos;s shapes are too intricate, all told</source>
        <translation>关卡中的形状合计过于复杂</translation>
    </message>
</context>
</TS>
