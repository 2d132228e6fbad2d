#pragma once

#include <QList>
#include <QString>
#include <QUrl>

// The manual is built into the program, as the Markdown files of the checkout.

namespace kerf {

/// The text under one heading.
struct ManualSection {
    QUrl url; ///< Its fragment names the heading.
    QString page;
    QString heading;
    QString text; ///< Without markup.
    int depth = 1;
};

/// Such as "docs/drawing.md#snapping".
QUrl manualUrl(const QString& path);

/// What a link to the heading has after its "#", by the rule of the sites that show Markdown.
QString anchorOf(const QString& heading);

/// Of each page that the README leads to, in the order of its table of pages.
const QList<ManualSection>& manualSections();

/// The section on the tool or panel with this object name, or the first page on the editor.
QUrl manualUrlFor(const QString& toolOrPanel);

} // namespace kerf
