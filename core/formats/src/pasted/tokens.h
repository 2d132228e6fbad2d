#pragma once

#include <kerf/base/message.h>
#include <kerf/geometry/vec2.h>

#include <QString>

#include <algorithm>
#include <map>
#include <optional>
#include <span>

namespace kerf::pasted {

struct Token {
    enum class Kind { Number, Word, Symbol, LineEnd, Group };

    Kind kind = Kind::Symbol;
    QString text; ///< For a group, its opening bracket.
    int line = 0;
    bool followsSpace = false;
    bool followsTabOrQuote = false;
    double value = 0;
    std::vector<Token> inner;

    bool is(const char* symbol) const { return kind == Kind::Symbol && text == QLatin1String(symbol); }
    bool isNumber() const { return kind == Kind::Number; }
    bool isWord() const { return kind == Kind::Word; }
    bool isGroup() const { return kind == Kind::Group; }
    bool isSign() const { return is("-") || is("+"); }
    bool isOperator() const { return isSign() || is("*") || is("/") || is("%") || is("^"); }
};

using Tokens = std::span<const Token>;

/// With plain line ends, spaces, signs and quotes, and without comments. Every line keeps its number.
/// Throws for a block comment that is not closed.
QString withoutComments(QString text);

/// What brackets enclose becomes one group. Quotes are dropped.
std::vector<Token> tokenize(const QString& text, int firstLine = 1);

/// The tokens roughly as they were written, for a message.
std::string spelled(Tokens tokens);

[[noreturn]] void fail(int line, const Message& cause);
[[noreturn]] void failOnDecimalComma(int line);

struct Value {
    double number = 0;
    bool isInteger = false; ///< As C sees it.
};
using Constants = std::map<QString, Value>;

/// Nothing unless the tokens are arithmetic on numbers and constants. Throws if languages disagree on the result.
std::optional<Value> evaluate(Tokens tokens, const Constants& constants = {});

/// Throws where a list of numbers has, or may have, decimal commas, as in `0,5;1,5`.
void requireNoDecimalCommas(Tokens tokens);

/// Nothing unless a row names the columns x and y.
std::optional<std::vector<Vec2>> readHeadedTable(const QString& text);
std::vector<Vec2> readRows(Tokens tokens);
std::vector<Vec2> readCode(Tokens tokens);

} // namespace kerf::pasted
