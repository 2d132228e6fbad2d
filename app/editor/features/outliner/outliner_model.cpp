#include "outliner_model.h"

#include "controls/controls.h"
#include "document/document.h"
#include "document/object_names.h"
#include "layer_commands.h"
#include "theme/icons.h"

#include <kerf/level/groups.h>
#include <kerf/level/layers.h>

#include <QGuiApplication>
#include <QMimeData>
#include <QPalette>

namespace kerf {
namespace {

constexpr const char* layerFormat = "application/x-kerf-layer";
constexpr const char* selectionFormat = "application/x-kerf-selection";

} // namespace

OutlinerModel::OutlinerModel(Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this,
            [this](const Patch& patch) { m_isStale = m_isStale || OutlineRows::areChangedBy(patch); });
    connect(&document, &Document::settled, this, &OutlinerModel::update);
    connect(&document, &Document::replaced, this, &OutlinerModel::update);
    connect(&document, &Document::currentLayerChanged, this, &OutlinerModel::update);
    rebuild();
}

void OutlinerModel::setFilter(const QString& text)
{
    m_filter = text.trimmed();
    rebuild();
}

void OutlinerModel::update()
{
    if (m_isStale)
        rebuild();
    else
        emit dataChanged(index(0, NameColumn), index(rowCount() - 1, NameColumn));
}

void OutlinerModel::rebuild()
{
    OutlineRows outline = OutlineRows::of(m_document.level(), m_filter);
    beginResetModel();
    m_isStale = false;
    m_outline = std::move(outline);
    endResetModel();
}

QModelIndex OutlinerModel::indexOfRow(int row, int column) const
{
    return createIndex(m_outline.rows[row].place, column, static_cast<quintptr>(row));
}

QModelIndexList OutlinerModel::indexesOf(Kind kind, const Id& id) const
{
    QModelIndexList indexes;
    if (kind == Kind::Layer) {
        for (int row = 0; row < m_outline.layers; ++row) {
            if (m_outline.rows[row].id == id)
                indexes.append(indexOfRow(row));
        }
        return indexes;
    }
    const auto range = (kind == Kind::Group ? m_outline.ofGroups : m_outline.ofObjects).equal_range(id);
    for (auto entry = range.first; entry != range.second; ++entry)
        indexes.append(indexOfRow(entry->second));
    return indexes;
}

QModelIndexList OutlinerModel::branches() const
{
    QModelIndexList indexes;
    for (int row = m_outline.layers; row < std::ssize(m_outline.rows); ++row) {
        if (!m_outline.rows[row].children.empty())
            indexes.append(indexOfRow(row));
    }
    return indexes;
}

QItemSelection OutlinerModel::selectionOf(const std::vector<Id>& objects) const
{
    const Units units = GroupTree(m_document.level()).unitsOf(objects);
    std::vector<std::pair<int, int>> places;
    const auto add = [&](Kind kind, const Id& id) {
        for (const QModelIndex& found : indexesOf(kind, id)) {
            const OutlineRow& row = rowAt(found);
            const OutlineRow& holder = m_outline.rows[row.parent];
            if (holder.kind != Kind::Object || !m_document.isSelected(holder.id))
                places.emplace_back(row.parent, row.place);
        }
    };
    for (const Id& group : units.groups)
        add(Kind::Group, group);
    for (const Id& object : units.objects)
        add(Kind::Object, object);
    std::sort(places.begin(), places.end());
    QItemSelection selection;
    for (size_t next = 0; next < places.size();) {
        const auto [holder, first] = places[next];
        int last = first;
        while (++next < places.size() && places[next] == std::pair(holder, last + 1))
            ++last;
        const std::vector<int>& children = m_outline.rows[holder].children;
        selection.append({indexOfRow(children[first]), indexOfRow(children[last], LockedColumn)});
    }
    return selection;
}

