#include "table/vertex_model.h"

#include "canvas/marks.h"
#include "theme/theme.h"
#include "trace/subject.h"

#include <kerf/geometry/fixtures.h>

#include <array>
#include <charconv>

namespace kerf {
namespace {

bool isNumeric(int column)
{
    return column >= VertexModel::LocalX && column <= VertexModel::Determinant;
}

// About four digits, so that the columns can be narrow.
QString cellNumber(double value)
{
    const double size = std::abs(value);
    if (size >= 1000)
        return QString::number(value, 'f', 0);
    return shortNumber(value, size >= 1 ? 4 : size >= 0.1 ? 3 : size >= 0.01 ? 2 : 1);
}

QString floatLiteral(double value)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<float>(value + 0.0)).ptr;
    const QString text = QString::fromLatin1(digits.data(), end - digits.data());
    return text + (text.contains('.') || text.contains('e') ? "f" : ".0f");
}

} // namespace

void VertexModel::setSubject(std::shared_ptr<const Subject> subject)
{
    beginResetModel();
    m_subject = std::move(subject);
    arrange();
    endResetModel();
}

void VertexModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    setSubject(m_subject);
}

void VertexModel::arrange()
{
    m_points = m_subject ? m_subject->listed() : std::vector<int>();
    if (m_sortColumn == Place) {
        std::ranges::stable_sort(m_points, {}, [&](int point) {
            const std::vector<PointPlace>& places = m_subject->places(point);
            return places.empty() ? PointPlace{std::numeric_limits<int>::max()} : places.front();
        });
    } else if (m_sortColumn > Label) {
        std::ranges::stable_sort(m_points, {}, [&](int point) { return numberOf(point, m_sortColumn); });
    }
    if (m_sortOrder == Qt::DescendingOrder)
        std::reverse(m_points.begin(), m_points.end());
}

void VertexModel::setLit(int point)
{
    for (const int row : {rowOf(std::exchange(m_lit, point)), rowOf(point)}) {
        if (row >= 0)
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1), {Qt::BackgroundRole});
    }
}

int VertexModel::pointAt(int row) const
{
    return row >= 0 && row < rowCount() ? m_points[row] : -1;
}

int VertexModel::rowOf(int point) const
{
    const auto found = std::ranges::find(m_points, point);
    return found == m_points.end() ? -1 : static_cast<int>(found - m_points.begin());
}

int VertexModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_points.size());
}

int VertexModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

double VertexModel::numberOf(int point, int column) const
{
    if (column == Determinant)
        return m_subject->determinant(point);
    if (column == Group)
        return static_cast<double>(m_subject->side(point));
    const Vec2 at = column <= LocalY ? m_subject->local(point) : m_subject->world(point);
    return column == LocalX || column == WorldX ? at.x : at.y;
}

QString VertexModel::placeOf(int point) const
{
    const CutTrace& trace = m_subject->trace();
    QStringList places;
    for (const auto& [piece, slot] : m_subject->places(point))
        places.append((trace.usedConvexMethod || !m_subject->isCut() ? QString() : QString("#%1:").arg(piece + 1)) +
                      QString::number(slot));
    return places.isEmpty() ? tr("hole") : places.join(trace.usedConvexMethod ? " | " : " ");
}

QString VertexModel::textOf(int point, int column) const
{
    if (column == Label)
        return m_subject->label(point);
    if (column == Place)
        return placeOf(point);
    if (column != Group)
        return cellNumber(numberOf(point, column));
    if (!m_subject->isCut())
        return {};
    if (m_subject->side(point) == Side::On)
        return tr("both");
    return m_subject->side(point) == Side::Left ? tr("left") : tr("right");
}

QVariant VertexModel::data(const QModelIndex& index, int role) const
{
    const int point = pointAt(index.row());
    const int column = index.column();
    if (point < 0)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return textOf(point, column);
    case Qt::ToolTipRole:
        return isNumeric(column) ? QString::fromStdString(exactText(numberOf(point, column))) : textOf(point, column);
    case Qt::TextAlignmentRole:
        return headerData(column, Qt::Horizontal, role);
    case Qt::ForegroundRole:
        if (m_subject->isCut() && (column == Label || column == Determinant || column == Group))
            return colorOf(m_subject->side(point), m_theme.colors());
        return {};
    case Qt::BackgroundRole:
        return point == m_lit ? withAlpha(m_theme.colors().accent, 0.2) : QVariant();
    default:
        return {};
    }
}

QVariant VertexModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (isNumeric(section) ? Qt::AlignRight : Qt::AlignHCenter));
    if (role == Qt::DisplayRole)
        return QStringList{tr("Vertex"), "x", "y", tr("World x"), tr("World y"), "det", tr("Group"), tr("Place")}.value(
            section);
    if (role != Qt::ToolTipRole || section == Label)
        return {};
    if (section <= WorldY)
        return section <= LocalY ? tr("In the body's frame, in meters") : tr("In the world, in meters");
    if (section == Determinant)
        return m_subject ? determinantName(*m_subject) : QString();
    return section == Group ? tr("The side of the cut")
                            : tr("The slot in each piece's counter-clockwise order, from 0");
}

QString VertexModel::csv() const
{
    QStringList cells;
    for (int column = 0; column < ColumnCount; ++column)
        cells.append(headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    QString text = cells.join(',') + '\n';
    for (const int point : m_points) {
        for (int column = 0; column < ColumnCount; ++column)
            cells[column] =
                isNumeric(column) ? QString::fromStdString(exactText(numberOf(point, column))) : textOf(point, column);
        text += cells.join(',') + '\n';
    }
    return text;
}

QString box2dArrays(const Subject& subject)
{
    const CutTrace& trace = subject.trace();
    QStringList arrays;
    const auto add = [&](const QString& name, const std::vector<int>& ring) {
        QString text;
        if (!keepsRule(subject.localRing(ring)))
            text = "// " + VertexModel::tr("Not safe as one fixture: export the level to get its fixtures.") + '\n';
        text += QString("b2Vec2 %1[%2] = {\n").arg(name).arg(ring.size());
        for (const int point : ring) {
            const Vec2 at = subject.local(point);
            text += QString("    b2Vec2(%1, %2), // %3\n")
                        .arg(floatLiteral(at.x), floatLiteral(at.y), subject.label(point));
        }
        arrays.append(text + "};\n");
    };
    for (size_t i = 0; i < trace.pieces.size(); ++i) {
        const PieceTrace& piece = trace.pieces[i];
        QString name = subject.isCut() ? "piece" + QString::number(i + 1) : "vertices";
        if (subject.isCut() && trace.usedConvexMethod)
            name = piece.side == Side::Left ? "left" : "right";
        add(name, piece.order);
        for (size_t hole = 0; hole < piece.holes.size(); ++hole)
            add(name + "Hole" + QString::number(hole + 1), piece.holes[hole]);
    }
    return arrays.join('\n');
}

QString determinantName(const Subject& subject)
{
    if (subject.basis() == Subject::Basis::Corner)
        return VertexModel::tr("det(before, V, after)");
    const std::vector<int>& ends = subject.isCut() ? subject.trace().cutPoints : subject.trace().pieces.front().sorted;
    return QString("det(%1, %2, V)").arg(subject.label(ends.front()), subject.label(ends.back()));
}

} // namespace kerf
