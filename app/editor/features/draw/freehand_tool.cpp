#include "canvas/curve_marks.h"
#include "canvas/marks.h"
#include "canvas/view.h"
#include "controls/number_field.h"
#include "draw.h"
#include "draw_tool.h"
#include "shell.h"

#include <kerf/formats/messages.h>
#include <kerf/level/curves.h>

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace kerf {
namespace {

/// A stroke that ends this many pixels from its start is a loop.
constexpr double closingPixels = 24;

// A hand that draws a loop often runs past its start.
std::optional<std::vector<Vec2>> withoutOvershoot(const std::vector<Vec2>& stroke)
{
    constexpr size_t mostPointsOfEnd = 300;
    const size_t reach = std::min(stroke.size() / 4, mostPointsOfEnd);
    for (size_t head = 0; head < reach; ++head) {
        for (size_t tail = stroke.size() - reach; tail < stroke.size(); ++tail) {
            if (crossProperly({stroke[head], stroke[head + 1]}, {stroke[tail - 1], stroke[tail]}))
                return std::vector(&stroke[head + 1], &stroke[tail]);
        }
    }
    return std::nullopt;
}

// The base lies on a half meter, so that hills side by side tend to share one.
Curve withFlatBase(Curve curve)
{
    // Leaves room for the fill between the edge art of the top and that of the base.
    constexpr double leastDepth = 1.5;
    const double base = std::floor((bounds(flattened(curve, false)).min.y - leastDepth) * 2) / 2;
    const Vec2 first = curve.points.front().at;
    const Vec2 last = curve.points.back().at;
    curve.points.push_back({{last.x, base}});
    curve.points.push_back({{first.x, base}});
    return curve;
}

/// Fits a curve to a stroke of the hand.
class FreehandTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(kerf::FreehandTool)

public:
    explicit FreehandTool(Context& context)
        : DrawTool(context, "freehand",
                   {Outcome::StaticBody, Outcome::DynamicBody, Outcome::KinematicBody, Outcome::ShapeOfSelected,
                    Outcome::Hole})
    {
        setHint(tr("Drag along the top of a hill, or round a shape and back to the start."));
    }

    void cancel() override
    {
        m_stroke.clear();
        m_draft.reset();
    }

    void pointerPressed(const PointerEvent& event) override
    {
        cancel();
        if (event.button == Qt::LeftButton)
            m_stroke = {event.world};
    }

    void pointerMoved(const PointerEvent& event) override
    {
        if (m_stroke.empty() || distance(m_stroke.back(), event.world) < context().canvas.view().toMeters(2))
            return;
        m_stroke.push_back(event.world);
        try {
            m_draft = fitted();
        } catch (const Error& error) {
            cancel();
            context().notices.warn(translated(error.message()));
        }
        updateOverlay();
    }

    void pointerReleased(const PointerEvent& event) override
    {
        if (event.button != Qt::LeftButton)
            return;
        const std::optional<Draft> draft = std::move(m_draft);
        cancel();
        if (draft) {
            commit(tr("Draw Freehand"), draft->name, draft->geometry,
                   [&](Body& body) { adoptCurve(body, draft->curve, draft->isClosed); });
        }
    }

    bool keyPressed(const QKeyEvent& event) override
    {
        const bool abandons = event.key() == Qt::Key_Escape && !m_stroke.empty();
        if (abandons)
            cancel();
        return abandons;
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        if (!m_draft)
            return;
        const Colors& colors = context().theme.colors();
        paintDraft(painter, view, m_draft->geometry, m_draft->flaw.has_value());
        for (const CurvePoint& point : m_draft->curve.points)
            drawCurvePoint(painter, view.toScreen(point.at), point.smooth, colors, false);
        if (m_draft->flaw)
            drawFlaw(painter, view, view.toScreen(m_draft->flaw->at()), translated(m_draft->flaw->message()), colors);
    }

protected:
    QList<QWidget*> ownOptions() override
    {
        m_ending = new QComboBox;
        m_ending->setObjectName("freehand.ending");
        m_ending->setAccessibleName(tr("What an open stroke becomes"));
        m_ending->setToolTip(m_ending->accessibleName());
        m_ending->setFocusPolicy(Qt::TabFocus);
        m_ending->addItems({tr("Hill with a flat base"), tr("Closed shape"), tr("Chain")});
        m_smoothing = NumberField::forCount("freehand.smoothing", tr("Smoothing"), {1, 30}, 5);
        m_smoothing->setToolTip(tr("How many pixels the curve may stray from the stroke. More gives fewer points."));
        return {m_ending, nullptr, new QLabel(tr("Smoothing")), m_smoothing};
    }

private:
    enum class Ending { FlatBase, Line, Chain };

    struct Draft {
        std::string name;
        Curve curve;
        bool isClosed = true;
        Geometry geometry;
        std::optional<FlawError> flaw;
    };

    static Draft checked(std::string name, Curve curve, bool isClosed, bool isChain)
    {
        Draft draft{std::move(name), std::move(curve), isClosed};
        const std::vector<Vec2> points = flattened(draft.curve, isClosed);
        draft.geometry = isChain ? Geometry(facingUp({points, isClosed})) : Polygon{points};
        try {
            Geometry probe = draft.geometry;
            requireValid(probe);
        } catch (const FlawError& flaw) {
            draft.flaw = flaw;
        }
        return draft;
    }

    std::optional<Draft> fitted() const
    {
        const View& view = context().canvas.view();
        const Ending ending = outcome() == Outcome::Hole ? Ending::Line : Ending(m_ending->currentIndex());
        const std::optional<std::vector<Vec2>> trimmed = withoutOvershoot(m_stroke);
        const double gap = distance(m_stroke.front(), m_stroke.back());
        const bool isLoop =
            trimmed || gap < std::min(view.toMeters(closingPixels), length(bounds(m_stroke).size()) / 3);
        std::vector<Vec2> stroke = trimmed.value_or(m_stroke);
        // An end that has passed the start without crossing it would double back.
        if (isLoop && !trimmed) {
            const auto lastQuarter = stroke.end() - std::max<std::ptrdiff_t>(std::ssize(stroke) / 4, 1);
            const auto toStart = [&](Vec2 point) { return distance(point, stroke.front()); };
            const auto nearest = std::ranges::min_element(lastQuarter, stroke.end(), {}, toStart);
            const double backOff = 2 * toStart(*nearest);
            stroke.erase(nearest + 1, stroke.end());
            while (stroke.size() > 3 && toStart(stroke.back()) < backOff)
                stroke.pop_back();
        }
        const Curve curve = fitStroke(stroke, {view.toMeters(m_smoothing->value()), isLoop});
        if (curve.points.size() < 2)
            return std::nullopt;
        if (ending == Ending::Chain)
            return checked("chain", curve, isLoop, true);
        if (ending == Ending::FlatBase && !isLoop) {
            // The sides of the base would cross a stroke that curls under itself.
            if (Draft hill = checked("hill", withFlatBase(curve), true, false); !hill.flaw)
                return hill;
        }
        return checked("shape", curve, true, false);
    }

    std::vector<Vec2> m_stroke;
    std::optional<Draft> m_draft;
    QComboBox* m_ending = nullptr;
    NumberField* m_smoothing = nullptr;
};

} // namespace

void addFreehandTool(Context& context)
{
    context.tools.add({.id = "freehand",
                       .text = FreehandTool::tr("&Freehand"),
                       .group = 30,
                       .icon = "freehand",
                       .keys = {{"D"}},
                       .tip = FreehandTool::tr("Draw a hill, a shape or a chain in one stroke, as a smooth curve.")},
                      std::make_unique<FreehandTool>(context));
}

} // namespace kerf
