<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::AreaTool</name>
    <message>
        <source>Click points in the order of travel. Enter ends the path, and the first point closes it.</source>
        <translation>按行进顺序单击各点。按 Enter 结束路径，单击第一个点则闭合。</translation>
    </message>
    <message>
        <source>Drag a box, or click points and then the first one. Backspace drops the last.</source>
        <translation>拖出一个矩形，或逐点单击后再单击第一个点。Backspace 删除最后一个点。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>Draw Area</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Draw a trigger: it tells the game what enters it, and stops nothing.</source>
        <translation>绘制触发区域：它告诉游戏有什么进入，但不阻挡任何物体。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Draw a route for the game to follow. Nothing collides with it.</source>
        <translation>绘制供游戏沿行的路线。任何物体都不会与它碰撞。</translation>
    </message>
</context>
<context>
    <name>kerf::Field</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>kerf::Texts</name>
    <message>
        <source>%1 (library)</source>
        <translation>%1（共享库）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Override in This Level</source>
        <translation>在本关卡中覆盖</translation>
    </message>
    <message>
        <source>Remove Class</source>
        <translation>移除类</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Fields and their defaults</source>
        <translation>字段及其默认值</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>添加类</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用数</translation>
    </message>
    <message>
        <source>A class gives enemies, doors or triggers their icon, their color and their fields. Add one, then choose it for objects in Properties.</source>
        <translation>类为敌人、门或触发区域提供图标、颜色和字段。添加一个类，然后在属性面板中为对象选择它。</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Reference to an Object</source>
        <translation>对象引用</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>An object</source>
        <translation>一个对象</translation>
    </message>
    <message>
        <source>Field name</source>
        <translation>字段名称</translation>
    </message>
    <message>
        <source>%1. This is its default.</source>
        <translation>%1。这是它的默认值。</translation>
    </message>
    <message>
        <source>Remove Field</source>
        <translation>移除字段</translation>
    </message>
    <message>
        <source>Remove Choice</source>
        <translation>移除选项</translation>
    </message>
    <message>
        <source>Add Choice</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
</context>
</TS>
