<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
</context>
</TS>
