#include "canvas/long_strokes.h"
#include "canvas/overlay.h"
#include "controls/number_field.h"
#include "shell.h"
#include "snap.h"
#include "snap_targets.h"
#include "tools/editing.h"

#include <kerf/level/edit/transform.h>

#include <QLabel>
#include <QPainter>
#include <QToolBar>

#include <set>

namespace kerf {
namespace {

constexpr double reachInPixels = 8;
constexpr double fineCellsInOne = 5;
constexpr int overlayOrder = 110;

Vec2 onGrid(Vec2 point, double step)
{
    return withoutRoundoff(Vec2{std::round(point.x / step), std::round(point.y / step)} * step);
}

// The point of the line nearest to `point`, or the nearest one on a grid line that it crosses steeply.
Vec2 onLine(const Segment& line, Vec2 point, double gridStep)
{
    const Vec2 along = line.to - line.from;
    const Vec2 foot = line.from + along * (dot(point - line.from, along) / dot(along, along));
    if (gridStep == 0)
        return withoutRoundoff(foot);
    const Vec2 shift = onGrid(foot, gridStep) - foot;
    return withoutRoundoff(foot +
                           along * (std::abs(along.x) >= std::abs(along.y) ? shift.x / along.x : shift.y / along.y));
}

struct SnapSwitches {
    QAction* grid;
    QAction* vertices;
    QAction* edges;
    QAction* angles;
};

/// Answers `Context::snap`, and marks on the canvas what the last point has snapped to.
/// Ctrl inverts the grid, Ctrl+Shift takes a finer one, Shift inverts angles, and Alt passes objects by.
class Snapper : public QObject, private Overlay {
public:
    Snapper(Context& context, const SnapSwitches& switches)
        : QObject(&context.owner), m_context(context), m_switches(switches)
    {
        context.snap = [this](const SnapRequest& request) { return snap(request); };

        context.canvas.addOverlay(this, overlayOrder);
        // The canvas tells of a move before the tool gets it, so the mark stays only if the tool snaps again.
        const auto hide = [this] { show({}); };
        connect(&context.canvas, &Canvas::pointerMoved, this, hide);
        connect(&context.canvas, &Canvas::pointerLeft, this, hide);
        connect(&context.tools, &Tools::activeChanged, this, hide);
        connect(&context.document, &Document::settled, this, hide);
    }

    ~Snapper() override { m_context.canvas.removeOverlay(this); }

private:
    struct Snap {
        /// The later wins.
        enum class Kind { None, Grid, Angle, Edge, Vertex };

        Kind kind = Kind::None;
        Vec2 at;
        std::optional<Segment> guide;
    };
    struct Rules {
        double grid = 0;
        bool vertices = false;
        bool edges = false;
        std::optional<Vec2> anglesFrom;
    };

    Vec2 snap(const SnapRequest& request)
    {
        const Rules rules = rulesFor(request);
        Snap best = snapPoint(request.point, targetsNear(request.point, request.ignored, rules), rules);
        Vec2 snapped = best.at;
        for (const Vec2 companion : request.companions) {
            if (best.kind == Snap::Kind::Vertex)
                break;
            const Snap other = snapPoint(companion, targetsNear(companion, request.ignored, rules), rules);
            if (other.kind > best.kind) {
                best = other;
                snapped = withoutRoundoff(request.point + (other.at - companion));
            }
        }
        show(best);
        return snapped;
    }

    Rules rulesFor(const SnapRequest& request) const
    {
        const bool control = request.modifiers.testFlag(Qt::ControlModifier);
        const bool shift = request.modifiers.testFlag(Qt::ShiftModifier);
        const bool takesObjects = !control && !request.modifiers.testFlag(Qt::AltModifier);
        Rules rules{.vertices = takesObjects && m_switches.vertices->isChecked(),
                    .edges = takesObjects && m_switches.edges->isChecked()};
        if (control && shift)
            rules.grid = m_context.canvas.gridStep() / fineCellsInOne;
        else if (control != m_switches.grid->isChecked())
            rules.grid = m_context.canvas.gridStep();
        if (!control && shift != m_switches.angles->isChecked())
            rules.anglesFrom = request.from;
        return rules;
    }

    SnapTargets targetsNear(Vec2 point, const std::vector<Id>& ignored, const Rules& rules) const
    {
        if (!rules.vertices && !rules.edges)
            return {};
        const Level& level = m_context.document.level();
        const std::vector<Id> nearby = m_context.scene.objectsNear(Box{point, point}.grown(reach()), Locked::Include);
        std::set<Id> kept(nearby.begin(), nearby.end());
        for (const Id& id : nearby) {
            const auto image = level.images.find(id);
            if (image && std::ranges::find(ignored, image->body) != ignored.end())
                kept.erase(id);
        }
        for (auto id = ignored.begin(); id != ignored.end() && !kept.empty(); ++id)
            kept.erase(*id);
        const SnapTargets found = findSnapTargets(level, {kept.begin(), kept.end()}, point, reach());
        return {rules.vertices ? found.vertex : std::nullopt, rules.edges ? found.edge : std::nullopt};
    }

