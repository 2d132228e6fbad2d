#pragma once

#include <QCoreApplication>
#include <QTreeWidget>

namespace kerf {

class ManualSearch;

/// Lists the manual's sections under their pages: all of them, or those that a search has found.
class ManualContents : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(kerf::ManualContents)

public:
    ManualContents();

    /// Called when the reader picks a section.
    std::function<void(const QUrl&)> chosen;

    void list(const ManualSearch& search);
    void chooseLikeliest();
    /// Makes that section's row the current one, without choosing it.
    void follow(const QUrl& url);

private:
    QTreeWidgetItem* m_likeliest = nullptr;
};

} // namespace kerf