std::vector<Id> OutlinerModel::objectsOf(const QItemSelection& selection) const
{
    std::vector<Id> objects;
    std::vector<Id> groups;
    for (const QItemSelectionRange& range : selection) {
        for (int place = range.top(); place <= range.bottom(); ++place) {
            const OutlineRow& row = rowAt(index(place, NameColumn, range.parent()));
            if (row.kind != Kind::Layer && row.isOpen)
                (row.kind == Kind::Group ? groups : objects).push_back(row.id);
        }
    }
    const Level& level = m_document.level();
    for (Id& member : GroupTree(level).membersOf(groups)) {
        if (isOpen(level, *findObject(level, member)))
            objects.push_back(std::move(member));
    }
    return objects;
}

void OutlinerModel::toggle(const QModelIndex& index)
{
    // A copy, since the edit builds the rows anew.
    const OutlineRow row = rowAt(index);
    const bool isEye = index.column() == HiddenColumn;
    if (row.kind == Kind::Layer) {
        (isEye ? LayerCommands::toggleHidden : LayerCommands::toggleLocked)(m_document, row.id);
        return;
    }
    const bool value = !(isEye ? row.hidden : row.locked);
    const QString text = isEye ? (value ? tr("Hide") : tr("Show")) : (value ? tr("Lock") : tr("Unlock"));
    m_document.edit(text, [&](Level& level) {
        const std::vector<Id> ids =
            row.kind == Kind::Group ? GroupTree(level).membersOf({row.id}) : std::vector{row.id};
        setObjectFlag(level, ids, isEye ? &Object::hidden : &Object::locked, value);
    });
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return indexOfRow(parent.isValid() ? rowAt(parent).children[row] : row, column);
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const
{
    return child.isValid() && !isLayer(child) ? indexOfRow(rowAt(child).parent) : QModelIndex();
}

int OutlinerModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_outline.layers;
    return parent.column() == NameColumn ? static_cast<int>(rowAt(parent).children.size()) : 0;
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const OutlineRow& row = rowAt(index);
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsDropEnabled;
    flags.setFlag(Qt::ItemNeverHasChildren, row.kind == Kind::Object && row.children.empty());
    if (row.isOpen) {
        flags |= Qt::ItemIsSelectable;
        flags.setFlag(Qt::ItemIsEditable, index.column() == NameColumn);
        flags.setFlag(Qt::ItemIsDragEnabled, !row.id.isEmpty());
    }
    return flags;
}

QIcon OutlinerModel::icon(const char* name) const
{
    QIcon& known = m_icons[name];
    if (known.isNull())
        known = themedIcon(name);
    return known;
}

QString OutlinerModel::nameAt(const OutlineRow& row) const
{
    if (row.kind == Kind::Layer)
        return nameOf(Layer{row.id, row.name});
    if (!row.name.empty())
        return QString::fromStdString(row.name).simplified();
    return row.kind == Kind::Group ? tr("Group") : nameOf(m_document.level(), row.id);
}

QVariant OutlinerModel::toggleData(const OutlineRow& row, int column, int role) const
{
    const bool isEye = column == HiddenColumn;
    if (role == Qt::DecorationRole)
        return icon(isEye ? (row.hidden ? "hidden" : "shown") : (row.locked ? "locked" : "unlocked"));
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return isEye ? (row.hidden ? tr("Hidden") : tr("Shown")) : (row.locked ? tr("Locked") : tr("Not locked"));
    return {};
}

