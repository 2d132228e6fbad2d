#include "vertex_tool.h"

#include "canvas/curve_marks.h"
#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "controls/controls.h"
#include "controls/number_field.h"
#include "select.h"
#include "shell.h"
#include "tools/curve_aiming.h"
#include "tools/editing.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/formats/messages.h>
#include <kerf/level/replace.h>

#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace kerf {
namespace {

constexpr size_t mostPiecesReplayedLive = 60;
constexpr qsizetype mostHandles = 3000;

} // namespace

VertexTool::VertexTool(Context& context, SelectActions actions) : Tool(context), m_actions(std::move(actions))
{
    connect(&context.document, &Document::selectionChanged, this, &VertexTool::refresh);
    connect(&context.document, &Document::settled, this, &VertexTool::refresh);
    addCommands();
}

void VertexTool::addCommands()
{
    const auto add = [this](ActionSpec spec, const QString& undoText, const Reshape& reshape) {
        spec.menu = Menu::Body;
        spec.group = 5;
        spec.submenu = tr("Vertices");
        QAction* action = context().actions.add(spec, [this, undoText, reshape] {
            if (isActive() && m_state == State::Idle)
                commit(undoText, drafts(m_selected, reshape));
        });
        action->setEnabled(false);
        return action;
    };
    m_smooth = add({.id = "vertices.smooth",
                    .text = tr("Make &Smooth"),
                    .icon = "vertex-smooth",
                    .tip = tr("Curve the outline through the selected vertices.")},
                   tr("Make Smooth"), smoothVertices);
    m_corner = add({.id = "vertices.corner",
                    .text = tr("Make &Corner"),
                    .icon = "vertex-corner",
                    .tip = tr("Take the handles of the selected vertices away.")},
                   tr("Make Corner"), sharpenVertices);
    m_delete = add({.id = "vertices.delete", .text = tr("&Delete Vertices")}, tr("Delete Vertices"), removeVertices);
}

void VertexTool::activated()
{
    refresh();
}

void VertexTool::cancel()
{
    if (m_state == State::Moving)
        context().document.cancelGesture();
    m_state = State::Idle;
    m_flaw.reset();
}

void VertexTool::deactivated()
{
    m_selected.clear();
    m_shown = {};
    for (QAction* action : {m_smooth, m_corner, m_delete})
        action->setEnabled(false);
}

QWidget* VertexTool::createOptions()
{
    m_x = new NumberField("vertices.x", tr("x of the selected vertices"), limits::coordinate, " m");
    m_y = new NumberField("vertices.y", tr("y of the selected vertices"), limits::coordinate, " m");
    m_radius = new NumberField("vertices.radius", tr("Radius"), {0, limits::coordinate.max}, " m");
    connect(m_x, &NumberField::valueChanged, this, [this](double x) { commitMove({x - m_center.x, 0}); });
    connect(m_y, &NumberField::valueChanged, this, [this](double y) { commitMove({0, y - m_center.y}); });
    connect(m_radius, &NumberField::valueChanged, this, &VertexTool::commitRadius);
    return typedOptionsRow(context(), {new QLabel("X"), m_x, new QLabel("Y"), m_y, nullptr, new QLabel(tr("Radius")),
                                       m_radius, nullptr, iconButton(m_smooth), iconButton(m_corner), nullptr,
                                       iconButton(m_actions.flipChain)});
}

// An edit or a selection from elsewhere, undo included, also ends a drag.
void VertexTool::refresh()
{
    if (!isActive())
        return;
    if (std::exchange(m_state, State::Idle) == State::Moving) {
        moveShown({});
        context().document.cancelGesture();
    }
    const VertexSet old = std::exchange(m_shown, {});
    for (const Id& id : editableBodies(context()))
        m_shown.put(*context().document.level().bodies.find(id));
    m_selected = m_shown.counterparts(m_selected, old);
    m_hot.clear();
    m_hotEdge.reset();
    m_hotHandle.reset();
    m_flaw.reset();
    showSelection();
}

