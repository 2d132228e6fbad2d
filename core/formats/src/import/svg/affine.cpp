#include "import/svg/affine.h"

#include "import/common/scanner.h"

#include <numbers>

namespace kerf {
namespace {

std::optional<Affine> transformNamed(std::string_view name, std::vector<double> v)
{
    const size_t count = v.size();
    if (count == 0)
        return std::nullopt;
    v.resize(std::max<size_t>(count, 3));
    const double angle = v[0] * std::numbers::pi / 180;
    if (name == "matrix" && count == 6)
        return Affine{{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}};
    if (name == "translate" && count <= 2)
        return Affine::shift({v[0], v[1]});
    if (name == "scale" && count <= 2)
        return Affine::scale({v[0], v[count - 1]});
    if (name == "rotate" && (count == 1 || count == 3))
        return Affine::shift({v[1], v[2]}) * Affine::turn(angle) * Affine::shift({-v[1], -v[2]});
    if (name == "skewX" && count == 1)
        return Affine{.y = {std::tan(angle), 1}};
    if (name == "skewY" && count == 1)
        return Affine{.x = {1, std::tan(angle)}};
    return std::nullopt;
}

} // namespace

bool Affine::keepsCircles() const
{
    return std::min(distance(leftNormal(x), y), distance(leftNormal(x), -y)) <= 1e-5 * length(x);
}

std::optional<Affine> parseTransform(std::string_view text)
{
    // Those of `matrix`.
    constexpr size_t mostValues = 6;
    Affine total;
    for (Scanner scanner(text); !scanner.atEnd() && trimmed(scanner.rest()) != "none";) {
        const size_t bracket = scanner.rest().find('(');
        if (bracket == std::string_view::npos)
            return std::nullopt;
        const std::string_view name = trimmed(scanner.rest().substr(0, bracket));
        scanner.skip(bracket + 1);
        std::vector<double> values;
        while (const auto value = values.size() < mostValues ? scanner.number() : std::nullopt) {
            values.push_back(*value);
            // In a style sheet the numbers have units.
            for (const std::string_view unit : {"px", "deg"})
                scanner.skip(scanner.rest().starts_with(unit) ? unit.size() : 0);
        }
        const auto next = transformNamed(name, std::move(values));
        if (!next || !scanner.rest().starts_with(')'))
            return std::nullopt;
        scanner.skip(1);
        total = total * *next;
    }
    return total;
}

} // namespace kerf
