#pragma once

#include "model/scene.h"

namespace kerf::fracture {

/// Dynamic bodies that pressed on each other in a step, or are jointed. The engine has stopped them as if nothing could
/// break. Blending their velocities back toward those before the step undoes that, and keeps their momentum.
class Heap {
public:
    /// Velocities are measured against `reference`. `fall` is what gravity adds in the step, or zero if something fixed
    /// holds the heap up.
    Heap(std::vector<Body*> bodies, Vec2 reference, Vec2 fall);

    /// The most that can still be spent, in joules.
    double available() const { return lossAt(m_calmest) - m_spent; }
    /// As much of a blow's energy as the heap really lost, and no other blow has claimed.
    double claim(double energy);
    void spend(double energy, bool hasFreed);
    /// Has the engine forget the heap's impulses if this one outweighs those that only bear it up. `fallSpeed` is what
    /// gravity adds in a step.
    void jolt(double impulse, double fallSpeed);
    /// If something came loose, it gives back all that was not spent. If not, it takes from the bounce what is owed.
    void settle(Scene& scene) const;

private:
    Velocity changeOf(const Body& body) const;
    /// At a blend from 0, as the engine left them, to 1, as they were.
    double lossAt(double blend) const { return m_square * (1 - blend * blend) + m_linear * (1 - blend); }

    std::vector<Body*> m_bodies;
    Vec2 m_fall;
    double m_mass = 0;
    double m_square = 0;
    double m_linear = 0;
    double m_calmest = 0; ///< The blend with the least motion.
    double m_claimed = 0;
    double m_spent = 0;
    bool m_hasFreed = false;
    bool m_isJolted = false;
};

} // namespace kerf::fracture
