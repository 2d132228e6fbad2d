#include "pasted/tokens.h"

#include <QRegularExpression>
#include <QStringList>

namespace kerf::pasted {
namespace {

// A space stands for any run of blanks.
QStringList cellsOf(const QString& line, QChar separator)
{
    if (separator == u' ')
        return line.simplified().remove('"').split(' ');
    QStringList cells(1);
    bool isQuoted = false;
    for (const QChar c : line) {
        if (c == u'"')
            isQuoted = !isQuoted;
        else if (c == separator && !isQuoted)
            cells.emplace_back();
        else
            cells.last() += c;
    }
    for (QString& cell : cells)
        cell = cell.trimmed();
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

struct Header {
    QChar separator;
    qsizetype x = 0;
    qsizetype y = 0;
    QStringList cells;
};

std::optional<Header> headerIn(const QString& line)
{
    static const QRegularExpression x(R"(^(local[ _]?)?x\s*([(\[]\pL+[)\]])?$)",
                                      QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression y(R"(^(local[ _]?)?y\s*([(\[]\pL+[)\]])?$)",
                                      QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression codeOrData(
        R"([={}]|(^|[\s,;:])[-+]?\.?\d|^\s*(float|double|int|local|var|let)\s+\w+,)");
    if (!line.contains('x', Qt::CaseInsensitive) || line.contains(codeOrData))
        return std::nullopt;
    for (const QChar separator : QStringView(u"\t;,| ")) {
        QStringList cells = cellsOf(line, separator);
        if (separator == u' ')
            cells.removeIf([](const QString& cell) { return cell.startsWith('(') || cell.startsWith('['); });
        if (cells.indexOf(x) >= 0 && cells.indexOf(y) >= 0)
            return Header{separator, cells.indexOf(x), cells.indexOf(y), cells};
    }
    return std::nullopt;
}

double numberIn(const QString& cell, int line)
{
    const std::vector<Token> tokens = tokenize(cell, line);
    if (cell.contains(',') && !tokens.empty())
        failOnDecimalComma(line);
    if (tokens.empty())
        fail(line, Message::tr("a vertex needs both x and y"));
    // No arithmetic: a spreadsheet turns 1.5 into the date 1/5.
    const bool isPlain = tokens.back().isNumber() && (tokens.size() == 1 || (tokens.size() == 2 && tokens[0].isSign()));
    if (!isPlain)
        fail(line, Message::tr("\"%1\" is not a number that Kerf can read").arg(spelled(tokens)));
    return tokens.front().is("-") ? -tokens.back().value : tokens.back().value;
}

struct Row {
    int line = 0;
    std::vector<double> numbers;
    int tightCommas = 0; ///< Those with a digit on each side.
    int looseCommas = 0;
};

Row rowOf(Tokens tokens)
{
    Row row{tokens.front().line};
    bool isSeparated = true;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const bool precedesDigit = i + 1 < tokens.size() && tokens[i + 1].isNumber() && !tokens[i + 1].followsSpace;
        if (token.is(",") || token.is(";") || token.is("|")) {
            if (token.is(",") && !row.numbers.empty())
                ++(precedesDigit && !token.followsSpace ? row.tightCommas : row.looseCommas);
            isSeparated = true;
        } else if ((isSeparated || token.followsSpace) && (token.isNumber() || (token.isSign() && precedesDigit))) {
            i += token.isSign() ? 1 : 0;
            row.numbers.push_back(token.is("-") ? -tokens[i].value : tokens[i].value);
            isSeparated = false;
        } else if (!token.isWord() || !row.numbers.empty()) {
            fail(row.line, Message::tr("\"%1\" is not a row of plain numbers").arg(spelled(tokens)));
        }
    }
    return row;
}

std::vector<Row> rowsOf(Tokens tokens)
{
    std::vector<Row> rows;
    while (!tokens.empty()) {
        const auto end = std::ranges::find(tokens, Token::Kind::LineEnd, &Token::kind);
        const Tokens line = tokens.first(end - tokens.begin());
        tokens = tokens.subspan(std::min(tokens.size(), line.size() + 1));
        const bool isTitle = rows.empty() || std::ranges::none_of(line, &Token::isWord);
        if (std::ranges::any_of(line, &Token::isNumber))
            rows.push_back(rowOf(line));
        else if (!isTitle)
            fail(line.front().line, Message::tr("\"%1\" is not a row of plain numbers").arg(spelled(line)));
    }
    return rows;
}

// Of three columns, the first may count the rows or the last may be a z of zero.
std::vector<Vec2> fromThreeColumns(const std::vector<Row>& rows)
{
    const double first = rows.front().numbers[0];
    bool isCounted = first == 0 || first == 1;
    bool isFlat = true;
    for (size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].numbers.size() != 3)
            fail(rows[i].line, Message::tr("this row has another count of numbers than the first"));
        isCounted = isCounted && rows[i].numbers[0] == first + static_cast<double>(i);
        isFlat = isFlat && rows[i].numbers[2] == 0;
    }
    if (isCounted == isFlat)
        fail(rows.front().line, Message::tr("it is not clear which columns are x and y; name them in a row above"));
    std::vector<Vec2> points;
    points.reserve(rows.size());
    for (const Row& row : rows)
        points.push_back({row.numbers[isCounted ? 1 : 0], row.numbers[isCounted ? 2 : 1]});
    return points;
}

} // namespace

std::optional<std::vector<Vec2>> readHeadedTable(const QString& text)
{
    const QStringList lines = text.split('\n');
    std::optional<Header> header;
    std::vector<Vec2> points;
    for (int line = 1; line <= lines.size(); ++line) {
        const QString& row = lines[line - 1];
        if (!header) {
            header = headerIn(row);
            continue;
        }
        const QStringList cells = cellsOf(row, header->separator);
        if (cells == header->cells ||
            std::none_of(row.begin(), row.end(), [](QChar c) { return c.isLetterOrNumber(); }))
            continue;
        if (cells.size() > header->cells.size())
            fail(line,
                 Message::tr("this row has more cells than the header; if it has decimal commas, write 1.5, not 1,5"));
        points.push_back({numberIn(cells.value(header->x), line), numberIn(cells.value(header->y), line)});
    }
    return points.empty() ? std::nullopt : std::optional(points);
}

std::vector<Vec2> readRows(Tokens tokens)
{
    const std::vector<Row> rows = rowsOf(tokens);
    // A list that is broken over lines has a comma at the end of each; a wide table has not.
    const bool isList = rows.size() <= 1 || rows[0].tightCommas + rows[0].looseCommas >= std::ssize(rows[0].numbers);
    for (const Row& row : rows) {
        const int count = static_cast<int>(row.numbers.size());
        if (!isList && row.tightCommas > 0 && count - row.tightCommas == 2)
            failOnDecimalComma(row.line);
    }
    if (rows.size() > 1 && rows.front().numbers.size() == 3)
        return fromThreeColumns(rows);
    std::vector<Vec2> points;
    for (const Row& row : rows) {
        const size_t count = row.numbers.size();
        if (count % 2 != 0)
            fail(row.line, Message::tr("the numbers do not pair up as x and y"));
        if (count > 2 && !isList)
            fail(row.line, Message::tr("it is not clear which columns are x and y; name them in a row above"));
        for (size_t i = 0; i < count; i += 2)
            points.push_back({row.numbers[i], row.numbers[i + 1]});
    }
    return points;
}

} // namespace kerf::pasted
