#include "canvas/marks.h"
#include "canvas/view.h"
#include "controls/number_field.h"
#include "draw.h"
#include "draw_tool.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/transform.h>

#include <QKeyEvent>
#include <QLabel>

namespace kerf {
namespace {

/// Draws a shape that two points span, with one drag or two clicks.
class SpanTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(kerf::SpanTool)

public:
    enum class Kind { Rectangle, Circle, RegularPolygon };

    SpanTool(Context& context, const QString& id, Kind kind)
        : DrawTool(context, id,
                   {Outcome::DynamicBody, Outcome::StaticBody, Outcome::KinematicBody, Outcome::ShapeOfSelected,
                    Outcome::Hole}),
          m_kind(kind)
    {
        if (kind == Kind::Rectangle)
            setHint(tr("Drag from corner to corner. Shift makes the sides equal."));
        else if (kind == Kind::Circle)
            setHint(tr("Drag from the center to the rim."));
        else
            setHint(tr("Drag from the center to a corner. Shift turns it in steps of 15°."));
    }

    void cancel() override { m_span.reset(); }

    void pointerPressed(const PointerEvent& event) override
    {
        if (event.button != Qt::LeftButton) {
            cancel();
        } else if (!m_span) {
            const Vec2 start = snappedPoint(context(), {event.world, event.modifiers});
            m_span = {start, start};
            m_pressedAt = event.screen;
        }
    }

    void pointerMoved(const PointerEvent& event) override
    {
        m_pointer = event.screen;
        const bool hasAngle = m_span && m_kind == Kind::RegularPolygon;
        const Vec2 end = snappedPoint(
            context(), {event.world, event.modifiers, hasAngle ? std::optional(m_span->from) : std::nullopt});
        if (!m_span)
            return;
        m_span->to = end;
        const auto keys = event.modifiers & (Qt::ShiftModifier | Qt::ControlModifier);
        if (m_kind == Kind::Rectangle && keys == Qt::ShiftModifier) {
            const Vec2 size = end - m_span->from;
            const double side = std::max(std::abs(size.x), std::abs(size.y));
            m_span->to = withoutRoundoff(m_span->from + Vec2{std::copysign(side, size.x), std::copysign(side, size.y)});
        }
        updateOverlay();
    }

    void pointerReleased(const PointerEvent& event) override
    {
        if (event.button != Qt::LeftButton || !m_span || QLineF(m_pressedAt, event.screen).length() < dragThreshold)
            return;
        const Segment span = *m_span;
        cancel();
        const Vec2 size = bounds(span).size();
        if (m_kind == Kind::Rectangle ? size.x * size.y == 0 : size == Vec2())
            context().notices.warn(tr("Nothing was drawn: the shape has no area."));
        else if (m_kind == Kind::Rectangle)
            commit(tr("Draw Rectangle"), "box", shapeOf(span));
        else if (m_kind == Kind::Circle)
            commit(tr("Draw Circle"), "circle", shapeOf(span));
        else
            commit(tr("Draw Regular Polygon"), "polygon", shapeOf(span));
    }

    bool keyPressed(const QKeyEvent& event) override
    {
        return event.key() == Qt::Key_Escape && std::exchange(m_span, std::nullopt);
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        if (!m_span)
            return;
        paintDraft(painter, view, shapeOf(*m_span));
        const Vec2 size = bounds(*m_span).size();
        const QString text = m_kind == Kind::Rectangle
                                 ? QString("%1 × %2 m").arg(readoutNumber(size.x), readoutNumber(size.y))
                                 : tr("Radius %1 m").arg(readoutNumber(length(size)));
        drawReadout(painter, view, m_pointer, text, context().theme.colors());
    }

protected:
    QList<QWidget*> ownOptions() override
    {
        if (m_kind != Kind::RegularPolygon)
            return {};
        m_sides = NumberField::forCount("regularPolygon.sides", tr("Sides"), {3, 64}, 6);
        auto* label = new QLabel(tr("Sides"));
        label->setBuddy(m_sides);
        return {label, m_sides};
    }

private:
    Geometry shapeOf(const Segment& span) const
    {
        if (m_kind == Kind::Rectangle)
            return Polygon{cornersOf(bounds(span))};
        if (m_kind == Kind::Circle)
            return Circle{span.from, withoutRoundoff(distance(span.from, span.to))};
        return regularOutline(span.from, span.to, qRound(m_sides->value()));
    }

    Kind m_kind;
    std::optional<Segment> m_span;
    QPointF m_pressedAt;
    QPointF m_pointer;
    NumberField* m_sides = nullptr;
};

} // namespace

void addSpanTools(Context& context)
{
    const auto add = [&](ToolSpec spec, SpanTool::Kind kind) {
        spec.group = 30;
        context.tools.add(spec, std::make_unique<SpanTool>(context, spec.id, kind));
    };
    add({.id = "rectangle",
         .text = SpanTool::tr("&Rectangle"),
         .icon = "rectangle",
         .keys = {{"R"}},
         .tip = SpanTool::tr("Draw a box or a plank.")},
        SpanTool::Kind::Rectangle);
    add({.id = "circle",
         .text = SpanTool::tr("&Circle"),
         .icon = "circle",
         .keys = {{"C"}},
         .tip = SpanTool::tr("Draw a ball or a wheel.")},
        SpanTool::Kind::Circle);
    add({.id = "regularPolygon",
         .text = SpanTool::tr("Re&gular Polygon"),
         .icon = "regular-polygon",
         .keys = {{"N"}},
         .tip = SpanTool::tr("Draw a polygon with equal sides.")},
        SpanTool::Kind::RegularPolygon);
}

} // namespace kerf
