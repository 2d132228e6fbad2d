#include "import/common/budget.h"

#include <kerf/base/limits.h>

namespace kerf {
namespace {

constexpr size_t mebibyte = 1 << 20;

} // namespace

ImportBudget::ImportBudget()
    : objects(50'000, Message::tr("more than the limit of %1 objects")),
      shapes(limits::shapes, Message::tr("more than the limit of %1 shapes")),
      vertices(500'000, Message::tr("more than the limit of %1 vertices")),
      textBytes(64 * mebibyte, Message::tr("the names and properties take more than the limit of %1 MiB"), mebibyte),
      joinedVertices(500'000, Message::tr("the fixtures have more than the limit of %1 vertices")),
      drawingSteps(60'000'000,
                   Message::tr("the drawing is too intricate, or its references multiply too often: it takes more than "
                               "the limit of %1 million steps"),
                   1'000'000),
      passedOnBytes(64 * mebibyte,
                    Message::tr("templates, tiles and layers pass on more than the limit of %1 MiB to their objects"),
                    mebibyte),
      linkedBytes(16 * mebibyte, Message::tr("the linked files take more than the limit of %1 MiB"), mebibyte)
{
}

size_t bytesOf(const Properties& properties)
{
    // What an entry takes besides its text, so that many empty properties cannot slip under the limit.
    constexpr size_t bytesOfEntry = 64;
    size_t bytes = 0;
    for (const auto& [name, property] : properties)
        bytes += bytesOfEntry + name.size() + property.text.size();
    return bytes;
}

size_t bytesOf(const Surface& surface)
{
    return surface.material.name.size() + surface.className.size() + bytesOf(surface.properties);
}

} // namespace kerf
