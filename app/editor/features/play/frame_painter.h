#pragma once

#include "canvas/body_painter.h"
#include "marker_item.h"

#include <kerf/level/play/sandbox.h>

namespace kerf {

class ImageStore;
struct View;

struct FrameStyle {
    bool isGameView = false; ///< Without seams, sensors, pins and the glyphs of markers.
    std::function<bool(const BodyLook&)> isSelected;
};

/// Paints the frames of one play test.
class FramePainter {
public:
    /// The level gives the classes of markers.
    FramePainter(ImageStore& images, const Layout& layout, const Level& level = {});

    /// The painter is in screen pixels.
    void paint(QPainter& painter, const View& view, const Colors& colors, const PlayFrame& frame,
               const FrameStyle& style = {});

private:
    struct PlacedImage {
        const Sprite* sprite = nullptr;
        const PlayFrame::Entry* carrier = nullptr;
    };

    std::vector<PlacedImage> imagesOf(const PlayFrame& frame) const;
    void paintBodies(QPainter& painter, const View& view, const Colors& colors, const PlayFrame& frame,
                     const FrameStyle& style);
    void paintMarkers(QPainter& painter, const View& view, const Colors& colors) const;
    const BodyPainter& painterFor(const PlayFrame::Entry& body);
    const std::shared_ptr<const Picture>& pictureOf(const std::string& file);

    ImageStore& m_images;
    std::vector<Sprite> m_scenery;
    std::vector<std::unique_ptr<MarkerItem>> m_markers;
    std::unordered_map<std::string, std::shared_ptr<const Picture>> m_pictures;
    std::unordered_map<std::shared_ptr<const BodyLook>, BodyPainter> m_painters;
    bool m_isGameView = false; ///< What the painters were made for.
};

} // namespace kerf
