<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>two objects have the id &quot;%1&quot;; the later one now has &quot;%2&quot;</source>
        <translation>两个对象的 ID 都是“%1”；后一个已改为“%2”</translation>
    </message>
    <message>
        <source>a level cannot be placed inside itself: %1</source>
        <translation>关卡不能放置在自身之中：%1</translation>
    </message>
    <message>
        <source>an outline needs at least three different vertices</source>
        <translation>轮廓至少需要三个不同的顶点</translation>
    </message>
    <message>
        <source>the shape has no area</source>
        <translation>形状没有面积</translation>
    </message>
    <message>
        <source>%1; repaired without the slivers that this made, shapes left: %2</source>
        <translation>%1；已修复并去掉由此产生的薄片，剩余形状数：%2</translation>
    </message>
    <message>
        <source>%1; repaired</source>
        <translation>%1；已修复</translation>
    </message>
    <message>
        <source>%1; repaired as %2 shapes</source>
        <translation>%1；已修复为 %2 个形状</translation>
    </message>
    <message>
        <source>a shape needs an &quot;outline&quot;, a &quot;radius&quot; or a chain&apos;s &quot;points&quot;</source>
        <translation>形状需要 &quot;outline&quot;、&quot;radius&quot; 或链的 &quot;points&quot;</translation>
    </message>
    <message>
        <source>the linked levels together are larger than the limit of %1 MiB</source>
        <translation>链接的关卡总大小超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the linked levels together have more than %1 objects, shapes and steps</source>
        <translation>链接的关卡合计超过 %1 个对象、形状和步骤</translation>
    </message>
    <message>
        <source>the outlines up to here cross or crowd each other too much: checking and repairing them is past the limit of work for a level</source>
        <translation>到此处为止的轮廓相互交叉或过于密集：检查和修复它们超过了单个关卡的工作量上限</translation>
    </message>
    <message>
        <source>the level could not be opened again: %1</source>
        <translation>该关卡将无法再次打开：%1</translation>
    </message>
    <message>
        <source>this is an image, not a level; import it instead</source>
        <translation>这是图像，不是关卡；请改用导入</translation>
    </message>
    <message>
        <source>this is XML, not a level; import it instead</source>
        <translation>这是 XML，不是关卡；请改用导入</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 不是以下之一：%2</translation>
    </message>
    <message>
        <source>%1; left out</source>
        <translation>%1；已略去</translation>
    </message>
    <message>
        <source>a line needs exactly two points, which must differ</source>
        <translation>一条线需要恰好两个不同的点</translation>
    </message>
    <message>
        <source>an outline needs 3 to %1 different points</source>
        <translation>轮廓需要 3 到 %1 个不同的点</translation>
    </message>
    <message>
        <source>rubble comes out of a crater, so it needs a &quot;craterRadius&quot;</source>
        <translation>碎石来自弹坑，因此需要“craterRadius”</translation>
    </message>
    <message>
        <source>a carve takes an &quot;outline&quot; or a &quot;center&quot;, but not both</source>
        <translation>挖掘只能使用“outline”或“center”中的一个</translation>
    </message>
    <message>
        <source>an origin&apos;s &quot;frame&quot; needs three points</source>
        <translation>来源的 &quot;frame&quot; 需要三个点</translation>
    </message>
    <message>
        <source>the default is not one of the choices</source>
        <translation>默认值不是选项之一</translation>
    </message>
    <message>
        <source>the shape no longer follows its &quot;curves&quot;; it is kept as it is, with corners where they differ</source>
        <translation>形状已不再符合它的 &quot;curves&quot;；形状保持原样，不一致之处改为角点</translation>
    </message>
</context>
</TS>
