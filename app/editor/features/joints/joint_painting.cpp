#include "joint_painting.h"

#include "canvas/body_painter.h"
#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "canvas/view.h"
#include "theme/theme.h"

#include <kerf/level/body_geometry.h>

#include <QPainter>
#include <QtMath>

#include <numbers>

namespace kerf {
namespace {

using enum JointType;
using std::numbers::pi;

QRectF squareAbout(QPointF center, double radius)
{
    return {center - QPointF(radius, radius), center + QPointF(radius, radius)};
}

QPointF unitOnScreen(double worldAngle)
{
    return {std::cos(worldAngle), -std::sin(worldAngle)};
}

// Each type has a glyph of its own shape, so that none is told by color alone.
class JointSketch {
public:
    JointSketch(QPainter& painter, const QTransform& toScreen, const JointSettings& joint, const JointPlace& place,
                const PaintStyle& style)
        : m_painter(painter), m_toScreen(toScreen), m_joint(joint), m_place(place), m_style(style),
          m_ink(style.selected ? style.colors.accent : style.colors.ink),
          m_size(std::clamp(style.scale * 0.16, 2.5, 6.5)), m_a(onScreen(place.anchorA)), m_b(onScreen(place.anchorB)),
          m_along(place.axis.x, -place.axis.y), m_across(place.axis.y, place.axis.x)
    {
    }

    void draw()
    {
        if (m_joint.type == Revolute && m_joint.enableLimit && !m_style.selected)
            paintLimitArc(m_painter, m_toScreen, m_joint, m_place, m_style, m_size * 3.2);
        drawLinks();
        if (m_joint.type != Revolute && hasLimit(m_joint.type) && m_joint.enableLimit)
            drawStops();
        if (hasMotor(m_joint.type) && m_joint.enableMotor)
            drawMotor();
        drawGlyph();
    }

private:
    QPointF onScreen(Vec2 world) const { return m_toScreen.map(toPoint(world)); }

    void usePen(Qt::PenStyle dashes = Qt::SolidLine)
    {
        m_painter.setPen(QPen(m_ink, m_size > 4 ? 1.5 : 1, dashes, Qt::RoundCap, Qt::RoundJoin));
        m_painter.setBrush(Qt::NoBrush);
    }

    void drawSpring(QPointF from, QPointF to)
    {
        const int corners = QLineF(from, to).length() < 40 ? 4 : 8;
        QPolygonF line({from, from + (to - from) * 0.2});
        for (int i = 0; i < corners; ++i)
            line << from + (to - from) * (0.2 + 0.6 * (i + 0.5) / corners) + m_across * m_size * (i % 2 ? 0.7 : -0.7);
        m_painter.drawPolyline(line << from + (to - from) * 0.8 << to);
    }

    void drawLinks()
    {
        usePen();
        if (m_joint.type == Distance && m_joint.frequency > 0) {
            drawSpring(m_a, m_b);
        } else if (m_joint.type == Distance || m_joint.type == Pulley) {
            usePen(m_joint.type == Distance && m_joint.enableLimit ? Qt::DashLine : Qt::SolidLine);
            for (const Segment& line : linesOf(m_joint, m_place))
                m_painter.drawLine(onScreen(line.from), onScreen(line.to));
        } else if (m_a != m_b) {
            usePen(Qt::DotLine);
            // Box2D pulls these anchors together with a jolt.
            if (m_joint.type == Revolute || m_joint.type == Weld)
                m_painter.setPen(QPen(m_style.colors.warning, 1.5, Qt::DashLine));
            m_painter.drawLine(m_a, m_b);
        }
        usePen();
        const QPointF reach = m_along * m_size * 3.4;
        if (m_joint.type == Wheel && m_joint.frequency > 0)
            drawSpring(m_a + m_along * m_size * 0.6, m_a + reach);
        else if (hasAxis(m_joint.type))
            m_painter.drawLine(m_a - reach, m_a + reach);
    }

    void drawStops()
    {
        usePen();
        const QPointF lower = onScreen(stopAt(m_place, m_joint.lowerLimit));
        const QPointF upper = onScreen(stopAt(m_place, m_joint.upperLimit));
        for (const QPointF stop : {lower, upper})
            m_painter.drawLine(stop - m_across * m_size, stop + m_across * m_size);
        if (hasAxis(m_joint.type))
            m_painter.drawLine(lower, upper);
    }

    void drawMotor()
    {
        usePen();
        const double sign = m_joint.motorSpeed < 0 ? -1 : 1;
        if (m_joint.type == Prismatic) {
            for (const double step : {2.4, 3.2})
                drawChevron(m_painter, m_b + m_along * (sign * step * m_size), m_along * sign, m_size * 0.7);
            return;
        }
        const double radius = m_size * 2;
        const double tip = -pi / 2 + sign * 2.2;
        m_painter.drawArc(squareAbout(m_b, radius), qRound(qRadiansToDegrees(tip) * 16), qRound(-sign * 252 * 16));
        drawChevron(m_painter, m_b + unitOnScreen(tip) * radius, unitOnScreen(tip + sign * 1.35), m_size * 0.65);
    }

