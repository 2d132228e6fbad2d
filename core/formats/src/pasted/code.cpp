#include "pasted/statement.h"

#include <QRegularExpression>

#include <array>
#include <set>
#include <utility>

namespace kerf::pasted {
namespace {

struct FoundPoint {
    Vec2 at;
    int line = 0;
    QString list; ///< The variable or the brackets that hold it. A polygon's points all have the same.
    std::optional<int> index;
};

struct HalfPoint {
    std::array<std::optional<double>, 2> axes;
    Statement first;
};

/// What one pair of brackets holds, besides other brackets.
struct Contents {
    std::vector<double> numbers;
    std::map<int, double> indexedNumbers;
    std::map<std::string, HalfPoint> halves;
    std::vector<Statement> barren; ///< Without a name, a number or a point.
    int unnamedPoints = 0;
    bool hasAxes = false;
};

[[noreturn]] void failToRead(const Statement& statement)
{
    fail(statement.line(), Message::tr("Kerf cannot work out \"%1\"; write plain numbers, or paste the definition of "
                                       "each constant above it")
                               .arg(spelled(statement.all)));
}

bool makesPoint(const QString& function)
{
    static const QRegularExpression name(R"((vec(tor)?[23]?[dfi]?|point[23]?[df]?|pointmake|vertex|^ccp|^cpv|^v2)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return function.contains(name);
}

class CodeReader {
public:
    std::vector<Vec2> read(Tokens tokens)
    {
        readGroup(tokens, {}, 1, true);
        requireOneList();
        putInIndexOrder();
        requireNothingSkipped();
        std::vector<Vec2> points(m_points.size());
        std::ranges::transform(m_points, points.begin(), &FoundPoint::at);
        return points;
    }

private:
    std::optional<int> indexOf(const Statement& statement) const
    {
        const Token* subscript = statement.subscript();
        const auto index = subscript ? evaluate(subscript->inner, m_constants) : std::nullopt;
        return index && index->isInteger && std::abs(index->number) < 1e9 ? std::optional<int>(index->number)
                                                                          : std::nullopt;
    }

    void addPairs(const std::vector<double>& numbers, int line)
    {
        if (numbers.size() % 2 != 0 && (numbers.size() != 3 || numbers[2] != 0))
            fail(line, Message::tr("the numbers do not pair up as x and y"));
        for (size_t i = 0; i + 1 < numbers.size(); i += 2)
            m_points.push_back({{numbers[i], numbers[i + 1]}, line});
    }

    void addAxis(const Statement& statement, double number, Contents& contents)
    {
        contents.hasAxes = true;
        // `v[0].x` and `v[0].y` belong together wherever they stand.
        const Tokens owner = statement.target.first(statement.target.size() - 1);
        const std::string key = owner.size() > 1 && owner.back().is(".") ? spelled(owner) : std::string();
        HalfPoint& half = contents.halves.try_emplace(key, HalfPoint{{}, statement}).first->second;
        if (std::exchange(half.axes[statement.axis()], number))
            fail(half.first.line(), Message::tr("a vertex needs both x and y"));
        if (const auto [x, y] = half.axes; x && y) {
            m_points.push_back(
                {{*x, *y}, half.first.line(), key.empty() ? QString() : statement.subject(), indexOf(statement)});
            contents.halves.erase(key);
        }
    }

    void addNumber(const Statement& statement, Value value, Contents& contents)
    {
        if (statement.target.empty()) {
            contents.numbers.push_back(value.number);
        } else if (statement.target.back().isOperator()) {
            m_constants.erase(statement.subject());
            m_idle.push_back(statement);
        } else if (statement.axis() >= 0) {
            addAxis(statement, value.number, contents);
        } else if (const auto index = indexOf(statement)) {
            if (!contents.indexedNumbers.emplace(*index, value.number).second)
                fail(statement.line(), Message::tr("index %1 is given twice").arg(*index));
        } else if (statement.target.back().isWord()) {
            value.isInteger = value.isInteger && std::ranges::none_of(statement.target, [](const Token& token) {
                                  return token.text.startsWith("float") || token.text == "double";
                              });
            m_constants[statement.target.back().text] = value;
        } else {
            failToRead(statement);
        }
    }

    void readBrackets(const Statement& statement)
    {
        const Tokens tokens = statement.value;
        const size_t before = m_points.size();
        for (size_t i = 0; i < tokens.size(); ++i) {
            const bool followsName = i > 0 && (tokens[i - 1].isWord() || tokens[i - 1].is(">"));
            const bool isSubscript = tokens[i].text == "[" && (followsName || i + 1 < tokens.size()) &&
                                     statementsOf(tokens[i].inner).size() <= 1 &&
                                     std::ranges::none_of(tokens[i].inner, &Token::isGroup);
            if (tokens[i].isGroup() && !isSubscript)
                readGroup(tokens[i].inner, followsName ? tokens[i - 1].text : QString(), tokens[i].line, false);
        }
        const auto word =
            std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) { return token.isWord(); });
        if (m_points.size() == before && word != tokens.rend() && word->text.endsWith("zero", Qt::CaseInsensitive))
            m_points.push_back({{}, statement.line()});
        const bool isChained = m_points.size() > before && tokens.size() > 3 && tokens[tokens.size() - 3].is(".") &&
                               tokens[tokens.size() - 4].text == "(";
        const bool isCompound = !statement.target.empty() && statement.target.back().isOperator();
        if (m_points.size() > before && (isChained || isCompound || std::ranges::any_of(tokens, &Token::isOperator)))
            failToRead(statement);
    }

