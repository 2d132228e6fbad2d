<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::PlayOptions</name>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>The ball&apos;s mass</source>
        <translation>球的质量</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The ball&apos;s radius</source>
        <translation>球的半径</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>What the blast may spend on each body&apos;s bonds</source>
        <translation>爆炸在每个刚体的连接上最多消耗的能量</translation>
    </message>
    <message>
        <source>How far the blast reaches</source>
        <translation>爆炸波及的距离</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推动</translation>
    </message>
    <message>
        <source>The speed that bodies gain at the blast&apos;s center</source>
        <translation>刚体在爆炸中心获得的速度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Slow motion gives the same result as full speed.</source>
        <translation>慢动作与全速的结果相同。</translation>
    </message>
    <message>
        <source>%1% speed</source>
        <translation>%1% 速度</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切割</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>抛球</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>The radius of each crater</source>
        <translation>每个坑的半径</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>弹坑</translation>
    </message>
    <message>
        <source>The radius of the crater that the blast leaves</source>
        <translation>爆炸留下的弹坑的半径</translation>
    </message>
</context>
<context>
    <name>kerf::PlayTool</name>
    <message>
        <source>Play Test</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Drag a body to move it.</source>
        <translation>拖动刚体使其移动。</translation>
    </message>
    <message>
        <source>Drag a line through bodies to slice them.</source>
        <translation>拖出一条穿过刚体的线来切割。</translation>
    </message>
    <message>
        <source>Drag the way the ball should fly; further is faster.</source>
        <translation>朝球飞出的方向拖动，拖得越远速度越快。</translation>
    </message>
    <message>
        <source>Click to set off a blast.</source>
        <translation>单击引爆。</translation>
    </message>
    <message>
        <source>%L1 m/s, %L2 J</source>
        <translation>%L1 m/s，%L2 J</translation>
    </message>
    <message>
        <source>Paused at %L1 s</source>
        <translation>已暂停于 %L1 s</translation>
    </message>
    <message>
        <source>This computer keeps up with %1% speed</source>
        <translation>这台电脑只能达到 %1% 的速度</translation>
    </message>
    <message>
        <source>Click or drag to dig.</source>
        <translation>单击或拖动以挖掘。</translation>
    </message>
    <message>
        <source>%1 D drags, K slices, B throws, X blasts, G digs. Esc stops.</source>
        <translation>%1 D 拖动，K 切割，B 抛球，X 爆炸，G 挖掘，Esc 停止。</translation>
    </message>
</context>
<context>
    <name>kerf::Player</name>
    <message>
        <source>This level cannot be played.</source>
        <translation>无法试玩此关卡。</translation>
    </message>
    <message>
        <source>Preparing the play test</source>
        <translation>正在准备试玩</translation>
    </message>
    <message>
        <source>More errors: %1</source>
        <translation>另有 %1 个错误</translation>
    </message>
    <message>
        <source>Keep Played State</source>
        <translation>保留试玩状态</translation>
    </message>
    <message>
        <source>The level now has this state.</source>
        <translation>关卡已变为此状态。</translation>
    </message>
    <message>
        <source>Bodies that fell out of it were removed: %1.</source>
        <translation>已移除 %1 个掉出关卡的刚体。</translation>
    </message>
    <message>
        <source>Thrown balls were left out.</source>
        <translation>抛出的球未被保留。</translation>
    </message>
    <message>
        <source>Instances that broke or came apart were unlinked: %1.</source>
        <translation>已破碎或散开的实例已解除链接：%1 个。</translation>
    </message>
</context>
<context>
    <name>kerf::Strip</name>
    <message>
        <source>%1 at %L2 s</source>
        <translation>%L2 s 时为 %1</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>峰值：%1</translation>
    </message>
</context>
<context>
    <name>kerf::Texts</name>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Run the level as the game will, or pause it.</source>
        <translation>像在游戏中一样运行关卡，或将其暂停。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Go back to editing, with the level as it was.</source>
        <translation>回到编辑，关卡保持原样。</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Start the play test over.</source>
        <translation>从头开始试玩。</translation>
    </message>
    <message>
        <source>Single S&amp;tep</source>
        <translation>单步(&amp;T)</translation>
    </message>
    <message>
        <source>Pause, and go on by a sixtieth of a second.</source>
        <translation>暂停，并前进六十分之一秒。</translation>
    </message>
    <message>
        <source>Slow &amp;Motion</source>
        <translation>慢动作(&amp;M)</translation>
    </message>
    <message>
        <source>Play at a quarter of the speed.</source>
        <translation>以四分之一的速度运行。</translation>
    </message>
    <message>
        <source>&amp;Keep This State</source>
        <translation>保留此状态</translation>
    </message>
    <message>
        <source>Stop, and make the bodies as they lie now an edit that can be undone.</source>
        <translation>停止，并把各刚体此刻的状态变成一次可撤销的编辑。</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
</context>
<context>
    <name>kerf::Timeline</name>
    <message>
        <source>Impact energy (J)</source>
        <translation>撞击能量 (J)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>Broken bonds</source>
        <translation>断开的连接</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>刚体数</translation>
    </message>
    <message>
        <source>Step time (ms)</source>
        <translation>单步耗时 (ms)</translation>
    </message>
    <message>
        <source>Gray is the run before. Drag or scroll to look around, and double-click to follow again.</source>
        <translation>灰色为上一次运行。拖动或滚动可查看各处，双击可重新跟随。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
</context>
</TS>
