#include "import/svg/viewport.h"

#include "import/svg/units.h"

namespace kerf {
namespace {

// Nothing if the side is left to the window.
std::optional<double> statedSide(const XmlElement& root, std::string_view attribute)
{
    const std::string text = root.value(attribute);
    Scanner scanner(text);
    if (const std::optional<Quantity> side = nextQuantity(scanner); side && side->isRelative())
        return std::nullopt;
    const double pixels = lengthOf(root, attribute, 0);
    return pixels > 0 ? std::optional(pixels) : std::nullopt;
}

} // namespace

Viewport rootViewport(const XmlElement& root)
{
    // What a browser gives a picture that has no size.
    constexpr Vec2 standardSize{300, 150};
    const std::optional<Box> view = viewBoxIn(root.value("viewBox"));
    // Kerf's own export rounds its size, and its metadata counts in user units.
    if (view && root.find("data-kerf-level"))
        return {{}, view->size(), view};
    const std::optional<double> width = statedSide(root, "width");
    const std::optional<double> height = statedSide(root, "height");
    if (!view) {
        const Vec2 size{width.value_or(standardSize.x), height.value_or(standardSize.y)};
        return {{}, size, width && height ? std::optional(Box{{0, 0}, size}) : std::nullopt};
    }
    const Vec2 own = view->size();
    const Vec2 size =
        width && height ? Vec2{*width, *height} : own * (width ? *width / own.x : height.value_or(own.y) / own.y);
    const Affine fit = fitted(*view, size, root.value("preserveAspectRatio"));
    const Vec2 corner = fit.direction(view->min);
    return {Affine::shift(corner) * fit, own, Box{corner, corner + size}};
}

Viewport nestedViewport(const XmlElement& element, const XmlElement* use, Vec2 page)
{
    const Vec2 corner{lengthOf(element, "x", page.x), lengthOf(element, "y", page.y)};
    Vec2 size{lengthOf(element, "width", page.x, page.x), lengthOf(element, "height", page.y, page.y)};
    if (use)
        size = {lengthOf(*use, "width", page.x, size.x), lengthOf(*use, "height", page.y, size.y)};
    size = {std::max(size.x, 0.0), std::max(size.y, 0.0)};
    const std::optional<Box> view = viewBoxIn(element.value("viewBox"));
    const Affine fit = view ? fitted(*view, size, element.value("preserveAspectRatio")) : Affine();
    return {Affine::shift(corner) * fit, view ? view->size() : size, Box{corner, corner + size}};
}

} // namespace kerf
