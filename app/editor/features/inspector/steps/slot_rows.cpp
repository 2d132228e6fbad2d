#include "steps/slot_rows.h"

#include "canvas/marks.h"
#include "theme/theme.h"
#include "trace/subject.h"

#include <QCoreApplication>
#include <QPainter>

namespace kerf {
namespace {

constexpr double cellHeight = 20;
constexpr double rowPitch = 25;

class SlotRows {
    Q_DECLARE_TR_FUNCTIONS(kerf::SlotRows)

public:
    static std::vector<SlotRow> of(const Subject& subject, const Stage& stage)
    {
        using Kind = Stage::Kind;
        const CutTrace& trace = subject.trace();
        if (stage.piece >= 0)
            return ordering(trace.pieces[stage.piece], stage);
        if (stage.kind == Kind::Result)
            return results(subject);
        if (stage.kind == Kind::Crossing || stage.kind == Kind::Chords || subject.basis() != Subject::Basis::Cut) {
            SlotRow row{tr("Crossings"), Side::On, trace.cutPoints, stage.done - 1};
            if (stage.kind == Kind::Crossing)
                std::fill(row.points.begin() + stage.done, row.points.end(), -1);
            return {row};
        }
        return {group(subject, stage, Side::Left), group(subject, stage, Side::Right)};
    }

private:
    static QString nameOf(Side side) { return side == Side::Left ? tr("Left") : tr("Right"); }

    static SlotRow group(const Subject& subject, const Stage& stage, Side side)
    {
        const std::vector<int>& cutPoints = subject.trace().cutPoints;
        SlotRow row{nameOf(side), side, {cutPoints.front()}};
        if (stage.kind != Stage::Kind::RayIn)
            row.points.push_back(cutPoints.back());
        for (int i = 0; stage.kind == Stage::Kind::Determinant && i < stage.done; ++i) {
            if (subject.side(subject.listed()[i]) == side)
                row.points.push_back(subject.listed()[i]);
        }
        row.current = static_cast<int>(row.points.size()) - 1;
        return row;
    }

    static std::vector<SlotRow> ordering(const PieceTrace& piece, const Stage& stage)
    {
        SlotRow filling{tr("Slots"), piece.side, std::vector<int>(piece.order.size(), -1), -1, 0, true};
        for (int i = 0; i < stage.done; ++i)
            filling.points[piece.steps[i].slot] = piece.steps[i].point;
        if (stage.point >= 0)
            filling.current = piece.steps[stage.done - 1].slot;
        if (piece.sorted.empty())
            return {filling};
        return {{tr("By x"), piece.side, piece.sorted, stage.point >= 0 ? stage.done - 1 : -1, stage.done}, filling};
    }

