<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::Docks</name>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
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
    <name>kerf::NumberField</name>
    <message>
        <source>This field takes %1 to %2.</source>
        <translation>此处的取值范围是 %1 到 %2。</translation>
    </message>
    <message>
        <source>This field takes a plain number.</source>
        <translation>此字段只接受普通数字。</translation>
    </message>
</context>
<context>
    <name>kerf::PanelTitle</name>
    <message>
        <source>Drag to move the panel, or double-click to float it.</source>
        <translation>拖动可移动面板，双击可使其浮动。</translation>
    </message>
    <message>
        <source>Close Panel</source>
        <translation>关闭面板</translation>
    </message>
</context>
<context>
    <name>kerf::StatusReadout</name>
    <message>
        <source>Grid %1 m</source>
        <translation>网格 %1 m</translation>
    </message>
</context>
</TS>