void VertexTool::showSelection()
{
    const std::optional<Vec2> center = m_shown.centerOf(m_selected);
    const std::optional<BodyVertex> rim = m_shown.rimOf(m_selected);
    m_center = center.value_or(Vec2());
    m_x->showValue(m_center.x);
    m_y->showValue(m_center.y);
    m_radius->showValue(rim ? distance(m_shown.placeOf(*rim), m_shown.contourOf(*rim).curve.points[0].at) : 0);
    m_x->setEnabled(center.has_value());
    m_y->setEnabled(center.has_value());
    m_radius->setEnabled(rim.has_value());
    m_smooth->setEnabled(std::ranges::any_of(m_selected, [&](const BodyVertex& vertex) {
        return !m_shown.pointOf(vertex).smooth && m_shown.contourOf(vertex).kind != Contour::Kind::Circle;
    }));
    m_corner->setEnabled(std::ranges::any_of(m_selected, [&](const BodyVertex& vertex) {
        return m_shown.pointOf(vertex) != CurvePoint{m_shown.placeOf(vertex)};
    }));
    m_delete->setEnabled(!m_selected.empty());
    setHint(m_shown.contours().empty() ? tr("Click a body to edit its vertices.")
                                       : tr("Drag vertices, edges or handles. Double-click an edge to add a vertex, or "
                                            "a vertex to make it smooth or a corner."));
    updateOverlay();
}

Vertices VertexTool::verticesUnder(const PointerEvent& event) const
{
    if (const auto vertex = m_shown.vertexAt(event.world, event.reach * 1.2, m_selected))
        return {*vertex};
    const auto edge = m_shown.edgeAt(event.world, event.reach * 0.8);
    return edge ? Vertices{edge->from, edge->to} : Vertices();
}

std::optional<CurveHandle> VertexTool::handleUnder(const PointerEvent& event) const
{
    const auto vertex = m_shown.vertexAt(event.world, event.reach * 1.2, m_selected);
    double reach = vertex ? distance(m_shown.placeOf(*vertex), event.world) : event.reach;
    std::optional<CurveHandle> nearest;
    for (const CurveHandle& handle : m_shown.handles(m_selected)) {
        if (const double gap = distance(m_shown.placeOf(handle), event.world); gap < reach) {
            reach = gap;
            nearest = handle;
        }
    }
    return nearest;
}

void VertexTool::aimAt(const PointerEvent& event)
{
    m_hotHandle = handleUnder(event);
    m_hot = m_hotHandle ? Vertices{m_hotHandle->vertex} : verticesUnder(event);
    m_hotEdge = m_hot.size() == 2 ? m_shown.edgeAt(event.world, event.reach) : std::nullopt;
}

void VertexTool::showMenu(const PointerEvent& event)
{
    aimAt(event);
    if (m_hot.empty()) {
        showContextMenu(context(), event.screen, m_actions.history);
        return;
    }
    if (!std::ranges::includes(m_selected, m_hot))
        m_selected = m_hot;
    showSelection();
    QMenu* menu = newCanvasMenu(context());
    // An edit from elsewhere while the menu is open clears what is hot.
    if (m_hotEdge) {
        menu->addAction(tr("&Add Vertex Here"), this, [this, at = event.world] {
            if (m_hotEdge)
                addVertex(VertexSet::Edge(*m_hotEdge), at);
        });
    }
    menu->addActions({m_smooth, m_corner, m_delete});
    menu->addSeparator();
    menu->addAction(tr("Select the &Whole Outline"), this, [this, on = *m_hot.begin()] {
        m_shown.forEachVertex([&](const BodyVertex& vertex, Vec2) {
            if (vertex.body == on.body && vertex.ref.shape == on.ref.shape && vertex.ref.ring == on.ref.ring)
                m_selected.insert(vertex);
        });
        if (isActive())
            showSelection();
    });
    if (m_actions.flipChain->isEnabled())
        menu->addAction(m_actions.flipChain);
    menu->popup(context().canvas.viewport()->mapToGlobal(event.screen.toPoint()));
}

void VertexTool::pointerPressed(const PointerEvent& event)
{
    if (event.button == Qt::LeftButton) {
        m_flaw.reset();
        m_press = event;
        aimAt(event);
        m_state = State::Pressed;
    } else if (event.button == Qt::RightButton && m_state == State::Idle) {
        showMenu(event);
    } else {
        cancel();
    }
}

