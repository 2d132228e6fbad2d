#include "manual_search.h"

#include <algorithm>
#include <map>

namespace kerf {
namespace {

// It keeps its length, so places in it are places in the text.
QString withoutAccents(QString text)
{
    for (QChar& letter : text) {
        if (letter.decompositionTag() == QChar::Canonical)
            letter = letter.decomposition().front();
    }
    return text;
}

QRegularExpression patternOf(const QString& term)
{
    // Chinese has no gaps between its words.
    const bool isLatinWord = term.front().script() == QChar::Script_Latin;
    return QRegularExpression((isLatinWord ? "(?<![a-z])" : "") + QRegularExpression::escape(withoutAccents(term)),
                              QRegularExpression::CaseInsensitiveOption);
}

int countIn(const QString& text, const QRegularExpression& term)
{
    return static_cast<int>(withoutAccents(text).count(term));
}

} // namespace

ManualSearch::ManualSearch(const QString& typed)
{
    static const QRegularExpression phraseOrWord(R"(["“]([^"”]*)["”]?|([^\s"“”]+))");
    for (const QRegularExpressionMatch& match : phraseOrWord.globalMatch(typed)) {
        if (const QString term = match.captured(match.lastCapturedIndex()).simplified(); !term.isEmpty())
            m_terms.append(patternOf(term));
    }
}

QList<ManualSection> ManualSearch::sections() const
{
    std::multimap<int, ManualSection, std::greater<>> ranked;
    for (const ManualSection& section : manualSections()) {
        if (const int relevance = relevanceOf(section); relevance > 0)
            ranked.emplace(relevance, section);
    }
    QList<ManualSection> found;
    found.reserve(std::ssize(ranked));
    for (const auto& [relevance, section] : ranked)
        found.append(section);
    return found;
}

QList<ManualSearch::Place> ManualSearch::placesIn(const QString& text) const
{
    const QString plain = withoutAccents(text);
    QList<Place> places;
    for (const QRegularExpression& term : m_terms) {
        for (const QRegularExpressionMatch& match : term.globalMatch(plain))
            places.append({static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength())});
    }
    return places;
}

// Zero if a term is missing. A term counts most in the heading, and more in the page's title than in the text.
int ManualSearch::relevanceOf(const ManualSection& section) const
{
    constexpr int mostCounted = 5;
    int relevance = 0;
    for (const QRegularExpression& term : m_terms) {
        const int found = 4 * mostCounted * std::min(countIn(section.heading, term), 1) +
                          mostCounted * std::min(countIn(section.page, term), 1) +
                          std::min(countIn(section.text, term), mostCounted);
        if (found == 0)
            return 0;
        relevance += found;
    }
    return relevance;
}

} // namespace kerf
