<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
        <source>New Library</source>
        <translation>新建共享库</translation>
    </message>
    <message>
        <source>The library could not be made.</source>
        <translation>无法创建共享库。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>Shared library</source>
        <translation>共享库</translation>
    </message>
    <message>
        <source>Library file</source>
        <translation>库文件</translation>
    </message>
    <message>
        <source>New Library…</source>
        <translation>新建共享库…</translation>
    </message>
    <message>
        <source>Edit the Library</source>
        <translation>编辑共享库</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>停止共享</translation>
    </message>
    <message>
        <source>Collision bits</source>
        <translation>碰撞位</translation>
    </message>
    <message>
        <source>Bit %1</source>
        <translation>第 %1 位</translation>
    </message>
    <message>
        <source>Remove Material</source>
        <translation>移除材质</translation>
    </message>
    <message>
        <source>Named materials</source>
        <translation>命名材质</translation>
    </message>
    <message>
        <source>Add Material</source>
        <translation>添加材质</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>新建材质</translation>
    </message>
    <message>
        <source>Shapes using it</source>
        <translation>使用它的形状</translation>
    </message>
    <message>
        <source>Add a material, then give it to bodies in Properties.</source>
        <translation>先添加材质，再在“属性”面板中把它指定给刚体。</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>A level whose materials, classes and collision bits this one shares.</source>
        <translation>本关卡共享其材质、类和碰撞位的关卡。</translation>
    </message>
    <message>
        <source>Move this level&apos;s materials, classes and collision bits to a new file that others can share.</source>
        <translation>把本关卡的材质、类和碰撞位移到一个新文件中，供其他关卡共享。</translation>
    </message>
    <message>
        <source>Copy the library&apos;s materials, classes and collision bits into this level.</source>
        <translation>把库中的材质、类和碰撞位复制到本关卡。</translation>
    </message>
</context>
</TS>