    void readStatement(const Statement& statement, Contents& contents)
    {
        if (const std::optional<Value> value = evaluate(statement.value, m_constants)) {
            addNumber(statement, *value, contents);
            return;
        }
        if (statement.axis() >= 0)
            failToRead(statement);
        const size_t before = m_points.size();
        readBrackets(statement);
        const QString subject = statement.subject();
        const size_t count = m_points.size() - before;
        if (count == 1 && m_points.back().list.isEmpty()) {
            m_points.back().list = subject;
            m_points.back().index = indexOf(statement);
            contents.unnamedPoints += subject.isEmpty() ? 1 : 0;
        } else if (count == 0) {
            m_constants.erase(subject);
            m_idle.push_back(statement);
            if (statement.target.empty())
                contents.barren.push_back(statement);
        }
    }

    // Such as `A: 1, 2`. Returns how many statements that is, or 0 if these start otherwise.
    size_t readLabeledRow(std::span<const Statement> statements)
    {
        const Statement& first = statements.front();
        if (first.target.empty() || first.axis() >= 0 || first.subscript())
            return 0;
        std::vector<double> numbers;
        for (const Statement& statement : statements) {
            const bool continues = numbers.empty() || (statement.target.empty() && statement.line() == first.line());
            const std::optional<Value> value = continues ? evaluate(statement.value, m_constants) : std::nullopt;
            if (!value)
                break;
            numbers.push_back(value->number);
        }
        if (numbers.size() < 2)
            return 0;
        addPairs(numbers, first.line());
        const QString list = numbers.size() < 4 ? first.subject() : '#' + QString::number(++m_listCount);
        for (FoundPoint& point : std::span(m_points).last(numbers.size() / 2))
            point.list = list;
        return numbers.size();
    }

    // A name where a coordinate or a point should be must not be passed over.
    static void requireAllRead(const Contents& contents, const QString& function, bool isTop)
    {
        if (contents.barren.empty())
            return;
        const bool isArgument = makesPoint(function) && contents.unnamedPoints == 0;
        const bool isAmongNumbers = contents.numbers.size() >= (function.isEmpty() ? 1 : 2);
        const bool takesPoints = function.isEmpty() || function.toLower() == "set";
        for (const Statement& statement : contents.barren) {
            const bool isAmongPoints = statement.isListed && contents.unnamedPoints >= 2;
            const bool computes = statement.isListed && std::ranges::any_of(statement.all, &Token::isOperator);
            if (isArgument || isAmongPoints || (isAmongNumbers && (!isTop || statement.isListed)) ||
                (computes && takesPoints))
                failToRead(statement);
        }
    }