void VertexTool::pointerMoved(const PointerEvent& event)
{
    m_pointer = event.screen;
    if (m_state == State::Idle) {
        const auto before = std::pair(m_hot, m_hotHandle);
        aimAt(event);
        setCursor(m_hot.empty() ? Qt::ArrowCursor : Qt::SizeAllCursor);
        if (before != std::pair(m_hot, m_hotHandle))
            updateOverlay();
        return;
    }
    if (m_state == State::Pressed && QLineF(m_press.screen, event.screen).length() >= dragThreshold)
        startDrag();
    if (m_state == State::Moving)
        drag(event);
    updateOverlay();
}

void VertexTool::startDrag()
{
    if (m_hot.empty()) {
        m_state = State::Boxing;
        return;
    }
    if (!std::ranges::includes(m_selected, m_hot))
        m_selected = m_hot;
    const BodyVertex grabbed = *std::ranges::min_element(
        m_hot, {}, [&](const BodyVertex& vertex) { return distance(m_shown.placeOf(vertex), m_press.world); });
    m_grabbed = m_hotHandle ? m_shown.placeOf(*m_hotHandle) : m_shown.placeOf(grabbed);
    // One vertex keeps its edge at an angle, and several their way.
    const int index = grabbed.ref.index;
    m_anglesFrom =
        m_selected.size() == 1 ? m_shown.contourOf(grabbed).curve.points.at(index == 0 ? 1 : index - 1).at : m_grabbed;
    context().document.beginGesture(m_hotHandle ? tr("Bend Curve") : tr("Move Vertices"));
    m_state = State::Moving;
}

std::vector<Body> VertexTool::moveShown(Vec2 by)
{
    std::vector<Body> bodies =
        drafts(m_selected, [&](Body& body, const std::vector<VertexRef>& refs) { moveVertices(body, refs, by); });
    for (const Body& body : bodies)
        m_shown.put(body);
    return bodies;
}

std::vector<Body> VertexTool::bendShown(const PointerEvent& event)
{
    const Vec2 from = m_shown.placeOf(m_hotHandle->vertex);
    const Vec2 handle = aimedHandle(context(), m_grabbed + event.world - m_press.world - from, event.modifiers);
    m_bent = drafts({m_hotHandle->vertex}, [&](Body& body, const std::vector<VertexRef>& refs) {
        moveHandle(body, refs.front(), m_hotHandle->side, from + handle, event.modifiers.testFlag(Qt::AltModifier));
        m_shown.put(body);
    });
    return m_bent;
}

void VertexTool::drag(const PointerEvent& event)
{
    std::vector<Id> moving;
    for (const BodyVertex& vertex : m_selected)
        moving.push_back(vertex.body);
    if (!m_hotHandle) {
        m_offset = draggedOffset(context(), m_grabbed,
                                 {m_grabbed + event.world - m_press.world, event.modifiers, m_anglesFrom, moving});
    }
    std::vector<Body> bodies = m_hotHandle ? bendShown(event) : moveShown(m_offset);
    Document& document = context().document;
    m_flaw.reset();
    try {
        for (Body& body : bodies) {
            if (body.breakable && body.breakable->pieces.size() > mostPiecesReplayedLive)
                body.breakable.reset();
            finishReshaping(body, *document.committedLevel().bodies.find(body.id));
        }
    } catch (const FlawError& flaw) {
        m_flaw = flaw;
        bodies.clear();
    } catch (const Error&) {
        // A step that cannot be replayed is reported when the drag ends.
        bodies.clear();
    }
    document.updateGesture([&](Level& level) {
        for (const Body& body : bodies)
            level.bodies.put(body);
    });
    showSelection();
}

void VertexTool::pointerReleased(const PointerEvent& event)
{
    if (event.button != Qt::LeftButton)
        return;
    if (m_state == State::Moving) {
        const bool bends = m_hotHandle.has_value();
        context().document.cancelGesture();
        if (bends)
            commit(tr("Bend Curve"), std::exchange(m_bent, {}));
        else
            commitMove(m_offset);
        return;
    }
    const State state = std::exchange(m_state, State::Idle);
    if (state == State::Pressed)
        click(event);
    if (state == State::Boxing) {
        const Box box = bounds(Segment{m_press.world, event.world});
        if (m_shown.contours().empty())
            context().document.select(context().scene.objectsIn(box));
        if (!event.modifiers.testAnyFlags(addingModifiers))
            m_selected.clear();
        m_selected.merge(m_shown.verticesIn(box));
    }
    showSelection();
}

