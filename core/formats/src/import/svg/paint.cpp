#include "import/svg/paint.h"

#include "import/common/scanner.h"

#include <QColor>

#include <algorithm>

namespace kerf {
namespace {

bool isZero(std::string_view opacity)
{
    return Scanner(opacity).number().value_or(1) <= 0;
}

// Not valid for a gradient, a pattern or a notation that is not read here.
QColor colorOf(std::string_view paint)
{
    const QString text = QString::fromUtf8(paint.data(), std::ssize(paint)).toLower();
    if (text == u"none")
        return Qt::transparent;
    if (text.startsWith(u'#') && (text.size() == 5 || text.size() == 9)) {
        const qsizetype digits = text.size() / 4;
        QColor color = QColor::fromString(text.chopped(digits));
        return text.last(digits).toInt(nullptr, 16) == 0 ? QColor(Qt::transparent) : color;
    }
    if (!text.startsWith(u"rgb"))
        return QColor::fromString(text);
    Scanner scanner(paint.substr(paint.find('(') + 1));
    std::vector<int> channels;
    while (const auto value = scanner.number()) {
        const bool isPercent = scanner.rest().starts_with('%');
        const double full = isPercent ? 100 : channels.size() == 3 ? 1 : 255;
        channels.push_back(qRound(255 * std::clamp(*value / full, 0.0, 1.0)));
        scanner.skip(isPercent ? 1 : 0);
        scanner.skip(scanner.rest().starts_with('/') ? 1 : 0);
    }
    channels.push_back(255);
    return channels.size() < 4 ? QColor() : QColor(channels[0], channels[1], channels[2], channels[3]);
}

bool shows(std::string_view paint, std::string_view opacity)
{
    const QColor color = colorOf(paint);
    return !isZero(opacity) && (!color.isValid() || color.alpha() > 0);
}

} // namespace

std::string_view declared(const Declarations& style, std::string_view property)
{
    const auto found = style.find(property);
    return found == style.end() ? std::string_view() : found->second;
}

bool hidesAll(const Declarations& style)
{
    return declared(style, "display") == "none" || isZero(declared(style, "opacity"));
}

Paint Paint::with(const Declarations& style) const
{
    // Every shape below reads the value again, and none that Kerf understands is this long.
    constexpr size_t longest = 100;
    const auto own = [&](std::string_view property, std::string_view inherited) {
        const std::string_view value = declared(style, property);
        return value.empty() || value == "inherit" ? inherited : value.substr(0, longest);
    };
    return {own("fill", fill),          own("fill-opacity", fillOpacity),
            own("fill-rule", fillRule), own("clip-rule", clipRule),
            own("stroke", stroke),      own("stroke-opacity", strokeOpacity),
            own("color", color),        own("visibility", visibility)};
}

bool Paint::isFilled() const
{
    return shows(fill, fillOpacity);
}

bool Paint::isStroked() const
{
    return shows(stroke, strokeOpacity);
}

std::string Paint::fillColor() const
{
    const QColor shown = colorOf(fill == "currentColor" ? color : fill);
    return shown.isValid() && shown.name() != u"#000000" ? shown.name().toStdString() : "";
}

} // namespace kerf
