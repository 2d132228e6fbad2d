#pragma once

#include "canvas/overlay.h"
#include "snap_targets.h"
#include "window/context.h"

#include <QObject>

class QAction;

namespace kerf {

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
    Snapper(Context& context, const SnapSwitches& switches);
    ~Snapper() override;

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

    Vec2 snap(const SnapRequest& request);
    Rules rulesFor(const SnapRequest& request) const;
    SnapTargets targetsNear(Vec2 point, const std::vector<Id>& ignored, const Rules& rules) const;
    Snap snapPoint(Vec2 point, const SnapTargets& targets, const Rules& rules) const;
    double reach() const;
    void show(const Snap& snap);
    void paintOverlay(QPainter& painter, const View& view) override;

    Context& m_context;
    SnapSwitches m_switches;
    Snap m_shown;
};

} // namespace kerf
