#include "canvas/marks.h"

#include "canvas/view.h"
#include "theme/theme.h"

#include <kerf/base/message.h>
#include <kerf/geometry/trace.h>

#include <QPainter>

namespace kerf {
namespace {

constexpr int captionFlags = Qt::AlignLeft | Qt::TextWordWrap;
constexpr QMarginsF captionMargins(30, 7, 14, 7);

} // namespace

void drawHandle(QPainter& painter, QPointF at, const Colors& colors, bool isHot)
{
    painter.setPen(QPen(colors.accent, 2));
    painter.setBrush(isHot ? colors.accent : colors.plate);
    painter.drawEllipse(at, 5, 5);
}

QColor colorOf(Side side, const Colors& colors)
{
    if (side == Side::On)
        return colors.ink;
    return side == Side::Left ? colors.left : colors.right;
}

void drawVertex(QPainter& painter, QPointF at, Side side, const Colors& colors, double radius)
{
    painter.setPen(QPen(colors.background, 1));
    painter.setBrush(colorOf(side, colors));
    if (side == Side::Left) {
        painter.drawEllipse(at, radius, radius);
    } else if (side == Side::Right) {
        const QPointF half = QPointF(radius, radius) * 0.92;
        painter.drawRect(QRectF(at - half, at + half));
    } else {
        const QPointF across(radius * 1.5, 0);
        painter.drawConvexPolygon(
            QPolygonF({at - across, at - across.transposed(), at + across, at + across.transposed()}));
    }
}

void drawChevron(QPainter& painter, QPointF at, QPointF direction, double size)
{
    const double span = length(toVec2(direction));
    if (span == 0)
        return;
    const QPointF along = direction * (size / span);
    const QPointF across = QPointF(-along.y(), along.x()) * 0.8;
    painter.drawPolyline(QPolygonF({at - along + across, at, at - along - across}));
}

QRectF captionArea(QPainter& painter, const View& view, const QString& text)
{
    const QRectF room(0, 0, std::min(view.size.width() - 90, 760.0), 200);
    const QRectF plate = painter.boundingRect(room, captionFlags, text) + captionMargins;
    return {QPointF(std::round((view.size.width() - plate.width()) / 2), 12), plate.size()};
}

QRectF drawCaption(QPainter& painter, const View& view, const QString& text, const QColor& tone, const Colors& colors)
{
    const QRectF plate = captionArea(painter, view, text);
    painter.setPen(colors.axis);
    painter.setBrush(withAlpha(colors.plate, 0.95));
    painter.drawRoundedRect(plate, 8, 8);
    painter.setPen(colors.ink);
    painter.drawText((plate - captionMargins).adjusted(0, 0, 1, 1), captionFlags, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tone);
    painter.drawEllipse(QPointF(plate.left() + 16, plate.center().y()), 4, 4);
    return plate;
}

void drawReadout(QPainter& painter, const View& view, QPointF pointer, const QString& text, const Colors& colors)
{
    QRectF plate(pointer + QPointF(16, 16), painter.fontMetrics().size(0, text) + QSize(14, 6));
    if (plate.right() > view.size.width())
        plate.moveRight(pointer.x() - 16);
    if (plate.bottom() > view.size.height())
        plate.moveBottom(pointer.y() - 16);
    painter.setPen(colors.axis);
    painter.setBrush(withAlpha(colors.plate, 0.95));
    painter.drawRoundedRect(QRectF(plate.toRect()).translated(0.5, 0.5), 5, 5);
    painter.setPen(colors.ink);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void drawFlaw(QPainter& painter, const View& view, QPointF at, const QString& why, const Colors& colors)
{
    painter.setPen(QPen(colors.error, 2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(withAlpha(colors.plate, 0.85));
    painter.drawEllipse(at, 10, 10);
    painter.drawLine(at - QPointF(4, 4), at + QPointF(4, 4));
    painter.drawLine(at - QPointF(4, -4), at + QPointF(4, -4));
    if (!why.isEmpty())
        drawCaption(painter, view, why, colors.error, colors);
}

void drawSquareHandle(QPainter& painter, QPointF at, const Colors& colors, bool isHot)
{
    painter.setPen(QPen(colors.accent, 1.5));
    painter.setBrush(isHot ? colors.accent : colors.plate);
    const QPointF half = isHot ? QPointF(4.5, 4.5) : QPointF(3.5, 3.5);
    painter.drawRect(QRectF(at - half, at + half));
}

void drawSelectionBox(QPainter& painter, QPointF from, QPointF to, const Colors& colors)
{
    painter.setPen(QPen(colors.accent, 1));
    painter.setBrush(withAlpha(colors.accent, 0.1));
    painter.drawRect(QRectF(from, to).normalized());
}

QString readoutNumber(double value)
{
    return QString::number(std::round(value * 1000) / 1000 + 0.0, 'g', 10);
}

std::vector<int> LabelSpace::cellsOf(const QRectF& area) const
{
    constexpr int cellSize = 32;
    constexpr int cellsInRow = 4096;
    std::vector<int> cells;
    const QRect shown = (area & m_screen).toAlignedRect();
    for (int row = shown.top() / cellSize; row <= shown.bottom() / cellSize; ++row) {
        for (int column = shown.left() / cellSize; column <= shown.right() / cellSize; ++column)
            cells.push_back(row * cellsInRow + column);
    }
    return cells;
}

bool LabelSpace::isFree(const QRectF& area) const
{
    if (!m_screen.contains(area))
        return false;
    for (const int cell : cellsOf(area)) {
        const auto found = m_taken.find(cell);
        if (found != m_taken.end() && std::any_of(found->second.begin(), found->second.end(),
                                                  [&](const QRectF& other) { return other.intersects(area); }))
            return false;
    }
    return true;
}

void LabelSpace::reserve(const QRectF& area)
{
    if (!m_screen.intersects(area))
        return;
    for (const int cell : cellsOf(area))
        m_taken[cell].push_back(area);
}

bool LabelSpace::take(const QRectF& area)
{
    if (!isFree(area))
        return false;
    reserve(area);
    return true;
}

QString shortNumber(double value, int digits)
{
    return QString::fromStdString(roundedText(std::abs(value) < 1e-11 ? 0 : value, digits));
}

} // namespace kerf
