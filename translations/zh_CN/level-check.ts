<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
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
        <source>there may be more to warn of: the shapes are too many or too intricate to compare them all</source>
        <translation>可能还有其他警告：形状过多或过于复杂，无法全部比较</translation>
    </message>
    <message>
        <source>body &quot;%1&quot; is buried in body &quot;%2&quot; at (%3, %4), and will be pushed out or stick</source>
        <translation>刚体“%1”在 (%3, %4) 处陷入刚体“%2”，将被推出或卡住</translation>
    </message>
    <message>
        <source>its texture does not show, since a chain has no area</source>
        <translation>它的纹理不会显示，因为链没有面积</translation>
    </message>
    <message>
        <source>body &quot;%1&quot; cannot bear its load, and will fail at (%2, %3) as the level starts; make it stronger, or reinforce it</source>
        <translation>刚体“%1”承受不住载荷，关卡开始时会在 (%2, %3) 处破坏；请提高它的强度或将它加固</translation>
    </message>
    <message>
        <source>more may fall as the level starts: too many bodies touch each other to try them all</source>
        <translation>关卡开始时可能还有其他部分倒塌：相互接触的刚体太多，无法全部试算</translation>
    </message>
    <message>
        <source>joint &quot;%1&quot; will break as the level starts; raise its breaking force or torque</source>
        <translation>关节“%1”会在关卡开始时断开；请提高其断裂力或断裂力矩</translation>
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
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>a reference to an object</source>
        <translation>对某个对象的引用</translation>
    </message>
    <message>
        <source>a list or another JSON value</source>
        <translation>列表或其他 JSON 值</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of class &quot;%2&quot; must be %3</source>
        <translation>类“%2”的字段“%1”必须是%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a choice of the field &quot;%2&quot; of class &quot;%3&quot;</source>
        <translation>“%1”不是类“%3”的字段“%2”的选项</translation>
    </message>
</context>
</TS>
