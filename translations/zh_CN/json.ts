<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>缺少键“%1”</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 不是以下之一：%2</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>应为整数，实为 %1</translation>
    </message>
    <message>
        <source>the file would be larger than %1 MiB</source>
        <translation>文件将大于 %1 MiB</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, outside the range from %3 to %4</source>
        <translation>“%1”为 %2，超出了 %3 到 %4 的范围</translation>
    </message>
    <message>
        <source>expected a color, as &quot;#rrggbb&quot; or &quot;#rrggbbaa&quot;</source>
        <translation>应为颜色，形如 &quot;#rrggbb&quot; 或 &quot;#rrggbbaa&quot;</translation>
    </message>
    <message>
        <source>this is not a %1 file: it has no &quot;format&quot; key</source>
        <translation>这不是 %1 文件：缺少 &quot;format&quot; 键</translation>
    </message>
    <message>
        <source>this is a &quot;%1&quot; file, not a %2 file</source>
        <translation>这是“%1”文件，不是 %2 文件</translation>
    </message>
    <message>
        <source>version %1 needs a later Kerf; this one reads up to version %2</source>
        <translation>版本 %1 需要更新的 Kerf；当前的 Kerf 最高可读取版本 %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>the file ends in the middle of its JSON</source>
        <translation>文件在 JSON 的中途结束</translation>
    </message>
    <message>
        <source>JSON allows no comma after the last item</source>
        <translation>JSON 不允许在最后一项之后加逗号</translation>
    </message>
    <message>
        <source>JSON allows no comments</source>
        <translation>JSON 不允许注释</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes</source>
        <translation>JSON 需要使用英文直双引号</translation>
    </message>
    <message>
        <source>not valid JSON: &apos;%1&apos; cannot stand here</source>
        <translation>不是有效的 JSON：此处不能出现“%1”</translation>
    </message>
    <message>
        <source>not valid JSON: this character cannot stand here</source>
        <translation>不是有效的 JSON：此处不能出现该字符</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>数字 %1 太大</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>应为%1，实际为%2</translation>
    </message>
    <message>
        <source>%1 is below the lowest value allowed, %2</source>
        <translation>%1 低于允许的最小值 %2</translation>
    </message>
    <message>
        <source>%1 is above the highest value allowed, %2</source>
        <translation>%1 高于允许的最大值 %2</translation>
    </message>
    <message>
        <source>expected a point, as [x, y]</source>
        <translation>应为一个点，形如 [x, y]</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; stands twice in one object</source>
        <translation>键“%1”在同一个对象中出现了两次</translation>
    </message>
    <message>
        <source>a merge conflict is not resolved</source>
        <translation>有未解决的合并冲突</translation>
    </message>
    <message>
        <source>a number is not finite</source>
        <translation>某个数字不是有限值</translation>
    </message>
    <message>
        <source>this key is kept but has no effect; did you mean &quot;%1&quot;?</source>
        <translation>此键会被保留但不起作用；是否想写“%1”？</translation>
    </message>
    <message>
        <source>a file can have at most %1 items in its &quot;%2&quot; lists</source>
        <translation>一个文件的所有“%2”列表合计最多只能有 %1 项</translation>
    </message>
    <message>
        <source>an object has more than %1 keys</source>
        <translation>一个对象的键超过 %1 个</translation>
    </message>
    <message>
        <source>the JSON would take more than %1 MB of memory</source>
        <translation>该 JSON 将占用超过 %1 MB 的内存</translation>
    </message>
</context>
</TS>
