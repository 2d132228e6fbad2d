<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::DiskWatch</name>
    <message>
        <source>%1 is no longer on the disk. Save to keep it.</source>
        <translation>磁盘上已找不到 %1。请保存以免丢失。</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Reload it?</source>
        <translation>%1 已被其他程序修改。是否重新加载？</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我的版本(&amp;K)</translation>
    </message>
    <message>
        <source>Reloading replaces your unsaved changes. Undo brings them back.</source>
        <translation>重新加载会替换未保存的更改。撤销即可恢复。</translation>
    </message>
</context>
<context>
    <name>kerf::Files</name>
    <message>
        <source>&amp;New Level</source>
        <translation>新建关卡(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;First Cut</source>
        <translation>第一刀(&amp;F)</translation>
    </message>
    <message>
        <source>Glass &amp;Window</source>
        <translation>玻璃窗(&amp;W)</translation>
    </message>
    <message>
        <source>Wrecking &amp;Ball</source>
        <translation>破坏球(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Castle</source>
        <translation>城堡(&amp;C)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>B&amp;ridge</source>
        <translation>桥(&amp;R)</translation>
    </message>
    <message>
        <source>Stone &amp;Arch</source>
        <translation>石拱(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Tower to Fell</source>
        <translation>待推倒的塔(&amp;T)</translation>
    </message>
    <message>
        <source>Artillery &amp;Island</source>
        <translation>炮战小岛(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Slingshot</source>
        <translation>弹弓(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Platformer</source>
        <translation>平台跳跃(&amp;P)</translation>
    </message>
</context>
</TS>
