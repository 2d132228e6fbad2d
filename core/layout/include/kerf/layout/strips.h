#pragma once

#include <kerf/base/message.h>
#include <kerf/runtime/layout.h>

// A material's look on a body. All geometry is in the body's frame. A strip stays inside the solid but for the art's
// overhang, which is squared off at corners. Strips are listed in the order in which they are drawn.

namespace kerf {

/// What a shape is drawn with: the body's own texture, or else that of the look, which may be null. The look's has a
/// corner at the origin that the level gave the body, so it stays in place when the origin shifts or the body splits.
std::optional<Texture> textureFor(const std::optional<Texture>& own, const Look* look, Vec2 originShift = {});

/// Why a look's texture or edge art cannot have this size, or an empty message.
Message artSizeFault(Vec2 size);

/// Calls `visit` with each path of a look that is not empty.
template <class SomeLook, class Visit>
void forEachImageOf(SomeLook& look, Visit visit)
{
    if (!look.texture.empty())
        visit(look.texture);
    for (auto* art : {&look.top, &look.side, &look.bottom, &look.fresh}) {
        if (*art && !(*art)->file.empty())
            visit((*art)->file);
    }
}

/// Null if the material has none.
const Look* findLook(const Looks& looks, const Surface& surface);

/// Chooses the art for each edge by its slope in the body's present pose. It reads only the angle, and the geometry and
/// surfaces of the shapes, with `intact` in the place of `pieces` if there are any. Where shapes touch or overlap there
/// is no edge. Nothing if the body is past the limit of work.
std::optional<Edging> edgingOf(const LayoutBody& body, const Looks& looks);

/// What the body's shapes still hold of its `edging`, and fresh art on the rest of their outline. Nothing if the body
/// is past the limit of work.
std::optional<std::vector<Strip>> stripsOf(const LayoutBody& body);

/// The strips that a body starts with, by `edgingOf` and `stripsOf`. There are none past the limit of work.
std::vector<Strip> startingStrips(LayoutBody body, const Looks& looks);

/// The same for a body of one shape, which is turned by `angle`. A chain's art lies on its solid side, the left.
std::vector<Strip> stripsAlong(const Polygon& polygon, const Look& look, double angle = 0);
std::vector<Strip> stripsAlong(const Circle& circle, const Look& look, double angle = 0);
std::vector<Strip> stripsAlong(const Chain& chain, const Look& look, double angle = 0);

} // namespace kerf
