#pragma once

#include "manual_search.h"

#include <QTextBrowser>

namespace kerf {

class Theme;

/// Shows one page of the manual, and follows its links.
class ManualPage : public QTextBrowser {
public:
    explicit ManualPage(const Theme& theme);

    /// Marks what the search finds, on this page and the next ones.
    void mark(const ManualSearch& search);

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();
    void fitPictures();
    void markFinds();
    void scrollToHeading(const QString& anchor);

    const Theme& m_theme;
    ManualSearch m_search;
    int m_roomForPictures; ///< In pixels across.
};

} // namespace kerf
