#include "import/common/fixture_set.h"
#include "import/common/shapes.h"
#include "import/importers.h"
#include "import/rube/rube_values.h"

#include <kerf/level/body_geometry.h>

namespace kerf {
namespace {

// The editor numbers what the user has not named: "fixture3", "bitplane12".
bool isStockName(std::string_view name, std::string_view stem)
{
    return name.starts_with(stem) && name.find_first_not_of("0123456789", stem.size()) == std::string_view::npos;
}

std::optional<std::variant<Polygon, Circle, Chain>> geometryOf(const RubeObject& fixture)
{
    const auto shape = [&](std::string_view key) { return fixture.part(fixture.source().at(key)); };
    if (fixture.has("circle"))
        return Circle{shape("circle").point("center"), shape("circle").length("radius")};
    if (fixture.has("edge"))
        return Chain{{shape("edge").point("vertex1"), shape("edge").point("vertex2")}};
    if (fixture.has("loop"))
        return Chain{shape("loop").points("vertices"), true};
    if (fixture.has("chain"))
        return chainThrough(shape("chain").points("vertices"));
    if (!fixture.has("polygon"))
        return std::nullopt;
    Ring vertices = shape("polygon").points("vertices");
    if (vertices.size() == 2)
        return Chain{std::move(vertices)};
    return Polygon{std::move(vertices)};
}

Surface surfaceOf(const RubeObject& fixture, FixtureSet& fixtures)
{
    const CheckedJson& item = fixture.source();
    return {.material =
                fixtures.material(fixture.number("density"), fixture.number("friction"), fixture.number("restitution")),
            .filter = fixtures.filter(numberOr(item, "filter-categoryBits", 1), numberOr(item, "filter-maskBits", -1),
                                      numberOr(item, "filter-groupIndex")),
            .sensor = fixture.flag("sensor"),
            .properties = fixture.properties()};
}

// Whether the fixtures at the start of `items` are still those that Kerf made of an outline.
bool areUnchanged(std::span<const CheckedJson> items, const ShapeHints& hints, const Surface& surface,
                  const RubeObject& body, FixtureSet& fixtures, double scale)
{
    if (hints.fixtureCount == 0 || hints.fixtureCount > std::ssize(items))
        return false;
    std::vector<Ring> rings;
    for (const CheckedJson& item : items.first(hints.fixtureCount)) {
        if (!item.find("polygon") || (!rings.empty() && surfaceOf(body.part(item), fixtures) != surface))
            return false;
        for (Vec2& point : rings.emplace_back(body.part(item.at("polygon")).points("vertices")))
            point = point / scale;
    }
    return digestOf(rings) == hints.fixtureDigest;
}

void makeTwoSided(Chain& chain, const Message& place, LevelBuilder& builder)
{
    const Chain thin = thinnedChain(chain);
    if (thin.points.empty())
        return;
    if (thin.points.size() < chain.points.size())
        builder.repaired(Message::tr("chains thinned where points lay closer than 0.025 m"), place);
    builder.repaired(Message::tr("open chains now run there and back, to be solid on both sides"), place);
    chain = thereAndBack(thin.points);
}

std::vector<Shape> shapesOf(const RubeObject& body, const Unpacker& unpacker, LevelBuilder& builder)
{
    FixtureSet fixtures(builder, body.place());
    std::vector<Shape> shapes;
    const std::vector<CheckedJson> items = itemsAt(body.source(), "fixture");
    for (size_t i = 0; i < items.size(); ++i) {
        const RubeObject fixture = body.part(items[i]);
        Surface surface = surfaceOf(fixture, fixtures);
        auto geometry = geometryOf(fixture);
        if (!geometry) {
            builder.leftOut(Message::tr("fixtures without a shape"), body.place());
            continue;
        }
        if (const auto metadata = takeMetadata(surface.properties, metadataKey::shape)) {
            Surface whole = surface;
            const ShapeHints hints = atPlace(body.place(), [&] { return unpacker.shape(*metadata, whole); });
            if (!std::holds_alternative<Polygon>(*geometry)) {
                shapes.push_back(shapeOf(std::move(*geometry), whole));
                continue;
            }
            if (areUnchanged(std::span(items).subspan(i), hints, surface, body, fixtures, builder.options().scale)) {
                shapes.push_back(shapeOf(hints.polygon, whole));
                i += hints.fixtureCount - 1;
                continue;
            }
            builder.repaired(Message::tr("outlines rebuilt from fixtures that changed after the export"), body.place());
        }
        // Open chains and edges are solid on both sides in the Box2D that R.U.B.E has.
        if (auto* chain = std::get_if<Chain>(&*geometry); chain && !chain->loop)
            makeTwoSided(*chain, body.place(), builder);
        const std::string name = textOr(items[i], "name");
        fixtures.add(std::move(*geometry), surface, isStockName(name, "fixture") ? "" : name);
    }
    std::ranges::move(fixtures.shapes(), std::back_inserter(shapes));
    return shapes;
}

void readBody(const RubeObject& source, size_t index, const Unpacker& unpacker, LevelBuilder& builder)
{
    Body body;
    body.id = rubeBodyId(builder, index);
    source.describe(body);
    body.type =
        static_cast<BodyType>(findNonNull(source.source(), "type") ? source.source().at("type").integer({0, 2}) : 0);
    body.pose = {source.point("position"), source.number("angle", limits::signedValue)};
    body.linearVelocity = source.point("linearVelocity");
    body.angularVelocity = source.number("angularVelocity", limits::signedValue);
    body.linearDamping = source.number("linearDamping", limits::coefficient);
    body.angularDamping = source.number("angularDamping", limits::coefficient);
    body.gravityScale = source.number("gravityScale", limits::signedValue, 1);
    body.bullet = source.flag("bullet");
    body.fixedRotation = source.flag("fixedRotation");
    body.allowSleep = source.flag("allowSleep", true);
    body.awake = source.flag("awake");
    body.enabled = source.flag("active", true);
    body.shapes = shapesOf(source, unpacker, builder);
    if (const auto metadata = takeMetadata(body.properties, metadataKey::marker); metadata && body.shapes.empty()) {
        Marker marker{static_cast<const Object&>(body), body.pose};
        atPlace(source.place(), [&] { unpacker.marker(*metadata, marker); });
        builder.addMarker(std::move(marker), source.place());
        return;
    }
    const auto metadata = takeMetadata(body.properties, metadataKey::body);
    if (metadata)
        atPlace(source.place(), [&] { unpacker.body(*metadata, body); });
    if (body.type == BodyType::Dynamic) {
        readRubeMass(source, body, builder);
        widenThinBody(body, source.place(), builder);
        // A loader gives the velocity to the origin, and Box2D adds the spin's share when the mass is set.
        body.linearVelocity += leftNormal(rotated(massOf({}, body).center, body.pose.angle)) * body.angularVelocity;
    }
    builder.addBody(std::move(body), metadata ? BodyPlacement::Exact : BodyPlacement::AsIs, source.place());
}

// The height is stated. The width shows in the corners, or else in the picture's own proportions.
Vec2 sizeOf(const RubeObject& source, const std::string& file, LevelBuilder& builder)
{
    const double height = source.length("scale");
    if (const std::vector<Vec2> corners = source.points("corners"); corners.size() == 4)
        return {distance(corners[0], corners[1]), height > 0 ? height : distance(corners[1], corners[2])};
    const Vec2 pixels = builder.sizeOfPicture(file).value_or(Vec2{1, 1});
    return {height * source.number("aspectScale", 1) * pixels.x / pixels.y, height};
}

void readImage(const RubeObject& source, const SourceFile& file, size_t bodyCount, const Unpacker& unpacker,
               LevelBuilder& builder)
{
    Image image;
    source.describe(image);
    if (image.properties.contains(metadataKey::texture))
        return;
    if (const auto metadata = takeMetadata(image.properties, metadataKey::object))
        atPlace(source.place(), [&] { unpacker.object(*metadata, image); });
    image.file = file.resolve(textOr(source.source(), "file"));
    image.pose = {source.point("center"), source.number("angle", limits::signedValue)};
    image.size = sizeOf(source, image.file, builder);
    image.size.x *= source.flag("flip") ? -1 : 1;
    image.opacity = source.number("opacity", limits::share);
    image.drawOrder = static_cast<int>(std::lround(source.number("renderOrder", limits::signedValue)));
    if (const auto body = findNonNull(source.source(), "body") ? source.index("body", bodyCount) : std::nullopt)
        image.body = rubeBodyId(builder, *body);
    if (std::ranges::any_of(itemsAt(source.source(), "colorTint"),
                            [](const CheckedJson& part) { return part.number() != 255; }))
        builder.leftOut(Message::tr("tints of images"), source.place());
    builder.addImage(std::move(image), source.place());
}

void readSettings(const RubeObject& world, LevelSettings& settings)
{
    settings.gravity = world.vector("gravity", limits::coordinate);
    settings.properties = world.properties();
    const auto planes = world.source().find("collisionbitplanes");
    for (const CheckedJson& name : planes ? itemsAt(*planes, "names") : std::vector<CheckedJson>()) {
        if (settings.collisionBits.size() < 16)
            settings.collisionBits.push_back(isStockName(name.text(), "bitplane") ? "" : name.text());
    }
    while (!settings.collisionBits.empty() && settings.collisionBits.back().empty())
        settings.collisionBits.pop_back();
}

bool isRube(const SourceFile& file)
{
    const auto hasList = [&](std::string_view key) {
        return file.hasKey(key) && file.json->at(key).kind() == CheckedJson::Kind::Array;
    };
    const auto isBody = [](const CheckedJson& item) {
        return item.kind() == CheckedJson::Kind::Object && item.find("fixture");
    };
    return file.hasKey("autoClearForces") || file.hasKey("stepsPerSecond") ||
           (file.hasKey("gravity") && (file.hasKey("body") || hasList("image"))) ||
           (hasList("body") && std::ranges::any_of(itemsAt(*file.json, "body"), isBody));
}

void readRube(const SourceFile& file, LevelBuilder& builder)
{
    const CheckedJson& root = *file.json;
    readSettings({root, builder, Message()}, builder.settings());
    Unpacker unpacker(builder, file, HostFormat::Rube);
    if (const auto metadata = takeMetadata(builder.settings().properties, metadataKey::level))
        unpacker.level(*metadata);
    const std::vector<CheckedJson> bodies = itemsAt(root, "body");
    for (size_t i = 0; i < bodies.size(); ++i) {
        builder.progress().report(i, bodies.size());
        readBody({bodies[i], builder, "body", i}, i, unpacker, builder);
    }
    readRubeJoints(root, unpacker, builder);
    const std::vector<CheckedJson> images = itemsAt(root, "image");
    for (size_t i = 0; i < images.size(); ++i)
        readImage({images[i], builder, "image", i}, file, bodies.size(), unpacker, builder);
}

} // namespace

Importer rubeImporter()
{
    return {Message::tr("R.U.B.E scene"), {"json"}, ImportKind::Scene, isRube, readRube};
}

} // namespace kerf
