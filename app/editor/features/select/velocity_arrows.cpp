#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "select.h"
#include "shell.h"
#include "tools/editing.h"
#include "tools/handles.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/layers.h>

#include <QPainter>

namespace kerf {
namespace {

// An arrow is as long as the body goes in this time, as is the drag that throws a ball in the play test.
constexpr double arrowSeconds = 0.25;

bool moves(const Body& body)
{
    return body.type != BodyType::Static && body.linearVelocity != Vec2();
}

class VelocityArrows : public QObject, public Handles, private Overlay {
    Q_DECLARE_TR_FUNCTIONS(kerf::VelocityArrows)

public:
    explicit VelocityArrows(Context& context) : QObject(&context.owner), m_context(context)
    {
        context.tools.addHandles(*this);
        context.canvas.addOverlay(this, 105);
    }

    bool hover(const PointerEvent& event) override
    {
        const auto body = adjustedBody();
        const bool isHot = body && moves(*body) && distance(arrowOf(*body).to, event.world) <= event.reach;
        if (std::exchange(m_isHot, isHot) != isHot)
            m_context.canvas.updateOverlays();
        return isHot;
    }

    void beginDrag() override { m_context.document.beginGesture(tr("Change Velocity")); }

    void drag(const PointerEvent& event) override
    {
        const auto body = adjustedBody();
        if (!body)
            return;
        const Vec2 velocity = (event.world - arrowOf(*body).from) / arrowSeconds;
        m_context.document.updateGesture([&](Level& level) {
            level.bodies.change(body->id, [&](Body& own) {
                own.linearVelocity = Vec2{std::round(velocity.x * 10), std::round(velocity.y * 10)} / 10;
            });
        });
    }

private:
    // Other tools have their own use for a press there.
    std::shared_ptr<const Body> adjustedBody() const
    {
        const bool isSelecting = m_context.tools.active() == m_context.tools.fallback();
        const std::vector<Id> bodies =
            isSelecting && m_context.document.selection().size() == 1 ? editableBodies(m_context) : std::vector<Id>();
        return bodies.empty() ? nullptr : m_context.document.level().bodies.find(bodies.front());
    }

    Segment arrowOf(const Body& body) const
    {
        const Vec2 from = body.pose.toWorld(
            body.type == BodyType::Dynamic ? massOf(m_context.document.level(), body).center : Vec2());
        return {from, from + body.linearVelocity * arrowSeconds};
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        // A kept collapse has thousands that move.
        constexpr int mostArrows = 100;
        const Level& level = m_context.document.level();
        const auto adjusted = adjustedBody();
        int count = 0;
        for (const auto& body : level.bodies) {
            if (body != adjusted && moves(*body) && !isHidden(level, *body) && ++count <= mostArrows)
                paintFlight(painter, view, *body, m_context.theme.colors().faintInk);
        }
        if (!adjusted || !moves(*adjusted))
            return;
        const Colors& colors = m_context.theme.colors();
        const QPointF tip = view.toScreen(arrowOf(*adjusted).to);
        paintFlight(painter, view, *adjusted, colors.accent);
        drawHandle(painter, tip, colors, m_isHot);
        if (m_isHot)
            drawReadout(painter, view, tip, tr("%L1 m/s").arg(length(adjusted->linearVelocity), 0, 'f', 1), colors);
    }

    // The arc is stepped as Box2D will, for as long as the body hits nothing.
    void paintFlight(QPainter& painter, const View& view, const Body& body, const QColor& color) const
    {
        constexpr int steps = 90;
        constexpr double step = 1.0 / 60;
        const Segment arrow = arrowOf(body);
        const QLineF line(view.toScreen(arrow.from), view.toScreen(arrow.to));
        const LongStrokes guard(painter, line.length());
        painter.setPen(QPen(color, 1.5));
        painter.drawLine(line);
        if (line.length() > 12)
            drawChevron(painter, line.pointAt(1 - 7 / line.length()), QPointF(line.dx(), line.dy()) / line.length(), 5);
        painter.setPen(Qt::NoPen);
        Vec2 at = arrow.from;
        Vec2 velocity = body.linearVelocity;
        for (int index = 1; index <= steps && body.type == BodyType::Dynamic; ++index) {
            velocity = (velocity + m_context.document.level().settings.gravity * (body.gravityScale * step)) /
                       (1 + step * body.linearDamping);
            at += velocity * step;
            painter.setBrush(withAlpha(color, 0.9 - 0.8 * index / steps));
            if (index % 3 == 0 && view.visible().contains(at))
                painter.drawEllipse(view.toScreen(at), 1.8, 1.8);
        }
    }

    Context& m_context;
    bool m_isHot = false;
};

} // namespace

void addVelocityArrows(Context& context)
{
    new VelocityArrows(context);
    const auto isAtRest = [&context](const Id& id) {
        const Body& body = *context.document.level().bodies.find(id);
        return body.type != BodyType::Static && !moves(body);
    };
    addEditCommand(
        context,
        {.id = "body.giveVelocity",
         .text = VelocityArrows::tr("Give a &Velocity"),
         .menu = Menu::Body,
         .group = 90,
         .tip = VelocityArrows::tr("Make the selected bodies start in flight. Drag the arrow's tip to aim.")},
        [&context, isAtRest] { return std::ranges::any_of(editableBodies(context), isAtRest); },
        [&context, isAtRest] {
            context.document.edit(VelocityArrows::tr("Change Velocity"), [&](Level& level) {
                for (const Id& id : editableBodies(context)) {
                    if (isAtRest(id))
                        level.bodies.change(id, [](Body& body) { body.linearVelocity = {8, 6}; });
                }
            });
            context.tools.activate(*context.tools.fallback());
        });
}

} // namespace kerf
