#include "import/svg/gradient.h"

#include "import/svg/css_color.h"
#include "import/svg/units.h"

#include <array>

namespace kerf {
namespace {

QGradientStops stopsOf(const XmlElement& holder, SvgDocument& document, Budget& steps)
{
    constexpr size_t stepsOfStop = 100;
    // Qt keeps one stop for each offset, so a hard edge needs a little room.
    constexpr double leastGap = 1e-7;
    QGradientStops stops;
    double offset = 0;
    for (const XmlElement& stop : holder.children) {
        // Qt sorts the stops in one by one.
        steps.spend(stepsOfStop + stops.size());
        if (stop.name != "stop")
            continue;
        const Declarations& style = document.styleOf(stop);
        const std::string_view name = declared(style, "stop-color");
        steps.spend(name.size() + declared(style, "stop-opacity").size() + stop.value("offset").size());
        QColor color = cssColor(name == "currentcolor" ? paintAt(stop, document, steps).color : name);
        if (!color.isValid())
            color = Qt::black;
        color.setAlpha(qRound(color.alpha() * opacityIn(declared(style, "stop-opacity"))));
        offset = std::max(offset, stop.find("offset") ? opacityIn(stop.value("offset")) : 0);
        const double room = leastGap * static_cast<double>(holder.children.size());
        stops.append({offset * (1 - room) + leastGap * static_cast<double>(stops.size()), color});
    }
    return stops;
}

// Each stop counts by how much of the gradient it colors, and by its alpha.
QColor meanColorOf(const QGradientStops& stops)
{
    std::array<double, 3> sum{};
    double alpha = 0;
    for (qsizetype i = 0; i < stops.size(); ++i) {
        const double from = i == 0 ? 0 : (stops[i - 1].first + stops[i].first) / 2;
        const double to = i + 1 == stops.size() ? 1 : (stops[i].first + stops[i + 1].first) / 2;
        const QColor& color = stops[i].second;
        const double weight = (to - from) * color.alpha();
        sum = {sum[0] + weight * color.red(), sum[1] + weight * color.green(), sum[2] + weight * color.blue()};
        alpha += weight;
    }
    if (alpha <= 0)
        return Qt::transparent;
    return {qRound(sum[0] / alpha), qRound(sum[1] / alpha), qRound(sum[2] / alpha), std::clamp(qRound(alpha), 1, 255)};
}

// Nothing if it has no extent.
std::optional<QGradient> formOf(const PaintServer& server, bool isRadial, Vec2 whole)
{
    const auto point = [&](std::string_view x, std::string_view y, QPointF absent) {
        return QPointF(server.length(x, whole.x, absent.x()), server.length(y, whole.y, absent.y()));
    };
    if (!isRadial) {
        const QLinearGradient linear(point("x1", "y1", {}), point("x2", "y2", {whole.x, 0}));
        return linear.start() == linear.finalStop() ? std::nullopt : std::optional<QGradient>(linear);
    }
    const QPointF center = point("cx", "cy", {whole.x / 2, whole.y / 2});
    const double radius = server.length("r", meanSide(whole), meanSide(whole) / 2);
    if (radius <= 0)
        return std::nullopt;
    return QRadialGradient(center, radius, point("fx", "fy", center), server.length("fr", meanSide(whole)));
}

} // namespace

PaintServer::PaintServer(const XmlElement& element, const SvgDocument& document, Budget& steps)
{
    constexpr size_t stepsOfTemplate = 200;
    for (const XmlElement* next = &element; next && std::ranges::count(m_chain, next) == 0;
         next = document.target(linkOf(*next))) {
        size_t cost = stepsOfTemplate + m_chain.size() + next->children.size();
        for (const auto& [name, text] : next->attributes)
            cost += name.size() + text.size();
        steps.spend(cost);
        m_chain.push_back(next);
    }
}

const XmlElement& PaintServer::holderOf(std::string_view attribute) const
{
    const auto found = std::ranges::find_if(m_chain, [&](const XmlElement* each) { return each->find(attribute); });
    return found == m_chain.end() ? *m_chain.front() : **found;
}

double PaintServer::length(std::string_view attribute, double whole, double absent) const
{
    return lengthOf(holderOf(attribute), attribute, whole, absent);
}

const XmlElement& PaintServer::content() const
{
    const auto isContent = [](const XmlElement& child) { return child.name != "title" && child.name != "desc"; };
    const auto found = std::ranges::find_if(
        m_chain, [&](const XmlElement* each) { return std::ranges::any_of(each->children, isContent); });
    return found == m_chain.end() ? *m_chain.front() : **found;
}

Ink gradientInk(const XmlElement& element, const UserSpace& user, SvgDocument& document, Budget& steps)
{
    const PaintServer server(element, document, steps);
    const QGradientStops stops = stopsOf(server.content(), document, steps);
    if (stops.empty())
        return {};
    const bool fitsBox = server.value("gradientUnits") != "userSpaceOnUse";
    const Affine toMeters = user.toMeters * (fitsBox ? Affine::onto(user.box) : Affine()) *
                            parseTransform(server.value("gradientTransform")).value_or(Affine());
    std::optional<QGradient> form = formOf(server, element.name == "radialGradient", fitsBox ? Vec2{1, 1} : user.page);
    if (!form)
        return {stops.back().second};
    Ink ink{meanColorOf(stops)};
    if (!toMeters.inverse())
        return ink;
    const std::string spread = server.value("spreadMethod");
    form->setSpread(spread == "reflect"  ? QGradient::ReflectSpread
                    : spread == "repeat" ? QGradient::RepeatSpread
                                         : QGradient::PadSpread);
    form->setInterpolationMode(QGradient::ComponentInterpolation);
    form->setStops(stops);
    ink.gradient = QBrush(*form);
    ink.gradient.setTransform(toMeters.toQt());
    return ink;
}

} // namespace kerf
