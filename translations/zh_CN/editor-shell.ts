<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>This would put the level past the limits of its file: %1</source>
        <translation>这会使关卡超出文件的限制：%1</translation>
    </message>
    <message>
        <source>the level reads this file</source>
        <translation>关卡要读取此文件</translation>
    </message>
    <message>
        <source>A scale of %1 is too small for Box2D: %2</source>
        <translation>缩放比例 %1 对 Box2D 来说太小：%2</translation>
    </message>
</context>
<context>
    <name>kerf::Autosave</name>
    <message>
        <source>Autosave failed, so save often. %1</source>
        <translation>自动保存失败，请经常手动保存。%1</translation>
    </message>
    <message>
        <source>Kerf ended before they were saved. It kept a copy on %1.</source>
        <translation>Kerf 在保存这些更改之前意外退出，但在 %1 保留了一份副本。</translation>
    </message>
    <message>
        <source>The file has been changed since then.</source>
        <translation>此后该文件又被修改过。</translation>
    </message>
    <message>
        <source>Recover the changes to an untitled level?</source>
        <translation>是否恢复对未命名关卡的更改？</translation>
    </message>
    <message>
        <source>Recover the changes to %1?</source>
        <translation>是否恢复对 %1 的更改？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>The changes could not be recovered.</source>
        <translation>无法恢复这些更改。</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>正在恢复</translation>
    </message>
</context>
<context>
    <name>kerf::BrushTool</name>
    <message>
        <source>The brush&apos;s radius</source>
        <translation>笔刷的半径</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
</context>
<context>
    <name>kerf::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
</context>
<context>
    <name>kerf::Docks</name>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
</context>
<context>
    <name>kerf::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>kerf::Files</name>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>They will be lost if you don&apos;t.</source>
        <translation>如果不保存，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The sample could not be opened.</source>
        <translation>无法打开示例。</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Kerf levels (*.kerf)</source>
        <translation>Kerf 关卡 (*.kerf)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The level could not be opened.</source>
        <translation>无法打开关卡。</translation>
    </message>
    <message>
        <source>Parts of %1 had to be mended.</source>
        <translation>%1 的部分内容已被修复。</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>The level could not be saved. No file was changed.</source>
        <translation>无法保存关卡。没有文件被改动。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Overwrite it?</source>
        <translation>%1 已被其他程序修改。要覆盖它吗？</translation>
    </message>
    <message>
        <source>To keep both versions, save yours under another name.</source>
        <translation>若要保留两个版本，请将你的版本另存为其他名称。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Saved %1, with its parts in the folder %2.</source>
        <translation>已保存 %1，其部件在文件夹 %2 中。</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>图像 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The image cannot be used.</source>
        <translation>无法使用该图像。</translation>
    </message>
</context>
<context>
    <name>kerf::MenuNames</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Body</source>
        <translation>刚体(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Main tool bar</source>
        <translation>主工具栏</translation>
    </message>
</context>
<context>
    <name>kerf::Notices</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>kerf::PresetTitles</name>
    <message>
        <source>glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>石材</translation>
    </message>
    <message>
        <source>metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>砖</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>earth</source>
        <translation>泥土</translation>
    </message>
</context>
<context>
    <name>kerf::SourceFiles</name>
    <message>
        <source>Relink %1</source>
        <translation>重新链接 %1</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>重新链接</translation>
    </message>
    <message>
        <source>%1 is missing. Choose another file in its place.</source>
        <translation>找不到 %1。请另选一个文件代替它。</translation>
    </message>
</context>
<context>
    <name>kerf::Texts</name>
    <message>
        <source>%1 (library)</source>
        <translation>%1（共享库）</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Revolute joint</source>
        <translation>旋转关节</translation>
    </message>
    <message>
        <source>Prismatic joint</source>
        <translation>平移关节</translation>
    </message>
    <message>
        <source>Distance joint</source>
        <translation>距离关节</translation>
    </message>
    <message>
        <source>Weld joint</source>
        <translation>焊接关节</translation>
    </message>
    <message>
        <source>Wheel joint</source>
        <translation>车轮关节</translation>
    </message>
    <message>
        <source>Friction joint</source>
        <translation>摩擦关节</translation>
    </message>
    <message>
        <source>Motor joint</source>
        <translation>马达关节</translation>
    </message>
    <message>
        <source>Pulley joint</source>
        <translation>滑轮关节</translation>
    </message>
    <message>
        <source>Gear joint</source>
        <translation>齿轮关节</translation>
    </message>
    <message>
        <source>Mouse joint</source>
        <translation>鼠标关节</translation>
    </message>
    <message>
        <source>Base layer</source>
        <translation>基础图层</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Missing (%1)</source>
        <translation>已丢失（%1）</translation>
    </message>
    <message>
        <source>Set Material</source>
        <translation>设置材质</translation>
    </message>
</context>
<context>
    <name>kerf::Tools</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tool options</source>
        <translation>工具选项</translation>
    </message>
</context>
</TS>