void VertexTool::click(const PointerEvent& event)
{
    Document& document = context().document;
    const bool adds = event.modifiers.testAnyFlags(addingModifiers);
    if (!adds)
        m_selected.clear();
    if (!m_hot.empty()) {
        if (std::ranges::includes(m_selected, m_hot))
            std::erase_if(m_selected, [&](const BodyVertex& vertex) { return m_hot.contains(vertex); });
        else
            m_selected.insert(m_hot.begin(), m_hot.end());
        return;
    }
    for (const Id& id : context().scene.objectsAt(event.world, event.reach)) {
        if (document.level().bodies.find(id)) {
            std::vector<Id> ids = adds ? document.selection() : std::vector<Id>();
            ids.push_back(id);
            document.select(std::move(ids));
            return;
        }
    }
}

bool VertexTool::addVertex(const VertexSet::Edge& edge, Vec2 near)
{
    const Vec2 at = nearestPoint(edge.segment, roundedForZoom(context(), near));
    const auto insert = [&](Body& body, const std::vector<VertexRef>& refs) { insertVertex(body, refs.front(), at); };
    if (!commit(tr("Add Vertex"), drafts({edge.from}, insert)))
        return false;
    const auto added = m_shown.vertexAt(at, std::numeric_limits<double>::infinity(), {});
    m_selected = added ? Vertices{*added} : Vertices();
    showSelection();
    return true;
}

void VertexTool::pointerDoubleClicked(const PointerEvent& event)
{
    aimAt(event);
    const bool isOnOutline = event.button == Qt::LeftButton && !m_hot.empty() && !m_hotHandle;
    if (isOnOutline && !m_hotEdge) {
        m_selected = m_hot;
        showSelection();
        (m_smooth->isEnabled() ? m_smooth : m_corner)->trigger();
    } else if (!isOnOutline || addVertex(VertexSet::Edge(*m_hotEdge), event.world)) {
        // The button is still down, so a new vertex can be dragged at once.
        pointerPressed(event);
    }
}

bool VertexTool::claimsKey(const QKeyEvent& event) const
{
    const bool deletes = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    return (deletes && !m_selected.empty()) || (event.matches(QKeySequence::SelectAll) && !m_shown.contours().empty());
}

bool VertexTool::keyPressed(const QKeyEvent& event)
{
    const bool escapes = event.key() == Qt::Key_Escape;
    if (m_state != State::Idle) {
        if (escapes)
            cancel();
        return escapes;
    }
    m_flaw.reset();
    if (escapes && m_selected.empty()) {
        context().tools.activate(*context().tools.fallback());
    } else if (escapes) {
        m_selected.clear();
    } else if (event.matches(QKeySequence::SelectAll)) {
        m_shown.forEachVertex([&](const BodyVertex& vertex, Vec2) { m_selected.insert(vertex); });
    } else if (claimsKey(event)) {
        m_delete->trigger();
    } else if (const std::optional<Vec2> nudge = nudgeFor(context(), event); nudge && !m_selected.empty()) {
        commitMove(*nudge, "nudge vertices");
    } else {
        return false;
    }
    if (isActive())
        showSelection();
    return true;
}

std::vector<Body> VertexTool::drafts(const Vertices& vertices, const Reshape& reshape) const
{
    std::map<Id, std::vector<VertexRef>> byBody;
    for (const BodyVertex& vertex : vertices)
        byBody[vertex.body].push_back(vertex.ref);
    std::vector<Body> bodies;
    try {
        for (const auto& [id, refs] : byBody) {
            if (const auto body = context().document.committedLevel().bodies.find(id))
                reshape(bodies.emplace_back(*body), refs);
        }
    } catch (const Error& error) {
        context().notices.warn(translated(error.message()));
        return {};
    }
    return bodies;
}

bool VertexTool::commit(const QString& undoText, std::vector<Body> bodies, const QString& mergeKey)
{
    std::optional<FlawError> flaw;
    const auto finish = [&](Level& level, const Progress& progress) {
        std::vector<Id> emptied;
        for (Body& body : bodies) {
            try {
                finishReshaping(body, *level.bodies.find(body.id), progress);
            } catch (const FlawError& error) {
                flaw = error;
                throw;
            }
            if (body.shapes.empty())
                emptied.push_back(body.id);
            level.bodies.put(std::move(body));
        }
        removeObjects(level, emptied);
    };
    const bool isDone = context().document.edit(
        undoText,
        [&](Level& level) {
            context().tasks.run(undoText, [&](const Progress& progress) { finish(level, progress); });
        },
        mergeKey);
    m_flaw = flaw;
    showSelection();
    return isDone;
}

