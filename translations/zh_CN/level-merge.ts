<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>shot &quot;%1&quot;</source>
        <translation>试射“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>the level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>both sides have changed %1</source>
        <translation>双方都修改了%1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1; and there are more conflicts</source>
        <translation>%1；此外还有其他冲突</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>图层“%1”</translation>
    </message>
    <message>
        <source>material &quot;%1&quot;</source>
        <translation>材质“%1”</translation>
    </message>
    <message>
        <source>%1 is fastened to %2, which the other side has moved or reshaped</source>
        <translation>%1固定在%2上，而另一方已移动它或改变了它的形状</translation>
    </message>
    <message>
        <source>%1 needs %2, which the other side has removed or replaced</source>
        <translation>%1需要%2，而另一方已将其删除或替换</translation>
    </message>
    <message>
        <source>both sides have added %1</source>
        <translation>双方都添加了%1</translation>
    </message>
    <message>
        <source>the changes of the two sides do not fit together: %1</source>
        <translation>双方的修改互不相容：%1</translation>
    </message>
    <message>
        <source>the level&apos;s &quot;%1&quot;</source>
        <translation>关卡的“%1”</translation>
    </message>
    <message>
        <source>collision bit &quot;%1&quot;</source>
        <translation>碰撞位“%1”</translation>
    </message>
    <message>
        <source>the sides have named different collision bits &quot;%1&quot;</source>
        <translation>双方把不同的碰撞位命名为“%1”</translation>
    </message>
    <message>
        <source>the export to &quot;%1&quot;</source>
        <translation>导出目标“%1”</translation>
    </message>
    <message>
        <source>both sides have cut, replaced or removed %1, in different ways</source>
        <translation>双方以不同的方式切割、替换或删除了%1</translation>
    </message>
    <message>
        <source>the sides have given the name &quot;%1&quot; to different things</source>
        <translation>双方把名称“%1”给了不同的对象</translation>
    </message>
    <message>
        <source>both sides have reordered the list that holds %1</source>
        <translation>双方都调整了%1所在列表的顺序</translation>
    </message>
    <message>
        <source>one side has changed %1, and the other has removed or replaced it</source>
        <translation>一方修改了%1，另一方却将其删除或替换</translation>
    </message>
    <message>
        <source>group &quot;%1&quot;</source>
        <translation>组“%1”</translation>
    </message>
    <message>
        <source>the import of &quot;%1&quot;</source>
        <translation>对“%1”的导入</translation>
    </message>
    <message>
        <source>class &quot;%1&quot;</source>
        <translation>类“%1”</translation>
    </message>
    <message>
        <source>the changes of the two sides put the group &quot;%1&quot; inside itself</source>
        <translation>双方的更改使组“%1”位于它自身之内</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of class &quot;%2&quot;</source>
        <translation>类“%2”的字段“%1”</translation>
    </message>
</context>
</TS>
