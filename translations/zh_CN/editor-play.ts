<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>Each shot needs a name of its own.</source>
        <translation>每个试射都需要一个独有的名称。</translation>
    </message>
    <message>
        <source>Nothing is left of that body.</source>
        <translation>该刚体已不剩任何部分。</translation>
    </message>
</context>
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
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切割</translation>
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
    <message>
        <source>Drop from</source>
        <translation>下落高度</translation>
    </message>
    <message>
        <source>How far the selection falls</source>
        <translation>所选对象下落的距离</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>投掷</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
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
        <source>Drag the way a ball should fly, or drag from a body to launch it.</source>
        <translation>朝球应飞去的方向拖动，或从刚体上拖动以发射它。</translation>
    </message>
    <message>
        <source>Click a body to tune it, or drag it to move where it starts.</source>
        <translation>单击刚体以调整它，或拖动它以改变其起始位置。</translation>
    </message>
    <message>
        <source>%1 D drags, K slices, B throws, X blasts, G digs, S selects. Esc stops.</source>
        <translation>%1 D 拖动，K 切割，B 投掷，X 爆炸，G 挖掘，S 选择。Esc 停止。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Running again to this moment…</source>
        <translation>正在重新运行到此刻…</translation>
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
    <message>
        <source>Keep Shot</source>
        <translation>保留试射</translation>
    </message>
    <message>
        <source>There is nothing to land on. Draw a static body, or select a body and choose Play &gt; Drop Test.</source>
        <translation>没有可以着地的地方。请绘制一个静态刚体，或选择刚体后使用“跌落测试”。</translation>
    </message>
    <message>
        <source>The play test has stopped: %1</source>
        <translation>试玩已停止：%1</translation>
    </message>
</context>
<context>
    <name>kerf::Plots</name>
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
        <source>Plots</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>kerf::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Drag to go to any moment. Click a mark to see why something broke.</source>
        <translation>拖动可跳到任意时刻。单击标记可查看破碎的原因。</translation>
    </message>
</context>
<context>
    <name>kerf::ShotsPanel</name>
    <message>
        <source>How long the shot runs before it is judged</source>
        <translation>试射运行多久后进行判定</translation>
    </message>
    <message>
        <source>Play the level, throw, slice, blast or dig, and choose Play &gt; Keep as Shot. A shot can be played again, and can test the level.</source>
        <translation>试玩关卡，进行投掷、切割、爆炸或挖掘，然后选择“保留为试射”。试射可以重放，也可以用来测试关卡。</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>试射</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Say what must become of the selected bodies.</source>
        <translation>指定所选刚体必须有怎样的结局。</translation>
    </message>
    <message>
        <source>Play this shot</source>
        <translation>播放此试射</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Change the Shot&apos;s Length</source>
        <translation>更改试射时长</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Rename Shot</source>
        <translation>重命名试射</translation>
    </message>
    <message>
        <source>Remove Expectation</source>
        <translation>移除预期</translation>
    </message>
    <message>
        <source>Remove Shot</source>
        <translation>移除试射</translation>
    </message>
    <message>
        <source>Select a body first</source>
        <translation>请先选择刚体</translation>
    </message>
    <message>
        <source>The Selection Breaks</source>
        <translation>所选对象破碎</translation>
    </message>
    <message>
        <source>The Selection Holds</source>
        <translation>所选对象保持完整</translation>
    </message>
    <message>
        <source>It Ends Where It Is Now in the Play Test</source>
        <translation>最终位于它在试玩中的当前位置</translation>
    </message>
    <message>
        <source>It Ends in “%1”</source>
        <translation>最终位于“%1”内</translation>
    </message>
    <message>
        <source>after </source>
        <translation>经过 </translation>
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
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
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
    <message>
        <source>Go back to editing.</source>
        <translation>回到编辑。</translation>
    </message>
    <message>
        <source>&amp;Drop Test</source>
        <translation>跌落测试(&amp;D)</translation>
    </message>
    <message>
        <source>Drop the selected bodies on a floor that is only there for the test.</source>
        <translation>让所选刚体落到仅供测试的地面上。</translation>
    </message>
    <message>
        <source>Select a body first.</source>
        <translation>请先选择一个刚体。</translation>
    </message>
    <message>
        <source>Go back to the start, and replay what you did.</source>
        <translation>回到开始，并重放你的操作。</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Pause, and go back by a sixtieth of a second.</source>
        <translation>暂停，并后退六十分之一秒。</translation>
    </message>
    <message>
        <source>Pre&amp;vious Break</source>
        <translation>上一次破碎(&amp;V)</translation>
    </message>
    <message>
        <source>Go to the break before this moment, and read why it happened.</source>
        <translation>跳到此刻之前的破碎，并查看其原因。</translation>
    </message>
    <message>
        <source>&amp;Next Break</source>
        <translation>下一次破碎(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the break after this moment, and read why it happened.</source>
        <translation>跳到此刻之后的破碎，并查看其原因。</translation>
    </message>
    <message>
        <source>Shot %1</source>
        <translation>试射 %1</translation>
    </message>
    <message>
        <source>Keep as Shot</source>
        <translation>保留为试射</translation>
    </message>
    <message>
        <source>Keep as S&amp;hot…</source>
        <translation>保留为试射(&amp;H)…</translation>
    </message>
    <message>
        <source>Keep what you did in this run in the level, under a name.</source>
        <translation>把本次运行中的操作命名后保存在关卡中。</translation>
    </message>
    <message>
        <source>&amp;Game View</source>
        <translation>游戏视图(&amp;G)</translation>
    </message>
    <message>
        <source>Play without the grid, seams, joints and glyphs.</source>
        <translation>试玩时隐藏网格、接缝、关节和符号。</translation>
    </message>
    <message>
        <source>Name of a new shot, or of one to replace:</source>
        <translation>新试射的名称，或要替换的试射的名称：</translation>
    </message>
</context>
<context>
    <name>kerf::TimePlot</name>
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
    <name>kerf::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>试射</translation>
    </message>
    <message>
        <source>What is done to the level in this run.</source>
        <translation>本次运行中对关卡执行的操作。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>The state&apos;s hash is %1.</source>
        <translation>当前状态的哈希值为 %1。</translation>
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
        <source>No shot</source>
        <translation>无试射</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制中</translation>
    </message>
    <message>
        <source>Last recording</source>
        <translation>上次录制</translation>
    </message>
</context>
</TS>
