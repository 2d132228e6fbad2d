#pragma once

#include <kerf/runtime/body.h>

#include <QImage>

#include <deque>

class QPainter;
class QPainterPath;

namespace kerf {

class StripPainter;
struct Colors;

/// The pixels of one image file. ImageStore keeps it up to date, so paint from it each time and keep no copy.
class Picture {
public:
    enum class State { Loading, Ready, Missing };

    /// A brush always repeats its image, so a stretched one needs a border to keep its far side out of the filter.
    static constexpr int border = 2;

    Picture() = default;
    /// `image` is premultiplied ARGB, and may be smaller than the file's `size`.
    Picture(const QImage& image, QSize size);
    static Picture missing();

    State state() const { return m_state; }
    /// Of the file, in pixels. Empty unless it is ready.
    QSize size() const { return m_size; }
    /// Whether much of it shows what lies behind, so that painting it twice would show.
    bool isTranslucent() const { return m_isTranslucent; }
    QColor meanColor() const { return m_meanColor; }
    /// Whether it is enlarged without smoothing, because it looks like pixel art or its level says that it is.
    bool isCrisp() const { return m_isPixelArt || m_isInPixelLevel; }
    void setInPixelLevel(bool isInOne) { m_isInPixelLevel = isInOne; }

    /// Halved for as long as it keeps the size that it has on the screen, since QPainter does not filter when it
    /// shrinks. Only for a picture that is ready.
    QImage imageFor(QSizeF sizeOnScreen) const;
    /// The same, with its outermost pixels repeated `border` times all round.
    const QImage& borderedImageFor(QSizeF sizeOnScreen) const;

private:
    State m_state = State::Loading;
    QSize m_size;
    bool m_isTranslucent = false;
    bool m_isPixelArt = false;
    bool m_isInPixelLevel = false;
    QColor m_meanColor;
    mutable std::deque<QImage> m_versions; ///< With borders. Each is half as large as the one before.
};

/// Fills the area with its part of the texture, so that areas which touch show no seam. The painter maps the body's
/// frame to the screen. What a stretched image does not cover, and a missing image, are drawn in `plain`.
void drawTexture(QPainter& painter, const QPainterPath& area, const Picture& picture, const Texture& texture,
                 const QColor& plain, const Colors& colors);

/// The picture must be ready. The painter maps the body's frame to the screen.
void drawStrip(QPainter& painter, const StripPainter& strip, const Picture& picture);

/// Draws the sprite, or a placeholder, centered on the origin of the painter's frame, which has y up. Its pose is the
/// caller's to apply.
void drawSprite(QPainter& painter, const Picture& picture, const Sprite& sprite, const Colors& colors);

} // namespace kerf
