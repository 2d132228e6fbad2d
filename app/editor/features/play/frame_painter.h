#pragma once

#include "canvas/body_painter.h"
#include "marker_item.h"

#include <kerf/level/play/sandbox.h>

namespace kerf {

class ImageStore;
struct View;

/// Paints the frames of one play test.
class FramePainter {
public:
    FramePainter(ImageStore& images, const Layout& layout);

    /// The painter is in screen pixels.
    void paint(QPainter& painter, const View& view, const Colors& colors, const PlayFrame& frame);

private:
    struct PlacedImage {
        const Sprite* sprite = nullptr;
        const PlayFrame::Entry* carrier = nullptr;
    };

    std::vector<PlacedImage> imagesOf(const PlayFrame& frame) const;
    void paintBodies(QPainter& painter, const View& view, const Colors& colors, const PlayFrame& frame);
    void paintMarkers(QPainter& painter, const View& view, const Colors& colors) const;
    const BodyPainter& painterFor(const PlayFrame::Entry& body);
    const std::shared_ptr<const Picture>& pictureOf(const std::string& file);

    ImageStore& m_images;
    std::vector<Sprite> m_scenery;
    std::vector<std::unique_ptr<MarkerItem>> m_markers;
    std::unordered_map<std::string, std::shared_ptr<const Picture>> m_pictures;
    std::unordered_map<BodyId, BodyPainter> m_painters;
};

} // namespace kerf
