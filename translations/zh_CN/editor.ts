<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::Workspace</name>
    <message>
        <source>An editor for breakable 2D levels.</source>
        <translation>可破坏 2D 关卡的编辑器。</translation>
    </message>
    <message>
        <source>The level to open. Without one, a sample opens.</source>
        <translation>要打开的关卡。未指定时打开示例。</translation>
    </message>
</context>
</TS>
