#include "import/svg/affine.h"

#include "import/svg/units.h"

#include <array>

namespace kerf {
namespace {

std::optional<Affine> shiftBy(const Quantity& x, const Quantity& y, Vec2 whole)
{
    const auto across = x.pixels(whole.x);
    const auto down = y.pixels(whole.y);
    return across && down ? std::optional(Affine::shift({*across, *down})) : std::nullopt;
}

std::optional<Affine> transformByAngles(std::string_view name, size_t count, const std::vector<Quantity>& v)
{
    const std::optional<double> angle = v[0].radians();
    if (!angle)
        return std::nullopt;
    if (((name == "rotate" || name == "rotatez") && count == 1) || (name == "rotate" && count == 3)) {
        const std::optional<Affine> center = shiftBy(v[1], v[2], {});
        return center ? std::optional(*center * Affine::turn(*angle) * Affine::shift(-center->origin)) : std::nullopt;
    }
    if (name == "skewy" && count == 1)
        return Affine{.x = {1, std::tan(*angle)}};
    if (((name == "skewx" && count == 1) || (name == "skew" && count <= 2)) && v[1].radians())
        return Affine{{1, std::tan(v[1].radians().value_or(0))}, {std::tan(*angle), 1}};
    return std::nullopt;
}

std::optional<Affine> transformNamed(std::string_view name, std::vector<Quantity> v, Vec2 whole)
{
    const size_t count = v.size();
    if (count == 0)
        return std::nullopt;
    v.resize(std::max<size_t>(count, 3));
    if (name == "matrix" && count == 6)
        return Affine{{v[0].number, v[1].number}, {v[2].number, v[3].number}, {v[4].number, v[5].number}};
    if ((name == "translate" && count <= 2) || (name == "translatex" && count == 1) ||
        (name == "translate3d" && count == 3))
        return shiftBy(v[0], v[1], whole);
    if (name == "translatey" && count == 1)
        return shiftBy({}, v[0], whole);
    if (name == "translatez" && count == 1)
        return Affine();
    if ((name == "scale" && count <= 2) || (name == "scale3d" && count == 3))
        return Affine::scale({v[0].of(1), v[count > 1 ? 1 : 0].of(1)});
    if (name == "scalex" && count == 1)
        return Affine::scale({v[0].of(1), 1});
    if (name == "scaley" && count == 1)
        return Affine::scale({1, v[0].of(1)});
    return transformByAngles(name, count, v);
}

// From the corner of the reference box.
std::optional<Affine> originIn(const std::string& text, Vec2 whole)
{
    constexpr std::array<std::string_view, 5> words{"left", "right", "top", "bottom", "center"};
    constexpr std::array<double, 5> percentages{0, 100, 0, 100, 50};
    if (text.empty())
        return Affine();
    std::array values{Quantity{50, "%"}, Quantity{50, "%"}};
    bool isSwapped = false;
    Scanner scanner(text);
    for (size_t i = 0; i < values.size() && !scanner.atEnd(); ++i) {
        const auto word = std::ranges::find_if(words, [&](auto each) { return scanner.rest().starts_with(each); });
        if (word != words.end()) {
            const auto index = static_cast<size_t>(word - words.begin());
            values[i].number = percentages[index];
            isSwapped = isSwapped || index / 2 == 1 - i;
            scanner.skip(word->size());
        } else if (const auto value = nextQuantity(scanner)) {
            values[i] = *value;
        } else {
            return std::nullopt;
        }
    }
    return isSwapped ? shiftBy(values[1], values[0], whole) : shiftBy(values[0], values[1], whole);
}

} // namespace

bool Affine::keepsCircles() const
{
    return std::min(distance(leftNormal(x), y), distance(leftNormal(x), -y)) <= 1e-5 * length(x);
}

std::optional<Affine> Affine::inverse() const
{
    const double area = cross(x, y);
    if (!std::isnormal(area))
        return std::nullopt;
    return Affine{Vec2{y.y, -x.y} / area, Vec2{-y.x, x.x} / area} * shift(-origin);
}

std::optional<Affine> parseTransform(std::string_view text, std::string_view origin, const Box& reference)
{
    // Those of `matrix`.
    constexpr size_t mostValues = 6;
    if (text.empty() || trimmed(text) == "none")
        return Affine();
    Affine total;
    for (Scanner scanner(text); !scanner.atEnd();) {
        const size_t bracket = scanner.rest().find('(');
        if (bracket == std::string_view::npos)
            return std::nullopt;
        const std::string name = lowerCase(trimmed(scanner.rest().substr(0, bracket)));
        scanner.skip(bracket + 1);
        std::vector<Quantity> values;
        while (const auto value = values.size() < mostValues ? nextQuantity(scanner) : std::nullopt)
            values.push_back(*value);
        const auto next = transformNamed(name, std::move(values), reference.size());
        if (!next || !scanner.rest().starts_with(')'))
            return std::nullopt;
        scanner.skip(1);
        total = total * *next;
    }
    const std::optional<Affine> offset = originIn(lowerCase(origin), reference.size());
    if (!offset)
        return std::nullopt;
    const Vec2 center = reference.min + offset->origin;
    return Affine::shift(center) * total * Affine::shift(-center);
}

std::optional<Box> viewBoxIn(std::string_view text)
{
    const std::vector<Vec2> box = paired(Scanner(text).numbers());
    if (box.size() != 2 || box[1].x <= 0 || box[1].y <= 0)
        return std::nullopt;
    return Box{box[0], box[0] + box[1]};
}

Affine fitted(const Box& view, Vec2 size, std::string_view aspect)
{
    Vec2 scale{size.x / view.size().x, size.y / view.size().y};
    const auto says = [&](std::string_view word) { return aspect.find(word) != std::string_view::npos; };
    if (!says("none"))
        scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const auto share = [&](std::string_view low, std::string_view high) {
        return says(low) ? 0 : says(high) ? 1 : 0.5;
    };
    const Vec2 margin{(size.x - view.size().x * scale.x) * share("xMin", "xMax"),
                      (size.y - view.size().y * scale.y) * share("YMin", "YMax")};
    return Affine::shift(margin) * Affine::scale(scale) * Affine::shift(-view.min);
}

} // namespace kerf
