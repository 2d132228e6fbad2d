#include "manual_contents.h"

#include "controls/controls.h"
#include "manual_search.h"

namespace kerf {
namespace {

QUrl urlOf(const QTreeWidgetItem& row)
{
    return row.data(0, Qt::UserRole).toUrl();
}

QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& title, const QUrl& url)
{
    auto* row = new QTreeWidgetItem(parent, {title});
    row->setData(0, Qt::UserRole, url);
    row->setToolTip(0, plainTip(title));
    row->setSizeHint(0, {0, row->treeWidget()->fontMetrics().height() + 6});
    return row;
}

} // namespace

ManualContents::ManualContents()
{
    setObjectName("manual.sections");
    setAccessibleName(tr("Contents"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row && urlOf(*row).isValid())
            chosen(urlOf(*row));
    });
}

void ManualContents::list(const ManualSearch& search)
{
    const QSignalBlocker blocker(this);
    clear();
    m_likeliest = nullptr;
    QHash<QUrl, QTreeWidgetItem*> pages;
    for (const ManualSection& section : search.isEmpty() ? manualSections() : search.sections()) {
        const QUrl pageUrl = section.url.adjusted(QUrl::RemoveFragment);
        QTreeWidgetItem*& page = pages[pageUrl];
        if (!page)
            page = addRow(invisibleRootItem(), section.page, pageUrl);
        QTreeWidgetItem* row = section.depth == 1 ? page : addRow(page, section.heading, section.url);
        m_likeliest = m_likeliest ? m_likeliest : row;
    }
    if (!search.isEmpty())
        expandAll();
    if (!m_likeliest)
        addRow(invisibleRootItem(), tr("No section has all these words."), {})->setDisabled(true);
}

void ManualContents::chooseLikeliest()
{
    setCurrentItem(m_likeliest);
}

void ManualContents::follow(const QUrl& url)
{
    const QSignalBlocker blocker(this);
    for (QTreeWidgetItemIterator row(this); *row; ++row) {
        if (urlOf(**row) == url)
            return setCurrentItem(*row);
    }
}

} // namespace kerf
