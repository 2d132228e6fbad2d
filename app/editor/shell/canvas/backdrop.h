#pragma once

#include "canvas/view.h"

#include <QPixmap>
#include <QRegion>

#include <functional>

namespace kerf {

/// The picture of the level, kept between frames. A moving overlay then costs the same in a level of any size, and a
/// pan paints only the strip that it uncovers.
class Backdrop {
public:
    using Paint = std::function<void(QPainter&, const QRect& area)>;

    void invalidate() { m_picture = {}; }
    void invalidate(const Box& world);

    /// Has `paint` fill in whatever is missing for this view.
    const QPixmap& picture(const View& view, double pixelRatio, const Paint& paint);

private:
    bool scrollTo(const View& view, double pixelRatio);

    QPixmap m_picture;
    View m_view;
    QRegion m_stale;
};

} // namespace kerf
