#pragma once

#include <QTextBrowser>

namespace kerf {

class Theme;

/// Shows one page of the manual, and follows its links.
class ManualPage : public QTextBrowser {
public:
    explicit ManualPage(const Theme& theme);

    /// Marks each of the words wherever it stands, on this page and the next ones.
    void markWords(const QString& words);

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;

private:
    void typeset();
    void markWords();
    void scrollToHeading(const QString& anchor);

    const Theme& m_theme;
    QStringList m_words;
};

} // namespace kerf
