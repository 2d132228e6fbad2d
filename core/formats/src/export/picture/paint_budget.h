#pragma once

#include <kerf/base/error.h>

#include <algorithm>

namespace kerf {

/// Bounds the work of one picture, since a small level can paint a large canvas many times over. It counts in pixels of
/// one flat color; other work counts as the many that take as long.
class PaintBudget {
public:
    static constexpr double perImagePixel = 8; ///< Decoded, scaled or drawn.
    static constexpr double perEncodedPixel = 40;
    static constexpr double perStrokedPixel = 60; ///< Along the line.
    static constexpr double perLabel = 100'000;

    /// Throws an Error once the limit is passed.
    void spend(double pixels)
    {
        constexpr double mostPixels = 4e9;
        m_spent += pixels;
        if (m_spent > mostPixels) {
            throw Error(Message::tr("the picture would take more work than the limit, that of painting %1 million "
                                    "pixels; lower the pixels per meter, or use fewer or smaller images")
                            .arg(mostPixels / 1e6));
        }
    }

    /// For an outline of this length within a box whose longer side is `extent`, in pixels. Qt's time grows with the
    /// square of how often a row of pixels crosses it.
    void spendOnOutline(double length, double extent)
    {
        spend(length * (perStrokedPixel + length / std::max(extent, 1.0)));
    }

private:
    double m_spent = 0;
};

} // namespace kerf
