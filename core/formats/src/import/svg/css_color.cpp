#include "import/svg/css_color.h"

#include "import/common/scanner.h"
#include "import/svg/units.h"

#include <kerf/geometry/angles.h>

#include <algorithm>
#include <array>
#include <numbers>

// The matrices and constants are those of CSS Color 4.

namespace kerf {
namespace {

using Channels = std::array<double, 3>;
using ColorMatrix = std::array<Channels, 3>;

Channels times(const ColorMatrix& matrix, const Channels& v)
{
    Channels product{};
    for (size_t i = 0; i < product.size(); ++i)
        product[i] = matrix[i][0] * v[0] + matrix[i][1] * v[1] + matrix[i][2] * v[2];
    return product;
}

Channels gammaEncoded(Channels linear)
{
    for (double& value : linear)
        value = value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
    return linear;
}

Channels fromDisplayP3(Channels color)
{
    for (double& value : color)
        value = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    return gammaEncoded(
        times({{{1.22494, -0.22494, 0}, {-0.04206, 1.04206, 0}, {-0.01964, -0.07864, 1.09828}}}, color));
}

Channels fromLab(double lightness, Vec2 ab)
{
    const auto expanded = [](double f) { return f > 6.0 / 29 ? f * f * f : (116 * f - 16) * 27 / 24389; };
    const double middle = (lightness + 16) / 116;
    const Channels xyz{0.96430 * expanded(middle + ab.x / 500), expanded(middle),
                       0.82510 * expanded(middle - ab.y / 200)};
    return gammaEncoded(
        times({{{3.13414, -1.61739, -0.49066}, {-0.97880, 1.91625, 0.03344}, {0.07196, -0.22898, 1.40539}}}, xyz));
}

Channels fromOklab(double lightness, Vec2 ab)
{
    Channels cones = times({{{1, 0.396338, 0.215804}, {1, -0.105561, -0.063854}, {1, -0.089484, -1.291486}}},
                           {lightness, ab.x, ab.y});
    for (double& value : cones)
        value = value * value * value;
    return gammaEncoded(
        times({{{4.076742, -3.307712, 0.230970}, {-1.268438, 2.609757, -0.341319}, {-0.004196, -0.703419, 1.707615}}},
              cones));
}

// The hue at its purest, spread between the darkest and the brightest channel.
Channels fromHue(double radians, double darkest, double brightest)
{
    const double turns = radians / (2 * std::numbers::pi);
    Channels color{1, 2.0 / 3, 1.0 / 3};
    for (double& value : color) {
        const double phase = turns + value - std::floor(turns + value);
        value = std::lerp(darkest, brightest, std::clamp(std::abs(6 * phase - 3) - 1, 0.0, 1.0));
    }
    return color;
}

std::optional<Channels> channelsOf(std::string_view space, const std::vector<Quantity>& v)
{
    const auto share = [&](size_t i, double full) { return std::clamp(v[i].of(full) / full, 0.0, 1.0); };
    const auto axes = [&](double full) {
        return space.ends_with("lch") ? direction(v[2].radians().value_or(0)) * v[1].of(full)
                                      : Vec2{v[1].of(full), v[2].of(full)};
    };
    const double hue = v[0].radians().value_or(0);
    if (space == "rgb" || space == "rgba")
        return Channels{share(0, 255), share(1, 255), share(2, 255)};
    if (space == "hsl" || space == "hsla") {
        const double lightness = share(2, 100);
        const double reach = share(1, 100) * std::min(lightness, 1 - lightness);
        return fromHue(hue, lightness - reach, lightness + reach);
    }
    if (space == "hwb") {
        const double sum = std::max(1.0, share(1, 100) + share(2, 100));
        return fromHue(hue, share(1, 100) / sum, 1 - share(2, 100) / sum);
    }
    if (space == "lab" || space == "lch")
        return fromLab(100 * share(0, 100), axes(space == "lab" ? 125 : 150));
    if (space == "oklab" || space == "oklch")
        return fromOklab(share(0, 1), axes(0.4));
    const Channels plain{v[0].of(1), v[1].of(1), v[2].of(1)};
    if (space == "srgb")
        return plain;
    if (space == "srgb-linear")
        return gammaEncoded(plain);
    return space == "display-p3" ? std::optional(fromDisplayP3(plain)) : std::nullopt;
}

QColor functionColor(std::string_view space, std::string_view arguments)
{
    if (space == "color") {
        arguments = trimmed(arguments);
        space = arguments.substr(0, arguments.find(' '));
        arguments.remove_prefix(space.size());
    }
    std::vector<Quantity> values;
    for (Scanner scanner(arguments); !scanner.rest().starts_with(')');) {
        scanner.skip(scanner.rest().starts_with('/') ? 1 : 0);
        const bool isNone = scanner.rest().starts_with("none");
        scanner.skip(isNone ? 4 : 0);
        const std::optional<Quantity> value = isNone ? Quantity() : nextQuantity(scanner);
        if (!value || values.size() == 4 || std::abs(value->number) > 1e6)
            return {};
        values.push_back(*value);
    }
    const std::optional<Channels> color = values.size() < 3 ? std::nullopt : channelsOf(space, values);
    if (!color)
        return {};
    const auto byte = [](double value) { return qRound(255 * std::clamp(value, 0.0, 1.0)); };
    return {byte((*color)[0]), byte((*color)[1]), byte((*color)[2]), values.size() == 4 ? byte(values[3].of(1)) : 255};
}

} // namespace

QColor cssColor(std::string_view text)
{
    // SVG 1.1 lets an `icc-color()` follow.
    text = trimmed(text.substr(0, text.find(" icc-color(")));
    if (const size_t bracket = text.find('('); bracket != std::string_view::npos)
        return functionColor(text.substr(0, bracket), text.substr(bracket + 1));
    if (text == "rebeccapurple")
        return {0x66, 0x33, 0x99};
    const QString name = QString::fromUtf8(text.data(), std::ssize(text));
    if (!name.startsWith(u'#') || name.size() == 4 || name.size() == 7)
        return QColor::fromString(name);
    if (name.size() != 5 && name.size() != 9)
        return {};
    // CSS has the alpha last, and Qt has it first.
    const qsizetype digits = name.size() / 4;
    const QColor alpha = QColor::fromString(u'#' + name.last(digits).repeated(3));
    QColor color = QColor::fromString(name.chopped(digits));
    if (!alpha.isValid() || !color.isValid())
        return {};
    color.setAlpha(alpha.red());
    return color;
}

} // namespace kerf
