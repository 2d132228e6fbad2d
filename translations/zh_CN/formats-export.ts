<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>Kerf layout</source>
        <translation>Kerf 布局</translation>
    </message>
    <message>
        <source>there is no export format &quot;%1&quot;</source>
        <translation>没有导出格式“%1”</translation>
    </message>
    <message>
        <source>the layout would be past a limit: %1</source>
        <translation>布局将超出限制：%1</translation>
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
        <source>Godot has no collision groups</source>
        <translation>Godot 没有碰撞组</translation>
    </message>
    <message>
        <source>in Godot 3 two bodies collide if either one&apos;s mask allows it</source>
        <translation>在 Godot 3 中，只要任一方的掩码允许，两个刚体就会碰撞</translation>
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
        <source>in Godot a chain is solid on both sides</source>
        <translation>在 Godot 中，链的两侧都是实心的</translation>
    </message>
    <message>
        <source>in Godot a hard enough impact swaps the body for all its pieces at once, which is coarser than the play test</source>
        <translation>在 Godot 中，足够强的撞击会把刚体一次换成全部碎块，比试玩更粗略</translation>
    </message>
    <message>
        <source>Godot&apos;s pin joint has no limit</source>
        <translation>Godot 的销关节没有限位</translation>
    </message>
    <message>
        <source>in Godot a weld is two pins, without a spring</source>
        <translation>在 Godot 中，焊接由两个销组成，没有弹簧</translation>
    </message>
    <message>
        <source>Godot has no joint of this type, so it is left out</source>
        <translation>Godot 没有这种关节，因此将其略去</translation>
    </message>
    <message>
        <source>Godot&apos;s joints have no motor</source>
        <translation>Godot 的关节没有马达</translation>
    </message>
    <message>
        <source>Godot&apos;s spring has no limit</source>
        <translation>Godot 的弹簧没有限位</translation>
    </message>
    <message>
        <source>Godot has neither rods nor ropes, so the joint becomes a stiff spring</source>
        <translation>Godot 既没有连杆也没有绳索，因此该关节变为硬弹簧</translation>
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
        <source>in LÖVE 11 a chain is solid on both sides</source>
        <translation>在 LÖVE 11 中，链的两侧都是实心的</translation>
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
</context>
</TS>
