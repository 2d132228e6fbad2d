#pragma once

#include <kerf/level/play/play_frame.h>

#include <QColor>
#include <QCoreApplication>

class QPainter;

namespace kerf {

struct Colors;
struct View;

/// From blue for a slack bond to red for one at its limit. It is a ramp that color-blind people can read.
QColor stressColor(double share);

/// Paints one frame of the stress view. The painter is in screen pixels.
class StressPainter {
    Q_DECLARE_TR_FUNCTIONS(kerf::StressPainter)

public:
    StressPainter(QPainter& painter, const View& view, const Colors& colors, std::optional<Vec2> pointer);

    void paintBody(const BodyStress& body, const Pose& pose);
    /// The legend with a note under it, and the load and the limit of the bond at the pointer.
    void finish(const QString& note = {});

    /// Such as "Tension 960 N/m of 25,000 N/m (4%)".
    static QString describe(const BondLoad& bond);

private:
    void paintLegend(const QString& note);

    QPainter& m_painter;
    const View& m_view;
    const Colors& m_colors;
    std::optional<Vec2> m_pointer;
    std::optional<BondLoad> m_pointed; ///< With its border in the world.
    double m_pointedGap;
    bool m_hasBodies = false;
};

} // namespace kerf
