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
        <source>the level has no body named &quot;%1&quot;</source>
        <translation>关卡中没有名为“%1”的刚体</translation>
    </message>
    <message>
        <source>the state is too large to be saved for a reload</source>
        <translation>状态太大，无法保存以供重新载入</translation>
    </message>
    <message>
        <source>a body</source>
        <translation>某个刚体</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>拉力</translation>
    </message>
    <message>
        <source>compression</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>shear</source>
        <translation>剪力</translation>
    </message>
    <message>
        <source>A bond of %1 bore %2 N/m in %3, and its limit is %4 N/m.</source>
        <translation>%1的一处连接承受了 %2 N/m 的%3，而其极限是 %4 N/m。</translation>
    </message>
    <message>
        <source>this bond of %1 cost %2 J</source>
        <translation>%1的这处连接消耗了 %2 J</translation>
    </message>
    <message>
        <source>these %1 bonds of %2 cost %3 J</source>
        <translation>%2的这 %1 处连接消耗了 %3 J</translation>
    </message>
    <message>
        <source>The blast brought %1 J; %2.</source>
        <translation>爆炸带来了 %1 J；%2。</translation>
    </message>
    <message>
        <source>A blow from %1 brought %2 J; %3.</source>
        <translation>来自%1的撞击带来了 %2 J；%3。</translation>
    </message>
    <message>
        <source>The joint “%1” broke under %2 N and %3 N·m.</source>
        <translation>关节“%1”在 %2 N 和 %3 N·m 的作用下断开。</translation>
    </message>
    <message>
        <source>body &quot;%1&quot; should break, but it held</source>
        <translation>刚体“%1”应当破碎，却保持完整</translation>
    </message>
    <message>
        <source>body &quot;%1&quot; should hold, but it broke</source>
        <translation>刚体“%1”应当保持完整，却破碎了</translation>
    </message>
    <message>
        <source>body &quot;%1&quot; should end in its area, but nothing is left of it</source>
        <translation>刚体“%1”应当最终位于其区域内，却已不剩任何部分</translation>
    </message>
    <message>
        <source>body &quot;%1&quot; should end in its area, but it ended at (%2, %3)</source>
        <translation>刚体“%1”应当最终位于其区域内，却停在了 (%2, %3)</translation>
    </message>
    <message>
        <source>“%1” breaks</source>
        <translation>“%1”破碎</translation>
    </message>
    <message>
        <source>“%1” holds</source>
        <translation>“%1”保持完整</translation>
    </message>
    <message>
        <source>“%1” ends in “%2”</source>
        <translation>“%1”最终位于“%2”内</translation>
    </message>
    <message>
        <source>“%1” ends in its area</source>
        <translation>“%1”最终位于其区域内</translation>
    </message>
    <message>
        <source>a piece of its own</source>
        <translation>它自己的碎块</translation>
    </message>
</context>
</TS>
