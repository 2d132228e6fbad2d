#include "import/common/json_values.h"
#include "import/common/level_builder.h"
#include "import/common/shapes.h"
#include "import/importers.h"

#include <kerf/geometry/measure.h>

namespace kerf {
namespace {

// Both axes count in widths of the image, from its bottom left corner.
struct Outlines {
    std::vector<Ring> polygons;
    std::vector<Circle> circles;
};

Outlines drawnShapes(const CheckedJson& source)
{
    Outlines drawn;
    for (const CheckedJson& shape : itemsAt(source, "shapes")) {
        Ring points = namedPoints(shape.at("vertices"));
        if (textOr(shape, "type") != "CIRCLE")
            drawn.polygons.push_back(std::move(points));
        else if (!points.empty())
            drawn.circles.push_back({points.front(), distance(points.front(), points.back())});
    }
    return drawn;
}

// Games strip the drawn shapes from their files, since the loader needs only these.
Outlines builtShapes(const CheckedJson& source)
{
    Outlines built;
    for (const CheckedJson& polygon : itemsAt(source, "polygons"))
        built.polygons.push_back(namedPoints(polygon));
    for (const CheckedJson& circle : itemsAt(source, "circles"))
        built.circles.push_back({{circle.at("cx").number(), circle.at("cy").number()}, circle.at("r").number()});
    return built;
}

void readBody(const CheckedJson& source, const SourceFile& file, LevelBuilder& builder, const Message& number)
{
    Body body;
    body.name = textOr(source, "name");
    const Message place = nameOr(body.name, number);
    const double scale = builder.options().scale;
    const Vec2 origin = findNonNull(source, "origin") ? namedPoint(source.at("origin")) : Vec2();
    Outlines outlines = drawnShapes(source);
    if (outlines.polygons.empty() && outlines.circles.empty())
        outlines = builtShapes(source);

    for (Ring& ring : outlines.polygons) {
        for (Vec2& point : ring)
            point = (point - origin) * scale;
    }
    for (Polygon& polygon : atPlace(place, [&] { return joinedFixtures(outlines.polygons, builder.budget()); }))
        body.shapes.push_back(shapeOf(std::move(polygon)));
    for (const Circle& circle : outlines.circles)
        body.shapes.push_back(shapeOf(Circle{(circle.center - origin) * scale, circle.radius * scale}));

    if (const std::string image = file.resolve(textOr(source, "imagePath")); !image.empty()) {
        const auto pixels = builder.sizeOfPicture(image);
        const Vec2 size{1, pixels ? pixels->y / pixels->x : 1};
        body.texture = Texture{image, {(size / 2 - origin) * scale}, size * scale};
        if (!pixels && !body.shapes.empty())
            builder.repaired(Message::tr("images of unknown size were taken to be square"), place);
    }
    builder.addBody(std::move(body), BodyPlacement::InRow, place);
}

bool isBodyEditor(const SourceFile& file)
{
    return file.hasKey("rigidBodies");
}

void readBodyEditor(const SourceFile& file, LevelBuilder& builder)
{
    const std::vector<CheckedJson> bodies = itemsAt(*file.json, "rigidBodies");
    for (size_t i = 0; i < bodies.size(); ++i) {
        builder.progress().report(i, bodies.size());
        readBody(bodies[i], file, builder, Message::verbatim("rigidBodies[" + std::to_string(i) + "]"));
    }
    for (const CheckedJson& object : itemsAt(*file.json, "dynamicObjects"))
        builder.leftOut(Message::tr("dynamic objects, which have only a name"), nameOr(textOr(object, "name"), {}));
}

} // namespace

Importer bodyEditorImporter()
{
    return {Message::tr("Physics Body Editor project"), {"json"}, ImportKind::UnitBodies, isBodyEditor, readBodyEditor};
}

} // namespace kerf
