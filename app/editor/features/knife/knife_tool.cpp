#include "knife_tool.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "controls/number_field.h"
#include "cut_preview.h"
#include "knife.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/base/limits.h>
#include <kerf/formats/messages.h>
#include <kerf/level/knife.h>

#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QUndoStack>

namespace kerf {
namespace {

constexpr double shortestDragInPixels = 5;

} // namespace

KnifeTool::KnifeTool(Context& context, const KnifeSwitches& switches) : Tool(context), m_switches(switches)
{
    setCursor(Qt::CrossCursor);
    const auto replan = [this] {
        if (isActive())
            refresh();
    };
    connect(&context.document, &Document::changed, this, replan);
    connect(&context.document, &Document::selectionChanged, this, replan);
    for (QAction* action : {switches.extend, switches.onlySelection, switches.keepBreakable})
        connect(action, &QAction::toggled, this, replan);
}

QWidget* KnifeTool::createOptions()
{
    const auto addField = [this](const char* name, const QString& description, Vec2 Segment::*end, double Vec2::*axis) {
        auto* field = new NumberField(name, description, limits::coordinate);
        // The other coordinates keep all their digits.
        connect(field, &NumberField::valueChanged, this, [this, end, axis](double value) {
            Segment typed = ends();
            typed.*end.*axis = value;
            typeEnds(typed);
        });
        return field;
    };
    m_fields = {addField("knife.fromX", tr("Start x, in meters"), &Segment::from, &Vec2::x),
                addField("knife.fromY", tr("Start y, in meters"), &Segment::from, &Vec2::y),
                addField("knife.toX", tr("End x, in meters"), &Segment::to, &Vec2::x),
                addField("knife.toY", tr("End y, in meters"), &Segment::to, &Vec2::y)};

    const auto addButton = [this](const QString& text, const QString& tip, void (KnifeTool::*run)()) {
        auto* button = new QPushButton(text);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    m_cutButton = addButton(tr("Cut", "with the knife"), tr("Make the cut (Enter)"), &KnifeTool::commit);
    m_cutButton->setObjectName("knife.cut");
    m_cancelButton = addButton(tr("Cancel"), tr("Drop the line (Esc)"), &KnifeTool::cancel);

    QList<QWidget*> controls{new QLabel(tr("From")), m_fields[0], m_fields[1],
                             new QLabel(tr("to")),   m_fields[2], m_fields[3]};
    controls << nullptr << m_cutButton << m_cancelButton << nullptr;
    for (QAction* action :
         {m_switches.extend, m_switches.onlySelection, m_switches.keepBreakable, m_switches.cutOnRelease})
        controls.append(checkBoxFor(action));
    return typedOptionsRow(context(), controls, [this] { cancel(); });
}

Segment KnifeTool::ends() const
{
    return m_line.points.empty() ? Segment() : Segment{m_line.points.front(), m_line.points.back()};
}

void KnifeTool::cancel()
{
    m_state = State::Idle;
    m_line = {};
    m_hotPoint.reset();
    setCursor(Qt::CrossCursor);
    refresh();
}

Vec2 KnifeTool::snapped(const PointerEvent& event, std::optional<Vec2> from) const
{
    return context().snap({event.world, event.modifiers, from});
}

void KnifeTool::pointerPressed(const PointerEvent& event)
{
    if (event.button == Qt::RightButton && m_state == State::Clicking) {
        m_line.points.pop_back();
        finishLine();
    } else if (event.button == Qt::LeftButton && m_state == State::Clicking) {
        placePoint(event);
    } else if (event.button == Qt::LeftButton) {
        m_press = event;
        m_lineAtPress = m_line;
        m_hotPoint = m_line.pointAt(event.world, event.reach * 1.5);
        if (m_hotPoint)
            m_state = State::MovingPoint;
        else
            m_state = m_line.passes(event.world, event.reach / 2) ? State::MovingLine : State::Pressed;
    }
}

void KnifeTool::pointerMoved(const PointerEvent& event)
{
    switch (m_state) {
    case State::Idle:
        hover(event);
        return;
    case State::Pressed:
        if (QLineF(m_press.screen, event.screen).length() < shortestDragInPixels)
            return;
        m_state = State::Dragging;
        m_line.points.assign(2, snapped(m_press, {}));
        [[fallthrough]];
    case State::Dragging:
    case State::Clicking:
        followWithLastPoint(event);
        break;
    case State::MovingPoint: {
        const size_t index = m_hotPoint.value_or(0);
        m_line.movePoint(index, snapped(event, m_line.points[index == 0 ? 1 : index - 1]));
        break;
    }
    case State::MovingLine: {
        const Vec2 start = m_lineAtPress.points.front();
        const Vec2 moved = context().snap({start + event.world - m_press.world, event.modifiers});
        m_line.points = translated(m_lineAtPress.points, moved - start);
        break;
    }
    }
    refresh();
}

void KnifeTool::pointerReleased(const PointerEvent& event)
{
    if (event.button != Qt::LeftButton || m_state == State::Clicking || m_state == State::Idle)
        return;
    if (m_state == State::Pressed) {
        m_state = State::Clicking;
        m_line.points.assign(2, snapped(m_press, {}));
        refresh();
    } else {
        finishLine();
    }
}

void KnifeTool::pointerDoubleClicked(const PointerEvent& event)
{
    if (m_state != State::Clicking) {
        pointerPressed(event);
    } else if (event.button == Qt::LeftButton) {
        m_line.points.pop_back();
        finishLine();
    }
}

void KnifeTool::hover(const PointerEvent& event)
{
    const auto hot = m_line.pointAt(event.world, event.reach * 1.5);
    setCursor(hot || m_line.passes(event.world, event.reach / 2) ? Qt::SizeAllCursor : Qt::CrossCursor);
    if (std::exchange(m_hotPoint, hot) != hot)
        updateOverlay();
    // Lets snapping show where a line would start.
    snapped(event, {});
}

void KnifeTool::followWithLastPoint(const PointerEvent& event)
{
    std::vector<Vec2>& points = m_line.points;
    const bool closes = points.size() > 3 && distance(event.world, points.front()) <= event.reach;
    points.back() = closes ? points.front() : snapped(event, points[points.size() - 2]);
}

void KnifeTool::placePoint(const PointerEvent& event)
{
    followWithLastPoint(event);
    if (m_line.isLoop()) {
        finishLine();
        return;
    }
    if (const Vec2 placed = m_line.points.back(); placed != m_line.points[m_line.points.size() - 2])
        m_line.points.push_back(placed);
    refresh();
}

void KnifeTool::finishLine()
{
    m_state = State::Idle;
    m_line.points = m_line.path();
    refresh();
    if (m_switches.cutOnRelease->isChecked() && catchUp() && m_plan.cutsSomething())
        commit();
}

void KnifeTool::typeEnds(const Segment& ends)
{
    m_state = State::Idle;
    if (m_line.points.empty())
        m_line.points = {ends.from, ends.to};
    else if (m_line.points.front() != ends.from)
        m_line.movePoint(0, ends.from);
    else
        m_line.movePoint(m_line.points.size() - 1, ends.to);
    refresh();
}

bool KnifeTool::claimsKey(const QKeyEvent& event) const
{
    return m_state == State::Clicking && event.key() == Qt::Key_Backspace;
}

bool KnifeTool::keyPressed(const QKeyEvent& event)
{
    if (m_line.points.empty())
        return false;
    if (isEnterKey(event)) {
        commit();
    } else if (event.key() == Qt::Key_Escape && (m_state == State::MovingPoint || m_state == State::MovingLine)) {
        m_state = State::Idle;
        m_line = m_lineAtPress;
        refresh();
    } else if (claimsKey(event) && m_line.points.size() > 2) {
        m_line.points.erase(m_line.points.end() - 2);
        refresh();
    } else if (event.key() == Qt::Key_Escape || claimsKey(event)) {
        cancel();
    } else {
        return false;
    }
    return true;
}

KnifePlan::Planning KnifeTool::planning() const
{
    const std::vector<Vec2> path = m_switches.extend->isChecked() && !m_line.points.empty()
                                       ? m_line.pathThrough(context().scene.visibleBounds())
                                       : m_line.path();
    return KnifePlan::prepare(context(), {path, {}, m_switches.keepBreakable->isChecked()},
                              m_switches.onlySelection->isChecked());
}

void KnifeTool::refresh()
{
    const KnifePlan::Planning next = planning();
    // A plan that is under way may end, or a long drag would show none.
    m_hasMovedSincePlanning = next.isLong && m_planner.isRunning();
    if (!next.isLong) {
        m_planner.cancel();
        takePlan(next.run());
        return;
    }
    if (!m_planner.isRunning()) {
        m_planner.start([next](const Progress& /*progress*/) { return next.run(); },
                        [this](KnifePlan plan) {
                            takePlan(std::move(plan));
                            if (m_hasMovedSincePlanning)
                                refresh();
                        });
    }
    present();
}

bool KnifeTool::catchUp()
{
    if (!m_planner.isRunning())
        return true;
    m_planner.cancel();
    KnifePlan plan;
    const auto work = [&plan, next = planning()](const Progress& /*progress*/) { plan = next.run(); };
    if (!context().notices.attempt({}, [&] { context().tasks.run(tr("Planning the cut"), work); })) {
        refresh();
        return false;
    }
    takePlan(std::move(plan));
    return true;
}

void KnifeTool::takePlan(KnifePlan plan)
{
    m_plan = std::move(plan);
    m_pendingCut.setPlan(m_plan.cut);
    present();
}

void KnifeTool::present()
{
    const bool hasLine = !m_line.points.empty();
    const auto [from, to] = ends();
    const std::array values{from.x, from.y, to.x, to.y};
    for (size_t i = 0; i < values.size(); ++i)
        m_fields[i]->showValue(values[i]);
    m_cutButton->setEnabled(m_plan.cutsSomething());
    m_cancelButton->setEnabled(hasLine);
    if (m_state == State::Clicking)
        setHint(tr("Click to add a bend, or the first point to close a loop. Double-click ends the line, Backspace "
                   "takes a point back, Enter cuts."));
    else if (hasLine)
        setHint(tr("Enter cuts, Esc cancels. Drag the line or its points, or type its ends above."));
    else
        setHint(tr("Drag across a body to cut it, or click point by point for a bent cut."));
    updateOverlay();
}

QString KnifeTool::caption() const
{
    if (!m_line.path().empty())
        return m_plan.caption();
    Document& document = context().document;
    if (document.level().bodies.empty() && document.level().instances.empty())
        return tr("There is nothing to cut yet. Press R to draw a rectangle, or P for a polygon.");
    const bool isFresh = document.path().isEmpty() && document.undoStack().count() == 0;
    return isFresh && m_line.points.empty() ? tr("Drag a line across a shape to cut it.") : QString();
}

void KnifeTool::commit()
{
    if (!catchUp())
        return;
    const std::shared_ptr<const CutPlan> plan = m_plan.cut;
    if (!m_plan.cutsSomething()) {
        if (plan)
            context().notices.warn(caption());
        return;
    }
    Document& document = context().document;
    const bool cutsSelection = std::any_of(plan->cuts.begin(), plan->cuts.end(),
                                           [&](const BodyCut& cut) { return document.isSelected(cut.body->id); });
    const KnifeLine line = m_line;
    cancel();
    std::vector<Id> made;
    if (!document.longEdit(tr("Cut", "with the knife"),
                           [&](Level& level, const Progress&) { made = applyCut(level, *plan); })) {
        m_line = line;
        refresh();
        return;
    }
    if (cutsSelection) {
        made.insert(made.end(), document.selection().begin(), document.selection().end());
        document.select(made);
    }
    const QString done = tr("Cut into %1 pieces.").arg(plan->pieceCount());
    if (plan->joinedSlivers() > 0)
        context().notices.warn(done + ' ' + translated(plan->sliverNotice()));
    else
        context().notices.inform(done);
}

void KnifeTool::paintLine(QPainter& painter, const View& view) const
{
    const Colors& colors = context().theme.colors();
    const LongStrokes guard(painter,
                            view.toScreen(m_plan.cut ? m_plan.cut->request.path : m_line.points).boundingRect());
    if (m_plan.cut && m_switches.extend->isChecked()) {
        painter.setPen(QPen(withAlpha(colors.accent, 0.55), 1));
        painter.drawPolyline(view.toScreen(m_plan.cut->request.path));
    }
    const QPolygonF line = view.toScreen(m_line.path());
    painter.setPen(QPen(colors.accent, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    // Left and right depend on the direction, so it is shown.
    if (!line.isEmpty()) {
        QLineF last(line.last(), line[line.size() - 2]);
        if (last.length() > 30) {
            last.setLength(9);
            drawChevron(painter, last.p2(), last.p1() - last.p2(), 7);
        }
    }
}

void KnifeTool::paintOverlay(QPainter& painter, const View& view)
{
    const Colors& colors = context().theme.colors();
    const QFont font = painter.font();
    const QString text = caption();
    CutPreview preview;
    if (m_plan.cut && m_pendingCut.showsPreview()) {
        std::vector<QRectF> taken{captionArea(painter, view, text)};
        for (const Vec2 point : m_line.points)
            taken.emplace_back(view.toScreen(point) - QPointF(7, 7), QSizeF(14, 14));
        preview = layOutPreview(*m_plan.cut, view, font, taken);
    }
    paintTints(painter, preview, colors);
    paintLine(painter, view);
    paintMarks(painter, preview, colors);
    for (size_t i = 0; i < m_line.points.size(); ++i)
        drawHandle(painter, view.toScreen(m_line.points[i]), colors, m_hotPoint == i);
    if (!text.isEmpty()) {
        const bool isFine = m_line.points.empty() || m_plan.cutsSomething();
        painter.setFont(font);
        drawCaption(painter, view, text, isFine ? colors.accent : colors.warning, colors);
    }
}

KnifeTool& addKnife(Context& context)
{
    const auto addSwitch = [&](const QString& id, const QString& text, const QString& tip) {
        return context.actions.addToggle({.id = id,
                                          .text = text,
                                          .menu = Menu::Tools,
                                          .group = 70,
                                          .submenu = KnifeTool::tr("Knife &Options"),
                                          .tip = tip},
                                         false, [](bool) {});
    };
    const KnifeSwitches switches{
        addSwitch("knife.extend", KnifeTool::tr("Extend line"),
                  KnifeTool::tr("Carry the line on through everything, in both directions.")),
        addSwitch("knife.onlySelection", KnifeTool::tr("Only selection"),
                  KnifeTool::tr("Leave the bodies that are not selected whole.")),
        addSwitch("knife.keepBreakable", KnifeTool::tr("Keep as breakable"),
                  KnifeTool::tr("Keep the pieces together as one body, which breaks along the cut in the game.")),
        addSwitch("knife.cutOnRelease", KnifeTool::tr("Cut on release"),
                  KnifeTool::tr("Cut as soon as the line is drawn, without waiting for Enter."))};
    auto owned = std::make_unique<KnifeTool>(context, switches);
    KnifeTool& knife = *owned;
    context.tools.add({.id = "knife",
                       .text = KnifeTool::tr("&Knife"),
                       .group = 20,
                       .icon = "knife",
                       .keys = {{"K"}},
                       .tip = KnifeTool::tr("Cut bodies along a straight or bent line.")},
                      std::move(owned));
    return knife;
}

} // namespace kerf
