#pragma once

#include "export/layer_contents.h"
#include "export/object_notes.h"

#include <kerf/geometry/measure.h>

#include <QColor>

// What the SVG and the PNG picture have in common. Points are in the world and in meters; sizes are in pixels.

namespace kerf {

namespace pictureStyle {
inline constexpr QRgb background = 0xfffbfbfa;
inline constexpr QRgb ink = 0xff20252b;
inline constexpr QRgb accent = 0xff0b8574;
inline constexpr double margin = 20;
inline constexpr double dotRadius = 2.5;
inline constexpr double markerRadius = 5;
inline constexpr double groupOpacity = 0.3;
} // namespace pictureStyle

/// Groups and order, drawn over the level.
struct Annotations {
    struct Group {
        Polygon polygon;
        QColor color;
    };
    struct Label {
        Vec2 at;
        Vec2 offset; ///< From the point to the middle of the text, in pixels with y down.
        std::string text;
        QColor color;
    };

    std::optional<Segment> line;
    std::vector<Group> groups;
    std::vector<Label> labels;
};

struct PicturePlan {
    std::vector<LayerContents> layers;
    Annotations annotations;
    std::map<const LayoutMarker*, Sprite> markerImages; ///< Those that can be read, with their pose in the world.
    Box bounds;                                         ///< Of all that shows. Never empty.
};

PicturePlan planPicture(const ExportJob& job, ObjectNotes& notes);

QColor fillOf(BodyType type, const Surface& surface);
inline QColor fillOf(const LayoutBody& body, const Surface& surface)
{
    return fillOf(body.type, surface);
}
Pose worldPoseOf(const LayoutImage& image, const Layout& layout);
/// The corners of a rectangle around the pose.
Ring cornersOf(const Pose& pose, Vec2 size);

} // namespace kerf
