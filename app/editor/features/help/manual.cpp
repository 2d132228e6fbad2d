#include "manual.h"

#include <kerf/formats/files.h>

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

#include <map>

namespace kerf {
namespace {

QString markdownAt(const QUrl& page)
{
    return QString::fromUtf8(readFile(':' + page.path()));
}

QList<QUrl> pagesLinkedIn(const QString& markdown, const QUrl& base)
{
    static const QRegularExpression link(R"(\]\(([\w./-]+\.md)[#)])");
    QList<QUrl> pages;
    for (const QRegularExpressionMatch& match : link.globalMatch(markdown))
        pages.append(base.resolved(match.captured(1)));
    return pages;
}

QList<ManualSection> sectionsOf(const QUrl& page)
{
    QTextDocument document;
    document.setMarkdown(markdownAt(page));
    QList<ManualSection> sections;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (const int depth = block.blockFormat().headingLevel(); depth > 0) {
            QUrl url = page;
            url.setFragment(anchorOf(block.text()));
            sections.append({url, sections.isEmpty() ? block.text() : sections.first().page, block.text(), {}, depth});
        } else if (!sections.isEmpty()) {
            sections.last().text += block.text() + ' ';
        }
    }
    return sections;
}

QList<ManualSection> readManual()
{
    const QUrl readme = manualUrl("README.md");
    QList<QUrl> pending = pagesLinkedIn(markdownAt(readme).section("## Manual", 1), readme);
    QList<QUrl> seen{readme};
    QList<ManualSection> sections = sectionsOf(readme);
    while (!pending.isEmpty()) {
        const QUrl page = pending.takeFirst();
        if (seen.contains(page) || !QFile::exists(':' + page.path()))
            continue;
        seen.append(page);
        sections += sectionsOf(page);
        pending += pagesLinkedIn(markdownAt(page), page);
    }
    return sections;
}

} // namespace

QUrl manualUrl(const QString& path)
{
    return {"qrc:/manual/" + path};
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

const QList<ManualSection>& manualSections()
{
    static const QList<ManualSection> sections = readManual();
    return sections;
}

QUrl manualUrlFor(const QString& toolOrPanel)
{
    static const std::map<QString, QStringList> subjects{
        {"breakables.md#edit-the-steps", {"breakable"}},
        {"breakables.md#paint-regions", {"regions"}},
        {"breakables.md#shatter-a-body", {"shatter"}},
        {"breakables.md#work-on-pieces-and-bonds", {"pieces"}},
        {"classes.md", {"classes"}},
        {"classes.md#areas-and-paths", {"area", "path"}},
        {"drawing.md#curves", {"freehand"}},
        {"drawing.md#drawing", {"rectangle", "circle", "regularPolygon", "polygon", "chain", "hole", "carve"}},
        {"drawing.md#selecting-and-transforming", {"select"}},
        {"drawing.md#vertices", {"vertices"}},
        {"editor.md#the-knife", {"knife"}},
        {"inspector.md", {"inspector"}},
        {"instances.md#instances", {"instance"}},
        {"instances.md#markers", {"marker"}},
        {"joints.md", {"revolute", "prismatic", "distance", "weld", "wheel"}},
        {"materials.md", {"materials"}},
        {"palette.md", {"palette", "stamp"}},
        {"panels.md#history", {"history"}},
        {"panels.md#outliner", {"outliner"}},
        {"panels.md#problems", {"problems"}},
        {"panels.md#properties", {"properties"}},
        {"play-test.md", {"play"}},
        {"play-test.md#shots", {"shots"}},
        {"play-test.md#the-timeline", {"timeline"}},
        {"ropes.md", {"rope"}},
        {"textures.md#textures", {"texture"}},
    };
    for (const auto& [section, names] : subjects) {
        if (names.contains(toolOrPanel))
            return manualUrl("docs/" + section);
    }
    return manualUrl("docs/editor.md");
}

} // namespace kerf