    Snap snapPoint(Vec2 point, const SnapTargets& targets, const Rules& rules) const
    {
        using Kind = Snap::Kind;
        if (targets.vertex)
            return {Kind::Vertex, *targets.vertex};
        if (rules.anglesFrom && point != *rules.anglesFrom) {
            const Vec2 from = *rules.anglesFrom;
            const double angle = std::round(std::atan2(point.y - from.y, point.x - from.x) / angleStep) * angleStep;
            const Segment ray{from, from + withoutRoundoff(rotated({1, 0}, angle))};
            if (targets.edge && std::abs(cross(ray.to - from, targets.edge->to - targets.edge->from)) > 1e-9) {
                const Vec2 crossing = withoutRoundoff(meetingPoint(*targets.edge, ray));
                if (distance(crossing, point) < 3 * reach() && distance(*targets.edge, crossing) < 1e-6)
                    return {Kind::Edge, crossing, targets.edge};
            }
            const Vec2 at = onLine(ray, point, rules.grid);
            return {Kind::Angle, at, Segment{from, at + (ray.to - from) * (6 * reach())}};
        }
        if (targets.edge && targets.edge->from != targets.edge->to)
            return {Kind::Edge, withoutRoundoff(nearestPoint(*targets.edge, onLine(*targets.edge, point, rules.grid))),
                    targets.edge};
        return rules.grid > 0 ? Snap{Kind::Grid, onGrid(point, rules.grid)} : Snap{Kind::None, point};
    }

    double reach() const { return m_context.canvas.view().toMeters(reachInPixels); }

    void show(const Snap& snap)
    {
        if (snap.kind != Snap::Kind::None || m_shown.kind != Snap::Kind::None)
            m_context.canvas.updateOverlays();
        m_shown = snap;
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        using Kind = Snap::Kind;
        if (m_shown.kind == Kind::None)
            return;
        const QColor ink = m_context.theme.colors().ink;
        if (m_shown.guide) {
            const LongStrokes guard(painter, distance(m_shown.guide->from, m_shown.guide->to) * view.scale);
            const bool isEdge = m_shown.kind == Kind::Edge;
            painter.setPen(QPen(withAlpha(ink, 0.55), isEdge ? 2 : 1, isEdge ? Qt::SolidLine : Qt::DotLine));
            painter.drawLine(view.toScreen(m_shown.guide->from), view.toScreen(m_shown.guide->to));
        }
        painter.translate(view.toScreen(m_shown.at));
        painter.setPen(QPen(ink, 1.4, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(Qt::NoBrush);
        if (m_shown.kind == Kind::Vertex)
            painter.drawRect(QRectF(-7, -7, 14, 14));
        else if (m_shown.kind == Kind::Edge)
            painter.drawPolygon(QPolygonF({{-8, 0}, {0, -8}, {8, 0}, {0, 8}}));
        else
            painter.drawLines({QLineF(-6, 0, 6, 0), QLineF(0, -6, 0, 6)});
    }

    Context& m_context;
    SnapSwitches m_switches;
    Snap m_shown;
};

constexpr auto gridSizeKey = "snap/gridSize";

void addGridSizeField(Context& context, QAction* after)
{
    auto* field = new NumberField(
        "snap.gridSize", Texts::tr("Side of a grid cell, in meters. With 0 it follows the zoom."), {0, 1000}, " m");
    field->setSpecialValueText(Texts::tr("Auto"));
    QObject::connect(field, &NumberField::valueChanged, &context.owner, [&context](double size) {
        context.settings.setValue(gridSizeKey, size);
        context.canvas.setGridSize(size);
    });
    field->setValue(context.settings.value(gridSizeKey, 0).toDouble());

    QWidget* row = typedOptionsRow(context, {new QLabel(Texts::tr("Grid")), field});
    row->setContentsMargins(6, 0, 2, 0);
    row->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QToolBar& bar = context.actions.toolBar();
    bar.insertWidget(bar.actions().value(bar.actions().indexOf(after) + 1), row);
}

} // namespace

QAction* addSnapping(Context& context)
{
    const auto addSwitch = [&](const QString& what, const QString& text, const QString& tip, bool byDefault) {
        return context.actions.addToggle({.id = "snap." + what,
                                          .text = text,
                                          .menu = Menu::Tools,
                                          .group = 60,
                                          .submenu = Texts::tr("Sn&ap"),
                                          .icon = "snap-" + what,
                                          .tip = tip,
                                          .onToolBar = true},
                                         byDefault, [](bool) {});
    };
    const SnapSwitches switches{
        addSwitch("grid", Texts::tr("Snap to &Grid"),
                  Texts::tr("Hold Ctrl for the opposite, and Ctrl+Shift for a finer grid."), false),
        addSwitch("vertices", Texts::tr("Snap to &Vertices"),
                  Texts::tr("Corners and centers draw the pointer. Hold Alt to pass them by."), true),
        addSwitch("edges", Texts::tr("Snap to &Edges"), Texts::tr("Edges draw the pointer. Hold Alt to pass them by."),
                  true),
        addSwitch("angles", Texts::tr("Snap to &Angles"),
                  Texts::tr("Lines go in steps of 15°. Hold Shift for the opposite."), false)};
    addGridSizeField(context, switches.angles);
    new Snapper(context, switches);
    return switches.angles;
}

} // namespace kerf
