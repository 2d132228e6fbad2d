#pragma once

#include <QAbstractTableModel>

#include <memory>

namespace kerf {

class Subject;
class Theme;

/// A row for each point of a subject.
class VertexModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Label, LocalX, LocalY, WorldX, WorldY, Determinant, Group, Place, ColumnCount };

    VertexModel(const Theme& theme, QObject* parent) : QAbstractTableModel(parent), m_theme(theme) {}

    void setSubject(std::shared_ptr<const Subject> subject);
    /// Tints the row of this point.
    void setLit(int point);
    /// Each gives -1 if there is none.
    int pointAt(int row) const;
    int rowOf(int point) const;
    /// In the order shown, with every digit.
    QString csv() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();
    double numberOf(int point, int column) const;
    QString textOf(int point, int column) const;
    QString placeOf(int point) const;

    const Theme& m_theme;
    std::shared_ptr<const Subject> m_subject;
    std::vector<int> m_points;
    int m_lit = -1;
    int m_sortColumn = Label;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

/// C++ for each piece's outline, counter-clockwise in the body's frame.
QString box2dArrays(const Subject& subject);

/// Such as "det(P, Q, V)".
QString determinantName(const Subject& subject);

} // namespace kerf
