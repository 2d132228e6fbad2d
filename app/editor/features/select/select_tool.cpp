#include "backgrounds.h"
#include "canvas/marks.h"
#include "group_picking.h"
#include "select.h"
#include "select_options.h"
#include "selection_frame.h"
#include "shell.h"
#include "tools/editing.h"
#include "transform_gesture.h"
#include "vertex_tool.h"

#include <kerf/level/edit/extent.h>

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace kerf {
namespace {

constexpr size_t mostGrabbedPoints = 8;
constexpr double smallestScaledSize = 0.05;

/// Selects objects of every kind, and moves, scales and turns them.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(kerf::SelectTool)

public:
    SelectTool(Context& context, SelectActions actions) : Tool(context), m_actions(std::move(actions))
    {
        connect(&context.document, &Document::selectionChanged, this, [this] {
            m_mode = HandleMode::Scale;
            m_pivot.reset();
            if (!m_gesture)
                m_handle.reset();
            refresh();
        });
        connect(&context.document, &Document::linksChanged, this, &SelectTool::refresh);
        connect(&context.document, &Document::settled, this, [this] {
            // Undo, or some command, has ended the drag.
            if (m_gesture)
                cancel();
            refresh();
        });
    }

    void activated() override
    {
        m_mode = HandleMode::Scale;
        refresh();
    }

    void cancel() override
    {
        m_state = State::Idle;
        m_handle.reset();
        if (m_gesture) {
            m_gesture.reset();
            context().document.cancelGesture();
        }
        updateOverlay();
    }

    QWidget* createOptions() override
    {
        m_options = new SelectOptions(context(), m_actions);
        return m_options->row();
    }

    void pointerPressed(const PointerEvent& event) override
    {
        Document& document = context().document;
        if (event.button == Qt::LeftButton) {
            m_press = event;
            m_handle = handleUnder(event);
            m_state = State::Pressed;
        } else if (event.button == Qt::RightButton && m_state != State::Idle) {
            cancel();
        } else if (event.button == Qt::RightButton) {
            const std::vector<Id> under = context().scene.objectsAt(event.world, event.reach);
            if (!under.empty() && std::ranges::none_of(under, [&](const Id& id) { return document.isSelected(id); }))
                document.select(withTheirGroups(document, {under.front()}));
            showContextMenu(context(), event.screen, m_actions.history);
        }
    }

    void pointerMoved(const PointerEvent& event) override
    {
        m_pointer = event.screen;
        if (m_state == State::Pressed && QLineF(m_press.screen, event.screen).length() >= dragThreshold)
            startDrag();
        switch (m_state) {
        case State::Idle:
            hover(event);
            return;
        case State::Pressed:
        case State::Boxing:
            break;
        case State::Moving:
            move(event);
            break;
        case State::Scaling:
            scale(event);
            break;
        case State::Turning:
            turn(event);
            break;
        case State::MovingPivot:
            m_pivot = snappedPoint(context(), {event.world, event.modifiers});
            break;
        }
        updateOverlay();
    }

    void pointerReleased(const PointerEvent& event) override
    {
        if (event.button != Qt::LeftButton)
            return;
        const State state = std::exchange(m_state, State::Idle);
        if (state == State::Pressed) {
            click(event);
        } else if (state == State::Boxing) {
            finishBox(event);
        } else if (m_gesture) {
            TransformGesture gesture = std::move(*m_gesture);
            m_gesture.reset();
            if (m_pivot)
                m_pivot = gesture.transform().ofPoint(*m_pivot);
            gesture.commit();
        }
        refresh();
        hover(event);
    }

    void pointerDoubleClicked(const PointerEvent& event) override
    {
        const std::vector<Id> under = context().scene.objectsAt(event.world, event.reach);
        const bool isPlain = event.button == Qt::LeftButton && event.modifiers == Qt::NoModifier;
        if (std::vector<Id> inner =
                isPlain && !under.empty() ? nextInward(context().document, under.front()) : std::vector<Id>();
            !inner.empty()) {
            context().document.select(std::move(inner));
        } else if (isPlain && !under.empty() && context().document.level().bodies.find(under.front())) {
            context().document.select({under.front()});
            context().tools.activate<VertexTool>();
        } else if (isPlain && !under.empty() && context().document.level().instances.find(under.front())) {
            context().document.select({under.front()});
            m_actions.editInstance->trigger();
        } else {
            pointerPressed(event);
        }
    }

    bool keyPressed(const QKeyEvent& event) override
    {
        if (m_state != State::Idle) {
            if (event.key() == Qt::Key_Escape)
                cancel();
            return event.key() == Qt::Key_Escape;
        }
        if (event.key() == Qt::Key_Escape && m_entered) {
            EnteredGroup(*m_entered).leave(context().document);
            return true;
        }
        if (event.key() == Qt::Key_Menu) {
            showContextMenu(context(), m_pointer, m_actions.history);
            return true;
        }
        const std::optional<Vec2> nudge = nudgeFor(context(), event);
        if (!nudge || m_frame.box.isEmpty())
            return false;
        context().document.edit(
            tr("Move"),
            [&](Level& level) { transformObjects(level, editableSelection(context()), Transform::move(*nudge)); },
            "nudge");
        return true;
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        const Colors& colors = context().theme.colors();
        if (m_entered && !context().document.isInGesture())
            m_entered->paint(painter, view, colors);
        if (m_gesture)
            m_gesture->paint(painter, view);
        else if (!context().document.isInGesture())
            m_frame.paint(painter, view, colors, mode(), m_handle);
        if (m_frame.canScale && m_mode == HandleMode::Turn && m_state != State::Moving)
            drawHandle(painter, view.toScreen(pivot()), colors, m_state == State::MovingPivot);
        if (m_state == State::Boxing)
            drawSelectionBox(painter, view.toScreen(m_press.world), m_pointer, colors);
        if (m_gesture)
            drawReadout(painter, view, m_pointer, m_readout, colors);
    }

private:
    enum class State { Idle, Pressed, Boxing, Moving, Scaling, Turning, MovingPivot };

    HandleMode mode() const { return m_frame.canScale ? m_mode : HandleMode::Turn; }
    Vec2 pivot() const { return m_pivot.value_or(m_frame.center()); }

    bool isOnPivot(const PointerEvent& event) const
    {
        return m_frame.canScale && m_mode == HandleMode::Turn && distance(event.world, pivot()) <= event.reach;
    }

    std::optional<Vec2> handleUnder(const PointerEvent& event) const
    {
        return m_frame.handleAt(event.screen, context().canvas.view(), mode());
    }

    void refresh()
    {
        if (!isActive() || m_gesture)
            return;
        m_frame = SelectionFrame::of(context().document.level(), editableSelection(context()));
        m_options->show(m_frame);
        m_entered = EnteredGroup::of(context().document);
        if (m_entered && mode() == HandleMode::Scale)
            setHint(tr("You are inside a group, so a click picks its members. Escape selects all of it again."));
        else if (!m_frame.hasHandles)
            setHint(tr("Click an object or drag a box. Shift adds, Alt reaches what lies beneath."));
        else if (mode() == HandleMode::Turn)
            setHint(tr("Drag a corner to rotate; Ctrl goes in steps of 15°."));
        else
            setHint(
                tr("Drag to move. Handles scale: Ctrl keeps proportions, Shift works from the center. Click again to "
                   "rotate."));
        updateOverlay();
    }

    void hover(const PointerEvent& event)
    {
        const std::optional<Vec2> handle = handleUnder(event);
        setCursor(handle ? m_frame.cursorFor(*handle, mode()) : isOnPivot(event) ? Qt::SizeAllCursor : Qt::ArrowCursor);
        if (std::exchange(m_handle, handle) != handle)
            updateOverlay();
    }

    void startDrag()
    {
        Document& document = context().document;
        if (m_handle) {
            const bool turns = mode() == HandleMode::Turn;
            m_gesture.emplace(context(), turns ? tr("Rotate") : tr("Scale"), editableSelection(context()));
            m_state = turns ? State::Turning : State::Scaling;
            return;
        }
        if (isOnPivot(m_press)) {
            m_state = State::MovingPivot;
            return;
        }
        std::vector<Id> under = context().scene.objectsAt(m_press.world, m_press.reach);
        const bool movesFromAnywhere = m_press.modifiers.testFlag(Qt::AltModifier) && !m_frame.box.isEmpty();
        const bool wantsBox = (m_press.modifiers & addingModifiers) == Qt::ShiftModifier;
        const auto isSelected = [&](const Id& id) { return document.isSelected(id); };
        const auto isOnNothing = [&] {
            return under.empty() ||
                   (std::ranges::none_of(under, isSelected) && Backgrounds(context()).has(under.front()));
        };
        if (wantsBox || (!movesFromAnywhere && isOnNothing())) {
            m_state = State::Boxing;
            return;
        }
        if (!movesFromAnywhere && std::ranges::none_of(under, isSelected))
            document.select(withTheirGroups(document, {under.front()}));
        std::erase_if(under, std::not_fn(isSelected));
        grabPoints(under);
        m_gesture.emplace(context(), tr("Move"), editableSelection(context()));
        m_state = State::Moving;
        setCursor(Qt::SizeAllCursor);
    }

    void grabPoints(const std::vector<Id>& under)
    {
        m_grabbed = under.empty() ? std::vector<Vec2>() : Extents(context().document.level()).pointsOf(under.front());
        std::ranges::stable_sort(m_grabbed, {}, [&](Vec2 point) { return distance(point, m_press.world); });
        m_grabbed.resize(std::min(m_grabbed.size(), mostGrabbedPoints));
        if (m_grabbed.empty())
            m_grabbed.push_back(m_frame.pointAt({-1, -1}));
    }

    void click(const PointerEvent& event)
    {
        Document& document = context().document;
        const std::vector<Id> under = context().scene.objectsAt(m_press.world, m_press.reach);
        const bool toggles = event.modifiers.testAnyFlags(addingModifiers);
        if (under.empty()) {
            if (!toggles && !m_handle)
                document.select({});
            return;
        }
        auto picked = under.begin();
        if (event.modifiers.testFlag(Qt::AltModifier)) {
            const auto last =
                std::find_if(under.rbegin(), under.rend(), [&](const Id& id) { return document.isSelected(id); });
            picked = last == under.rbegin() ? under.begin() : last.base();
        }
        std::vector<Id> ids = toggles ? document.selection() : std::vector<Id>();
        const std::vector<Id> unit = withTheirGroups(document, {*picked});
        if (toggles && document.isSelected(*picked))
            std::erase_if(ids, [&](const Id& id) { return std::ranges::binary_search(unit, id); });
        else
            ids.insert(ids.end(), unit.begin(), unit.end());
        if (event.modifiers == Qt::NoModifier && document.isSelected(*picked))
            m_mode = m_mode == HandleMode::Scale ? HandleMode::Turn : HandleMode::Scale;
        else
            document.select(std::move(ids));
    }

    void finishBox(const PointerEvent& event)
    {
        Document& document = context().document;
        const Box box = bounds(Segment{m_press.world, event.world});
        const Backgrounds backgrounds(context());
        std::vector<Id> ids = context().scene.objectsIn(box);
        std::erase_if(ids, [&](const Id& id) {
            const Box own = context().scene.boundsOf({id});
            return !(box.contains(own.min) && box.contains(own.max)) && backgrounds.has(id);
        });
        ids = withTheirGroups(document, std::move(ids));
        if (event.modifiers.testAnyFlags(addingModifiers))
            ids.insert(ids.end(), document.selection().begin(), document.selection().end());
        document.select(std::move(ids));
    }

    void move(const PointerEvent& event)
    {
        Vec2 offset = roundedForZoom(context(), event.world - m_press.world);
        const bool staysOnAxis = (event.modifiers & addingModifiers) == Qt::ShiftModifier;
        const auto minorAxis = std::abs(offset.x) < std::abs(offset.y) ? &Vec2::x : &Vec2::y;
        if (staysOnAxis)
            offset.*minorAxis = 0;
        const std::vector<Vec2> points = translated(m_grabbed, offset);
        offset =
            draggedOffset(context(), m_grabbed.front(),
                          {points.front(), event.modifiers, {}, m_gesture->ids(), {points.begin() + 1, points.end()}});
        if (staysOnAxis)
            offset.*minorAxis = 0;
        m_readout = QString("%1, %2 m").arg(readoutNumber(offset.x), readoutNumber(offset.y));
        m_gesture->update(Transform::move(offset));
    }

    void scale(const PointerEvent& event)
    {
        const Vec2 handle = m_handle.value_or(Vec2());
        const Vec2 start = m_frame.pointAt(handle);
        // Ctrl has another job here, so Alt does what it does to snapping.
        const auto snapKeys = event.modifiers.testFlag(Qt::AltModifier) ? Qt::ControlModifier : Qt::NoModifier;
        const Vec2 end = start + draggedOffset(context(), start,
                                               {start + event.world - m_press.world, snapKeys, {}, m_gesture->ids()});
        const Pose fixed{m_frame.pointAt(event.modifiers.testFlag(Qt::ShiftModifier) ? Vec2() : -handle),
                         m_frame.pose.angle};
        const Vec2 size = m_frame.box.size();
        Vec2 factors{1, 1};
        double largest = 0;
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            if (handle.*axis == 0 || size.*axis < 1e-9)
                continue;
            const double least = std::min(smallestScaledSize / size.*axis, 1.0);
            factors.*axis = std::max(withoutRoundoff(fixed.toLocal(end).*axis / fixed.toLocal(start).*axis), least);
            largest = std::max(largest, factors.*axis);
        }
        if (largest > 0 && (m_frame.isRound || event.modifiers.testFlag(Qt::ControlModifier)))
            factors = {largest, largest};
        m_readout = QString("%1 × %2 m").arg(readoutNumber(size.x * factors.x), readoutNumber(size.y * factors.y));
        m_gesture->update(Transform::scale(fixed, factors));
    }

    void turn(const PointerEvent& event)
    {
        const Vec2 from = m_press.world - pivot();
        const Vec2 to = event.world - pivot();
        const bool takesSteps = event.modifiers.testFlag(Qt::ControlModifier) != m_actions.snapAngles->isChecked();
        const double step = takesSteps ? angleStep : qDegreesToRadians(0.1);
        const double angle =
            std::round((m_frame.pose.angle + std::atan2(cross(from, to), dot(from, to))) / step) * step;
        m_readout = readoutNumber(std::remainder(qRadiansToDegrees(angle), 360)) + "°";
        m_gesture->update(Transform::turn(pivot(), angle - m_frame.pose.angle));
    }

    SelectActions m_actions;
    State m_state = State::Idle;
    HandleMode m_mode = HandleMode::Scale;
    SelectionFrame m_frame; ///< As it was when the level last came to rest.
    std::optional<EnteredGroup> m_entered;
    std::optional<Vec2> m_handle;
    std::optional<Vec2> m_pivot;
    PointerEvent m_press;
    QPointF m_pointer;
    std::vector<Vec2> m_grabbed; ///< The points that snap in a move, the nearest to the pointer first.
    std::optional<TransformGesture> m_gesture;
    QString m_readout;
    SelectOptions* m_options = nullptr;
};

} // namespace

void addSelectTool(Context& context, const SelectActions& actions)
{
    context.tools.add({.id = "select",
                       .text = SelectTool::tr("&Select"),
                       .group = 10,
                       .icon = "select",
                       .keys = {{"S"}},
                       .tip = SelectTool::tr("Select, move, scale and rotate objects."),
                       .isFallback = true},
                      std::make_unique<SelectTool>(context, actions));
}

} // namespace kerf
