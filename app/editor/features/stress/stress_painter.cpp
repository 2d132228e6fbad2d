#include "stress_painter.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "canvas/view.h"
#include "theme/theme.h"

#include <QLocale>
#include <QPainter>

#include <array>
#include <cmath>

namespace kerf {
namespace {

constexpr double bondReachPixels = 7;
// It shows on every color of the ramp, in either theme.
constexpr QRgb seamInk = 0xff14181d;

// Most bonds bear a few percent of their strength, so the ramp goes by the root of the share.
double placeOnRamp(double share)
{
    return std::sqrt(std::clamp(share, 0.0, 1.0));
}

} // namespace

QColor stressColor(double share)
{
    // ColorBrewer's RdYlBu.
    constexpr std::array<QRgb, 5> ramp{0x4575b4, 0xabd9e9, 0xffffbf, 0xfdae61, 0xd73027};
    const double place = placeOnRamp(share) * (ramp.size() - 1);
    const size_t low = std::min(static_cast<size_t>(place), ramp.size() - 2);
    return mixed(ramp[low], ramp[low + 1], place - static_cast<double>(low));
}

StressPainter::StressPainter(QPainter& painter, const View& view, const Colors& colors, std::optional<Vec2> pointer)
    : m_painter(painter), m_view(view), m_colors(colors), m_pointer(pointer),
      m_pointedGap(view.toMeters(bondReachPixels))
{
    // Red bricks that bear no load must not look as if they were failing.
    painter.fillRect(view.rect(), withAlpha(colors.background, 0.6));
}

void StressPainter::paintBody(const BodyStress& body, const Pose& pose)
{
    m_hasBodies = true;
    const QTransform toScreen = m_view.transform(pose);
    m_painter.save();
    // Smooth fills would let the body's own color shine through along each seam.
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (size_t i = 0; i < body.pieces.size(); ++i) {
        const QRectF place = toScreen.mapRect(toRect(bounds(body.pieces[i].outline)));
        if (!place.intersects(m_view.rect()))
            continue;
        const QColor color = stressColor(body.shares[i]);
        m_painter.setPen(place.width() + place.height() > 10 ? QPen(mixed(color, seamInk, 0.25), 0) : QPen(Qt::NoPen));
        m_painter.setBrush(color);
        m_painter.drawPath(toScreen.map(toPath(body.pieces[i])));
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(QColor(seamInk), 3, Qt::SolidLine, Qt::RoundCap));
    const Vec2 pointer = pose.toLocal(m_pointer.value_or(Vec2()));
    for (const BondLoad& bond : body.bonds) {
        if (bond.share() > 1) {
            const QLineF line = toScreen.map(QLineF(toPoint(bond.border.from), toPoint(bond.border.to)));
            const LongStrokes guard(m_painter, line.length());
            m_painter.drawLine(line);
        }
        // A section across a long piece lies on no seam, so there is nothing to point at.
        if (const double gap = distance(bond.border, pointer); m_pointer && bond.a != bond.b && gap < m_pointedGap) {
            m_pointedGap = gap;
            m_pointed = bond;
            m_pointed->border = {pose.toWorld(bond.border.from), pose.toWorld(bond.border.to)};
        }
    }
    m_painter.restore();
}

void StressPainter::finish(const QString& note)
{
    m_painter.save();
    paintLegend(note.isEmpty() && !m_hasBodies ? tr("No body with bonds has a strength.") : note);
    if (m_pointed) {
        const QLineF line(m_view.toScreen(m_pointed->border.from), m_view.toScreen(m_pointed->border.to));
        for (const QPen& pen : {QPen(Qt::white, 5), QPen(QColor(seamInk), 2)}) {
            const LongStrokes guard(m_painter, line.length());
            m_painter.setPen(pen);
            m_painter.drawLine(line);
        }
        drawReadout(m_painter, m_view, m_view.toScreen(*m_pointer), describe(*m_pointed), m_colors);
    }
    m_painter.restore();
}

QString StressPainter::describe(const BondLoad& bond)
{
    const std::array kinds{tr("Tension"), tr("Compression"), tr("Shear")};
    const QString& kind = kinds[static_cast<size_t>(bond.kind)];
    const auto rounded = [](double value) { return QLocale().toString(value, 'f', value < 10 ? 1 : 0); };
    if (!std::isfinite(bond.limit))
        return tr("%1: %2 N/m, with no limit").arg(kind, rounded(bond.stress));
    return tr("%1: %2 of %3 N/m (%4%)")
        .arg(kind, rounded(bond.stress), rounded(bond.limit), rounded(100 * bond.share()));
}

void StressPainter::paintLegend(const QString& note)
{
    constexpr double margin = 12;
    constexpr double rampHeight = 10;
    const QFontMetricsF metrics(m_painter.font());
    const double line = metrics.height();
    const double width = 15 * line;
    const double noteHeight =
        note.isEmpty() ? 0 : metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, note).height() + 4;
    QRectF plate(margin, 0, width + 2 * margin, 2 * line + rampHeight + noteHeight + 22);
    plate.moveTop(margin);
    m_painter.setPen(m_colors.axis);
    m_painter.setBrush(withAlpha(m_colors.plate, 0.95));
    m_painter.drawRoundedRect(QRectF(plate.toRect()).translated(0.5, 0.5), 8, 8);

    const QRectF title(plate.left() + margin, plate.top() + 8, width, line);
    m_painter.setPen(m_colors.ink);
    m_painter.drawText(title, Qt::AlignLeft, tr("Slack"));
    m_painter.drawText(title, Qt::AlignRight, tr("Failing"));
    const QRectF ramp(title.left(), title.bottom() + 3, width, rampHeight);
    QLinearGradient gradient(ramp.topLeft(), ramp.topRight());
    for (const double place : {0.0, 0.25, 0.5, 0.75, 1.0})
        gradient.setColorAt(place, stressColor(place * place));
    m_painter.fillRect(ramp, gradient);
    m_painter.setPen(m_colors.faintInk);
    for (const int percent : {0, 5, 25, 50, 100}) {
        const QString text = tr("%1%").arg(percent);
        const double length = metrics.horizontalAdvance(text);
        const double left = std::clamp(placeOnRamp(percent / 100.0) * width - length / 2, 0.0, width - length);
        m_painter.drawText(QPointF(ramp.left() + left, ramp.bottom() + 3 + metrics.ascent()), text);
    }
    m_painter.setPen(m_colors.ink);
    m_painter.drawText(QRectF(ramp.left(), ramp.bottom() + line + 7, width, noteHeight), Qt::TextWordWrap, note);
}

} // namespace kerf
