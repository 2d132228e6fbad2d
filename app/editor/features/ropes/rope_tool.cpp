#include "canvas/marks.h"
#include "canvas/view.h"
#include "images/material_choice.h"
#include "rope_bar.h"
#include "rope_editing.h"
#include "rope_handles.h"
#include "ropes.h"
#include "shell.h"
#include "tools/editing.h"

#include <QKeyEvent>
#include <QPainter>

namespace kerf {
namespace {

/// Strings a rope, a chain or a bridge between two bodies.
class RopeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(kerf::RopeTool)

public:
    RopeTool(Context& context, const RopeBar& bar) : Tool(context), m_bar(bar)
    {
        setCursor(Qt::CrossCursor);
        setHint(tr("Drag from one body to another; in open space, an end is pinned to the world. Then drag its ends "
                   "or its sag."));
    }

    void cancel() override
    {
        m_start.reset();
        m_end.reset();
    }

    void pointerPressed(const PointerEvent& event) override
    {
        cancel();
        if (event.button == Qt::LeftButton)
            m_start = ropeEndUnder(context(), event, {}, {});
    }

    void pointerMoved(const PointerEvent& event) override
    {
        if (!m_start)
            return;
        m_pointer = event.screen;
        m_end = ropeEndUnder(context(), event, {}, m_start->body);
        if (distance(m_start->at, m_end->at) < 2 * event.reach)
            m_end.reset();
        updateOverlay();
    }

    void pointerReleased(const PointerEvent& event) override
    {
        if (event.button != Qt::LeftButton || !m_start)
            return;
        Document& document = context().document;
        if (!m_end) {
            cancel();
            selectRopeUnder(event);
            return;
        }
        Id group;
        const bool isDone = document.edit(tr("Add Rope"), [&](Level& level) {
            const Rope rope = planned(level, true);
            provideMaterial(context(), level, rope.material);
            group = addRope(level, rope, document.currentLayer(), document.ids());
        });
        if (isDone &&
            (missesInstance(*m_start, event.reach) || (!m_bar.isNextLoose() && missesInstance(*m_end, event.reach))))
            context().notices.warn(tr("A rope cannot hold a body inside an instance, so that end is pinned to the "
                                      "world. Unlink the instance first."));
        cancel();
        if (isDone)
            document.select(partsOfRope(document.level(), group));
    }

    bool keyPressed(const QKeyEvent& event) override
    {
        const bool abandons = event.key() == Qt::Key_Escape && m_start;
        if (abandons)
            cancel();
        return abandons;
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        if (!m_start || !m_end)
            return;
        const Colors& colors = context().theme.colors();
        Level level = context().document.level();
        const Rope rope = planned(level, false);
        const std::vector<Body> links = draftLinks(level, rope);
        painter.setPen(QPen(colors.accent, 1.2));
        painter.setBrush(withAlpha(colors.accent, 0.25));
        for (const Body& link : links)
            painter.drawPath(view.transform(link.pose).map(toPath(*link.shapes.front().polygon())));
        const Segment ends = endsOf(level, rope);
        drawHandle(painter, view.toScreen(ends.from), colors, !m_start->body.isEmpty());
        drawHandle(painter, view.toScreen(ends.to), colors, !m_end->body.isEmpty());
        drawReadout(painter, view, m_pointer, tr("%1 to %2").arg(nameOf(*m_start, false), nameOf(*m_end, true)),
                    colors);
    }

private:
    // A preview pins nothing, since that may add a body.
    Rope planned(Level& level, bool pins) const
    {
        Document& document = context().document;
        Rope rope = m_bar.next();
        const Id layer = document.currentLayer();
        fastenEnd(level, rope.bodyA, rope.anchorA, *m_start, !pins, layer, document.ids());
        fastenEnd(level, rope.bodyB, rope.anchorB, *m_end, !pins || m_bar.isNextLoose(), layer, document.ids());
        const auto hangs = [&](const RopeEnd& end) {
            const auto body = level.bodies.find(end.body);
            return body && body->type == BodyType::Dynamic;
        };
        // What hangs on a slack rope would start with a jerk.
        const bool isTaut = rope.kind != RopeKind::Bridge && (hangs(*m_start) || hangs(*m_end));
        rope.thickness = standardThickness(rope.kind);
        moveEndsToBorders(level, rope);
        const double share = rope.kind == RopeKind::Bridge ? 0.025 : 0.06;
        rope.sag = isTaut ? 0 : std::round(mostSag(level, rope) * share * 100) / 100;
        moveEndsToBorders(level, rope);
        rope.links = standardLinks(level, rope);
        return rope;
    }

    bool missesInstance(const RopeEnd& end, double reach) const
    {
        const auto isInstance = [this](const Id& id) {
            return context().document.level().instances.find(id) != nullptr;
        };
        return end.body.isEmpty() &&
               std::ranges::any_of(context().scene.objectsAt(end.at, reach, Locked::Include), isInstance);
    }

    QString nameOf(const RopeEnd& end, bool mayBeLoose) const
    {
        if (const auto body = context().document.level().bodies.find(end.body))
            return body->name.empty() ? tr("a body") : QString::fromStdString(body->name);
        return mayBeLoose && m_bar.isNextLoose() ? tr("a loose end") : tr("the world");
    }

    void selectRopeUnder(const PointerEvent& event) const
    {
        const Level& level = context().document.level();
        std::vector<Id> parts;
        for (const Id& id : context().scene.objectsAt(event.world, event.reach)) {
            if (const Id group = findObject(level, id)->group; parts.empty() && findRope(level, group))
                parts = partsOfRope(level, group);
        }
        context().document.select(std::move(parts));
    }

    const RopeBar& m_bar;
    std::optional<RopeEnd> m_start;
    std::optional<RopeEnd> m_end;
    QPointF m_pointer;
};

} // namespace

void addRopes(Context& context)
{
    auto* bar = new RopeBar(context);
    auto tool = std::make_unique<RopeTool>(context, *bar);
    bar->follow(*tool);
    addRopeHandles(context, *tool);
    context.tools.add({.id = "rope",
                       .text = RopeTool::tr("Rope, Chain or Bridge"),
                       .group = 40,
                       .icon = "rope",
                       .keys = {{"U"}},
                       .tip = RopeTool::tr("String links between two bodies.")},
                      std::move(tool));
}

} // namespace kerf
