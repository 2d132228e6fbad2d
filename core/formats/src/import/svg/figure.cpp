#include "import/svg/figure.h"

#include "import/common/level_builder.h"

namespace kerf {

std::vector<Ring> Figure::rings() const
{
    std::vector<Ring> result;
    for (const Subpath& subpath : subpaths) {
        Ring& ring = result.emplace_back(subpath.points);
        if (ring.size() > 1 && distance(ring.front(), ring.back()) < 1e-6)
            ring.pop_back();
    }
    return result;
}

Box Figure::reach() const
{
    Box box;
    for (const Subpath& subpath : subpaths)
        box.add(bounds(subpath.points));
    for (const Effect* around = effect.get(); around; around = around->outer.get())
        box = box.grown(blurReach * around->blur);
    return box.grown(stroke.shows() ? strokeStyle.reach() : 0);
}

std::string Figure::colorOf(const Ink& ink) const
{
    if (!ink.color.isValid() || !ink.shows())
        return {};
    double opacity = ink.opacity;
    for (const Effect* around = effect.get(); around; around = around->outer.get())
        opacity *= around->opacity;
    const int alpha = qRound(opacity * ink.color.alpha());
    return (ink.color.name() + (alpha < 255 ? QString::asprintf("%02x", alpha) : QString())).toStdString();
}

const std::string& labelOf(const XmlElement& element)
{
    static const std::string none;
    for (const std::string_view attribute : {"inkscape:label", "data-name", "id"}) {
        if (const std::string* label = element.find(attribute))
            return *label;
    }
    return none;
}

Message placeOf(const XmlElement& element)
{
    return nameOr(labelOf(element), element.place());
}

} // namespace kerf
