#pragma once

class QPainter;

namespace kerf {

struct View;

/// Something drawn over the level, such as handles or a preview.
class Overlay {
public:
    virtual ~Overlay() = default;

    /// The painter is in screen pixels, antialiased, and restored afterwards.
    virtual void paintOverlay(QPainter& painter, const View& view) = 0;
};

} // namespace kerf
