#pragma once

#include "manual.h"

#include <QRegularExpression>

namespace kerf {

/// What a reader has typed: words, and phrases in quotes. Each is found at the start of any word, whatever its case and
/// accents.
class ManualSearch {
public:
    struct Place {
        int start = 0;
        int length = 0;
    };

    explicit ManualSearch(const QString& typed = {});

    bool isEmpty() const { return m_terms.isEmpty(); }
    /// The sections that hold all the terms, the likeliest first.
    QList<ManualSection> sections() const;
    /// Where any of the terms stands in the text.
    QList<Place> placesIn(const QString& text) const;

private:
    int relevanceOf(const ManualSection& section) const;

    QList<QRegularExpression> m_terms;
};

} // namespace kerf
