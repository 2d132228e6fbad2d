#pragma once

#include <kerf/level/edit/transform.h>

namespace kerf {

/// An affine map from one frame to another. It may scale, shear and mirror, as the user's edits of a body can.
struct FrameMap {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 shift;

    /// From the frame to the world.
    static FrameMap of(const Pose& pose);
    /// From the imported body's frame to the body's own. The identity if a file's `frame` has collapsed.
    static FrameMap of(const Origin& origin);

    Vec2 ofVector(Vec2 vector) const { return x * vector.x + y * vector.y; }
    Vec2 operator()(Vec2 point) const { return withoutRoundoff(shift + ofVector(point)); }
    double determinant() const { return cross(x, y); }
    FrameMap inverse() const;
    /// But for rounding.
    bool isNear(const FrameMap& other) const;
    Transform asTransform() const;
    void storeIn(Origin& origin) const;
};

/// `inner` first.
FrameMap operator*(const FrameMap& outer, const FrameMap& inner);

Polygon mapped(Polygon polygon, const FrameMap& map);

/// Maps a plain body's shapes, texture and stated mass within its frame. A circle stays round.
Body mapped(Body body, const FrameMap& map);

/// Maps the place and the size of a texture or an image.
void mapPicture(Pose& pose, Vec2& size, const FrameMap& map);

} // namespace kerf
