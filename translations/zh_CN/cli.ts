<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>%1 Required.</source>
        <translation>%1必填。</translation>
    </message>
    <message>
        <source>%1 does not take &quot;%2&quot;</source>
        <translation>%1 不接受“%2”</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>必须提供 %1</translation>
    </message>
    <message>
        <source>%1 may be given only once</source>
        <translation>%1 只能给出一次</translation>
    </message>
    <message>
        <source>Cuts, checks and exports Kerf levels.</source>
        <translation>切割、检查并导出 Kerf 关卡。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>VERB</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a verb; the verbs are %2</source>
        <translation>“%1”不是命令；可用的命令有 %2</translation>
    </message>
    <message>
        <source>name a verb: %1</source>
        <translation>请指定一个命令：%1</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>Cut bodies along lines or paths, one after another.</source>
        <translation>沿直线或折线依次切割刚体。</translation>
    </message>
    <message>
        <source>A straight cut, in meters in the world. May be repeated.</source>
        <translation>直线切割，使用世界坐标，单位为米。可重复。</translation>
    </message>
    <message>
        <source>A bent cut; end it where it starts for a loop. May be repeated.</source>
        <translation>折线切割；终点与起点重合即为闭环。可重复。</translation>
    </message>
    <message>
        <source>Keep each body whole and breakable along the cut.</source>
        <translation>保持刚体完整，使其可沿切割线破碎。</translation>
    </message>
    <message>
        <source>give at least one --line or --path</source>
        <translation>请至少给出一个 --line 或 --path</translation>
    </message>
    <message>
        <source>cut %1</source>
        <translation>第 %1 次切割</translation>
    </message>
    <message>
        <source>Show how a line groups and orders the vertices.</source>
        <translation>显示切割线如何对顶点分组和排序。</translation>
    </message>
    <message>
        <source>The cut, in meters in the world.</source>
        <translation>切割线，使用世界坐标，单位为米。</translation>
    </message>
    <message>
        <source>Write the level for a game.</source>
        <translation>导出关卡供游戏使用。</translation>
    </message>
    <message>
        <source>One of: %1. The default is layout.</source>
        <translation>可选：%1。默认为 layout。</translation>
    </message>
    <message>
        <source>Pixels per meter, instead of the level&apos;s own.</source>
        <translation>每米像素数，代替关卡自身的设置。</translation>
    </message>
    <message>
        <source>The level to read.</source>
        <translation>要读取的关卡。</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output.</source>
        <translation>要写入的文件；- 表示标准输出。</translation>
    </message>
    <message>
        <source>expected the name of a file</source>
        <translation>应为文件名</translation>
    </message>
    <message>
        <source>Print JSON instead of text.</source>
        <translation>输出 JSON 而不是文本。</translation>
    </message>
    <message>
        <source>no body is named &quot;%1&quot;</source>
        <translation>没有名为“%1”的刚体</translation>
    </message>
    <message>
        <source>no body is named &quot;%1&quot;; it was cut into pieces such as &quot;%2&quot;</source>
        <translation>没有名为“%1”的刚体；它已被切成“%2”等碎块</translation>
    </message>
    <message>
        <source>%1 (see --help)</source>
        <translation>%1（参见 --help）</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Run the level as a game would and print its end state.</source>
        <translation>像游戏那样运行关卡，并输出最终状态。</translation>
    </message>
    <message>
        <source>Break bodies into pieces with a fracture pattern.</source>
        <translation>用破碎图案把刚体分成碎块。</translation>
    </message>
    <message>
        <source>How many pieces to make of each body.</source>
        <translation>每个刚体分成多少个碎块。</translation>
    </message>
    <message>
        <source>Another seed gives other pieces. The default is 1.</source>
        <translation>不同的种子产生不同的碎块。默认为 1。</translation>
    </message>
    <message>
        <source>The impact point, in meters in the world.</source>
        <translation>撞击点，世界坐标，单位为米。</translation>
    </message>
    <message>
        <source>The direction of the courses, the grain or the slices in the world.</source>
        <translation>砖层、纹理或切片在世界中的方向。</translation>
    </message>
    <message>
        <source>From 0 for straight edges to 1 for jagged ones.</source>
        <translation>从 0（平直的边）到 1（锯齿状的边）。</translation>
    </message>
    <message>
        <source>The energy that breaks a meter of bond, in J/m.</source>
        <translation>断开一米连接所需的能量，单位为 J/m。</translation>
    </message>
    <message>
        <source>Make a plain body of each piece.</source>
        <translation>把每个碎块变成普通刚体。</translation>
    </message>
    <message>
        <source>the %1 pattern does not use %2</source>
        <translation>%1 图案不使用 %2</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>Make a level of a sprite, a drawing or another tool&apos;s file.</source>
        <translation>把精灵图、矢量图或其他工具的文件转为关卡。</translation>
    </message>
    <message>
        <source>Add to this level instead of making a new one.</source>
        <translation>添加到此关卡，而不是新建关卡。</translation>
    </message>
    <message>
        <source>Multiply every length.</source>
        <translation>把所有长度乘以此倍数。</translation>
    </message>
    <message>
        <source>Make every body static, kinematic or dynamic.</source>
        <translation>把所有刚体设为 static、kinematic 或 dynamic。</translation>
    </message>
    <message>
        <source>Sprites: the least alpha that is solid, from 1 to 255. The default is 128.</source>
        <translation>精灵图：视为实心的最小不透明度，1 至 255。默认为 128。</translation>
    </message>
    <message>
        <source>Sprites: how far an outline may stray. The default is 1.</source>
        <translation>精灵图：轮廓允许的偏差。默认为 1。</translation>
    </message>
    <message>
        <source>SVG and Tiled: how far a flattened curve may stray. The default is 0.005.</source>
        <translation>SVG 和 Tiled：曲线转为折线时允许的偏差。默认为 0.005。</translation>
    </message>
    <message>
        <source>SVG: keep what lies outside the page.</source>
        <translation>SVG：保留页面之外的部分。</translation>
    </message>
    <message>
        <source>imported %1</source>
        <translation>已导入 %1</translation>
    </message>
    <message>
        <source>repaired: %1</source>
        <translation>已修复：%1</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
    <message>
        <source>Merge two versions of a level, object by object.</source>
        <translation>逐个对象地合并关卡的两个版本。</translation>
    </message>
    <message>
        <source>The version that both started from.</source>
        <translation>双方共同的起始版本。</translation>
    </message>
    <message>
        <source>One changed version.</source>
        <translation>修改后的一个版本。</translation>
    </message>
    <message>
        <source>The other changed version.</source>
        <translation>修改后的另一个版本。</translation>
    </message>
    <message>
        <source>Write each target that the level remembers, instead.</source>
        <translation>改为写出关卡记住的每个目标。</translation>
    </message>
    <message>
        <source>%1 For: %2.</source>
        <translation>%1适用于：%2。</translation>
    </message>
    <message>
        <source>only for the formats %1</source>
        <translation>仅适用于以下格式：%1</translation>
    </message>
    <message>
        <source>this format has several files, so it needs a file&apos;s name</source>
        <translation>此格式包含多个文件，需要指定文件名</translation>
    </message>
    <message>
        <source>each target has its own format, file and options</source>
        <translation>每个目标都有自己的格式、文件和选项</translation>
    </message>
    <message>
        <source>the level remembers no export target</source>
        <translation>关卡没有记住任何导出目标</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>已写出 %1</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>正在切割</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>正在读取文件</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Reading the level</source>
        <translation>正在读取关卡</translation>
    </message>
    <message>
        <source>Writing the level</source>
        <translation>正在写入关卡</translation>
    </message>
    <message>
        <source>%1 (%2 s)</source>
        <translation>%1（%2 秒）</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>Shattering</source>
        <translation>正在破碎</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在模拟</translation>
    </message>
    <message>
        <source>The file to import. Its format is told from its content.</source>
        <translation>要导入的文件。格式根据其内容判断。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Replace the output file, whatever it holds.</source>
        <translation>无论输出文件的内容是什么，都将其覆盖。</translation>
    </message>
    <message>
        <source>%1; choose another name, or give --force to replace it</source>
        <translation>%1；请另选名称，或加上 --force 覆盖它</translation>
    </message>
    <message>
        <source>Steps in a second. The default is 60.</source>
        <translation>每秒的步数。默认为 60。</translation>
    </message>
    <message>
        <source>With --json, add the outlines and fixtures of each body.</source>
        <translation>与 --json 同用时，加上每个刚体的轮廓和夹具。</translation>
    </message>
    <message>
        <source>Write pictures of the run into this folder.</source>
        <translation>把运行过程的图片写入此文件夹。</translation>
    </message>
    <message>
        <source>The time between pictures. The default is 0.1.</source>
        <translation>图片之间的时间间隔。默认为 0.1。</translation>
    </message>
    <message>
        <source>Two opposite corners of what the pictures show.</source>
        <translation>图片所示范围的两个对角。</translation>
    </message>
    <message>
        <source>the view must be at least %1 m wide and high</source>
        <translation>视野的宽和高至少须为 %1 m</translation>
    </message>
    <message>
        <source>a run can have at most %1 pictures; give a longer --frame-interval</source>
        <translation>一次运行最多有 %1 张图片；请给出更长的 --frame-interval</translation>
    </message>
    <message>
        <source>Build every body in Box2D, run the shots, and list the level&apos;s problems.</source>
        <translation>在 Box2D 中构建每个刚体，运行各个试射，并列出关卡的问题。</translation>
    </message>
    <message>
        <source>How long to run. A shot has its own length.</source>
        <translation>运行多长时间。试射有自己的时长。</translation>
    </message>
    <message>
        <source>One of the level&apos;s shots, in place of --actions.</source>
        <translation>关卡中的一个试射，用来代替 --actions。</translation>
    </message>
    <message>
        <source>give either --shot or --actions, not both</source>
        <translation>--shot 和 --actions 只能给出一个</translation>
    </message>
    <message>
        <source>the level has no shot named &quot;%1&quot;</source>
        <translation>关卡中没有名为“%1”的试射</translation>
    </message>
    <message>
        <source>shot &quot;%1&quot;</source>
        <translation>试射“%1”</translation>
    </message>
    <message>
        <source>its pictures are in %1</source>
        <translation>其图片位于 %1</translation>
    </message>
    <message>
        <source>Bodies that are hidden or locked stay whole unless --body names them: %1 here.</source>
        <translation>隐藏或锁定的刚体保持完整，除非用 --body 指定它们：这里有 %1 个。</translation>
    </message>
    <message>
        <source>Only the body with this name or id, even if it is hidden or locked. May be repeated.</source>
        <translation>只处理具有此名称或 ID 的刚体，即使它已隐藏或锁定。可以重复使用。</translation>
    </message>
    <message>
        <source>Give every body this material of the level, or this preset.</source>
        <translation>为每个刚体指定关卡中的该材质或该预设。</translation>
    </message>
    <message>
        <source>Sprites: outline, hull, box or circle. The default is outline.</source>
        <translation>精灵图：outline、hull、box 或 circle。默认为 outline。</translation>
    </message>
    <message>
        <source>Sprites: the width of the widest body, instead of --ppm and --scale.</source>
        <translation>精灵图：最宽刚体的宽度，用于代替 --ppm 和 --scale。</translation>
    </message>
    <message>
        <source>Sprites: make a body of each cell of this many pixels.</source>
        <translation>精灵图：每个这么多像素的单元格生成一个刚体。</translation>
    </message>
    <message>
        <source>SVG: make the drawing&apos;s look the bodies&apos; texture.</source>
        <translation>SVG：把矢量图的外观作为刚体的纹理。</translation>
    </message>
    <message>
        <source>SVG and grids: make one body of shapes that touch, with their art.</source>
        <translation>SVG 和网格：把相接的形状合为一个刚体，并保留其画面。</translation>
    </message>
    <message>
        <source>Bring in the changes of the files that a level was imported from.</source>
        <translation>导入关卡的源文件中的更改。</translation>
    </message>
    <message>
        <source>Only the imports of this file, by its path or its name.</source>
        <translation>仅处理此文件的导入，可给出路径或文件名。</translation>
    </message>
    <message>
        <source>Where the file is now, if it was moved or renamed.</source>
        <translation>文件移动或改名后现在的位置。</translation>
    </message>
    <message>
        <source>Where the file and the level have changed the same thing, take the file&apos;s.</source>
        <translation>文件和关卡更改了同一内容时，采用文件中的。</translation>
    </message>
    <message>
        <source>nothing in this level was imported from a file</source>
        <translation>此关卡中没有从文件导入的内容</translation>
    </message>
    <message>
        <source>nothing in this level was imported from %1</source>
        <translation>此关卡中没有从 %1 导入的内容</translation>
    </message>
    <message>
        <source>the level has several imported files, so --from needs --file</source>
        <translation>关卡导入过多个文件，因此 --from 需要与 --file 一起使用</translation>
    </message>
    <message>
        <source>the file is missing; give its new place with --from, or choose another file with --file</source>
        <translation>找不到该文件；请用 --from 给出它的新位置，或用 --file 选择其他文件</translation>
    </message>
    <message>
        <source>imported again; no object has changed</source>
        <translation>已重新导入；没有对象发生变化</translation>
    </message>
    <message>
        <source>imported again: %1</source>
        <translation>已重新导入：%1</translation>
    </message>
    <message>
        <source>changed on both sides, and taken from the file: %1</source>
        <translation>两边都有更改，已采用文件中的：%1</translation>
    </message>
    <message>
        <source>changed on both sides, and kept as in Kerf (see --prefer-file): %1</source>
        <translation>两边都有更改，已保留 Kerf 中的（参见 --prefer-file）：%1</translation>
    </message>
    <message>
        <source>could not keep: %1</source>
        <translation>无法保留：%1</translation>
    </message>
    <message>
        <source>Print the help of all verbs as a man page.</source>
        <translation>以 man 手册页格式输出所有命令的帮助。</translation>
    </message>
    <message>
        <source>Sprites: make a body of each island. Tile maps: keep kinds of tiles apart.</source>
        <translation>精灵图：每个独立区域生成一个刚体。图块地图：分开不同种类的图块。</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>A JSON list of timed slices, blasts and throws. The manual gives its form.</source>
        <translation>由定时的切割、爆炸和投掷组成的 JSON 列表。格式见手册。</translation>
    </message>
    <message>
        <source>Write the pictures even into a folder that holds other files.</source>
        <translation>即使文件夹中有其他文件，也写入图片。</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input, 2 bad usage.</source>
        <translation>退出状态：0 完成，1 输入有误，2 用法有误。</translation>
    </message>
    <message>
        <source>Each verb has its own --help. The manual has more, on the page &quot;The command line&quot;; F1 opens it in the editor.</source>
        <translation>每个命令都有自己的 --help。手册的“The command line”一页有更多说明；在编辑器中按 F1 可打开手册。</translation>
    </message>
</context>
</TS>
