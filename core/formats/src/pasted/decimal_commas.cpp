#include "pasted/tokens.h"

namespace kerf::pasted {
namespace {

/// A line of whole numbers, some of which a comma joins two by two.
struct CommaCells {
    int joined = 0;
    int single = 0;
    bool hasLeadingZero = false;   ///< After a comma, as in 0,05.
    bool hasCellSeparator = false; ///< One that is usual with decimal commas: a semicolon, bar, tab or quote.
};

bool isWholeNumber(const Token& token)
{
    return token.isNumber() && std::ranges::all_of(token.text, [](QChar c) { return c.isDigit(); });
}

/// Nothing if the line holds more than such cells, or shows that its commas part numbers.
std::optional<CommaCells> commaCellsOf(Tokens line)
{
    CommaCells cells;
    for (size_t i = 0; i < line.size(); ++i) {
        const Token& token = line[i];
        const bool isFirst = cells.joined + cells.single == 0;
        if (token.is(";") || token.is("|") || (token.is(",") && token.followsTabOrQuote)) {
            cells.hasCellSeparator |= !isFirst;
        } else if (isWholeNumber(token) || token.isSign()) {
            cells.hasCellSeparator |= !isFirst && token.followsTabOrQuote;
            if (token.isSign())
                continue;
            const bool isJoined = i + 2 < line.size() && line[i + 1].is(",") && !line[i + 1].followsSpace &&
                                  isWholeNumber(line[i + 2]) && !line[i + 2].followsSpace;
            ++(isJoined ? cells.joined : cells.single);
            if (isJoined) {
                i += 2;
                cells.hasLeadingZero |= line[i].text.size() > 1 && line[i].text.startsWith('0');
            }
        } else if (token.is(":") || token.is("=")) {
            cells = {}; // What came before was a label.
        } else if (!isFirst || !token.isWord()) {
            return std::nullopt;
        }
    }
    return cells;
}

void requireNoneInLine(Tokens line)
{
    const std::optional<CommaCells> cells = commaCellsOf(line);
    if (!cells || cells->joined == 0)
        return;
    const bool isArithmetic = std::ranges::adjacent_find(line, [](const Token& a, const Token& b) {
                                  return b.isSign() ? a.isNumber() && !b.followsSpace : a.isSign() && b.followsSpace;
                              }) != line.end();
    if (isArithmetic)
        return;
    if (cells->single > 0 || cells->hasLeadingZero)
        failOnDecimalComma(line.front().line);
    // An odd count of decimals would not pair up, so those cells are points.
    if (cells->hasCellSeparator && cells->joined % 2 == 0)
        fail(line.front().line, Message::tr("a comma here may be a decimal comma or may part x from y; write 1.5 for "
                                            "one number, or 1, 5 for two"));
}

} // namespace

void requireNoDecimalCommas(Tokens tokens)
{
    for (const Token& token : tokens)
        requireNoDecimalCommas(token.inner);
    while (!tokens.empty()) {
        const auto end = std::ranges::find(tokens, Token::Kind::LineEnd, &Token::kind);
        const Tokens line = tokens.first(end - tokens.begin());
        requireNoneInLine(line);
        tokens = tokens.subspan(std::min(tokens.size(), line.size() + 1));
    }
}

} // namespace kerf::pasted
