#pragma once

#include "model/scene.h"

// Energy pays for bonds. Points are in the frame of the body's graph.

namespace kerf::fracture {

/// Where a blow lands on one body.
struct Target {
    Body* body = nullptr;
    std::vector<Vec2> points; ///< The first is the one that the event tells.
    Effects effects;
};

struct Spending {
    double spent = 0;
    bool hasFreed = false;
};

/// The joules that a blow may spend.
struct Allowance {
    double whole = 0;
    double onceFree = 0; ///< In all, once a piece is free.
    double bounce = 0;   ///< This much of the whole may break a bond, but does not go into damage.
};

/// Frees the pieces within `reach` of the points, measured through the pieces, nearest first. If it can free none, it
/// damages the cheapest.
Spending spendOnBlow(Scene& scene, const std::vector<Target>& targets, const Allowance& allowance, double reach);

/// Frees the pieces in the order given, as far as the energy goes.
void spendInOrder(Scene& scene, const Target& target, const std::vector<int>& pieces, double energy);

/// Frees pieces outward from the point, at any distance.
void spendOutward(Scene& scene, const Target& target, double energy);

} // namespace kerf::fracture
