<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>Only pieces of one shape that share a border can merge.</source>
        <translation>只有同一形状中相邻的碎块才能合并。</translation>
    </message>
    <message>
        <source>The last piece of a body or of a circle stays.</source>
        <translation>刚体或圆的最后一个碎块会被保留。</translation>
    </message>
    <message>
        <source>There is no breakable body here. Shatter one first.</source>
        <translation>这里没有可破坏刚体。请先破碎一个刚体。</translation>
    </message>
    <message>
        <source>No drop can break %1.</source>
        <translation>任何跌落都无法摔碎%1。</translation>
    </message>
    <message>
        <source>Nothing holds %1 up, so no weight strains it.</source>
        <translation>没有东西支撑%1，因此重物不会使它受力。</translation>
    </message>
</context>
<context>
    <name>kerf::BreakFields</name>
    <message>
        <source>Fails under load</source>
        <translation>受载会破坏</translation>
    </message>
    <message>
        <source>Weight and other steady forces can break it. Otherwise only blows do.</source>
        <translation>重量和其他持续的力也能使它破坏。否则只有撞击才能。</translation>
    </message>
    <message>
        <source>The pull that a meter of bond bears</source>
        <translation>每米连接能承受的拉力</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Reinforce</source>
        <translation>加固</translation>
    </message>
    <message>
        <source>What is drawn stands: each bond bears at least twice the load that it has at the start.</source>
        <translation>画出来的就能立住：每个连接至少能承受开始时载荷的两倍。</translation>
    </message>
    <message>
        <source>Falls whole</source>
        <translation>整体倒下</translation>
    </message>
    <message>
        <source>All of it falls once any of it comes loose.</source>
        <translation>只要有一部分脱落，整体就会掉落。</translation>
    </message>
    <message>
        <source>Shatter where hit</source>
        <translation>在受击处破碎</translation>
    </message>
    <message>
        <source>The piece that a blow strikes is shattered about that point. Point at the body to see how.</source>
        <translation>被击中的碎块会围绕受击点破碎。把指针移到刚体上即可预览。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>How many pieces a firm blow makes</source>
        <translation>一次有力的撞击产生多少碎块</translation>
    </message>
    <message>
        <source>Each seed gives other pieces</source>
        <translation>每个种子产生不同的碎块</translation>
    </message>
    <message>
        <source>The mean size below which no fragments are made</source>
        <translation>平均大小低于此值时不再产生碎片</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>碎块数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小面积</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Material&apos;s
strength</source>
        <translation>材质
强度</translation>
    </message>
    <message>
        <source>It belongs to the material, so a change applies to all that is made of it.</source>
        <translation>它属于材质，因此更改会作用于所有使用该材质的刚体。</translation>
    </message>
</context>
<context>
    <name>kerf::BreakablePanel</name>
    <message>
        <source>Breakable</source>
        <translation>可破坏刚体</translation>
    </message>
    <message>
        <source>Anchors hold only in a static or kinematic body.</source>
        <translation>锚块只在静态或运动学刚体中起作用。</translation>
    </message>
    <message>
        <source>The energy that breaks a meter of bond</source>
        <translation>断开一米连接所需的能量</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>爆炸视图</translation>
    </message>
    <message>
        <source>Pull the pieces apart for a look. The level does not change.</source>
        <translation>把碎块拉开以便查看。关卡不会改变。</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>韧性</translation>
    </message>
    <message>
        <source>Shatter a Body</source>
        <translation>破碎刚体</translation>
    </message>
    <message>
        <source>Toughness preset</source>
        <translation>韧性预设</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>As material</source>
        <translation>跟随材质</translation>
    </message>
    <message>
        <source>This body</source>
        <translation>此刚体</translation>
    </message>
    <message>
        <source>%1: one piece</source>
        <translation>%1：1 个碎块</translation>
    </message>
    <message>
        <source>%1: %2 pieces</source>
        <translation>%1：%2 个碎块</translation>
    </message>
    <message>
        <source>Change Toughness</source>
        <translation>更改韧性</translation>
    </message>
    <message>
        <source>No piece is an anchor, so what touches another static body stays, or else the largest part.</source>
        <translation>没有锚定的碎块，因此与其他静态刚体接触的部分会留下，否则最大的部分留下。</translation>
    </message>
    <message>
        <source>Shatter Where Hit</source>
        <translation>在受击处破碎</translation>
    </message>
    <message>
        <source>Make the selected bodies shatter in the game, about the point where a blow lands.</source>
        <translation>让所选刚体在游戏中围绕受击点破碎。</translation>
    </message>
    <message>
        <source>Select a body first.</source>
        <translation>请先选择一个刚体。</translation>
    </message>
    <message>
        <source>Select breakable bodies to tune them. To make a body breakable, shatter it, or cut it with the knife&apos;s “Keep as breakable”.</source>
        <translation>选择可破坏刚体以调整它们。要让刚体可破坏，请使用破碎工具，或在切割刀中勾选“保留为可破坏刚体”后切割它。</translation>
    </message>
    <message>
        <source>%1 breakable bodies</source>
        <translation>%1 个可破坏刚体</translation>
    </message>
    <message>
        <source>These are the settings of %1. A change applies to all.</source>
        <translation>这里显示的是 %1 的设置。更改会应用于全部。</translation>
    </message>
    <message>
        <source>The bodies of an instance are tuned in its source. Double-click the instance to edit that.</source>
        <translation>实例中的刚体需在其源关卡中调整。双击实例即可编辑源关卡。</translation>
    </message>
