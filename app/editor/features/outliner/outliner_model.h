#pragma once

#include "outline_rows.h"

#include <QAbstractItemModel>
#include <QIcon>
#include <QItemSelection>

namespace kerf {

class Document;

/// The layers, topmost first, each with its groups and objects, topmost first. Joints stand under their bodies.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, HiddenColumn, LockedColumn, ColumnCount };
    using Kind = OutlineRow::Kind;

    explicit OutlinerModel(Document& document);

    /// See `OutlineRows::of`.
    void setFilter(const QString& text);
    bool isFiltered() const { return !m_filter.isEmpty(); }

    /// The index must be valid.
    const OutlineRow& rowAt(const QModelIndex& index) const { return m_outline.rows[index.internalId()]; }
    bool isLayer(const QModelIndex& index) const { return index.isValid() && rowAt(index).kind == Kind::Layer; }
    QModelIndexList indexesOf(Kind kind, const Id& id) const;
    /// The first of them, or an invalid one.
    QModelIndex indexOf(Kind kind, const Id& id) const { return indexesOf(kind, id).value(0); }
    /// The groups and the bodies that have rows under them.
    QModelIndexList branches() const;

    /// A whole group is only its own row, and neighboring rows share a range, which keeps a large selection quick.
    QItemSelection selectionOf(const std::vector<Id>& objects) const;
    std::vector<Id> objectsOf(const QItemSelection& selection) const;
    /// Hides or shows, locks or unlocks, as the column says.
    void toggle(const QModelIndex& index);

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
    void update();
    void rebuild();
    QModelIndex indexOfRow(int row, int column = NameColumn) const;
    QString nameAt(const OutlineRow& row) const;
    QVariant toggleData(const OutlineRow& row, int column, int role) const;
    QVariant layerData(const OutlineRow& row, int role) const;
    bool dropSelection(int onto, bool movesGroups);
    QIcon icon(const char* name) const;

    Document& m_document;
    QString m_filter;
    OutlineRows m_outline;
    bool m_isStale = false;
    mutable std::map<std::string, QIcon> m_icons;
};

} // namespace kerf
