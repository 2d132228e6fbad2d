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
#include <QTreeView>
#include <QVBoxLayout>

#include <set>

namespace kerf {
namespace {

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
        connect(this, &QTreeView::collapsed, this,
                [this](const QModelIndex& row) { m_collapsed.insert(m_model.idAt(row)); });
        connect(this, &QTreeView::expanded, this,
                [this](const QModelIndex& row) { m_collapsed.erase(m_model.idAt(row)); });
        connect(m_layers.add, &QAction::triggered, this, &OutlinerTree::renameNewLayer);
        restorePlace();
    }

    void setFilter(const QString& text)
    {
        if (!text.isEmpty())
            m_collapsed.clear();
        m_model.setFilter(text);
    }

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override
    {
        // The base class works out the area of each range, which is slow for thousands.
        if (m_isSyncing) {
            viewport()->update();
            return;
        }
        QTreeView::selectionChanged(selected, deselected);
        std::vector<Id> ids;
        for (const QItemSelectionRange& range : selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row) {
                const QModelIndex index = m_model.index(row, 0, range.parent());
                if (!OutlinerModel::isLayer(index) && m_model.flags(index).testFlag(Qt::ItemIsSelectable))
                    ids.push_back(m_model.idAt(index));
            }
        }
        // Turning to a layer keeps the selection, so that it can be moved there.
        if (ids.empty() && OutlinerModel::isLayer(currentIndex()))
            return;
        const QScopedValueRollback syncing(m_isSyncing, true);
        m_document.select(ids);
        if (ids.size() == 1)
            m_context.canvas.reveal(m_context.scene.boundsOf(ids));
    }

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override
    {
        QTreeView::currentChanged(current, previous);
        if (!m_isSyncing && OutlinerModel::isLayer(current))
            m_document.setCurrentLayer(m_model.idAt(current));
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
        menu.addActions(OutlinerModel::isLayer(currentIndex()) ? m_layers.menu : m_objectMenu);
        menu.exec(event->globalPos());
    }

private:
    bool deletesLayer(const QKeyEvent& key) const { return isDeleteKey(key) && OutlinerModel::isLayer(currentIndex()); }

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
        m_pressedToggle = event.button() == Qt::LeftButton && OutlinerModel::isLayer(index) && index.column() > 0;
        if (m_pressedToggle) {
            const auto toggle = index.column() == OutlinerModel::HiddenColumn ? LayerCommands::toggleHidden
                                                                              : LayerCommands::toggleLocked;
            toggle(m_document, Id(m_model.idAt(index)));
        }
        return m_pressedToggle;
    }

    void rememberPlace()
    {
        m_scroll = verticalScrollBar()->value();
        const bool isOnObject = currentIndex().isValid() && !OutlinerModel::isLayer(currentIndex());
        m_currentObject = isOnObject ? m_model.idAt(currentIndex()) : Id();
    }

    void restorePlace()
    {
        for (int row = 0; row < m_model.rowCount(); ++row)
            setExpanded(m_model.index(row, 0), !m_collapsed.contains(m_model.idAt(m_model.index(row, 0))));
        showSelection(false);
        const QModelIndex object = m_model.indexOfObject(m_currentObject);
        makeCurrent(object.isValid() ? object : m_model.indexOfLayer(m_document.currentLayer()));
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(m_scroll);
    }

    void makeCurrent(const QModelIndex& index)
    {
        const QScopedValueRollback syncing(m_isSyncing, true);
        // Scrolling to a row would unfold its layer.
        setAutoScroll(!index.parent().isValid() || isExpanded(index.parent()));
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        setAutoScroll(true);
    }

    void showCurrentLayer()
    {
        const QModelIndex layer = m_model.indexOfLayer(m_document.currentLayer());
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
    std::set<Id> m_collapsed;
    Id m_currentObject;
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
