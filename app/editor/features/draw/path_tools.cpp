#include "canvas/curve_marks.h"
#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "canvas/view.h"
#include "controls/controls.h"
#include "draw.h"
#include "draw_tool.h"
#include "shell.h"
#include "tools/curve_aiming.h"
#include "tools/editing.h"

#include <kerf/formats/messages.h>
#include <kerf/level/curves.h>

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace kerf {
namespace {

/// Draws point by point. A click makes a corner, and a drag a smooth point.
class PathTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(kerf::PathTool)

public:
    enum class Kind { Polygon, Chain, Hole };

    PathTool(Context& context, const QString& id, Kind kind, QAction* flipChain)
        : DrawTool(context, id, outcomesOf(kind)), m_kind(kind), m_flipChain(flipChain)
    {
        if (kind == Kind::Polygon)
            setHint(tr("Click corners, or drag for curves; Enter or the first point closes the polygon. Backspace "
                       "drops the last."));
        else if (kind == Kind::Chain)
            setHint(tr("Click corners, or drag for curves; Enter ends the chain, and the first point closes it. The "
                       "ticks show its solid side."));
        else
            setHint(tr("Click corners on a body, or drag for curves; the first point closes the hole. Backspace drops "
                       "the last."));
    }

    void cancel() override
    {
        m_points.clear();
        m_closes = false;
        m_press.reset();
        m_flaw.reset();
    }

    void pointerPressed(const PointerEvent& event) override
    {
        if (event.button == Qt::RightButton && !m_points.empty() && !m_press)
            finishIfEnough();
        if (event.button != Qt::LeftButton)
            return;
        m_press.reset();
        pointerMoved(event);
        if (!m_closes && (m_points.empty() || distance(m_points.back().at, m_next) > event.reach / 2))
            m_points.push_back({m_next});
        m_press = event;
        m_pullsHandle = false;
    }

    void pointerReleased(const PointerEvent& event) override
    {
        if (event.button == Qt::LeftButton && std::exchange(m_press, std::nullopt) && m_closes)
            finish(true);
    }

    void pointerDoubleClicked(const PointerEvent& event) override
    {
        if (event.button == Qt::LeftButton && (m_kind == Kind::Chain ? m_points.size() >= 2 : canClose()))
            finish(m_kind != Kind::Chain);
    }

    void pointerMoved(const PointerEvent& event) override
    {
        m_pointer = event.screen;
        if (m_press) {
            pullHandle(event);
            return;
        }
        m_next = snappedPoint(context(), {event.world, event.modifiers,
                                          m_points.empty() ? std::nullopt : std::optional(m_points.back().at)});
        if (m_points.empty())
            return;
        const Vec2 first = m_points.front().at;
        m_closes = canClose() && (distance(event.world, first) <= event.reach || m_next == first);
        if (m_closes)
            m_next = first;
        check(m_closes, !m_closes);
    }

    bool claimsKey(const QKeyEvent& event) const override
    {
        return !m_points.empty() &&
               (event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete || event.matches(QKeySequence::Undo));
    }

    bool keyPressed(const QKeyEvent& event) override
    {
        if (m_points.empty())
            return false;
        if (event.key() == Qt::Key_Escape) {
            cancel();
        } else if (claimsKey(event)) {
            m_points.pop_back();
            m_press.reset();
            m_closes = false;
            m_flaw.reset();
        } else if (isEnterKey(event)) {
            finishIfEnough();
        } else {
            return false;
        }
        return true;
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        if (m_points.empty())
            return;
        const Colors& colors = context().theme.colors();
        if (m_kind == Kind::Chain || m_closes) {
            paintDraft(painter, view, geometryOf(draft(!m_closes), m_closes), m_flaw.has_value());
        } else {
            const QPolygonF line = view.toScreen(pointsOf(draft(true), false));
            const LongStrokes guard(painter, line.boundingRect());
            const QColor color = m_flaw ? colors.error : colors.accent;
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(color, 0.1));
            painter.drawPolygon(line);
            painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(line);
        }
        const CurvePoint& newest = m_closes && m_press ? m_points.front() : m_points.back();
        for (const Vec2 handle : {newest.in, newest.out}) {
            if (handle != Vec2())
                drawCurveHandle(painter, view.toScreen(newest.at), view.toScreen(newest.at + handle), colors, false);
        }
        for (size_t i = 1; i < m_points.size(); ++i)
            drawCurvePoint(painter, view.toScreen(m_points[i].at), m_points[i].smooth, colors, false);
        drawHandle(painter, view.toScreen(m_points.front().at), colors, m_closes);
        if (m_flaw) {
            drawFlaw(painter, view, view.toScreen(m_flaw->at()), translated(m_flaw->message()), colors);
        } else if (const Vec2 edge = m_next - m_points.back().at; edge != Vec2() && !m_press) {
            const double degrees = std::round(qRadiansToDegrees(std::atan2(edge.y, edge.x)));
            drawReadout(painter, view, m_pointer,
                        QString("%1 m, %2°").arg(readoutNumber(length(edge)), readoutNumber(degrees)), colors);
        }
    }

protected:
    QList<QWidget*> ownOptions() override
    {
        return m_kind == Kind::Chain ? iconButtons({m_flipChain}) : QList<QWidget*>();
    }

private:
    static QList<Outcome> outcomesOf(Kind kind)
    {
        using enum Outcome;
        if (kind == Kind::Polygon)
            return {DynamicBody, StaticBody, KinematicBody, ShapeOfSelected};
        return kind == Kind::Chain ? QList<Outcome>{StaticBody, KinematicBody, ShapeOfSelected} : QList<Outcome>{Hole};
    }

    // Two points enclose something once they are curved.
    bool canClose() const { return m_points.size() >= (hasHandles({m_points}) ? 2U : 3U); }

    // With Alt only the handle ahead moves, which makes a corner between two curves.
    void pullHandle(const PointerEvent& event)
    {
        // A hand slips by a few pixels in a quick click.
        m_pullsHandle = m_pullsHandle || QLineF(m_press->screen, event.screen).length() >= 2 * dragThreshold;
        if (!m_pullsHandle)
            return;
        CurvePoint& point = m_closes ? m_points.front() : m_points.back();
        point.out = aimedHandle(context(), event.world - m_press->world, event.modifiers);
        point.smooth = !event.modifiers.testFlag(Qt::AltModifier);
        if (point.smooth)
            point.in = -point.out;
        check(m_closes, false);
    }

    void finishIfEnough()
    {
        if (m_kind == Kind::Chain || canClose())
            finish(m_kind != Kind::Chain);
    }

    Curve draft(bool reachesPointer) const
    {
        Curve curve{m_points};
        if (reachesPointer && !m_press && m_next != m_points.back().at)
            curve.points.push_back({m_next});
        return curve;
    }

    // A curve that is past the limit of vertices is drawn with corners, so that what is shown is what is made.
    static std::vector<Vec2> pointsOf(const Curve& curve, bool isClosed)
    {
        try {
            return flattened(curve, isClosed);
        } catch (const Error&) {
            std::vector<Vec2> points(curve.points.size());
            std::ranges::transform(curve.points, points.begin(), &CurvePoint::at);
            return points;
        }
    }

    Geometry geometryOf(const Curve& curve, bool isClosed) const
    {
        if (isClosed && m_kind != Kind::Chain)
            return Polygon{pointsOf(curve, true)};
        return facingUp({pointsOf(curve, isClosed), isClosed});
    }

    bool check(bool isClosed, bool reachesPointer)
    {
        m_flaw.reset();
        try {
            Geometry geometry = geometryOf(draft(reachesPointer), isClosed);
            if (canClose())
                requireValid(geometry);
        } catch (const FlawError& flaw) {
            m_flaw = flaw;
        }
        updateOverlay();
        return !m_flaw;
    }

    // What is refused stays on the canvas, to be mended.
    void finish(bool isClosed)
    {
        if (isClosed ? !canClose() : m_points.size() < 2) {
            cancel();
            return;
        }
        const Curve curve = draft(false);
        const Geometry geometry = geometryOf(curve, isClosed);
        const bool isChain = std::holds_alternative<Chain>(geometry);
        const auto adopt = [&](Body& body) { adoptCurve(body, curve, isClosed); };
        if (check(isClosed, false) &&
            commit(isChain ? tr("Draw Chain") : tr("Draw Polygon"), isChain ? "chain" : "polygon", geometry, adopt))
            cancel();
    }

    Kind m_kind;
    QAction* m_flipChain;
    std::vector<CurvePoint> m_points;
    std::optional<PointerEvent> m_press; ///< While the button is down on a point.
    bool m_pullsHandle = false;
    Vec2 m_next;
    QPointF m_pointer;
    bool m_closes = false;
    std::optional<FlawError> m_flaw;
};

} // namespace

void addPathTools(Context& context, QAction* flipChain)
{
    const auto add = [&](ToolSpec spec, PathTool::Kind kind) {
        spec.group = 30;
        spec.icon = spec.id;
        context.tools.add(spec, std::make_unique<PathTool>(context, spec.id, kind, flipChain));
    };
    add({.id = "polygon",
         .text = PathTool::tr("&Polygon"),
         .keys = {{"P"}},
         .tip = PathTool::tr("Draw any outline, straight or curved, point by point.")},
        PathTool::Kind::Polygon);
    add({.id = "chain",
         .text = PathTool::tr("Cha&in"),
         .keys = {{"L"}},
         .tip = PathTool::tr("Draw terrain: a line that is solid on one side.")},
        PathTool::Kind::Chain);
    add({.id = "hole",
         .text = PathTool::tr("&Hole"),
         .keys = {{"H"}},
         .tip = PathTool::tr("Cut a hole or a notch out of a body.")},
        PathTool::Kind::Hole);
}

} // namespace kerf
