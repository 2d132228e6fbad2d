#include "break_effects.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "canvas/view.h"
#include "theme/theme.h"

#include <kerf/formats/messages.h>
#include <kerf/level/play/sandbox.h>

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace kerf {
namespace {

constexpr double dustSeconds = 0.6;
constexpr int mostMotes = 400;

// From 0 to 1, and always the same for the same two numbers.
double scatter(double first, double second)
{
    const double spread = std::sin(12.9898 * first + 78.233 * second) * 43758.5453;
    return spread - std::floor(spread);
}

} // namespace

void paintDust(QPainter& painter, const View& view, const Colors& colors, const std::vector<BreakNote>& breaks,
               double seconds)
{
    const auto timeOf = [](const BreakNote& note) { return static_cast<double>(note.step) * Sandbox::secondsPerStep; };
    painter.setPen(Qt::NoPen);
    int motes = 0;
    for (auto note = std::ranges::upper_bound(breaks, seconds - dustSeconds, {}, timeOf);
         note != breaks.end() && timeOf(*note) < seconds && motes < mostMotes; ++note) {
        const double age = (seconds - timeOf(*note)) / dustSeconds;
        // A color with an alpha has it last, where Qt wants it first.
        const QColor own(QString::fromStdString(note->color).left(7));
        painter.setBrush(withAlpha(mixed(own.isValid() ? own : colors.dynamicBody, colors.ink, 0.15), 0.7 * (1 - age)));
        for (const Segment& edge : note->edges) {
            for (const double mote : {1.0, 2.0}) {
                const auto random = [&](double purpose) { return scatter(edge.from.x + mote, edge.to.y + purpose); };
                const Vec2 drift = rotated({0.15 + 0.45 * random(1), 0}, 7 * random(2)) * (1 - (1 - age) * (1 - age));
                const double radius = std::clamp((0.02 + 0.04 * random(3)) * (1 + age) * view.scale, 1.0, 12.0);
                painter.drawEllipse(view.toScreen(lerp(edge.from, edge.to, random(4)) + drift), radius, radius);
                ++motes;
            }
        }
    }
}

void paintExplanation(QPainter& painter, const View& view, const Colors& colors, const BreakNote& note)
{
    constexpr double ringRadius = 11;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {QPen(colors.plate, 5, Qt::SolidLine, Qt::RoundCap), QPen(colors.accent, 2.5, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        for (const Segment& edge : note.edges) {
            const QLineF line(view.toScreen(edge.from), view.toScreen(edge.to));
            const LongStrokes guard(painter, line.length());
            painter.drawLine(line);
        }
        painter.drawEllipse(view.toScreen(note.point), ringRadius, ringRadius);
    }
    drawCaption(painter, view, translated(note.reason), colors.accent, colors);
}

} // namespace kerf
