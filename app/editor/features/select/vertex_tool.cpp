#include "vertex_tool.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "controls/controls.h"
#include "controls/number_field.h"
#include "select.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/formats/messages.h>
#include <kerf/level/replace.h>

#include <QKeyEvent>
#include <QLabel>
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
                                       m_radius, nullptr, iconButton(m_actions.flipChain)});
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
    m_radius->showValue(rim ? distance(m_shown.placeOf(*rim), m_shown.contourOf(*rim).points[0]) : 0);
    m_x->setEnabled(center.has_value());
    m_y->setEnabled(center.has_value());
    m_radius->setEnabled(rim.has_value());
    setHint(
        m_shown.contours().empty()
            ? tr("Click a body to edit its vertices.")
            : tr("Drag vertices or edges. Double-click an edge to add a vertex; Delete removes the selected ones."));
    updateOverlay();
}

Vertices VertexTool::verticesUnder(const PointerEvent& event) const
{
    if (const auto vertex = m_shown.vertexAt(event.world, event.reach * 1.2, m_selected))
        return {*vertex};
    const auto edge = m_shown.edgeAt(event.world, event.reach * 0.8);
    return edge ? Vertices{edge->from, edge->to} : Vertices();
}

void VertexTool::pointerPressed(const PointerEvent& event)
{
    if (event.button == Qt::LeftButton) {
        m_flaw.reset();
        m_press = event;
        m_hot = verticesUnder(event);
        m_state = State::Pressed;
    } else if (event.button == Qt::RightButton && m_state == State::Idle) {
        showContextMenu(context(), event.screen, m_actions.history);
    } else {
        cancel();
    }
}

void VertexTool::pointerMoved(const PointerEvent& event)
{
    m_pointer = event.screen;
    if (m_state == State::Idle) {
        const Vertices hot = verticesUnder(event);
        setCursor(hot.empty() ? Qt::ArrowCursor : Qt::SizeAllCursor);
        if (std::exchange(m_hot, hot) != hot)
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
    m_grabbed = m_shown.placeOf(grabbed);
    // One vertex keeps its edge at an angle, and several their way.
    const int index = grabbed.ref.index;
    m_anglesFrom =
        m_selected.size() == 1 ? m_shown.contourOf(grabbed).points.at(index == 0 ? 1 : index - 1) : m_grabbed;
    context().document.beginGesture(tr("Move Vertices"));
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

void VertexTool::drag(const PointerEvent& event)
{
    std::vector<Id> moving;
    for (const BodyVertex& vertex : m_selected)
        moving.push_back(vertex.body);
    m_offset = draggedOffset(context(), m_grabbed,
                             {m_grabbed + event.world - m_press.world, event.modifiers, m_anglesFrom, moving});
    std::vector<Body> bodies = moveShown(m_offset);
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
        context().document.cancelGesture();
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

void VertexTool::pointerDoubleClicked(const PointerEvent& event)
{
    const auto edge = m_shown.edgeAt(event.world, event.reach * 0.8);
    if (event.button != Qt::LeftButton || !edge || verticesUnder(event).size() != 2) {
        pointerPressed(event);
        return;
    }
    const Vec2 at = nearestPoint(edge->segment, roundedForZoom(context(), event.world));
    if (commit(tr("Add Vertex"), drafts({edge->from}, [&](Body& body, const std::vector<VertexRef>& refs) {
                   insertVertex(body, refs.front(), at);
               }))) {
        // The button is still down, so the new vertex can be dragged at once.
        BodyVertex added = edge->from;
        ++added.ref.index;
        m_selected = {added};
        showSelection();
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
        commit(tr("Delete Vertices"), drafts(m_selected, removeVertices));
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
    for (const auto& [id, refs] : byBody) {
        if (const auto body = context().document.committedLevel().bodies.find(id))
            reshape(bodies.emplace_back(*body), refs);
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

void VertexTool::paintOverlay(QPainter& painter, const View& view)
{
    const Colors& colors = context().theme.colors();
    const auto drawEdge = [&](Vec2 from, Vec2 to) {
        const LongStrokes guard(painter, distance(from, to) * view.scale);
        painter.drawLine(view.toScreen(from), view.toScreen(to));
    };
    if (m_state == State::Moving && m_flaw) {
        painter.setPen(QPen(colors.error, 1.6, Qt::SolidLine, Qt::RoundCap));
        for (const Contour& contour : m_shown.contours().at(m_hot.begin()->body)) {
            for (const Segment& edge : contour.edges())
                drawEdge(edge.from, edge.to);
        }
    } else if (m_hot.size() == 2) {
        painter.setPen(QPen(colors.accent, 4, Qt::SolidLine, Qt::RoundCap));
        drawEdge(m_shown.placeOf(*m_hot.begin()), m_shown.placeOf(*m_hot.rbegin()));
    }
    const Box visible = view.visible();
    QPolygonF plain;
    QPolygonF marked;
    m_shown.forEachVertex([&](const BodyVertex& vertex, Vec2 at) {
        if (visible.contains(at))
            (m_selected.contains(vertex) ? marked : plain).append(view.toScreen(at));
    });
    for (const QPolygonF* points : {&plain, &marked}) {
        if (points->size() > mostHandles) {
            painter.setPen(QPen(points == &marked ? colors.ink : colors.accent, 3));
            painter.drawPoints(*points);
            continue;
        }
        for (const QPointF at : *points)
            drawSquareHandle(painter, at, colors, points == &marked);
    }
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
                       .tip = VertexTool::tr("Add, move and delete the vertices of the selected bodies.")},
                      std::make_unique<VertexTool>(context, actions));
}

} // namespace kerf
