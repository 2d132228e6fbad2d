#include "remembered_scale.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/sprites.h>

#include <QFile>
#include <QSettings>

namespace kerf {
namespace {

bool isOwnExport(const ImportSource& source)
{
    constexpr qint64 headerSize = 4096;
    QFile file(QString::fromStdString(source.path));
    const std::string header = file.open(QIODevice::ReadOnly) ? file.read(headerSize).toStdString() : "";
    return std::ranges::any_of(exporters(), [&](const Exporter& each) {
        return !each.mark.empty() && header.find(each.mark) != std::string::npos;
    });
}

// Empty for a file that states its own scale.
QString scaleGroupOf(const ImportSource& source)
{
    switch (source.importer->kind) {
    case ImportKind::Sprite:
        return "import/sprite/";
    case ImportKind::Drawing:
        return isOwnExport(source) ? "" : "import/drawing/";
    case ImportKind::PixelMap:
        return isOwnExport(source) ? "" : "import/map/";
    case ImportKind::UnitBodies:
        return "import/bodies/";
    default:
        return {};
    }
}

} // namespace

ImportOptions withRememberedScale(const QSettings& settings, const ImportSource& source)
{
    const QString group = scaleGroupOf(source);
    if (group.isEmpty())
        return {};
    const auto figure = [&](const char* key, Range range) {
        const double value = settings.value(group + key).toDouble();
        return value > 0 && range.contains(value) ? std::optional(value) : std::nullopt;
    };
    return {.pixelsPerMeter = figure("pixelsPerMeter", limits::pixelsPerMeter),
            .scale = figure("scale", limits::importScale).value_or(1),
            .spriteWidth = figure("width", limits::spriteWidth)};
}

void rememberScale(QSettings& settings, const ImportSource& source, const ImportOptions& options,
                   double levelPixelsPerMeter)
{
    const QString group = scaleGroupOf(source);
    if (group.isEmpty())
        return;
    const auto keep = [&](const char* key, std::optional<double> value, double standard) {
        if (value.value_or(standard) == standard)
            settings.remove(group + key);
        else
            settings.setValue(group + key, value.value_or(standard));
    };
    keep("pixelsPerMeter", options.pixelsPerMeter, levelPixelsPerMeter);
    keep("scale", options.scale, 1);
    keep("width", options.spriteWidth, 0);
}

} // namespace kerf
