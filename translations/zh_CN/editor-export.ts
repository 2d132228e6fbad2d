<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::Export</name>
    <message>
        <source>Set Export Target</source>
        <translation>设置导出目标</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 could not be exported.</source>
        <translation>无法导出 %1。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Exported %1, with the same notes as before.</source>
        <translation>已导出 %1，提示与上次相同。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Write the level for a game, to the same files as last time.</source>
        <translation>将关卡导出给游戏，写入与上次相同的文件。</translation>
    </message>
    <message>
        <source>E&amp;xport As…</source>
        <translation>导出为(&amp;X)…</translation>
    </message>
    <message>
        <source>Add, change or remove the files that the level is exported to.</source>
        <translation>添加、更改或移除关卡要导出到的文件。</translation>
    </message>
    <message>
        <source>What it holds now would be lost. To keep it, choose another file with File &gt; Export As.</source>
        <translation>它现有的内容将会丢失。如需保留，请通过“文件 &gt; 导出为”另选一个文件。</translation>
    </message>
    <message>
        <source>Its targets were exported.</source>
        <translation>已导出其目标。</translation>
    </message>
</context>
<context>
    <name>kerf::ExportDialog</name>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Targets of this level</source>
        <translation>此关卡的目标(&amp;T)</translation>
    </message>
    <message>
        <source>Forget this target. Its file stays.</source>
        <translation>忘记此目标。其文件会保留。</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>新目标</translation>
    </message>
    <message>
        <source>Remove Export Target</source>
        <translation>移除导出目标</translation>
    </message>
    <message>
        <source>Export all targets whenever the level is &amp;saved</source>
        <translation>每次保存关卡时导出全部目标(&amp;S)</translation>
    </message>
    <message>
        <source>Export on Save</source>
        <translation>保存时导出</translation>
    </message>
</context>
<context>
    <name>kerf::ExportForm</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>F&amp;ile</source>
        <translation>文件(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Name a file to write.</source>
        <translation>请指定要写入的文件。</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>None, or X1, Y1, X2, Y2</source>
        <translation>无，或 X1, Y1, X2, Y2</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
</context>
</TS>
