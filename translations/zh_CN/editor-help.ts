<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kerf::CommandList</name>
    <message>
        <source>Type to search</source>
        <translation>输入以搜索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>kerf::Help</name>
    <message>
        <source>Search Commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Middle drag, or hold Space and move</source>
        <translation>中键拖动，或按住空格键移动鼠标</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+滚轮</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>退出当前操作</translation>
    </message>
    <message>
        <source>About Kerf</source>
        <translation>关于 Kerf</translation>
    </message>
    <message>
        <source>An editor for breakable 2D levels.</source>
        <translation>可破坏 2D 关卡的编辑器。</translation>
    </message>
    <message>
        <source>The editor is free software under the GNU GPL, version 3 or later, and comes without warranty. The runtime that games link is under the MIT license.</source>
        <translation>本编辑器是自由软件，依 GNU GPL 第 3 版或更高版本发布，不提供任何担保。供游戏链接的运行时采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>Built with Qt %1, Box2D, GEOS and QCustomPlot.</source>
        <translation>基于 Qt %1、Box2D、GEOS 和 QCustomPlot 构建。</translation>
    </message>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>搜索命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Find any command by its name, and run it.</source>
        <translation>按名称查找任意命令并执行。</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Kerf</source>
        <translation>关于 Kerf(&amp;A)</translation>
    </message>
</context>
<context>
    <name>kerf::ManualContents</name>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>No section has all these words.</source>
        <translation>没有同时包含这些词的章节。</translation>
    </message>
</context>
<context>
    <name>kerf::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Read about the tool or the panel that you are using.</source>
        <translation>阅读当前工具或面板的说明。</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>docs/tutorial.md</source>
        <comment>The translated page, if any</comment>
        <translation>docs/tutorial.zh-CN.md</translation>
    </message>
    <message>
        <source>Read about this tool (F1)</source>
        <translation>阅读此工具的说明 (F1)</translation>
    </message>
    <message>
        <source>Read About This Panel</source>
        <translation>阅读此面板的说明</translation>
    </message>
    <message>
        <source>Show the contents</source>
        <translation>显示目录</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
</context>
</TS>
