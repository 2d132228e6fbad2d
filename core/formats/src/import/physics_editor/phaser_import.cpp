#include "import/common/fixture_set.h"
#include "import/common/json_values.h"
#include "import/common/scanner.h"
#include "import/importers.h"

// The root maps names to bodies, in pixels with y down. For Matter a body is an object; for P2, the engine of Phaser 2,
// it is a list of fixtures.

namespace kerf {
namespace {

using Kind = CheckedJson::Kind;

bool isMatterBody(const CheckedJson& value)
{
    return value.kind() == Kind::Object && value.find("fixtures") &&
           (value.find("type") || value.find("collisionFilter") || value.find("isStatic"));
}

bool isP2Body(const CheckedJson& value)
{
    if (value.kind() != Kind::Array || value.size() == 0)
        return false;
    const CheckedJson first = value.items().front();
    return first.kind() == Kind::Object && ((first.find("shape") && first.at("shape").kind() == Kind::Array) ||
                                            (first.find("filter") && (first.find("polygons") || first.find("circle"))));
}

Polygon polygonOf(Ring pixels, const LevelBuilder& builder)
{
    for (Vec2& point : pixels)
        point = builder.fromPixels(point);
    return {std::move(pixels)};
}

// Phaser sorts each piece's points round their mean, so a file need not list them in order.
Ring sortedRound(Ring points)
{
    Vec2 mean;
    for (const Vec2 point : points)
        mean += point / static_cast<double>(points.size());
    std::ranges::stable_sort(points, {}, [&](Vec2 point) { return std::atan2(point.y - mean.y, point.x - mean.x); });
    return points;
}

void readMatterBody(const CheckedJson& source, Body& body, FixtureSet& fixtures, const LevelBuilder& builder)
{
    // Matter takes this share of the speed away in each of 60 steps a second.
    const double drag = std::clamp(numberOr(source, "frictionAir"), 0.0, 0.99);
    body.linearDamping = body.angularDamping = 60 * drag / (1 - drag);
    body.type = flagOr(source, "isStatic") ? BodyType::Static : BodyType::Dynamic;
    if (const std::string label = textOr(source, "label"); !label.empty() && label != body.name)
        body.properties["label"].text = label;

    const Material standard;
    Surface surface;
    surface.material =
        fixtures.material(numberOr(source, "density", standard.density),
                          numberOr(source, "friction", standard.friction), numberOr(source, "restitution"));
    if (const auto filter = source.find("collisionFilter")) {
        surface.filter = fixtures.filter(numberOr(*filter, "category", 1), numberOr(*filter, "mask", -1),
                                         numberOr(*filter, "group"));
    }
    for (const CheckedJson& fixture : itemsAt(source, "fixtures")) {
        surface.sensor = flagOr(fixture, "isSensor");
        const std::string name = textOr(fixture, "label");
        if (const auto circle = fixture.find("circle")) {
            const double radius = circle->at("radius").number() * builder.pixelSize();
            fixtures.add(Circle{builder.fromPixels(namedPoint(*circle)), radius}, surface, name);
        }
        for (const CheckedJson& piece : itemsAt(fixture, "vertices"))
            fixtures.add(polygonOf(sortedRound(namedPoints(piece)), builder), surface, name);
    }
}

Ring flatPoints(const CheckedJson& list)
{
    std::vector<double> numbers;
    for (const CheckedJson& number : list.items())
        numbers.push_back(number.number());
    if (numbers.size() % 2 != 0)
        list.fail(Message::tr("the last point has no y"));
    return paired(numbers);
}

void readP2Fixture(const CheckedJson& source, FixtureSet& fixtures, const LevelBuilder& builder)
{
    const Material standard;
    Surface surface;
    surface.material = fixtures.material(numberOr(source, "density", standard.density),
                                         numberOr(source, "friction", standard.friction), numberOr(source, "bounce"));
    if (const auto filter = source.find("filter")) {
        surface.filter = fixtures.filter(numberOr(*filter, "categoryBits", 1), numberOr(*filter, "maskBits", -1),
                                         numberOr(*filter, "group"));
    }
    surface.sensor = flagOr(source, "isSensor");
    const std::string name = textOr(source, "fixtureKey");
    if (const auto circle = source.find("circle")) {
        const double radius = circle->at("radius").number() * builder.pixelSize();
        fixtures.add(Circle{builder.fromPixels(circle->at("position").point()), radius}, surface, name);
    }
    if (const auto shape = source.find("shape"))
        fixtures.add(polygonOf(flatPoints(*shape), builder), surface, name);
    for (const CheckedJson& piece : itemsAt(source, "polygons"))
        fixtures.add(polygonOf(flatPoints(piece), builder), surface, name);
}

bool isPhysicsEditorJson(const SourceFile& file)
{
    return file.json && file.json->kind() == Kind::Object &&
           std::ranges::any_of(file.json->members(),
                               [](const auto& entry) { return isMatterBody(entry.second) || isP2Body(entry.second); });
}

void readPhysicsEditorJson(const SourceFile& file, LevelBuilder& builder)
{
    const auto entries = file.json->members();
    size_t done = 0;
    for (const auto& [name, source] : entries) {
        builder.progress().report(done++, entries.size());
        if (source.kind() == Kind::Text)
            continue;
        Body body;
        body.name = name;
        const Message place = nameOr(name, {});
        FixtureSet fixtures(builder, place);
        if (source.kind() == Kind::Array) {
            for (const CheckedJson& fixture : source.items())
                readP2Fixture(fixture, fixtures, builder);
        } else {
            readMatterBody(source, body, fixtures, builder);
        }
        body.shapes = fixtures.shapes();
        builder.addBody(std::move(body), BodyPlacement::InRow, place);
    }
}

} // namespace

Importer phaserImporter()
{
    return {Message::tr("PhysicsEditor Phaser export"),
            {"json"},
            ImportKind::PixelBodies,
            isPhysicsEditorJson,
            readPhysicsEditorJson};
}

} // namespace kerf
