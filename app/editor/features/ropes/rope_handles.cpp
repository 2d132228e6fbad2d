#include "rope_handles.h"

#include "canvas/marks.h"
#include "canvas/view.h"
#include "rope_editing.h"
#include "shell.h"
#include "tools/editing.h"
#include "tools/handles.h"

#include <QPainter>

namespace kerf {
namespace {

class RopeHandles : public QObject, public Handles, public Overlay {
    Q_DECLARE_TR_FUNCTIONS(kerf::RopeHandles)

public:
    RopeHandles(Context& context, const Tool& ropeTool)
        : QObject(&context.owner), m_context(context), m_ropeTool(ropeTool)
    {
        context.tools.addHandles(*this);
        context.canvas.addOverlay(this, 110);
    }

    bool hover(const PointerEvent& event) override
    {
        const std::optional<Grip> before = std::exchange(m_hot, std::nullopt);
        double nearest = event.reach * 1.2;
        for (const auto& [grip, at] : grips()) {
            if (const double gap = distance(at, event.world); gap < nearest) {
                nearest = gap;
                m_hot = grip;
            }
        }
        if (before != m_hot)
            m_context.canvas.updateOverlays();
        return m_hot.has_value();
    }

    void beginDrag() override
    {
        m_dragged = selectedRope(m_context);
        m_context.document.beginGesture(tr("Adjust Rope"));
    }

    void drag(const PointerEvent& event) override
    {
        Document& document = m_context.document;
        const Rope* old = findRope(document.committedLevel(), m_dragged);
        if (!old || !m_hot)
            return;
        document.updateGesture([&](Level& level) {
            Rope rope = *old;
            if (m_hot == Grip::Sag)
                rope.sag = sagAt(level, rope, event.world);
            else
                moveEnd(level, rope, event);
            changeRope(level, m_dragged, rope);
        });
        document.select(partsOfRope(document.level(), m_dragged));
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        for (const auto& [grip, at] : grips())
            drawHandle(painter, view.toScreen(at), m_context.theme.colors(), grip == m_hot);
    }

private:
    enum class Grip { EndA, EndB, Sag };

    std::vector<std::pair<Grip, Vec2>> grips() const
    {
        const Tool* active = m_context.tools.active();
        const Level& level = m_context.document.level();
        const bool isShown = active == &m_ropeTool || active == m_context.tools.fallback();
        const Rope* rope = isShown ? findRope(level, selectedRope(m_context)) : nullptr;
        if (!rope)
            return {};
        const Segment ends = endsOf(level, *rope);
        const double sag = std::min(rope->sag, mostSag(level, *rope));
        return {{Grip::EndA, ends.from},
                {Grip::EndB, ends.to},
                {Grip::Sag, lerp(ends.from, ends.to, 0.5) + sagDirection(level) * sag}};
    }

    double sagAt(const Level& level, const Rope& rope, Vec2 point) const
    {
        const Segment ends = endsOf(level, rope);
        const double depth = dot(point - lerp(ends.from, ends.to, 0.5), sagDirection(level));
        return roundedForZoom(m_context, {std::clamp(depth, 0.0, mostSag(level, rope)), 0}).x;
    }

    void moveEnd(Level& level, Rope& rope, const PointerEvent& event) const
    {
        const bool isA = m_hot == Grip::EndA;
        Id& body = isA ? rope.bodyA : rope.bodyB;
        const RopeEnd end = ropeEndUnder(m_context, event, m_dragged, isA ? rope.bodyB : rope.bodyA);
        fastenEnd(level, body, isA ? rope.anchorA : rope.anchorB, end, body.isEmpty(),
                  m_context.document.currentLayer(), m_context.document.ids());
        moveEndsToBorders(level, rope);
    }

    Context& m_context;
    const Tool& m_ropeTool;
    std::optional<Grip> m_hot;
    Id m_dragged;
};

} // namespace

void addRopeHandles(Context& context, const Tool& ropeTool)
{
    new RopeHandles(context, ropeTool);
}

} // namespace kerf
