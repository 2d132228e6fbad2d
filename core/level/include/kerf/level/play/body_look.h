#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/runtime/live.h>

namespace kerf {

/// What it takes to draw a live body, in its own frame. It refers to nothing in the world, so any thread may read it.
struct BodyLook {
    struct Area {
        Surface surface;
        Polygon polygon;
        std::optional<Texture> texture; ///< The body's, or else its material's.
    };

    BodyType type = BodyType::Dynamic;
    std::vector<Area> areas;           ///< The pieces, joined where they are of one surface.
    std::vector<Polygon> pieces;       ///< Empty if the areas are the pieces, and for a plain body.
    std::vector<LayoutCircle> circles; ///< With textures as the areas have them.
    std::vector<LayoutChain> chains;   ///< Without those that edge art covers.
    std::vector<Strip> strips;
    std::vector<LayoutImage> images;
    Box bounds;         ///< Without the images.
    Vec2 center;        ///< Of mass.
    std::string source; ///< The id in the layout of the body that it is or came from. Empty for a thrown ball.
};

/// Around its shapes, where its pose puts them.
Box worldBounds(const LayoutBody& body);

/// Whether edge art runs along all of that chain of the body, which then needs no line.
bool isCoveredByArt(const LayoutBody& body, size_t chain);

BodyLook lookOf(const LiveBody& body);

/// The border that the two pieces of a broken bond share.
std::vector<Segment> crackAlong(const LiveBody& body, const Bond& bond);

} // namespace kerf