    void drawGlyph()
    {
        usePen();
        m_painter.setBrush(m_style.colors.plate);
        const double dotRadius = m_size * 0.55;
        if (m_a != m_b)
            m_painter.drawEllipse(m_a, dotRadius, dotRadius);
        const QPointF half(m_size * 0.85, m_size * 0.85);
        const QPointF slant(half.x(), -half.y());
        switch (m_joint.type) {
        case Revolute:
        case Wheel:
            m_painter.drawEllipse(m_b, m_size, m_size);
            m_painter.setBrush(m_joint.type == Revolute ? m_ink : m_style.colors.plate);
            m_painter.drawEllipse(m_b, m_size * (m_joint.type == Revolute ? 0.2 : 0.45),
                                  m_size * (m_joint.type == Revolute ? 0.2 : 0.45));
            break;
        case Prismatic: {
            const QPointF along = m_along * m_size * 1.3;
            const QPointF across = m_across * m_size * 0.7;
            m_painter.drawPolygon(
                QPolygonF({m_b - along - across, m_b + along - across, m_b + along + across, m_b - along + across}));
            break;
        }
        case Weld:
            m_painter.drawRect(QRectF(m_b - half, m_b + half));
            m_painter.drawLines({QLineF(m_b - half, m_b + half), QLineF(m_b - slant, m_b + slant)});
            break;
        case Pulley:
            for (const Vec2 ground : {m_joint.groundAnchorA, m_joint.groundAnchorB})
                m_painter.drawEllipse(onScreen(ground), m_size, m_size);
            [[fallthrough]];
        case Distance:
            m_painter.drawEllipse(m_b, dotRadius, dotRadius);
            break;
        case Gear:
            drawStar(8, 0.72);
            break;
        case Friction:
            drawStar(2, 1);
            break;
        case Motor:
            drawStar(3, 0.5);
            break;
        case Mouse:
            drawStar(4, 0.4);
            break;
        }
    }

    void drawStar(int points, double innerRadiusShare)
    {
        QPolygonF star;
        for (int i = 0; i < 2 * points; ++i)
            star << m_b + unitOnScreen(pi / 2 + pi * i / points) * (m_size * 1.4 * (i % 2 ? innerRadiusShare : 1));
        m_painter.drawPolygon(star);
    }

    QPainter& m_painter;
    const QTransform& m_toScreen;
    const JointSettings& m_joint;
    const JointPlace& m_place;
    const PaintStyle& m_style;
    QColor m_ink;
    double m_size;
    QPointF m_a;
    QPointF m_b;
    QPointF m_along;
    QPointF m_across;
};

} // namespace

std::vector<Segment> linesOf(const JointSettings& joint, const JointPlace& place)
{
    if (joint.type == Pulley)
        return segmentsOf({place.anchorA, joint.groundAnchorA, joint.groundAnchorB, place.anchorB});
    std::vector<Segment> lines{{place.anchorA, place.anchorB}};
    if (hasAxis(joint.type) && joint.enableLimit)
        lines.push_back({stopAt(place, joint.lowerLimit), stopAt(place, joint.upperLimit)});
    return lines;
}

Vec2 stopAt(const JointPlace& place, double limit)
{
    return place.anchorA + place.axis * limit;
}

void paintJoint(QPainter& painter, const QTransform& toScreen, const JointSettings& joint, const JointPlace& place,
                const PaintStyle& style)
{
    double longest = 0;
    for (const Segment& line : linesOf(joint, place))
        longest = std::max(longest, distance(line.from, line.to));
    const LongStrokes guard(painter, longest * style.scale);
    JointSketch(painter, toScreen, joint, place, style).draw();
}

void paintLimitArc(QPainter& painter, const QTransform& toScreen, const JointSettings& joint, const JointPlace& place,
                   const PaintStyle& style, double radius)
{
    const QPointF pivot = toScreen.map(toPoint(place.anchorA));
    const QColor ink = style.selected ? style.colors.accent : style.colors.ink;
    const auto sixteenths = [](double angle) { return qRound(qRadiansToDegrees(angle) * 16); };
    painter.setPen(QPen(withAlpha(ink, 0.7), 1));
    painter.setBrush(withAlpha(ink, 0.16));
    painter.drawPie(squareAbout(pivot, radius), sixteenths(std::remainder(place.zeroAngle + joint.lowerLimit, 2 * pi)),
                    sixteenths(std::clamp(joint.upperLimit - joint.lowerLimit, 0.0, 2 * pi)));
    painter.drawLine(pivot, pivot + unitOnScreen(place.zeroAngle + place.angle) * radius);
}

void paintJointBody(QPainter& painter, const QTransform& toScreen, const Body& body, Vec2 anchor, char letter,
                    const PaintStyle& style)
{
    if (body.shapes.empty())
        return;
    const QTransform transform = toTransform(body.pose) * toScreen;
    const LongStrokes guard(painter, length(localBounds(body).size()) * style.scale);
    painter.setPen(QPen(style.colors.accent, 1.5, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const Shape& shape : body.shapes) {
        if (const Circle* circle = shape.circle())
            painter.drawEllipse(squareAbout(transform.map(toPoint(circle->center)), circle->radius * style.scale));
        else if (const Polygon* polygon = shape.polygon())
            painter.drawPath(transform.map(toPath(*polygon)));
        else
            painter.drawPolyline(transform.map(toPolygon(shape.chain()->points)));
    }
    const Box box = worldBounds(body);
    const QRectF frame = toScreen.mapRect(toRect(box));
    const double x = anchor.x < box.center().x ? frame.right() - 8 : frame.left() + 8;
    const QRectF plate = squareAbout({x, frame.top() - 11}, 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.colors.accent);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(style.colors.plate);
    painter.drawText(plate, Qt::AlignCenter, QString(QLatin1Char(letter)));
}

} // namespace kerf
