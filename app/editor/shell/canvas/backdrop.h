#pragma once

#include "canvas/view.h"

#include <QPixmap>
#include <QRegion>
#include <QTimer>

#include <functional>
#include <optional>

namespace kerf {

/// The picture of the level, kept between frames. A moving overlay then costs the same in a level of any size, and a
/// pan paints only the strip that it uncovers.
class Backdrop {
public:
    using Paint = std::function<void(QPainter&, const QRect& area)>;

    /// `onZoomEnd` must have the canvas painted again.
    explicit Backdrop(const std::function<void()>& onZoomEnd);

    void invalidate() { m_picture = {}; }
    void invalidate(const Box& world);

    /// Has `paint` fill in whatever is missing for this view.
    const QPixmap& picture(const View& view, double pixelRatio, const Paint& paint);

    /// Call it at each step of the user's zoom.
    void noteZoom() { m_zoomEnd.start(); }
    /// Where the old picture goes on the screen, if it is to stand in for a new one. It does so during a zoom of a
    /// level that is too slow to paint for each frame.
    std::optional<QRectF> stretchedPlace(const View& view) const;
    const QPixmap& oldPicture() const { return m_picture; }

private:
    bool scrollTo(const View& view, double pixelRatio);

    QPixmap m_picture;
    View m_view;
    QRegion m_stale;
    QTimer m_zoomEnd;
    bool m_isSlow = false;
};

} // namespace kerf