void VertexTool::commitMove(Vec2 by, const QString& mergeKey)
{
    if (commit(tr("Move Vertices"), moveShown(by), mergeKey))
        return;
    moveShown({});
    showSelection();
}

void VertexTool::commitRadius(double radius)
{
    if (const std::optional<BodyVertex> rim = m_shown.rimOf(m_selected)) {
        commit(tr("Change Radius"), drafts({*rim}, [&](Body& body, const std::vector<VertexRef>& refs) {
                   std::get<Circle>(body.shapes[refs.front().shape].geometry).radius = radius;
               }));
    }
}

void VertexTool::paintEdges(QPainter& painter, const View& view) const
{
    const Colors& colors = context().theme.colors();
    const auto drawEdge = [&](const Contour& contour, size_t index) {
        const QPolygonF line = view.toScreen(contour.edge(index));
        const LongStrokes guard(painter, line.boundingRect());
        painter.drawPolyline(line);
    };
    if (m_state == State::Moving && m_flaw) {
        painter.setPen(QPen(colors.error, 1.6, Qt::SolidLine, Qt::RoundCap));
        for (const Contour& contour : m_shown.contours().at(m_hot.begin()->body)) {
            for (size_t i = 0; i < contour.edgeCount(); ++i)
                drawEdge(contour, i);
        }
    } else if (m_hotEdge) {
        painter.setPen(QPen(colors.accent, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        drawEdge(m_shown.contourOf(m_hotEdge->from), m_hotEdge->from.ref.index);
    }
}

void VertexTool::paintVertices(QPainter& painter, const View& view) const
{
    const Colors& colors = context().theme.colors();
    for (const CurveHandle& handle : m_shown.handles(m_selected)) {
        drawCurveHandle(painter, view.toScreen(m_shown.placeOf(handle.vertex)), view.toScreen(m_shown.placeOf(handle)),
                        colors, handle == m_hotHandle);
    }
    const Box visible = view.visible();
    std::array<std::vector<BodyVertex>, 2> plainAndMarked;
    m_shown.forEachVertex([&](const BodyVertex& vertex, Vec2 at) {
        if (visible.contains(at))
            plainAndMarked.at(m_selected.count(vertex)).push_back(vertex);
    });
    for (const bool isMarked : {false, true}) {
        const std::vector<BodyVertex>& vertices = plainAndMarked.at(isMarked ? 1 : 0);
        QPolygonF dots;
        for (const BodyVertex& vertex : vertices) {
            const CurvePoint& point = m_shown.pointOf(vertex);
            if (std::ssize(vertices) > mostHandles)
                dots.append(view.toScreen(point.at));
            else
                drawCurvePoint(painter, view.toScreen(point.at), point.smooth, colors, isMarked);
        }
        painter.setPen(QPen(isMarked ? colors.ink : colors.accent, 3));
        painter.drawPoints(dots);
    }
}

void VertexTool::paintOverlay(QPainter& painter, const View& view)
{
    const Colors& colors = context().theme.colors();
    paintEdges(painter, view);
    paintVertices(painter, view);
    if (m_state == State::Boxing)
        drawSelectionBox(painter, view.toScreen(m_press.world), m_pointer, colors);
    // Once the edit is refused, a note gives the reason.
    if (m_flaw)
        drawFlaw(painter, view, view.toScreen(m_flaw->at()),
                 m_state == State::Moving ? translated(m_flaw->message()) : QString(), colors);
}

void addVertexTool(Context& context, const SelectActions& actions)
{
    context.tools.add({.id = "vertices",
                       .text = VertexTool::tr("Edit &Vertices"),
                       .group = 10,
                       .icon = "vertices",
                       .keys = {{"O"}},
                       .tip = VertexTool::tr("Add, move, smooth and delete the vertices of the selected bodies.")},
                      std::make_unique<VertexTool>(context, actions));
}

} // namespace kerf
