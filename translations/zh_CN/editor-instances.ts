<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::InPlace</name>
    <message>
        <source>Edit in Place</source>
        <translation>就地编辑</translation>
    </message>
    <message>
        <source>Edit the instance&apos;s source where it stands. Every copy follows.</source>
        <translation>在实例所在的位置编辑它的源关卡。所有副本都会随之更新。</translation>
    </message>
    <message>
        <source>Save Source and Go Back</source>
        <translation>保存源关卡并返回</translation>
    </message>
    <message>
        <source>Stop editing in place, and return to the level around the source.</source>
        <translation>结束就地编辑，返回外层关卡。</translation>
    </message>
</context>
<context>
    <name>kerf::InstanceCommands</name>
    <message>
        <source>Ma&amp;ke Instance…</source>
        <translation>生成实例(&amp;K)…</translation>
    </message>
    <message>
        <source>Save the selection as a level of its own, and put an instance of it here.</source>
        <translation>将所选内容另存为关卡，并在此处放置它的实例。</translation>
    </message>
    <message>
        <source>&amp;Open Source</source>
        <translation>打开源关卡(&amp;O)</translation>
    </message>
    <message>
        <source>Edit the level that the instance comes from. Every copy follows.</source>
        <translation>编辑实例的源关卡。所有副本都会随之更新。</translation>
    </message>
    <message>
        <source>Relink Source…</source>
        <translation>重新链接源关卡…</translation>
    </message>
    <message>
        <source>Choose another file for every instance of this source.</source>
        <translation>为此源关卡的所有实例选择另一个文件。</translation>
    </message>
    <message>
        <source>Un&amp;link Instance</source>
        <translation>解除实例链接(&amp;L)</translation>
    </message>
    <message>
        <source>Turn the instance into plain objects, which no longer follow the source.</source>
        <translation>将实例变为普通对象，不再跟随源关卡。</translation>
    </message>
    <message>
        <source>%1 is this level, or the selection needs it. Choose another name.</source>
        <translation>%1 就是本关卡，或是所选内容需要的文件。请换一个名称。</translation>
    </message>
    <message>
        <source>Make Instance</source>
        <translation>生成实例</translation>
    </message>
    <message>
        <source>Saved %1. Double-click the instance to edit it.</source>
        <translation>已保存 %1。双击实例即可编辑。</translation>
    </message>
    <message>
        <source>Unlink Instance</source>
        <translation>解除实例链接</translation>
    </message>
    <message>
        <source>Open Source</source>
        <translation>打开源关卡</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新链接…</translation>
    </message>
</context>
<context>
    <name>kerf::InstanceTool</name>
    <message>
        <source>None yet</source>
        <translation>尚未选择</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Place a Level</source>
        <translation>放置关卡</translation>
    </message>
    <message>
        <source>The level cannot be placed.</source>
        <translation>无法放置该关卡。</translation>
    </message>
    <message>
        <source>Click where a level is to go, then choose its file.</source>
        <translation>单击要放置关卡的位置，然后选择其文件。</translation>
    </message>
    <message>
        <source>Click to place a copy, or drag to turn it too.</source>
        <translation>单击放置一个副本，或拖动以同时旋转。</translation>
    </message>
    <message>
        <source>Place Instance</source>
        <translation>放置实例</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Place copies of another level, which follow every change to it.</source>
        <translation>放置另一个关卡的副本，副本会跟随它的每次修改。</translation>
    </message>
    <message>
        <source>&amp;Place a Level…</source>
        <translation>放置关卡(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose a level, then click to place instances of it.</source>
        <translation>选择一个关卡，然后单击放置它的实例。</translation>
    </message>
</context>
<context>
    <name>kerf::LinkWatch</name>
    <message>
        <source>%1 has unsaved changes in another window. They are shown, played and exported here.</source>
        <translation>%1 在另一个窗口中有未保存的修改。此处的显示、试玩和导出都包含这些修改。</translation>
    </message>
</context>
<context>
    <name>kerf::WayBackBar</name>
    <message>
        <source>Editing in place</source>
        <translation>正在就地编辑</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>放弃…</translation>
    </message>
    <message>
        <source>‹  Save and Go Back</source>
        <translation>‹  保存并返回</translation>
    </message>
    <message>
        <source>You are editing the source. All %1 copies follow.</source>
        <translation>你正在编辑源关卡。全部 %1 个副本都会随之更新。</translation>
    </message>
    <message>
        <source>You are editing the source. Every copy follows.</source>
        <translation>你正在编辑源关卡。所有副本都会随之更新。</translation>
    </message>
    <message>
        <source>‹  Go Back</source>
        <translation>‹  返回</translation>
    </message>
</context>
</TS>
