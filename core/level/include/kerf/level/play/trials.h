#pragma once

#include <kerf/base/progress.h>
#include <kerf/runtime/layout.h>

// Small experiments that say what a toughness or a strength means for one body. They run the game's own rules. The
// layout must be free of errors. Units are meters and kilograms. Each call throws as `Sandbox` does, and Cancelled.

namespace kerf {

/// Whether something will fall, and no fixed body could stop it.
bool hasNothingToLandOn(const Layout& layout);

/// Only these bodies and the joints among them, all dynamic and at rest, `height` above a floor.
Layout dropTestOf(const Layout& layout, const std::vector<size_t>& bodies, double height);

/// What is dropped on a fixed body, which cannot be dropped itself.
inline constexpr double trialBallMass = 10;

/// The least height from which a dynamic body loses a piece when it lands on a floor, or a fixed one when the ball
/// lands on it. Nothing if even 250 m break nothing.
std::optional<double> breakingHeightOf(const Layout& layout, size_t body, const Progress& progress = {});

/// The greatest toughness with which it loses a piece in such a drop from this height. Nothing if it never does.
std::optional<double> toughnessForDrop(const Layout& layout, size_t body, double height, const Progress& progress = {});

/// How a weight on the middle of a body's top strains it, where it stands in the level.
class LoadTrial {
public:
    LoadTrial(const Layout& layout, size_t body, const Progress& progress = {});

    /// The weight under which its first bond fails. Nothing if no weight would strain it, as while it falls.
    std::optional<double> bearableMass() const;
    /// By how much its strength must be multiplied to just bear that weight.
    double strengthFactorFor(double mass) const;

private:
    struct Strain {
        double share = 0;      ///< Of the bond's strength, without the weight.
        double perMass = 0;    ///< What each kilogram adds.
        double reinforced = 0; ///< The share that the bond bears however weak its material is.
    };

    std::vector<Strain> m_strains;
};

} // namespace kerf