</context>
<context>
    <name>kerf::PatternFields</name>
    <message>
        <source>How many pieces to make</source>
        <translation>要生成的碎块数</translation>
    </message>
    <message>
        <source>Each seed gives other pieces</source>
        <translation>每个种子产生不同的碎块</translation>
    </message>
    <message>
        <source>How jagged the cracks are</source>
        <translation>裂纹的粗糙程度</translation>
    </message>
    <message>
        <source>The direction of the grain, in degrees</source>
        <translation>纹路方向，单位为度</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>纹路</translation>
    </message>
    <message>
        <source>Set the direction yourself. Otherwise the shape decides.</source>
        <translation>自行设定方向，否则由形状决定。</translation>
    </message>
    <message>
        <source>Impact point</source>
        <translation>撞击点</translation>
    </message>
    <message>
        <source>Make the pieces smallest around a point.</source>
        <translation>让某一点周围的碎块最小。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>碎块数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Try the next seed</source>
        <translation>试试下一个种子</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1（未知）</translation>
    </message>
</context>
<context>
    <name>kerf::PieceCommands</name>
    <message>
        <source>&amp;Pieces</source>
        <translation>碎块(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Shatter Further</source>
        <translation>进一步破碎(&amp;S)</translation>
    </message>
    <message>
        <source>Break each picked piece with a pattern of its own.</source>
        <translation>用单独的图案破碎每个选中的碎块。</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合并(&amp;M)</translation>
    </message>
    <message>
        <source>Make one piece of picked pieces that share a border.</source>
        <translation>把选中的相邻碎块合成一个。</translation>
    </message>
    <message>
        <source>Merge Pieces</source>
        <translation>合并碎块</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Leave a gap where the picked pieces are.</source>
        <translation>在选中碎块的位置留下缺口。</translation>
    </message>
    <message>
        <source>Remove Pieces</source>
        <translation>移除碎块</translation>
    </message>
    <message>
        <source>&amp;Anchor</source>
        <translation>锚定(&amp;A)</translation>
    </message>
    <message>
        <source>In a static body, what is still bonded to an anchor stays in place. Use it again to release.</source>
        <translation>在静态刚体中，仍与锚块相连的部分留在原处。再次使用可解除锚定。</translation>
    </message>
    <message>
        <source>Se&amp;parate</source>
        <translation>分离(&amp;P)</translation>
    </message>
    <message>
        <source>Make a plain body of each picked piece.</source>
        <translation>把每个选中的碎块变成普通刚体。</translation>
    </message>
    <message>
        <source>B&amp;onds</source>
        <translation>连接(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Weaken</source>
        <translation>减弱(&amp;W)</translation>
    </message>
    <message>
        <source>Halve the energy that breaks the picked bonds.</source>
        <translation>把断开选中连接所需的能量减半。</translation>
    </message>
    <message>
        <source>Weaken Bonds</source>
        <translation>减弱连接</translation>
    </message>
    <message>
        <source>&amp;Strengthen</source>
        <translation>加强(&amp;S)</translation>
    </message>
    <message>
        <source>Double the energy that breaks the picked bonds.</source>
        <translation>把断开选中连接所需的能量加倍。</translation>
    </message>
    <message>
        <source>Strengthen Bonds</source>
        <translation>加强连接</translation>
    </message>
    <message>
        <source>Make &amp;Unbreakable</source>
        <translation>设为不可断开(&amp;U)</translation>
    </message>
    <message>
        <source>No impact breaks the picked bonds.</source>
        <translation>任何撞击都不会断开选中的连接。</translation>
    </message>
    <message>
        <source>Make Bonds Unbreakable</source>
        <translation>将连接设为不可断开</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Give the picked bonds the body&apos;s own toughness again.</source>
        <translation>让选中的连接恢复为刚体自身的韧性。</translation>
    </message>
    <message>
        <source>Reset Bonds</source>
        <translation>重置连接</translation>
    </message>
    <message>
        <source>Separate All P&amp;ieces</source>
        <translation>分离所有碎块(&amp;I)</translation>
    </message>
    <message>
        <source>Replace each selected breakable body with a plain body for each piece.</source>
        <translation>把每个选中的可破坏刚体替换为普通刚体，每个碎块一个。</translation>
    </message>
    <message>
        <source>Make P&amp;lain</source>
        <translation>变为普通刚体(&amp;L)</translation>
    </message>
    <message>
        <source>Drop the steps and pieces of the selected bodies, so that they no longer break.</source>
        <translation>丢弃选中刚体的步骤和碎块，使其不再破碎。</translation>
    </message>
    <message>
        <source>Make Plain</source>
        <translation>变为普通刚体</translation>
    </message>
    <message>
        <source>Release Anchors</source>
        <translation>解除锚定</translation>
    </message>
    <message>
        <source>Anchor Pieces</source>
        <translation>锚定碎块</translation>
    </message>
    <message>
        <source>Separate Pieces</source>
        <translation>分离碎块</translation>
    </message>
</context>
<context>
    <name>kerf::PiecesTool</name>
    <message>
        <source>Show &amp;Bonds</source>
        <translation>显示连接(&amp;B)</translation>
    </message>
    <message>
        <source>Draw what holds the selected body&apos;s pieces together.</source>
        <translation>画出选中刚体各碎块之间的连接。</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>P&amp;ieces</source>
        <translation>碎块(&amp;I)</translation>
    </message>
    <message>
        <source>Pick the pieces and bonds of a breakable body, and drag its steps.</source>
        <translation>选取可破坏刚体的碎块和连接，并拖动其步骤。</translation>
    </message>
    <message>
        <source>Pick pieces</source>
        <translation>选取碎块</translation>
    </message>
    <message>
        <source>Pick bonds</source>
        <translation>选取连接</translation>
    </message>
    <message>
        <source>Click a breakable body.</source>
        <translation>单击一个可破坏刚体。</translation>
    </message>
    <message>
        <source>Click or drag a box to pick; Shift adds. Drag a handle to change the current step.</source>
        <translation>单击或框选来选取；按住 Shift 可追加。拖动手柄可更改当前步骤。</translation>
    </message>
    <message>
        <source>Pieces picked: %1. M merges, A anchors, Delete removes, B shatters further.</source>
        <translation>已选碎块：%1。M 合并，A 锚定，Delete 移除，B 进一步破碎。</translation>
    </message>
    <message>
        <source>Bonds picked: %1. [ weakens, ] strengthens, U makes unbreakable.</source>
        <translation>已选连接：%1。[ 减弱，] 加强，U 设为不可断开。</translation>
    </message>
    <message>
        <source>Change Step</source>
        <translation>更改步骤</translation>
    </message>
    <message>
        <source>The pieces of an instance belong to its source. Open that, or unlink it.</source>
        <translation>实例的碎块属于它的源关卡。请打开源关卡，或解除链接。</translation>
    </message>
    <message>
        <source>This body has no pieces yet. Shatter it first.</source>
        <translation>这个刚体还没有碎块。请先破碎它。</translation>
    </message>
</context>
<context>
    <name>kerf::RegionTool</name>
    <message>
        <source>Drag over breakable bodies to paint; Shift+drag fills a rectangle. 1 to 4 choose the paint.</source>
        <translation>在可破坏刚体上拖动以涂绘；Shift+拖动填充矩形。按 1 到 4 选择种类。</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>薄弱</translation>
    </message>
    <message>
        <source>Bonds here break more easily.</source>
        <translation>这里的连接更容易断开。</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>坚固</translation>
    </message>
    <message>
        <source>Bonds here are harder to break.</source>
        <translation>这里的连接更难断开。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚定</translation>
    </message>
    <message>
        <source>In a static body, the pieces here hold the rest in place.</source>
        <translation>在静态刚体中，这里的碎块把其余部分固定在原处。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Take paint off.</source>
        <translation>去掉涂绘的区域。</translation>
    </message>
    <message>
        <source>What the strength of the bonds is multiplied by</source>
        <translation>连接强度要乘的倍数</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Paint Region</source>
        <translation>涂绘区域</translation>
    </message>
    <message>
        <source>Erase Regions</source>
        <translation>擦除区域</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Paint weak spots, strong spots and anchors on breakable bodies.</source>
        <translation>在可破坏刚体上涂绘薄弱处、坚固处和锚定处。</translation>
    </message>
</context>
<context>
    <name>kerf::ShatterTool</name>
    <message>
        <source>Shatter into Loose Bodies</source>
        <translation>破碎为独立刚体</translation>
    </message>
    <message>
        <source>Make a plain body of each piece, instead of one body that breaks.</source>
        <translation>把每个碎块变成普通刚体，而不是一个可破坏的刚体。</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>S&amp;hatter</source>
        <translation>破碎(&amp;H)</translation>
    </message>
    <message>
        <source>Make bodies breakable with a fracture pattern.</source>
        <translation>用破碎图案让刚体变得可破坏。</translation>
    </message>
    <message>
        <source>Enter makes %1 pieces.</source>
        <translation>按 Enter 生成 %1 个碎块。</translation>
    </message>
    <message>
        <source>Shatter</source>
        <translation>破碎</translation>
    </message>
    <message>
        <source>Make these pieces (Enter)</source>
        <translation>生成这些碎块 (Enter)</translation>
    </message>
    <message>
        <source>Click a body to shatter it. Shift+click takes several.</source>
        <translation>单击要破碎的刚体。Shift+单击可选多个。</translation>
    </message>
    <message>
        <source>Click or drag in the body to place the impact. Enter shatters.</source>
        <translation>在刚体内单击或拖动以放置撞击点。按 Enter 破碎。</translation>
    </message>
    <message>
        <source>Drag in the body to turn the grain; Ctrl turns it in steps. Enter shatters.</source>
        <translation>在刚体内拖动以旋转纹路；按住 Ctrl 分级旋转。按 Enter 破碎。</translation>
    </message>
    <message>
        <source>Working out the pieces…</source>
        <translation>正在计算碎块…</translation>
    </message>
    <message>
        <source>An instance is not shattered here. Open its source, or unlink it.</source>
        <translation>实例不能在这里破碎。请打开它的源关卡，或解除链接。</translation>
    </message>
    <message>
        <source>Shattered. Tune the pattern in the Breakable panel, or press F5 to play.</source>
        <translation>已破碎。可在“可破坏刚体”面板中调整图案，或按 F5 试玩。</translation>
    </message>
</context>
<context>
    <name>kerf::StepList</name>
    <message>
        <source>%1 in one piece, %2 pieces</source>
        <translation>单个碎块内的%1，%2 个碎块</translation>
    </message>
    <message>
        <source>%1, %2 pieces</source>
        <translation>%1，%2 个碎块</translation>
    </message>
    <message>
        <source>Merge %1 pieces</source>
        <translation>合并 %1 个碎块</translation>
    </message>
    <message>
        <source>Remove a piece</source>
        <translation>移除一个碎块</translation>
    </message>
    <message>
        <source>Remove %1 pieces</source>
        <translation>移除 %1 个碎块</translation>
    </message>
    <message>
        <source>Bent cut</source>
        <translation>折线切割</translation>
    </message>
    <message>
        <source>Straight cut</source>
        <translation>直线切割</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Do this step earlier</source>
        <translation>提前此步骤</translation>
    </message>
    <message>
        <source>Do this step later</source>
        <translation>推后此步骤</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>删除此步骤</translation>
    </message>
    <message>
        <source>Switch Step On</source>
        <translation>启用步骤</translation>
    </message>
    <message>
        <source>Switch Step Off</source>
        <translation>停用步骤</translation>
    </message>
    <message>
        <source>Move Step</source>
        <translation>移动步骤</translation>
    </message>
    <message>
        <source>Delete Step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Change Step</source>
        <translation>更改步骤</translation>
    </message>
</context>
<context>
    <name>kerf::TrialFields</name>
    <message>
        <source>The least drop that breaks a piece off. Type a height to get its toughness.</source>
        <translation>能摔下碎块的最小下落高度。输入高度即可得到相应的韧性。</translation>
    </message>
    <message>
        <source>The weight on the middle of its top that breaks it. Type a weight to get its strength.</source>
        <translation>压在其顶部中央使其断裂的重量。输入重量即可得到相应的强度。</translation>
    </message>
    <message>
        <source>Breaks when dropped from %1 m</source>
        <translation>从 %1 米高处落下会摔碎</translation>
    </message>
    <message>
        <source>Breaks if 10 kg fall on it from %1 m</source>
        <translation>10 千克重物从 %1 米高处砸下会砸碎</translation>
    </message>
    <message>
        <source>No drop breaks it</source>
        <translation>任何跌落都摔不碎</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Bears %1 kg on its middle</source>
        <translation>中央可承受 %1 千克</translation>
    </message>
    <message>
        <source>Nothing holds it up</source>
        <translation>没有东西支撑它</translation>
    </message>
    <message>
        <source>Change Toughness</source>
        <translation>更改韧性</translation>
    </message>
    <message>
        <source>Change Strength</source>
        <translation>更改强度</translation>
    </message>
</context>
</TS>
