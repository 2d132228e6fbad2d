#include "outliner.h"

#include "controls/controls.h"
#include "layer_commands.h"
#include "outliner_model.h"
#include "shell.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeView>
#include <QVBoxLayout>

#include <set>

namespace kerf {
namespace {

using Kind = OutlineRow::Kind;
using RowKey = std::pair<Kind, Id>;

// The eye and the lock of an object show only where they are set or about to be used, which keeps the list calm.
class ToggleDelegate : public QStyledItemDelegate {
public:
    ToggleDelegate(const OutlinerModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const OutlineRow& row = m_model.rowAt(index);
        const bool isSet = index.column() == OutlinerModel::HiddenColumn ? row.hidden : row.locked;
        if (row.kind != Kind::Layer && !isSet &&
            !option->state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Selected))
            option->icon = {};
    }

private:
    const OutlinerModel& m_model;
};

// The rows of objects mirror the document's selection. A layer's row is selected only while no object's is.
class OutlinerTree : public QTreeView {
public:
    OutlinerTree(Context& context, LayerCommands layers, QList<QAction*> objectMenu)
        : m_context(context), m_layers(std::move(layers)), m_objectMenu(std::move(objectMenu)),
          m_document(context.document), m_model(context.document)
    {
        setObjectName("outliner.tree");
        setAccessibleName(OutlinerModel::tr("Layers and objects"));
        setModel(&m_model);
        auto* toggles = new ToggleDelegate(m_model, this);
        setItemDelegateForColumn(OutlinerModel::HiddenColumn, toggles);
        setItemDelegateForColumn(OutlinerModel::LockedColumn, toggles);
        viewport()->setAttribute(Qt::WA_Hover);
        setUniformRowHeights(true);
        setSelectionMode(ExtendedSelection);
        setEditTriggers(EditKeyPressed | DoubleClicked);
        setExpandsOnDoubleClick(false);
        setDragDropMode(InternalMove);
        setIndentation(14);
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        header()->hide();
        header()->setStretchLastSection(false);
        header()->setMinimumSectionSize(1);
        header()->setDefaultSectionSize(24);
        header()->setSectionResizeMode(OutlinerModel::NameColumn, QHeaderView::Stretch);

        connect(&m_model, &OutlinerModel::modelAboutToBeReset, this, &OutlinerTree::rememberPlace);
        connect(&m_model, &OutlinerModel::modelReset, this, &OutlinerTree::restorePlace);
        connect(&m_document, &Document::selectionChanged, this, [this] { showSelection(true); });
        connect(&m_document, &Document::currentLayerChanged, this, &OutlinerTree::showCurrentLayer);
        connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& row) { rememberFold(row, false); });
        connect(this, &QTreeView::expanded, this, [this](const QModelIndex& row) { rememberFold(row, true); });
        connect(m_layers.add, &QAction::triggered, this, &OutlinerTree::renameNewLayer);
        restorePlace();
    }

    void setFilter(const QString& text) { m_model.setFilter(text); }

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override
    {
        // The base class works out the area of each range, which is slow for thousands.
        if (m_isSyncing) {
            viewport()->update();
            return;
        }
        QTreeView::selectionChanged(selected, deselected);
        const std::vector<Id> ids = m_model.objectsOf(selectionModel()->selection());
        // Turning to a layer keeps the selection, so that it can be moved there.
        if (ids.empty() && m_model.isLayer(currentIndex()))
            return;
        const QScopedValueRollback syncing(m_isSyncing, true);
        m_document.select(ids);
        if (const QItemSelection rows = selectionModel()->selection(); rows.size() == 1 && rows.first().height() == 1)
            m_context.canvas.reveal(m_context.scene.boundsOf(ids));
    }

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override
    {
        QTreeView::currentChanged(current, previous);
        if (!m_isSyncing && m_model.isLayer(current))
            m_document.setCurrentLayer(m_model.rowAt(current).id);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (!toggleAt(*event))
            QTreeView::mousePressEvent(event);
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override
    {
        if (!toggleAt(*event))
            QTreeView::mouseDoubleClickEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (!m_pressedToggle || event->buttons() == Qt::NoButton)
            QTreeView::mouseMoveEvent(event);
    }

    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride && deletesLayer(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        return QTreeView::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (deletesLayer(*event))
            m_layers.remove->trigger();
        else if (event->key() == Qt::Key_F2)
            rename();
        else
            QTreeView::keyPressEvent(event);
    }

    void contextMenuEvent(QContextMenuEvent* event) override
    {
        QMenu menu(this);
        const bool canRename = m_model.flags(currentIndex().siblingAtColumn(0)).testFlag(Qt::ItemIsEditable);
        menu.addAction(OutlinerModel::tr("Rename") + "\tF2", this, &OutlinerTree::rename)->setEnabled(canRename);
        menu.addSeparator();
        menu.addActions(m_model.isLayer(currentIndex()) ? m_layers.menu : m_objectMenu);
        menu.exec(event->globalPos());
    }

private:
    bool deletesLayer(const QKeyEvent& key) const { return isDeleteKey(key) && m_model.isLayer(currentIndex()); }

    void rename()
    {
        const QModelIndex name = currentIndex().siblingAtColumn(0);
        if (state() != EditingState && m_model.flags(name).testFlag(Qt::ItemIsEditable))
            edit(name);
    }

    void renameNewLayer()
    {
        if (viewport()->visibleRegion().isEmpty())
            return;
        setFocus();
        showCurrentLayer();
        rename();
    }

    bool toggleAt(const QMouseEvent& event)
    {
        const QModelIndex index = indexAt(event.position().toPoint());
        m_pressedToggle = event.button() == Qt::LeftButton && index.column() > 0;
        if (m_pressedToggle)
            m_model.toggle(index);
        return m_pressedToggle;
    }

    RowKey keyAt(const QModelIndex& index) const { return {m_model.rowAt(index).kind, m_model.rowAt(index).id}; }

    // Layers start unfolded, and all else folded. What a filter unfolds is not remembered.
    void rememberFold(const QModelIndex& index, bool isUnfolded)
    {
        if (m_model.isFiltered())
            return;
        if (isUnfolded == m_model.isLayer(index))
            m_refolded.erase(keyAt(index));
        else
            m_refolded.insert(keyAt(index));
    }

    void rememberPlace()
    {
        m_scroll = verticalScrollBar()->value();
        const bool isOnObject = currentIndex().isValid() && !m_model.isLayer(currentIndex());
        m_current = isOnObject ? keyAt(currentIndex()) : RowKey(Kind::Object, {});
    }

    void restorePlace()
    {
        // With a layout pending, unfolding a row only notes it.
        scheduleDelayedItemsLayout();
        for (int row = 0; row < m_model.rowCount(); ++row) {
            const QModelIndex layer = m_model.index(row, 0);
            setExpanded(layer, m_model.isFiltered() || !m_refolded.contains(keyAt(layer)));
        }
        for (const QModelIndex& branch : m_model.branches()) {
            if (m_model.isFiltered() || m_refolded.contains(keyAt(branch)))
                expand(branch);
        }
        showSelection(false);
        // After Group, the row to rename is that of the new group.
        const QItemSelection selected = selectionModel()->selection();
        QModelIndex current = m_model.indexOf(m_current.first, m_current.second);
        if (current.isValid() && !selected.isEmpty() && !selected.contains(current))
            current = selected.first().topLeft();
        makeCurrent(current.isValid() ? current : m_model.indexOf(Kind::Layer, m_document.currentLayer()), false);
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(m_scroll);
    }

    void makeCurrent(const QModelIndex& index, bool scrollsToIt = true)
    {
        const QScopedValueRollback syncing(m_isSyncing, true);
        // Scrolling to a row unfolds all around it. That is welcome for a group, but not for a layer.
        QModelIndex layer = index;
        while (layer.parent().isValid())
            layer = layer.parent();
        setAutoScroll(scrollsToIt && (layer == index || isExpanded(layer)));
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        setAutoScroll(true);
    }

    void showCurrentLayer()
    {
        const QModelIndex layer = m_model.indexOf(Kind::Layer, m_document.currentLayer());
        if (currentIndex().siblingAtColumn(0) != layer) {
            showSelection(false);
            makeCurrent(layer);
        }
    }

    void showSelection(bool scrollsToIt)
    {
        if (m_isSyncing)
            return;
        const QScopedValueRollback syncing(m_isSyncing, true);
        const QItemSelection rows = m_model.selectionOf(m_document.selection());
        selectionModel()->clearSelection();
        selectionModel()->select(rows, QItemSelectionModel::Select);
        if (scrollsToIt && !rows.isEmpty() && !rows.contains(currentIndex()))
            makeCurrent(rows.first().topLeft());
    }

    Context& m_context;
    LayerCommands m_layers;
    QList<QAction*> m_objectMenu;
    Document& m_document;
    OutlinerModel m_model;
    std::set<RowKey> m_refolded; ///< The rows that are not as they start.
    RowKey m_current{Kind::Object, {}};
    int m_scroll = 0;
    bool m_isSyncing = false;
    bool m_pressedToggle = false;
};

} // namespace

void addOutliner(Context& context, const QList<QAction*>& objectMenu)
{
    const LayerCommands layers = LayerCommands::addTo(context);
    auto* tree = new OutlinerTree(context, layers, objectMenu);
    auto* filter = new QLineEdit;
    filter->setObjectName("outliner.filter");
    filter->setAccessibleName(OutlinerModel::tr("Filter by name or class"));
    filter->setPlaceholderText(filter->accessibleName());
    filter->setClearButtonEnabled(true);
    QObject::connect(filter, &QLineEdit::textChanged, tree, &OutlinerTree::setFilter);
    QWidget* top = sideBySide(QList<QWidget*>{filter} + iconButtons(layers.buttons, QSize()));
    top->layout()->setContentsMargins(4, 3, 4, 3);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(top);
    column->addWidget(tree);
    context.docks.add({.id = "outliner", .title = OutlinerModel::tr("Outliner"), .place = DockPlace::RightTop}, panel);
}

} // namespace kerf