QVariant OutlinerModel::layerData(const OutlineRow& row, int role) const
{
    const bool isCurrent = row.id == m_document.currentLayer();
    if (role == Qt::EditRole)
        return nameAt(row);
    if (role == Qt::DecorationRole)
        return icon(isCurrent ? "layer-current" : "layer");
    if (role == Qt::ToolTipRole)
        return isCurrent ? tr("New objects go to this layer.") : tr("Click to put new objects on this layer.");
    if (role != Qt::FontRole)
        return {};
    QFont font;
    font.setBold(isCurrent);
    return font;
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const OutlineRow& row = rowAt(index);
    if (index.column() != NameColumn)
        return toggleData(row, index.column(), role);
    if (role == Qt::DisplayRole)
        return row.kind == Kind::Object ? nameAt(row) : tr("%1 (%2)").arg(nameAt(row), QString::number(row.objects));
    if (row.kind == Kind::Layer)
        return layerData(row, role);
    switch (role) {
    case Qt::EditRole:
        return QString::fromStdString(row.name);
    case Qt::ToolTipRole:
        return plainTip(QString::fromStdString(row.name));
    case Qt::DecorationRole:
        return icon(row.icon);
    case Qt::ForegroundRole:
        return row.isOpen ? QVariant() : QGuiApplication::palette().placeholderText();
    default:
        return {};
    }
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    // Later, since the edit resets the model under the view that is calling.
    const auto rename = [this, id = rowAt(index).id, kind = rowAt(index).kind, name = value.toString().toStdString()] {
        m_document.edit(kind == Kind::Layer ? tr("Rename Layer") : tr("Rename"), [&](Level& level) {
            if (kind == Kind::Layer)
                changeLayer(level, id, [&](Layer& layer) { layer.name = name; });
            else if (kind == Kind::Group)
                renameGroup(level, id, name);
            else
                renameObjects(level, {id}, name);
        });
    };
    return QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
}

QStringList OutlinerModel::mimeTypes() const
{
    return {layerFormat, selectionFormat};
}

QMimeData* OutlinerModel::mimeData(const QModelIndexList& indexes) const
{
    const auto count = [&](Kind kind) {
        return std::count_if(indexes.begin(), indexes.end(), [&](const auto& at) { return rowAt(at).kind == kind; });
    };
    auto* data = new QMimeData;
    if (count(Kind::Layer) == indexes.size() && !indexes.isEmpty())
        data->setData(layerFormat, QByteArray::fromStdString(rowAt(indexes.first()).id.text));
    else
        data->setData(selectionFormat, count(Kind::Group) > 0 ? "groups" : "objects");
    return data;
}

bool OutlinerModel::dropMimeData(const QMimeData* data, Qt::DropAction, int row, int, const QModelIndex& parent)
{
    int target = parent.isValid() ? static_cast<int>(parent.internalId()) : row < 0 ? rowCount() - 1 : row;
    if (!data->hasFormat(layerFormat)) {
        // Between two layers, the pointer is at the end of the upper one's objects.
        return dropSelection(parent.isValid() || row < 0 ? target : std::max(target - 1, 0),
                             data->data(selectionFormat) == "groups");
    }
    while (parent.isValid() && target >= m_outline.layers)
        target = m_outline.rows[target].parent;
    const Id layer{data->data(layerFormat).toStdString()};
    const bool leavesGapAbove = !parent.isValid() && indexOf(Kind::Layer, layer).row() < target;
    return m_document.edit(tr("Move Layer"), [&](Level& level) { moveLayer(level, layer, target - leavesGapAbove); });
}

bool OutlinerModel::dropSelection(int onto, bool movesGroups)
{
    Id group;
    for (; onto >= m_outline.layers; onto = m_outline.rows[onto].parent) {
        if (m_outline.rows[onto].kind == Kind::Group && group.isEmpty())
            group = m_outline.rows[onto].id;
    }
    const Id layer = m_outline.rows[onto].id;
    const std::vector<Id> ids = m_document.selection();
    return m_document.edit(group.isEmpty() ? tr("Move to Layer") : tr("Move to Group"), [&](Level& level) {
        moveToGroup(level, movesGroups ? GroupTree(level).unitsOf(ids) : Units{.objects = ids}, group);
        moveToLayer(level, ids, layer);
    });
}

} // namespace kerf
