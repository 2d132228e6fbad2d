#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "canvas/view.h"
#include "controls/controls.h"
#include "draw.h"
#include "draw_tool.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/formats/messages.h>

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace kerf {
namespace {

/// Draws point by point.
class PathTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(kerf::PathTool)

public:
    enum class Kind { Polygon, Chain, Hole };

    PathTool(Context& context, const QString& id, Kind kind, QAction* flipChain)
        : DrawTool(context, id, outcomesOf(kind)), m_kind(kind), m_flipChain(flipChain)
    {
        if (kind == Kind::Polygon)
            setHint(tr("Click points; Enter or the first point closes the polygon. Backspace drops the last."));
        else if (kind == Kind::Chain)
            setHint(tr(
                "Click points; Enter ends the chain, and the first point closes it. The ticks show its solid side."));
        else
            setHint(tr("Click points on a body, then the first one to close the hole. Backspace drops the last."));
    }

    void cancel() override
    {
        m_points.clear();
        m_closes = false;
        m_flaw.reset();
    }

    void pointerPressed(const PointerEvent& event) override
    {
        if (event.button == Qt::RightButton && !m_points.empty())
            finishIfEnough();
        if (event.button != Qt::LeftButton)
            return;
        pointerMoved(event);
        if (m_closes)
            finish(true);
        else if (m_points.empty() || distance(m_points.back(), m_next) > event.reach / 2)
            m_points.push_back(m_next);
    }

    void pointerDoubleClicked(const PointerEvent& event) override
    {
        if (event.button == Qt::LeftButton && m_points.size() >= (m_kind == Kind::Chain ? 2U : 3U))
            finish(m_kind != Kind::Chain);
    }

    void pointerMoved(const PointerEvent& event) override
    {
        m_pointer = event.screen;
        m_next = snappedPoint(context(), {event.world, event.modifiers,
                                          m_points.empty() ? std::nullopt : std::optional(m_points.back())});
        if (m_points.empty())
            return;
        m_closes = m_points.size() >= 3 &&
                   (distance(event.world, m_points.front()) <= event.reach || m_next == m_points.front());
        if (m_closes)
            m_next = m_points.front();
        check(draft(m_closes, true));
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
            paintDraft(painter, view, draft(m_closes, true), m_flaw.has_value());
        } else {
            const QPolygonF line = view.toScreen(m_points) << view.toScreen(m_next);
            const LongStrokes guard(painter, line.boundingRect());
            const QColor color = m_flaw ? colors.error : colors.accent;
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(color, 0.1));
            painter.drawPolygon(line);
            painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(line);
        }
        for (size_t i = 1; i < m_points.size(); ++i)
            drawSquareHandle(painter, view.toScreen(m_points[i]), colors, false);
        drawHandle(painter, view.toScreen(m_points.front()), colors, m_closes);
        if (m_flaw) {
            drawFlaw(painter, view, view.toScreen(m_flaw->at()), translated(m_flaw->message()), colors);
        } else if (const Vec2 edge = m_next - m_points.back(); edge != Vec2()) {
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

    void finishIfEnough()
    {
        if (m_kind == Kind::Chain || m_points.size() >= 3)
            finish(m_kind != Kind::Chain);
    }

    Geometry draft(bool isClosed, bool reachesPointer) const
    {
        std::vector<Vec2> points = m_points;
        if (reachesPointer && !isClosed)
            points.push_back(m_next);
        if (isClosed && m_kind != Kind::Chain)
            return Polygon{points};
        return facingUp({points, isClosed});
    }

    bool check(Geometry geometry)
    {
        m_flaw.reset();
        try {
            if (m_points.size() >= 3)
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
        if (m_points.size() < (isClosed ? 3U : 2U)) {
            cancel();
            return;
        }
        const Geometry geometry = draft(isClosed, false);
        const bool isChain = std::holds_alternative<Chain>(geometry);
        if (check(geometry) &&
            commit(isChain ? tr("Draw Chain") : tr("Draw Polygon"), isChain ? "chain" : "polygon", geometry))
            cancel();
    }

    Kind m_kind;
    QAction* m_flipChain;
    std::vector<Vec2> m_points;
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
         .tip = PathTool::tr("Draw any outline, point by point.")},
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
