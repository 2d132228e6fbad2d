#include "import/svg/exported_objects.h"

#include "import/common/shapes.h"

#include <kerf/geometry/measure.h>

namespace kerf {
namespace {

void addShapes(const Figure& figure, Body& body, const Unpacker& unpacker, ImportBudget& budget)
{
    Surface surface{.material = {.color = figure.colorOf(figure.fill)}};
    const std::string* metadata = figure.element->find("data-kerf-shape");
    const bool isChain = metadata ? unpacker.shape(*metadata, surface).isChain : !figure.fill.shows();
    std::vector<Ring> rings = figure.rings();
    for (Ring& ring : rings)
        ring = toLocal(std::move(ring), body.pose);
    budget.drawingSteps.spend(bytesOf(surface) * (isChain ? rings.size() : 1));
    if (isChain) {
        for (size_t i = 0; i < rings.size(); ++i) {
            const bool isLoop = figure.subpaths[i].closed || rings[i].size() < figure.subpaths[i].points.size();
            body.shapes.push_back(shapeOf(Chain{rings[i], isLoop}, surface));
        }
    } else if (figure.circle) {
        body.shapes.push_back(
            shapeOf(Circle{body.pose.toLocal(figure.circle->center), figure.circle->radius}, surface));
    } else {
        body.shapes.push_back(shapeOf(Polygon{rings.front(), {rings.begin() + 1, rings.end()}}, surface));
    }
}

// `figures` are the group itself and then what it holds.
void addObject(std::span<const Figure> figures, const Unpacker& unpacker, LevelBuilder& builder)
{
    const Figure& group = figures.front();
    Object common{.name = labelOf(*group.element)};
    if (group.layer) {
        common.layer = builder.layerNamed(labelOf(*group.layer), group.isHidden,
                                          group.layer->value("data-kerf-layer") == "locked");
    }
    const Message place = nameOr(common.name, group.element->place());
    if (const std::string* metadata = group.element->find("data-kerf-marker")) {
        Marker marker{std::move(common), *group.pose};
        unpacker.marker(*metadata, marker);
        builder.addMarker(std::move(marker), place);
        return;
    }
    Body body{std::move(common), {.pose = *group.pose}};
    for (const Figure& figure : figures.subspan(1)) {
        if (!figure.isPicture())
            addShapes(figure, body, unpacker, builder.budget());
    }
    unpacker.body(group.element->value("data-kerf-body"), body);
    builder.addBody(std::move(body), BodyPlacement::Exact, place);
}

} // namespace

void takeExportedObjects(std::vector<Figure>& figures, const Unpacker& unpacker, LevelBuilder& builder)
{
    if (builder.options().joinShapes) {
        std::erase_if(figures, [](const Figure& figure) { return figure.pose.has_value(); });
        return;
    }
    for (size_t first = 0; first < figures.size(); ++first) {
        if (!figures[first].pose)
            continue;
        builder.progress().report(first, figures.size());
        size_t end = first + 1;
        while (end < figures.size() && figures[end].isOfBody)
            ++end;
        atPlace(figures[first].element->place(),
                [&] { addObject(std::span(figures).subspan(first, end - first), unpacker, builder); });
    }
    std::erase_if(figures, [](const Figure& figure) { return figure.pose || figure.isOfBody; });
}

} // namespace kerf
