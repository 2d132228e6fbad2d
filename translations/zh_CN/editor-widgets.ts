<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::EntryBox</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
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
    <name>kerf::ScrollingRow</name>
    <message>
        <source>Earlier options</source>
        <translation>前面的选项</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
</context>
</TS>
