#pragma once

#include <QPainter>

namespace kerf {

/// While it lives, antialiasing is off if what is drawn is this many pixels across. Qt smooths a wide, slanted stroke
/// in a time that grows with the square of its length, also off the screen: minutes, for a long edge in a deep zoom.
class LongStrokes {
public:
    LongStrokes(QPainter& painter, double pixels)
        : m_painter(painter), m_isOff(pixels > longestSmooth && painter.testRenderHint(QPainter::Antialiasing))
    {
        if (m_isOff)
            painter.setRenderHint(QPainter::Antialiasing, false);
    }
    LongStrokes(QPainter& painter, const QRectF& screen)
        : LongStrokes(painter, std::max(screen.width(), screen.height()))
    {
    }
    ~LongStrokes()
    {
        if (m_isOff)
            m_painter.setRenderHint(QPainter::Antialiasing);
    }
    Q_DISABLE_COPY_MOVE(LongStrokes)

private:
    static constexpr double longestSmooth = 40'000;

    QPainter& m_painter;
    bool m_isOff;
};

} // namespace kerf
