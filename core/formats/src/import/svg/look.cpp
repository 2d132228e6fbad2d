#include "import/svg/look.h"

#include "export/picture/painting.h"
#include "import/svg/figure_painter.h"

namespace kerf {
namespace {

// In pixels. Every graphics card takes a texture of this size.
constexpr int sheetSide = 4096;
// In pixels around each picture, so that smoothing and smaller copies of a sheet do not mix in the neighbors.
constexpr int lookMargin = 4;

struct LookSlot {
    Box box;       ///< In meters.
    Vec2 corner;   ///< The top left with the margin, in meters.
    QRect inSheet; ///< With the margin.
    size_t sheet = 0;
};

// Pixels per meter: at least twice as fine as a browser's, and as many less as fit. A power of two keeps the drawing's
// own pixel grid sharp.
double densityFor(const std::vector<LookSlot>& places, double pixelSize)
{
    constexpr double leastDensity = 64;
    constexpr double mostPixels = 32e6;
    double area = 0;
    double longest = 0;
    for (const LookSlot& place : places) {
        area += place.box.size().x * place.box.size().y;
        longest = std::max({longest, place.box.size().x, place.box.size().y});
    }
    double density = 2 / pixelSize;
    while (density < leastDensity)
        density *= 2;
    while (area * density * density > mostPixels || longest * density > sheetSide - 2 * (lookMargin + 1))
        density /= 2;
    return density;
}

// In shelves, the tallest first. Gives the size of each sheet.
std::vector<QSize> packSlots(std::vector<LookSlot>& places)
{
    std::vector<LookSlot*> order;
    order.reserve(places.size());
    double area = 0;
    int width = 0;
    for (LookSlot& place : places) {
        order.push_back(&place);
        area += 1.0 * place.inSheet.width() * place.inSheet.height();
        width = std::max(width, place.inSheet.width());
    }
    width = std::max(width, static_cast<int>(std::min<double>(1.2 * std::sqrt(area), sheetSide)));
    std::ranges::stable_sort(order, std::greater(), [](const LookSlot* place) { return place->inSheet.height(); });
    std::vector<QSize> sheets{{0, 0}};
    QPoint at;
    for (LookSlot* place : order) {
        if (at.x() + place->inSheet.width() > width)
            at = {0, sheets.back().height()};
        if (at.y() + place->inSheet.height() > sheetSide) {
            sheets.emplace_back(0, 0);
            at = {};
        }
        place->inSheet.moveTo(at);
        place->sheet = sheets.size() - 1;
        at.rx() += place->inSheet.width();
        sheets.back() = sheets.back().expandedTo({at.x(), at.y() + place->inSheet.height()});
    }
    return sheets;
}

// The body's outline will cut the picture, which smooths its edge a second time and would leave a pale rim. So the
// pixels on the outline get back their full strength, and those just outside repeat them.
void spreadPastOutline(QImage& picture, const QImage& coverage)
{
    // Below it, too little is left of a pixel's color.
    constexpr int leastCoverage = 128;
    const std::span pixels(reinterpret_cast<QRgb*>(picture.bits()), picture.sizeInBytes() / sizeof(QRgb));
    const auto* covered = reinterpret_cast<const QRgb*>(coverage.constBits());
    const auto width = static_cast<size_t>(picture.width());
    std::vector<std::uint8_t> isSettled(pixels.size());
    std::vector<size_t> front;
    for (size_t i = width; i + width < pixels.size(); ++i) {
        const int share = qAlpha(covered[i]);
        if (share < leastCoverage)
            continue;
        isSettled[i] = 1;
        if (const int alpha = qAlpha(pixels[i]); share < 255 && alpha > 0)
            pixels[i] = qPremultiply((qUnpremultiply(pixels[i]) & RGB_MASK) |
                                     qRgba(0, 0, 0, std::min(255, alpha * 255 / share)));
        if (qAlpha(covered[i - 1] & covered[i + 1] & covered[i - width] & covered[i + width]) < leastCoverage)
            front.push_back(i);
    }
    for (int step = 1; step < lookMargin; ++step) {
        for (const size_t from : std::exchange(front, {})) {
            for (const size_t to : {from - 1, from + 1, from - width, from + width}) {
                if (to < pixels.size() && std::exchange(isSettled[to], 1) == 0) {
                    pixels[to] = pixels[from];
                    front.push_back(to);
                }
            }
        }
    }
}

} // namespace

std::vector<PaintedLook> paintLooks(const std::vector<LookRequest>& requests, const std::string& stem,
                                    LevelBuilder& builder)
{
    if (requests.empty())
        return {};
    std::vector<LookSlot> places(requests.size());
    for (size_t i = 0; i < requests.size(); ++i) {
        for (const Polygon& polygon : requests[i].area)
            places[i].box.add(bounds(polygon.outline));
    }
    const double density = densityFor(places, builder.pixelSize());
    if (density * builder.pixelSize() < 0.99)
        builder.repaired(
            Message::tr("the look is painted at only %1 pixels per meter, to fit its pictures").arg(density));
    for (LookSlot& place : places) {
        const Vec2 corner{std::floor(place.box.min.x * density) - lookMargin,
                          std::ceil(place.box.max.y * density) + lookMargin};
        place.corner = corner / density;
        place.inSheet.setSize({static_cast<int>(std::ceil(place.box.max.x * density) - corner.x) + lookMargin,
                               static_cast<int>(corner.y - std::floor(place.box.min.y * density)) + lookMargin});
    }

    const auto flipped = [&](QPointF pixels) { return Vec2{pixels.x(), -pixels.y()} / density; };
    const std::vector<QSize> sizes = packSlots(places);
    FigurePainter figures(builder);
    std::vector<PaintedLook> looks(requests.size());
    for (size_t sheet = 0; sheet < sizes.size(); ++sheet) {
        QImage canvas = blankImage(sizes[sheet]);
        std::vector<size_t> onSheet;
        for (size_t i = 0; i < places.size(); ++i) {
            if (places[i].sheet != sheet)
                continue;
            const QSize size = places[i].inSheet.size();
            const QTransform toPixels =
                QTransform::fromScale(density, -density).translate(-places[i].corner.x, -places[i].corner.y);
            QImage picture = figures.picture(requests[i].figures, size, toPixels);
            spreadPastOutline(picture, figures.coverage(requests[i].area, size, toPixels));
            QPainter(&canvas).drawImage(places[i].inSheet.topLeft(), picture);
            onSheet.push_back(i);
        }
        const std::string file = builder.addPicture(stem, canvas);
        const QRectF whole = canvas.rect();
        for (const size_t i : onSheet) {
            const QRectF own = places[i].inSheet;
            const Vec2 origin = places[i].corner - flipped(own.topLeft());
            looks[i] = {{file, {origin + flipped(whole.center())}, Vec2{whole.width(), whole.height()} / density},
                        {file,
                         {origin + flipped(own.center())},
                         Vec2{own.width(), own.height()} / density,
                         {own.x(), own.y()},
                         {own.width(), own.height()}}};
        }
    }
    return looks;
}

} // namespace kerf
