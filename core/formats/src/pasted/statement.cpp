#include "pasted/statement.h"

namespace kerf::pasted {
namespace {

bool assigns(const Token& token)
{
    return token.is("=") || token.is(":") || token.is(":=");
}

// Debuggers and SVG part values by spaces alone: `x=1 y=2`, `0 -1`.
bool startsAnother(Tokens tokens, size_t at)
{
    if (!tokens[at - 1].isNumber() || !tokens[at].followsSpace)
        return false;
    if (tokens[at].isNumber())
        return true;
    if (at + 1 == tokens.size())
        return false;
    const Token& next = tokens[at + 1];
    return (tokens[at].isWord() && assigns(next)) || (tokens[at].is("-") && next.isNumber() && !next.followsSpace &&
                                                      (at + 2 == tokens.size() || !tokens[at + 2].isOperator()));
}

Statement statementOf(Tokens all, bool isListed)
{
    if (all.size() > 3 && all[0].is("#"))
        return {all, all.subspan(2, 1), all.subspan(3), false};
    const size_t start = all.rend() - std::find_if(all.rbegin(), all.rend(), assigns);
    return {all, all.first(start == 0 ? 0 : start - 1), all.subspan(start), isListed};
}

// The tokens that name what is assigned to, or whose method is called.
Tokens subjectOf(const Statement& statement)
{
    if (!statement.target.empty())
        return statement.target;
    const Tokens all = statement.all;
    for (size_t i = 1; i + 2 < all.size(); ++i) {
        const bool isMethod = (all[i].is(".") || all[i].is("->")) && all[i + 1].isWord() && all[i + 2].isGroup();
        const bool isFactory = all[i + 1].text.startsWith("vec", Qt::CaseInsensitive) || all[i + 1].text == "new";
        if (isMethod && !isFactory)
            return all.first(i);
    }
    return {};
}

} // namespace

QString Statement::subject() const
{
    Tokens tokens = subjectOf(*this);
    if (axis() >= 0)
        tokens = tokens.first(tokens.size() - 1);
    const auto word = std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) { return token.isWord(); });
    QString name = word == tokens.rend() ? QString() : word->text;
    while (name.size() > 1 && name.back().isDigit())
        name.chop(1);
    return name;
}

const Token* Statement::subscript() const
{
    const Tokens tokens = subjectOf(*this);
    for (size_t i = tokens.size(); i-- > 0;) {
        const bool isDeclared = i >= 2 && tokens[i - 1].isWord() && tokens[i - 2].isWord();
        if (tokens[i].isGroup() && tokens[i].text == "[" && !tokens[i].inner.empty())
            return isDeclared ? nullptr : &tokens[i];
    }
    return nullptr;
}

int Statement::axis() const
{
    if (target.empty() || !target.back().isWord())
        return -1;
    const QString key = target.back().text.toLower();
    return key == "x" ? 0 : key == "y" ? 1 : -1;
}

std::vector<Statement> statementsOf(Tokens tokens)
{
    std::vector<Statement> statements;
    size_t start = 0;
    bool followsComma = false;
    const auto endAt = [&](size_t end, bool precedesComma) {
        if (end > start)
            statements.push_back(statementOf(tokens.subspan(start, end - start), followsComma || precedesComma));
        followsComma = precedesComma || (followsComma && end == start);
    };
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].is(",") || tokens[i].is(";") || tokens[i].kind == Token::Kind::LineEnd) {
            endAt(i, tokens[i].is(","));
            start = i + 1;
        } else if (i > start && startsAnother(tokens, i)) {
            endAt(i, false);
            start = i;
        }
    }
    endAt(tokens.size(), false);
    return statements;
}

} // namespace kerf::pasted
