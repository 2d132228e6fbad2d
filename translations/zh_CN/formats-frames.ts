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
</context>
</TS>
