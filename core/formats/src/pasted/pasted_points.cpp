#include "pasted/tokens.h"

#include <kerf/base/error.h>
#include <kerf/formats/pasted_points.h>

namespace kerf {

std::vector<Vec2> readPastedPoints(const QString& text)
{
    using namespace pasted;
    if (text.size() > mostPastedCharacters)
        throw Error(Message::tr("The text is longer than the limit of %1 characters.").arg(mostPastedCharacters));
    const QString plain = withoutComments(text);
    if (plain.trimmed().isEmpty())
        return {};
    std::vector<Vec2> points;
    if (auto table = readHeadedTable(plain)) {
        points = std::move(*table);
    } else {
        const std::vector<Token> tokens = tokenize(plain);
        requireNoDecimalCommas(tokens);
        const bool isCode =
            std::ranges::any_of(tokens, [](const Token& t) { return t.isGroup() || t.is("=") || t.is(":"); });
        points = isCode ? readCode(tokens) : readRows(tokens);
    }
    if (points.empty())
        throw Error(Message::tr("The text holds no pair of numbers."));
    if (points.size() > mostPastedPoints)
        throw Error(Message::tr("The text holds %1 points, and Kerf checks at most %2.")
                        .arg(points.size())
                        .arg(mostPastedPoints));
    return points;
}

} // namespace kerf