    void readGroup(Tokens tokens, const QString& function, int line, bool isTop)
    {
        const size_t before = m_points.size();
        Contents contents;
        const std::vector<Statement> statements = statementsOf(tokens);
        for (size_t i = 0; i < statements.size();) {
            const size_t taken = readLabeledRow(std::span(statements).subspan(i));
            if (taken == 0)
                readStatement(statements[i], contents);
            i += std::max<size_t>(taken, 1);
        }
        requireAllRead(contents, function, isTop);
        if (!contents.numbers.empty() && (contents.hasAxes || !contents.indexedNumbers.empty()))
            failOnDecimalComma(line);
        if (!contents.halves.empty())
            fail(contents.halves.begin()->second.first.line(), Message::tr("a vertex needs both x and y"));
        if (contents.numbers.size() == 4 && makesPoint(function))
            failOnDecimalComma(line);
        if (contents.numbers.size() != 1 || function.isEmpty() || makesPoint(function))
            addPairs(contents.numbers, line);

        std::vector<double> flat;
        for (const auto& [index, number] : contents.indexedNumbers) {
            if (!flat.empty() && !contents.indexedNumbers.contains(index - 1))
                fail(line, Message::tr("index %1 is missing").arg(index - 1));
            flat.push_back(number);
        }
        addPairs(flat, line);

        const auto own = std::span(m_points).subspan(before);
        if (std::ranges::count(own, QString(), &FoundPoint::list) > 1) {
            const QString list = '#' + QString::number(++m_listCount);
            for (FoundPoint& point : own)
                point.list = point.list.isEmpty() ? list : point.list;
        }
    }

    void requireOneList() const
    {
        static const QRegularExpression noVertex("pos|grav|vel|cent|offset|size|origin",
                                                 QRegularExpression::CaseInsensitiveOption);
        std::map<QString, size_t> sizes;
        for (const FoundPoint& point : m_points)
            ++sizes[point.list];
        const auto longest = std::ranges::max_element(sizes, {}, &std::pair<const QString, size_t>::second);
        for (const FoundPoint& point : m_points) {
            // Each corner may have a variable of its own.
            if (longest->second == 1 ? point.list.contains(noVertex) : point.list != longest->first)
                fail(point.line, Message::tr("these numbers stand apart from the other vertices; paste one list only"));
        }
    }

    void putInIndexOrder()
    {
        const auto hasIndex = [](const FoundPoint& point) { return point.index.has_value(); };
        if (std::ranges::none_of(m_points, hasIndex))
            return;
        std::ranges::stable_sort(m_points, {}, &FoundPoint::index);
        // Lua counts from 1. A language that declares the size of an array counts from 0.
        const bool isSized = std::ranges::any_of(m_idle, [](const Statement& statement) {
            return statement.all.back().text == "[" && evaluate(statement.all.back().inner);
        });
        int expected = m_points.front().index == 1 && !isSized ? 1 : 0;
        for (const FoundPoint& point : m_points) {
            if (!point.index)
                fail(point.line, Message::tr("this vertex has no plain index, and others have"));
            if (*point.index < expected)
                fail(point.line, Message::tr("index %1 is given twice").arg(*point.index));
            if (*point.index > expected)
                fail(point.line, Message::tr("index %1 is missing").arg(expected));
            ++expected;
        }
    }

    // Such as `v[2] = center`, `v[i] *= scale` or `points.push_back(tip)`.
    void requireNothingSkipped() const
    {
        static const QRegularExpression changes("^(set|push|add|append|emplace|insert)",
                                                QRegularExpression::CaseInsensitiveOption);
        std::set<QString> lists;
        for (const FoundPoint& point : m_points)
            lists.insert(point.list);
        for (const Statement& statement : m_idle) {
            const Tokens value = statement.value;
            const bool hasArguments = !value.empty() && !value.back().inner.empty();
            const bool isBlank =
                value.size() > 1 && value.back().isGroup() && !hasArguments && makesPoint(value[value.size() - 2].text);
            const bool adds = hasArguments && value.size() > 2 && value[value.size() - 2].text.contains(changes);
            const QString subject = statement.subject();
            const bool isOurs = lists.contains(subject) && !subject.isEmpty();
            if ((isOurs && !isBlank && (statement.subscript() || adds)) ||
                (lists.empty() && adds && statement.subscript()))
                failToRead(statement);
        }
    }

    std::vector<FoundPoint> m_points;
    std::vector<Statement> m_idle; ///< Those that gave no point.
    Constants m_constants;
    int m_listCount = 0;
};

} // namespace

std::vector<Vec2> readCode(Tokens tokens)
{
    return CodeReader().read(tokens);
}

} // namespace kerf::pasted