    static std::vector<SlotRow> results(const Subject& subject)
    {
        const std::vector<PieceTrace>& pieces = subject.trace().pieces;
        std::vector<SlotRow> rows;
        for (size_t i = 0; i < std::min<size_t>(pieces.size(), 2); ++i) {
            const QString name = subject.trace().usedConvexMethod ? nameOf(pieces[i].side) : tr("Piece %1").arg(i + 1);
            rows.push_back({subject.isCut() ? name : tr("Slots"), pieces[i].side, pieces[i].order});
        }
        return rows;
    }
};

} // namespace

std::vector<SlotRow> slotRowsOf(const Subject& subject, const Stage& stage)
{
    return SlotRows::of(subject, stage);
}

QString textOf(const SlotRow& row, const Subject& subject)
{
    QStringList cells;
    for (const int point : row.points)
        cells.append(point < 0 ? "." : subject.label(point));
    return cells.join(' ');
}

QRectF SlotPicture::Line::cell(int index) const
{
    return {area.left() + (index - first) * cellWidth + 0.5, area.top() + 0.5, cellWidth - 3, cellHeight - 1};
}

SlotPicture::SlotPicture(const Subject& subject, const Stage& stage, const QRectF& area, const QFont& font)
    : m_subject(subject), m_area(area)
{
    const QFontMetricsF metrics(font);
    std::vector<SlotRow> rows = slotRowsOf(subject, stage);
    double indent = 44;
    for (const SlotRow& row : rows)
        indent = std::max(indent, std::ceil(metrics.horizontalAdvance(row.caption)) + 8);
    const double narrowest =
        std::ceil(metrics.horizontalAdvance(subject.label(subject.listed()[subject.trace().vertexCount - 1]))) + 12;
    for (SlotRow& row : rows) {
        Line line{
            std::move(row),
            {area.left() + indent, area.top() + 1 + m_lines.size() * rowPitch, area.width() - indent, cellHeight}};
        const int size = static_cast<int>(line.row.points.size());
        line.cellWidth = std::clamp(std::floor(line.area.width() / size), narrowest, std::max(narrowest, 30.0));
        line.count = std::clamp(static_cast<int>(line.area.width() / line.cellWidth), 1, size);
        line.first = std::clamp(line.row.current - line.count / 2, 0, size - line.count);
        if (line.row.current >= 0 && line.row.points[line.row.current] != stage.point)
            line.row.current = -1;
        m_lines.push_back(std::move(line));
    }
}

void SlotPicture::paintCell(QPainter& painter, const Line& line, int index, const Colors& colors, int litPoint) const
{
    const int point = line.row.points[index];
    const QColor color = colorOf(line.row.side, colors);
    const bool isCurrent = index == line.row.current;
    const bool isDone = index < line.row.doneCells && !isCurrent;
    if (point < 0)
        painter.setPen(QPen(colors.faintInk, 1, Qt::DotLine));
    else
        painter.setPen(point == litPoint ? QPen(colors.accent, 2) : QPen(withAlpha(color, isDone ? 0.25 : 0.7), 1));
    painter.setBrush(point < 0 || isDone ? QBrush()
                                         : QBrush(isCurrent ? color : mixed(colors.background, color, 0.18)));
    painter.drawRoundedRect(line.cell(index), 3, 3);
    painter.setPen(isCurrent ? colors.background : isDone ? colors.faintInk : colors.ink);
    if (point >= 0)
        painter.drawText(line.cell(index), Qt::AlignCenter, m_subject.label(point));
}

void SlotPicture::paintOverview(QPainter& painter, const Line& line, const Colors& colors)
{
    const std::vector<int>& points = line.row.points;
    const double unit = (line.count * line.cellWidth - 2) / static_cast<double>(points.size());
    const auto fill = [&](double from, double to, const QColor& color) {
        painter.fillRect(
            QRectF(line.area.left() + from * unit, line.area.bottom() + 1, std::max((to - from) * unit, 2.0), 2),
            color);
    };
    fill(0, points.size(), withAlpha(colorOf(line.row.side, colors), 0.6));
    if (const auto gap = std::ranges::find(points, -1); gap != points.end())
        fill(gap - points.begin(), gap - points.begin() + std::ranges::count(points, -1), colors.majorGrid);
    fill(line.first, line.first + line.count, colors.ink);
}

void SlotPicture::paint(QPainter& painter, const Colors& colors, int litPoint) const
{
    const QFont font = painter.font();
    QFont smaller = font;
    smaller.setPointSizeF(font.pointSizeF() * 0.8);
    for (const Line& line : m_lines) {
        painter.setPen(colors.faintInk);
        painter.drawText(QRectF(m_area.left(), line.area.top(), m_area.width(), cellHeight), Qt::AlignVCenter,
                         line.row.caption);
        for (int index = line.first; index < line.first + line.count; ++index)
            paintCell(painter, line, index, colors, litPoint);
        if (line.count < static_cast<int>(line.row.points.size()))
            paintOverview(painter, line, colors);
        painter.setFont(smaller);
        painter.setPen(colors.faintInk);
        for (int index = line.first; line.row.isNumbered && index < line.first + line.count; ++index)
            painter.drawText(line.cell(index).translated(0, cellHeight + 2), Qt::AlignHCenter, QString::number(index));
        painter.setFont(font);
    }
}

int SlotPicture::pointAt(QPointF at) const
{
    for (const Line& line : m_lines) {
        const int offset = static_cast<int>((at.x() - line.area.left()) / line.cellWidth);
        if (line.area.contains(at) && offset < line.count)
            return line.row.points[line.first + offset];
    }
    return -1;
}

} // namespace kerf
