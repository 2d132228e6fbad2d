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
        <source>class &quot;%1&quot;</source>
        <translation>类“%1”</translation>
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
        <source>A joint needs two different bodies.</source>
        <translation>关节需要两个不同的刚体。</translation>
    </message>
    <message>
        <source>Each material needs a name of its own.</source>
        <translation>每种材质都需要一个不重复的名称。</translation>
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
        <source>A chain has no area to show a texture on. Attach an image to it instead.</source>
        <translation>链没有面积，无法显示纹理。请改为给它附加图像。</translation>
    </message>
    <message>
        <source>a level cannot have more than %1 shots</source>
        <translation>关卡不能有超过 %1 个试射</translation>
    </message>
    <message>
        <source>a level cannot have more than %1 classes</source>
        <translation>一个关卡的类不能超过 %1 个</translation>
    </message>
    <message>
        <source>a class cannot have more than %1 fields, or a field more than %2 choices</source>
        <translation>一个类的字段不能超过 %1 个，一个字段的选项不能超过 %2 个</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; of a group is empty or repeated; that group is left out</source>
        <translation>组的 ID“%1”为空或重复；已略去该组</translation>
    </message>
    <message>
        <source>there is no group &quot;%1&quot;; what names a missing group now lies in none</source>
        <translation>没有组“%1”；指向缺失组的内容现在不属于任何组</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; lies inside itself; it now lies in no group</source>
        <translation>组“%1”位于它自身之内；现在它不属于任何组</translation>
    </message>
    <message>
        <source>a level cannot have more than %1 groups</source>
        <translation>一个关卡的组不能超过 %1 个</translation>
    </message>
    <message>
        <source>groups cannot be nested more than %1 deep</source>
        <translation>组的嵌套不能超过 %1 层</translation>
    </message>
    <message>
        <source>the body that it holds is no longer in %1; tie it to another, or delete it</source>
        <translation>它连接的刚体已不在 %1 中；请将它连到其他刚体，或将它删除</translation>
    </message>
</context>
</TS>
