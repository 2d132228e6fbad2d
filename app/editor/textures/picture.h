#pragma once

#include <kerf/runtime/body.h>

#include <QImage>

#include <map>

class QPainter;
class QPainterPath;

namespace kerf {

struct Colors;

/// The pixels of one image file. ImageStore keeps it up to date, so paint from it each time and keep no copy.
class Picture {
public:
    enum class State { Loading, Ready, Missing };

    Picture() = default;
    /// `image` is premultiplied ARGB, and may be smaller than the file's `size`.
    Picture(QImage image, QSize size);
    static Picture missing();

    State state() const { return m_state; }
    /// Of the file, in pixels. Empty unless it is ready.
    QSize size() const { return m_size; }
    /// Whether much of it shows what lies behind, so that painting it twice would show.
    bool isTranslucent() const { return m_isTranslucent; }

    /// Halved for as long as it keeps the size that it has on the screen, since QPainter does not filter when it
    /// shrinks. The outermost pixels are repeated `border` times all round.
    const QImage& imageFor(QSizeF sizeOnScreen, int border = 0) const;

private:
    const QImage& version(int halvings, int border) const;

    State m_state = State::Loading;
    QSize m_size;
    bool m_isTranslucent = false;
    mutable std::map<std::pair<int, int>, QImage> m_versions;
};

/// Fills the area with its part of the texture, so that areas which touch show no seam. The painter maps the body's
/// frame to the screen. What a stretched image does not cover, and a missing image, are drawn in `plain`.
void drawTexture(QPainter& painter, const QPainterPath& area, const Picture& picture, const Texture& texture,
                 const QColor& plain, const Colors& colors);

/// Draws the sprite, or a placeholder, centered on the origin of the painter's frame, which has y up. Its pose is the
/// caller's to apply.
void drawSprite(QPainter& painter, const Picture& picture, const Sprite& sprite, const Colors& colors);

} // namespace kerf
