<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>the level reads this file</source>
        <translation>关卡要读取此文件</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is not an image that Kerf can read</source>
        <translation>不是 Kerf 能读取的图像</translation>
    </message>
    <message>
        <source>image &quot;%1&quot;</source>
        <translation>图像“%1”</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>内存不足，无法生成图片</translation>
    </message>
    <message>
        <source>the image is damaged or cut short, or too large to decode</source>
        <translation>图像已损坏、不完整，或过大而无法解码</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 不是以下之一：%2</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>cannot be written: its folder does not exist</source>
        <translation>无法写入：所在文件夹不存在</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>line %1: this is not UTF-8 or UTF-16 text; save the file as UTF-8</source>
        <translation>第 %1 行：不是 UTF-8 或 UTF-16 文本；请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>it may not be read</source>
        <translation>没有读取权限</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 不在 %2 与 %3 之间</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>应为整数，实为 %1</translation>
    </message>
    <message>
        <source>expected %1, found &quot;%2&quot;</source>
        <translation>应为 %1，实为“%2”</translation>
    </message>
    <message>
        <source>the image has %1 x %2 pixels, more than the limit of %3 million</source>
        <translation>图像为 %1 x %2 像素，超过 %3 百万像素的上限</translation>
    </message>
    <message>
        <source>the image is damaged or cut short: its end is missing</source>
        <translation>图像已损坏或不完整：缺少结尾</translation>
    </message>
    <message>
        <source>the file would be larger than %1 MiB</source>
        <translation>文件将大于 %1 MiB</translation>
    </message>
    <message>
        <source>this file is not a level</source>
        <translation>此文件不是关卡</translation>
    </message>
    <message>
        <source>the image is damaged: a block is malformed or fails its checksum (%1)</source>
        <translation>图像已损坏：某个数据块格式有误或校验失败（%1）</translation>
    </message>
    <message>
        <source>the level has no body named &quot;%1&quot;</source>
        <translation>关卡中没有名为“%1”的刚体</translation>
    </message>
    <message>
        <source>a file can have at most %1 actions</source>
        <translation>一个文件最多有 %1 个动作</translation>
    </message>
    <message>
        <source>this action has no key &quot;%1&quot;, so it is ignored</source>
        <translation>此动作没有键“%1”，因此将其忽略</translation>
    </message>
</context>
</TS>
