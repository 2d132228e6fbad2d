<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::MarkerTool</name>
    <message>
        <source>Click to place a marker, or drag to aim it too.</source>
        <translation>单击放置标记，或拖动以同时指定方向。</translation>
    </message>
    <message>
        <source>such as spawn</source>
        <translation>例如 spawn</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Place Marker</source>
        <translation>放置标记</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Mark a point for the game: a spawn point, a pickup or a camera.</source>
        <translation>为游戏标出一个点：出生点、道具或摄像机。</translation>
    </message>
</context>
</TS>
