<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>the class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>whether it is hidden</source>
        <translation>是否隐藏</translation>
    </message>
    <message>
        <source>whether it is locked</source>
        <translation>是否锁定</translation>
    </message>
    <message>
        <source>the type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>the velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>the damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>the gravity scale</source>
        <translation>重力缩放</translation>
    </message>
    <message>
        <source>how it sleeps</source>
        <translation>休眠方式</translation>
    </message>
    <message>
        <source>whether it is a bullet</source>
        <translation>是否为子弹</translation>
    </message>
    <message>
        <source>whether it can turn</source>
        <translation>能否转动</translation>
    </message>
    <message>
        <source>whether it can be cut</source>
        <translation>能否切割</translation>
    </message>
    <message>
        <source>the material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>the strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>the color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>the collision filter</source>
        <translation>碰撞过滤</translation>
    </message>
    <message>
        <source>the properties of its shapes</source>
        <translation>其形状的属性</translation>
    </message>
    <message>
        <source>the limits</source>
        <translation>限位</translation>
    </message>
    <message>
        <source>the motor</source>
        <translation>马达</translation>
    </message>
    <message>
        <source>the spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>the ratio</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>whether its bodies collide</source>
        <translation>所连刚体是否碰撞</translation>
    </message>
    <message>
        <source>what breaks it</source>
        <translation>断裂条件</translation>
    </message>
    <message>
        <source>the size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>the part of the picture</source>
        <translation>所用的图片区域</translation>
    </message>
    <message>
        <source>the opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>the draw order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>the gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>the names of the collision bits</source>
        <translation>碰撞位的名称</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot;</source>
        <translation>属性“%1”</translation>
    </message>
    <message>
        <source>the texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>the place of the texture</source>
        <translation>纹理的位置</translation>
    </message>
    <message>
        <source>where it is fastened</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>the layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>which lies on top</source>
        <translation>叠放顺序</translation>
    </message>
    <message>
        <source>gone from the file, but united with another body</source>
        <translation>已从文件中消失，但已与另一个刚体合并</translation>
    </message>
    <message>
        <source>what was changed on %1, which is gone from the file</source>
        <translation>对 %1 所做的修改，它已从文件中消失</translation>
    </message>
    <message>
        <source>the piece %1, which lies outside the new outline</source>
        <translation>碎块 %1，它位于新轮廓之外</translation>
    </message>
    <message>
        <source>the joint %1, which held something that is gone</source>
        <translation>关节 %1，它所连接的对象已消失</translation>
    </message>
    <message>
        <source>the image %1, which rode on a body that is gone</source>
        <translation>图像 %1，它所依附的刚体已消失</translation>
    </message>
    <message>
        <source>the level&apos;s settings</source>
        <translation>关卡设置</translation>
    </message>
    <message>
        <source>the outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>the stated mass</source>
        <translation>指定质量</translation>
    </message>
</context>
</TS>
