<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>this folder holds %1, which is not a frame of an earlier run</source>
        <translation>此文件夹含有 %1，它不是先前运行的帧</translation>
    </message>
    <message>
        <source>this folder holds %1, which the level reads</source>
        <translation>此文件夹含有关卡要读取的 %1</translation>
    </message>
    <message>
        <source>frames cannot be written into this folder: %1</source>
        <translation>无法把帧写入此文件夹：%1</translation>
    </message>
    <message>
        <source>the pictures would take more work than the limit, that of painting %1 million pixels; use fewer frames or smaller images</source>
        <translation>这些图片的工作量会超过上限，即绘制 %1 百万像素；请减少帧数或使用更小的图像</translation>
    </message>
</context>
</TS>
