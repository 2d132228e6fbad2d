#include "import/common/level_builder.h"
#include "import/common/shapes.h"
#include "import/importers.h"

#include <kerf/base/error.h>
#include <kerf/formats/images.h>
#include <kerf/geometry/measure.h>

#include <QImageReader>

namespace kerf {
namespace {

std::vector<std::string_view> imageSuffixes()
{
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats();
    std::vector<std::string_view> suffixes;
    for (const QByteArray& format : formats) {
        if (isRasterFormat(format))
            suffixes.emplace_back(format.constData());
    }
    return suffixes;
}

bool isSprite(const SourceFile& file)
{
    return file.image.has_value();
}

void readSprite(const SourceFile& file, LevelBuilder& builder)
{
    const AlphaMap& image = *file.image;
    const ImportOptions& options = builder.options();
    std::vector<Polygon> islands = traceImage(image, options.trace, builder.progress());
    if (islands.empty())
        throw Error(Message::tr("no pixel has an alpha of %1 or more").arg(options.trace.threshold));

    const Vec2 corner = builder.fromPixels({static_cast<double>(image.width), static_cast<double>(image.height)});
    Body body;
    body.name = file.stem;
    body.texture = Texture{file.path, {corner / 2}, {corner.x, -corner.y}};
    const bool isSplit = options.splitIslands && islands.size() > 1;
    for (size_t i = 0; i < islands.size(); ++i) {
        forEachRing(islands[i], [&](Ring& ring) {
            for (Vec2& point : ring)
                point = point * builder.pixelSize();
        });
        body.shapes.push_back(shapeOf(std::move(islands[i])));
        if (isSplit) {
            body.name = file.stem + '.' + std::to_string(i + 1);
            builder.addBody(body, BodyPlacement::Centered, nameOr(body.name, {}));
            body.shapes.clear();
        }
    }
    if (!isSplit)
        builder.addBody(std::move(body), BodyPlacement::Centered, {});
}

} // namespace

Importer spriteImporter()
{
    return {Message::tr("Sprite"), imageSuffixes(), ImportKind::Sprite, isSprite, readSprite};
}

} // namespace kerf
