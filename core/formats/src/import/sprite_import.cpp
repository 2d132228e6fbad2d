#include "import/importers.h"
#include "import/sprite/sprite_bodies.h"

#include <kerf/base/error.h>
#include <kerf/formats/images.h>
#include <kerf/formats/sprites.h>
#include <kerf/formats/typed_values.h>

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
    return !file.image.isNull();
}

std::vector<SpriteFrame> cellsOf(const SpriteFrame& whole, QSize cell, LevelBuilder& builder)
{
    // Twice the bodies that an import may have, since many cells are empty.
    constexpr qint64 mostCells = 100'000;
    const int columns = (whole.area.width() + cell.width() - 1) / cell.width();
    const int rows = (whole.area.height() + cell.height() - 1) / cell.height();
    if (qint64{columns} * rows > mostCells)
        throw Error(Message::tr("the grid has more than the limit of %1 cells").arg(mostCells));
    if (whole.area.width() % cell.width() != 0 || whole.area.height() % cell.height() != 0) {
        builder.repaired(
            Message::tr("the grid does not divide the image's %1 x %2 pixels, so the last cells are smaller")
                .arg(whole.area.width())
                .arg(whole.area.height()));
    }
    std::vector<SpriteFrame> cells(static_cast<size_t>(columns) * rows, whole);
    for (int i = 0; i < columns * rows; ++i) {
        const QPoint place(i % columns, i / columns);
        SpriteFrame& frame = cells[i];
        frame.name += '.' + std::to_string(i + 1);
        frame.key = "cell " + std::to_string(place.x()) + ',' + std::to_string(place.y());
        frame.area &= QRect({place.x() * cell.width(), place.y() * cell.height()}, cell);
        frame.corner = {1.0 * frame.area.x(), 1.0 * frame.area.y()};
    }
    return cells;
}

void readSprite(const SourceFile& file, LevelBuilder& builder)
{
    builder.settings().pixelArt = isPixelArt(file.image);
    const SpriteFrame whole{file.stem, "sprite", file.path, file.image, file.image.rect()};
    const std::optional<Vec2> grid = builder.options().grid;
    if (!grid) {
        addSpriteBodies({whole}, {}, builder);
        return;
    }
    const auto side = [](double pixels) {
        return qRound(std::clamp(pixels, limits::gridCell.min, limits::gridCell.max));
    };
    addSpriteBodies(cellsOf(whole, {side(grid->x), side(grid->y)}, builder), grid, builder);
}

} // namespace

Vec2 parseGrid(const std::string& text)
{
    const size_t cross = text.find_first_of("xX");
    const auto side = [](const std::string& part) { return static_cast<double>(parseInteger(part, limits::gridCell)); };
    try {
        return {side(text.substr(0, cross)), side(cross == std::string::npos ? text : text.substr(cross + 1))};
    } catch (const Error&) {
        throw Error(Message::tr("\"%1\" is not a width and a height from 1 to %2 pixels, such as 32x48")
                        .arg(text)
                        .arg(limits::gridCell.max));
    }
}

QImage imageOf(const ImportSource& source)
{
    return source.file->image;
}

Importer spriteImporter()
{
    return {Message::tr("Sprite"), imageSuffixes(), ImportKind::Sprite, isSprite, readSprite};
}

} // namespace kerf
