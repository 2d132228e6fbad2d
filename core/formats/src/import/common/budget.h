#pragma once

#include <kerf/base/budget.h>
#include <kerf/base/limits.h>
#include <kerf/cutting/fill.h>
#include <kerf/level/body.h>

namespace kerf {

/// All that one import may ask for. References, templates and curves let a few lines ask for any amount.
struct ImportBudget {
    static constexpr std::int64_t mebibyte = 1 << 20;

    Budget objects{50'000, Message::tr("more than the limit of %1 objects")};
    Budget shapes{limits::shapes, Message::tr("more than the limit of %1 shapes")};
    Budget vertices{500'000, Message::tr("more than the limit of %1 vertices")};
    Budget textBytes{64 * mebibyte, Message::tr("the names and properties take more than the limit of %1 MiB"),
                     mebibyte};
    /// Of the fixtures that are joined into outlines.
    Budget joinedVertices{500'000, Message::tr("the fixtures have more than the limit of %1 vertices")};
    /// In SVG. A step is about the work of reading one character.
    Budget drawingSteps{
        60'000'000,
        Message::tr("the drawing is too intricate, or its references multiply too often: it takes more than "
                    "the limit of %1 million steps"),
        1'000'000};
    /// What Tiled's objects and layers take over from others.
    Budget passedOnBytes{
        64 * mebibyte,
        Message::tr("templates, tiles and layers pass on more than the limit of %1 MiB to their objects"), mebibyte};
    /// Of the other files that are read.
    Budget linkedBytes{16 * mebibyte, Message::tr("the linked files take more than the limit of %1 MiB"), mebibyte};
    Budget levelFileBytes{128 * mebibyte, Message::tr("the linked files take more than the limit of %1 MiB"), mebibyte};
    /// Of all tile layers, with the empty ones.
    Budget cells{16'000'000, Message::tr("the layers have more than the limit of %1 million cells"), 1'000'000};
    /// Of each tile's collision shapes, wherever it stands.
    Budget tileVertices{
        64'000'000, Message::tr("the shapes of the tiles have more than the limit of %1 million vertices"), 1'000'000};
    /// As `objects` and `vertices`, but spent before anything is painted.
    Budget tileOutlines{50'000, Message::tr("more than the limit of %1 objects")};
    Budget tileOutlineVertices{500'000, Message::tr("more than the limit of %1 vertices")};
    Budget sheetPixels{100'000'000,
                       Message::tr("the images of the tilesets have more than the limit of %1 million pixels"),
                       1'000'000};
    /// Each tile counts, and each picture that it is painted into.
    Budget paintedPixels{4'000'000'000,
                         Message::tr("painting the tiles would take more than the limit of %1 million pixels"),
                         1'000'000};
    Budget madeBytes{256 * mebibyte, Message::tr("the pictures take more than the limit of %1 MiB"), mebibyte};
    Budget fill = fillBudget();    ///< For outlines that cross themselves.
    Budget overlay = fillBudget(); ///< For shapes that cross each other, where they are joined or clipped.
};

/// Roughly what they take in memory.
inline size_t bytesOf(const Properties& properties)
{
    // What an entry takes besides its text, so that many empty properties cannot slip under the limit.
    constexpr size_t bytesOfEntry = 64;
    size_t bytes = 0;
    for (const auto& [name, property] : properties)
        bytes += bytesOfEntry + name.size() + property.text.size();
    return bytes;
}

inline size_t bytesOf(const Surface& surface)
{
    return surface.material.name.size() + surface.className.size() + bytesOf(surface.properties);
}

} // namespace kerf
