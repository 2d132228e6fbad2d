#pragma once

#include "canvas/body_painter.h"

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
        Pose pose;
    };

    std::vector<PlacedImage> imagesOf(const PlayFrame& frame) const;
    void paintBodies(QPainter& painter, const View& view, const Colors& colors, const PlayFrame& frame);
    const BodyPainter& painterFor(const PlayFrame::Entry& body);
    const std::shared_ptr<const Picture>& pictureOf(const std::string& file);

    ImageStore& m_images;
    std::vector<Sprite> m_scenery;
    std::unordered_map<std::string, std::shared_ptr<const Picture>> m_pictures;
    std::unordered_map<BodyId, BodyPainter> m_painters;
};

} // namespace kerf
