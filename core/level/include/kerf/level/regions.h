#pragma once

#include <kerf/level/body.h>

// Areas are valid polygons in the body's frame. Each call throws an Error if they are too intricate to overlay.

namespace kerf {

/// The indices, in order, of the pieces that hold an anchor's point or overlap an anchor region.
std::vector<int> anchoredPieces(const Breakable& breakable);

/// Joins the area to the regions that are like it. Weak and strong paint covers other weak and strong paint.
void paintRegion(Breakable& breakable, RegionKind kind, double strength, const std::vector<Polygon>& area);

/// An area of the world in the body's frame. Empty if it overlaps none of the body's shapes.
std::vector<Polygon> areaOn(const Body& body, std::vector<Polygon> area);

/// Takes the area out of every region.
void eraseRegions(Breakable& breakable, const std::vector<Polygon>& area);

/// Takes the area out of the anchor regions only.
void eraseAnchorRegions(Breakable& breakable, const std::vector<Polygon>& area);

} // namespace kerf
