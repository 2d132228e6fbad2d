#include "outliner_model.h"

#include "controls/controls.h"
#include "document/document.h"
#include "document/object_names.h"
#include "theme/icons.h"

#include <kerf/level/layers.h>

#include <QGuiApplication>
#include <QMimeData>
#include <QPalette>

namespace kerf {
namespace {

constexpr const char* layerFormat = "application/x-kerf-layer";
constexpr const char* selectionFormat = "application/x-kerf-selection";

const char* iconFor(const Body& body)
{
    if (body.breakable)
        return "object-breakable";
    return body.type == BodyType::Static ? "object-static" : "object-body";
}

const char* iconFor(const Joint&)
{
    return "object-joint";
}

const char* iconFor(const Marker&)
{
    return "object-marker";
}

const char* iconFor(const Image&)
{
    return "object-image";
}

const char* iconFor(const Instance&)
{
    return "object-instance";
}

template <class T>
bool changesList(const std::vector<Change<T>>& changes)
{
    const auto listing = [](const T& object) {
        return std::tuple(std::string_view(object.name), std::string_view(object.className),
                          std::string_view(object.layer.text), object.order, std::string_view(iconFor(object)));
    };
    return std::ranges::any_of(changes, [&](const Change<T>& change) {
        return !change.before || !change.after || listing(*change.before) != listing(*change.after);
    });
}

} // namespace

OutlinerModel::OutlinerModel(Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &OutlinerModel::noteChange);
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

void OutlinerModel::noteChange(const Patch& patch)
{
    m_isStale = m_isStale || (patch.settingsAfter && patch.settingsAfter->layers != patch.settingsBefore->layers) ||
                changesList(patch.bodies) || changesList(patch.joints) || changesList(patch.markers) ||
                changesList(patch.images) || changesList(patch.instances);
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
    const Level& level = m_document.level();
    const auto matches = [this](const auto& object) {
        return m_filter.isEmpty() || nameOf(object).contains(m_filter, Qt::CaseInsensitive) ||
               QString::fromStdString(object.className).contains(m_filter, Qt::CaseInsensitive);
    };
    std::vector<std::pair<const Object*, const char*>> listed;
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects) {
            if (matches(*object))
                listed.emplace_back(object.get(), iconFor(*object));
        }
    });
    std::sort(listed.begin(), listed.end(),
              [](const auto& a, const auto& b) { return comesBefore(*b.first, *a.first); });

    beginResetModel();
    m_isStale = false;
    m_groups.clear();
    m_places.clear();
    std::unordered_map<Id, int> groupOf;
    for (const Layer& layer : layersFromTop(level)) {
        groupOf[layer.id] = static_cast<int>(m_groups.size());
        m_groups.push_back({layer});
    }
    for (const auto& [object, iconName] : listed) {
        const int group = groupOf[groupOf.contains(object->layer) ? object->layer : Id()];
        std::vector<Entry>& entries = m_groups[group].entries;
        m_places[object->id] = {group, static_cast<int>(entries.size())};
        entries.push_back({object->id, object->name, iconName});
    }
    endResetModel();
}

const OutlinerModel::Group& OutlinerModel::groupAt(const QModelIndex& index) const
{
    return m_groups[isLayer(index) ? index.row() : index.internalId() - 1];
}

const Layer& OutlinerModel::layerAt(const QModelIndex& index) const
{
    return groupAt(index).layer;
}

const Id& OutlinerModel::idAt(const QModelIndex& index) const
{
    return isLayer(index) ? layerAt(index).id : groupAt(index).entries[index.row()].id;
}

QModelIndex OutlinerModel::indexOfLayer(const Id& layer) const
{
    const auto found = std::ranges::find_if(m_groups, [&](const Group& group) { return group.layer.id == layer; });
    return index(static_cast<int>(found - m_groups.begin()), NameColumn);
}

QModelIndex OutlinerModel::indexOfObject(const Id& object) const
{
    const auto found = m_places.find(object);
    return found == m_places.end() ? QModelIndex()
                                   : createIndex(found->second.second, NameColumn, found->second.first + 1);
}

QItemSelection OutlinerModel::selectionOf(const std::vector<Id>& objects) const
{
    std::vector<std::pair<int, int>> places;
    for (const Id& id : objects) {
        if (const auto found = m_places.find(id); found != m_places.end())
            places.push_back(found->second);
    }
    std::sort(places.begin(), places.end());
    QItemSelection selection;
    for (size_t next = 0; next < places.size();) {
        const auto [group, first] = places[next];
        int last = first;
        while (++next < places.size() && places[next] == std::pair(group, last + 1))
            ++last;
        selection.append({createIndex(first, NameColumn, group + 1), createIndex(last, LockedColumn, group + 1)});
    }
    return selection;
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.isValid() ? parent.row() + 1 : 0)
                                         : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const
{
    if (!child.isValid() || isLayer(child))
        return {};
    return createIndex(static_cast<int>(child.internalId()) - 1, NameColumn, quintptr{0});
}

int OutlinerModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_groups.size());
    return isLayer(parent) && parent.column() == NameColumn ? static_cast<int>(groupAt(parent).entries.size()) : 0;
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const Layer& layer = layerAt(index);
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsDropEnabled;
    flags.setFlag(Qt::ItemNeverHasChildren, !isLayer(index));
    if (isLayer(index) || (!layer.hidden && !layer.locked)) {
        flags |= Qt::ItemIsSelectable;
        flags.setFlag(Qt::ItemIsEditable, index.column() == NameColumn);
        flags.setFlag(Qt::ItemIsDragEnabled, !idAt(index).isEmpty());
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

QVariant OutlinerModel::layerData(const Group& group, int column, int role) const
{
    const Layer& layer = group.layer;
    const bool isCurrent = layer.id == m_document.currentLayer();
    const bool isDescription = role == Qt::ToolTipRole || role == Qt::AccessibleTextRole;
    if (column == HiddenColumn && role == Qt::DecorationRole)
        return icon(layer.hidden ? "hidden" : "shown");
    if (column == HiddenColumn && isDescription)
        return layer.hidden ? tr("Hidden") : tr("Shown");
    if (column == LockedColumn && role == Qt::DecorationRole)
        return icon(layer.locked ? "locked" : "unlocked");
    if (column == LockedColumn && isDescription)
        return layer.locked ? tr("Locked") : tr("Not locked");
    if (column != NameColumn)
        return {};
    if (role == Qt::DisplayRole)
        return tr("%1 (%2)").arg(nameOf(layer), QString::number(group.entries.size()));
    if (role == Qt::EditRole)
        return nameOf(layer);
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
    const Group& group = groupAt(index);
    if (isLayer(index))
        return layerData(group, index.column(), role);
    if (index.column() != NameColumn)
        return {};
    const Entry& entry = group.entries[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return entry.name.empty() ? nameOf(m_document.level(), entry.id)
                                  : QString::fromStdString(entry.name).simplified();
    case Qt::EditRole:
        return QString::fromStdString(entry.name);
    case Qt::ToolTipRole:
        return plainTip(QString::fromStdString(entry.name));
    case Qt::DecorationRole:
        return icon(entry.icon);
    case Qt::ForegroundRole:
        return group.layer.hidden || group.layer.locked ? QGuiApplication::palette().placeholderText() : QVariant();
    default:
        return {};
    }
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    const Id id = idAt(index);
    const std::string name = value.toString().toStdString();
    // Later, since the edit resets the model under the view that is calling.
    const auto rename = [this, id, name, isOfLayer = isLayer(index)] {
        m_document.edit(isOfLayer ? tr("Rename Layer") : tr("Rename"), [&](Level& level) {
            if (isOfLayer)
                changeLayer(level, id, [&](Layer& layer) { layer.name = name; });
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
    auto* data = new QMimeData;
    if (std::all_of(indexes.begin(), indexes.end(), isLayer) && !indexes.isEmpty())
        data->setData(layerFormat, QByteArray::fromStdString(idAt(indexes.first()).text));
    else
        data->setData(selectionFormat, "selection");
    return data;
}

bool OutlinerModel::dropMimeData(const QMimeData* data, Qt::DropAction, int row, int, const QModelIndex& parent)
{
    const int lastLayer = rowCount() - 1;
    const int target = parent.isValid() ? indexOfLayer(layerAt(parent).id).row() : row < 0 ? lastLayer : row;
    if (data->hasFormat(layerFormat)) {
        const Id layer{data->data(layerFormat).toStdString()};
        const bool leavesGapAbove = !parent.isValid() && indexOfLayer(layer).row() < target;
        return m_document.edit(tr("Move Layer"),
                               [&](Level& level) { moveLayer(level, layer, target - leavesGapAbove); });
    }
    // Between two layers, the pointer is at the end of the upper one's objects.
    const Id layer = m_groups[parent.isValid() || row < 0 ? target : std::max(target - 1, 0)].layer.id;
    return m_document.edit(tr("Move to Layer"),
                           [&](Level& level) { moveToLayer(level, m_document.selection(), layer); });
}

} // namespace kerf
