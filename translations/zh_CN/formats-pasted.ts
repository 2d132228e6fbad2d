<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>&quot;%1&quot; divides whole numbers, so C drops the remainder and JavaScript keeps it; write one of them with a decimal point</source>
        <translation>“%1”是整数相除，C 会舍去余数而 JavaScript 不会；请给其中一个数加上小数点</translation>
    </message>
    <message>
        <source>Kerf cannot work out &quot;%1&quot;; write plain numbers, or paste the definition of each constant above it</source>
        <translation>Kerf 无法算出“%1”；请直接写数字，或把各常量的定义粘贴在它前面</translation>
    </message>
    <message>
        <source>the numbers do not pair up as x and y</source>
        <translation>这些数字无法配成 x 和 y</translation>
    </message>
    <message>
        <source>a vertex needs both x and y</source>
        <translation>顶点必须同时有 x 和 y</translation>
    </message>
    <message>
        <source>index %1 is given twice</source>
        <translation>下标 %1 出现了两次</translation>
    </message>
    <message>
        <source>index %1 is missing</source>
        <translation>缺少下标 %1</translation>
    </message>
    <message>
        <source>these numbers stand apart from the other vertices; paste one list only</source>
        <translation>这些数字与其他顶点不在一起；请只粘贴一个列表</translation>
    </message>
    <message>
        <source>this vertex has no plain index, and others have</source>
        <translation>其他顶点都有明确的下标，这个却没有</translation>
    </message>
    <message>
        <source>The text holds no pair of numbers.</source>
        <translation>文本中没有成对的数字。</translation>
    </message>
    <message>
        <source>The text holds %1 points, and Kerf checks at most %2.</source>
        <translation>文本中有 %1 个点，而 Kerf 最多检查 %2 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number that Kerf can read</source>
        <translation>“%1”不是 Kerf 能读取的数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a row of plain numbers</source>
        <translation>“%1”不是一行纯数字</translation>
    </message>
    <message>
        <source>this row has another count of numbers than the first</source>
        <translation>这一行的数字个数与第一行不同</translation>
    </message>
    <message>
        <source>it is not clear which columns are x and y; name them in a row above</source>
        <translation>无法确定哪两列是 x 和 y；请在上方加一行列名</translation>
    </message>
    <message>
        <source>this row has more cells than the header; if it has decimal commas, write 1.5, not 1,5</source>
        <translation>这一行的单元格比表头多；如果用了逗号作小数点，请写 1.5 而不是 1,5</translation>
    </message>
    <message>
        <source>the brackets are nested too deeply</source>
        <translation>括号嵌套过深</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>a comma seems to stand inside a number; write 1.5, not 1,5, and 1000, not 1,000</source>
        <translation>数字中似乎有逗号；请写 1.5 而不是 1,5，写 1000 而不是 1,000</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>文本超过 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>this comment has no end</source>
        <translation>此注释没有结束</translation>
    </message>
    <message>
        <source>a comma here may be a decimal comma or may part x from y; write 1.5 for one number, or 1, 5 for two</source>
        <translation>这里的逗号可能是小数点，也可能用于分隔 x 和 y；一个数请写成 1.5，两个数请写成 1, 5</translation>
    </message>
</context>
</TS>
