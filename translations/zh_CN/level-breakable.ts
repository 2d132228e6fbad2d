<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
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
        <source>a body cannot have more than %1 pieces</source>
        <translation>一个刚体最多只能有 %1 个碎块</translation>
    </message>
    <message>
        <source>the stored pieces are too intricate to compare with their shapes</source>
        <translation>保存的碎块过于复杂，无法与其形状比较</translation>
    </message>
    <message>
        <source>There is no material &quot;%1&quot;.</source>
        <translation>没有名为“%1”的材质。</translation>
    </message>
</context>
</TS>
