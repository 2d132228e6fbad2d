#include "import/svg/blur.h"

#include "import/common/scanner.h"

#include <QImage>
#include <QTransform>

#include <array>

namespace kerf {
namespace {

// Each pixel becomes the mean of those within `radius` in its row.
void averageRows(QImage& picture, int radius)
{
    constexpr int channels = 4;
    const int width = picture.width();
    const int count = 2 * radius + 1;
    std::vector<uchar> row(static_cast<size_t>(width) * channels);
    for (int y = 0; y < picture.height(); ++y) {
        uchar* out = picture.scanLine(y);
        std::copy_n(out, row.size(), row.begin());
        std::array<int, channels> sums{};
        for (int x = -std::min(radius, width); x < width; ++x) {
            const int entering = x + std::min(radius, width);
            const int leaving = x - radius - 1;
            for (int c = 0; c < channels; ++c) {
                sums[c] += (entering < width ? row[entering * channels + c] : 0) -
                           (leaving >= 0 ? row[leaving * channels + c] : 0);
                if (x >= 0)
                    out[x * channels + c] = static_cast<uchar>((sums[c] + radius) / count);
            }
        }
    }
}

} // namespace

std::optional<double> blurOf(const XmlElement& filter)
{
    // Figma first blends the shape over a clear flood, which changes nothing.
    const std::vector<XmlElement>& steps = filter.children;
    const bool hasIdleStart = steps.size() == 3 && steps[0].value("flood-opacity") == "0" &&
                              steps[1].name == "feBlend" && steps[1].value("in") == "SourceGraphic";
    if ((steps.size() != 1 && !hasIdleStart) || steps.back().name != "feGaussianBlur" ||
        steps.back().value("in") == "SourceAlpha" || filter.value("primitiveUnits") == "objectBoundingBox")
        return std::nullopt;
    const std::string* text = steps.back().find("stdDeviation");
    Scanner scanner(text ? std::string_view(*text).substr(0, 100) : "");
    const double across = scanner.number().value_or(0);
    return std::max(0.0, (across + scanner.number().value_or(across)) / 2);
}

void blur(QImage& picture, double deviation)
{
    // Three means in a row come within a few percent of the bell curve.
    constexpr int passes = 3;
    constexpr double widest = 1e5;
    const int radius = qRound(std::min(std::sqrt(deviation * deviation + 0.25) - 0.5, widest));
    if (radius == 0)
        return;
    for (const double turn : {90, -90}) {
        for (int pass = 0; pass < passes; ++pass)
            averageRows(picture, radius);
        picture = picture.transformed(QTransform().rotate(turn));
    }
}

} // namespace kerf
