#include "table/vertex_table.h"

#include "table/vertex_model.h"
#include "trace/inspection.h"
#include "trace/subject.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

#include <numeric>

namespace kerf {

VertexTable::VertexTable(Inspection& inspection, const Theme& theme)
    : m_inspection(inspection), m_model(new VertexModel(theme, this))
{
    setObjectName("inspector.table");
    setAccessibleName(tr("Vertices"));
    QTableView::setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setMouseTracking(true);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& chosen) {
        if (!m_isFollowing)
            m_inspection.select(chosen.isEmpty() ? -1 : m_model->pointAt(chosen.first().top()));
    });
    connect(m_model, &VertexModel::modelReset, this, &VertexTable::showHighlight);
    connect(&inspection, &Inspection::highlightChanged, this, &VertexTable::showHighlight);
    connect(&inspection, &Inspection::stageChanged, this, &VertexTable::showHighlight);
}

void VertexTable::refresh()
{
    m_model->setSubject(m_inspection.subject());
}

QString VertexTable::csv() const
{
    return m_model->csv();
}

void VertexTable::showHighlight()
{
    const QScopedValueRollback following(m_isFollowing, true);
    const int lit = m_inspection.lit();
    m_model->setLit(lit);
    const int row = m_model->rowOf(m_inspection.selected());
    if (row < 0) {
        clearSelection();
    } else if (!selectionModel()->isRowSelected(row)) {
        selectRow(row);
        return;
    }
    if (!viewport()->underMouse())
        reveal(lit);
}

void VertexTable::reveal(int point)
{
    if (const int row = m_model->rowOf(point); row >= 0)
        scrollTo(m_model->index(row, std::max(columnAt(0), 0)));
}

// Measuring the contents would cost time at each move of the knife, and make the columns jump.
void VertexTable::shareWidth()
{
    std::vector<int> widths(VertexModel::ColumnCount);
    for (int column = 0; column < VertexModel::ColumnCount; ++column) {
        const QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const QString widest = column == VertexModel::Place ? "#0:0 #0:0" : "-00.00";
        widths[column] = std::max(fontMetrics().horizontalAdvance(title), fontMetrics().horizontalAdvance(widest)) + 7;
    }
    const int spare = std::max(viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0), 0);
    for (int column = 0; column < VertexModel::ColumnCount; ++column)
        setColumnWidth(column, widths[column] + (spare + column) / VertexModel::ColumnCount);
}

bool VertexTable::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove)
        m_inspection.hover(m_model->pointAt(rowAt(static_cast<QMouseEvent*>(event)->position().toPoint().y())));
    else if (event->type() == QEvent::Leave)
        m_inspection.hover(-1);
    else if (event->type() == QEvent::Resize)
        shareWidth();
    const bool isHandled = QTableView::viewportEvent(event);
    // A scroll bar comes up a moment after the rows, and may cover the one that is lit.
    if (event->type() == QEvent::Resize && !viewport()->underMouse())
        reveal(m_inspection.lit());
    return isHandled;
}

bool VertexTable::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy))
        return QTableView::event(event);
    event->accept();
    return true;
}

void VertexTable::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy)) {
        emit copyRequested();
    } else if (event->key() == Qt::Key_Space && currentIndex().isValid()) {
        // The header cannot be reached by keys.
        const QModelIndex current = currentIndex();
        const bool reverses = horizontalHeader()->sortIndicatorSection() == current.column() &&
                              horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        sortByColumn(current.column(), reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
        setCurrentIndex(m_model->index(std::max(currentIndex().row(), 0), current.column()));
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace kerf
