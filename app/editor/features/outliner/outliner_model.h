#pragma once

#include <kerf/level/patch.h>

#include <QAbstractItemModel>
#include <QIcon>
#include <QItemSelection>

#include <unordered_map>

namespace kerf {

class Document;

/// The layers, topmost first, each with its objects, topmost first.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, HiddenColumn, LockedColumn, ColumnCount };

    explicit OutlinerModel(Document& document);

    /// Lists only the objects whose name or class holds this text, in any case.
    void setFilter(const QString& text);

    static bool isLayer(const QModelIndex& index) { return index.isValid() && index.internalId() == 0; }
    /// The layer of the row, be it the layer's own or an object's.
    const Layer& layerAt(const QModelIndex& index) const;
    const Id& idAt(const QModelIndex& index) const;
    QModelIndex indexOfLayer(const Id& layer) const;
    QModelIndex indexOfObject(const Id& object) const;
    /// Neighboring rows share a range, which keeps a large selection quick.
    QItemSelection selectionOf(const std::vector<Id>& objects) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction, int row, int column, const QModelIndex& parent) override;

private:
    struct Entry {
        Id id;
        std::string name;
        const char* icon = nullptr;
    };
    struct Group {
        Layer layer;
        std::vector<Entry> entries;
    };

    void noteChange(const Patch& patch);
    void update();
    void rebuild();
    const Group& groupAt(const QModelIndex& index) const;
    QVariant layerData(const Group& group, int column, int role) const;
    QIcon icon(const char* name) const;

    Document& m_document;
    QString m_filter;
    std::vector<Group> m_groups;
    std::unordered_map<Id, std::pair<int, int>> m_places;
    bool m_isStale = false;
    mutable std::map<std::string, QIcon> m_icons;
};

} // namespace kerf
