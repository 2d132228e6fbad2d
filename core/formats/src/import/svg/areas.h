#pragma once

#include "import/svg/figure.h"

namespace kerf {

/// Whether the window is one convex polygon that holds the whole box. It is a quick way to know that it hides nothing.
bool plainlyHolds(const std::vector<Polygon>& window, const Box& box);

/// Where figures put paint. Each call throws an Error once the budget is used up.
class Areas {
public:
    /// `tolerance` is in meters.
    Areas(ImportBudget& budget, double tolerance) : m_budget(budget), m_tolerance(tolerance) {}

    /// Whether it is painted or not.
    std::vector<Polygon> ofFill(const Figure& figure) const;
    std::vector<Polygon> ofStroke(const Figure& figure) const;
    /// The area of the fill, grown by the stroke as if it had no dashes.
    std::vector<Polygon> withBorder(const std::vector<Polygon>& fill, const Figure& figure) const;
    /// What the figures of a clip path let through.
    std::vector<Polygon> ofClipPath(const std::vector<Figure>& figures) const;
    /// What the figures of a mask let through, however faintly.
    std::vector<Polygon> ofMask(const std::vector<Figure>& figures, bool isByAlpha) const;

    /// Keeps what lies in the window. False if that is all.
    bool confine(std::vector<Polygon>& polygons, const std::vector<Polygon>& window) const;
    bool confine(std::vector<Chain>& chains, const std::vector<Polygon>& window) const;

    /// Keeps what the figure's clip paths, viewports and masks let through. False if that is all.
    template <class Geometry>
    bool confineAsFigure(std::vector<Geometry>& geometry, const Figure& figure) const
    {
        bool isCut = false;
        for (const Effect* effect = figure.effect.get(); effect; effect = effect->outer.get())
            isCut = (effect->window && confine(geometry, *effect->window)) || isCut;
        return isCut;
    }

private:
    void spendOnOverlay(std::vector<Polygon> first, const std::vector<Polygon>& second) const;

    ImportBudget& m_budget;
    double m_tolerance;
};

} // namespace kerf
