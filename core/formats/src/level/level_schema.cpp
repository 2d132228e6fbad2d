#include "level/level_schema.h"

#include "level/object_schema.h"
#include "level/shot_schema.h"

#include <kerf/formats/typed_values.h>
#include <kerf/fracture/shatter.h>
#include <kerf/layout/schema.h>

namespace kerf {
namespace {

constexpr int levelVersion = 1;
constexpr Spelling brief = Spelling::Brief;
constexpr std::array<std::string_view, 4> stepTypeNames{"cut", "shatter", "merge", "remove"};
constexpr std::array<std::string_view, 3> regionTypeNames{"weak", "strong", "anchor"};

void describeIds(Fields& fields, Fields::Key key, std::vector<Id>& ids)
{
    std::vector<std::string> texts(ids.size());
    std::ranges::transform(ids, texts.begin(), &Id::text);
    fields.texts(key, texts);
    if (!fields.isReading())
        return;
    for (std::string& text : texts)
        ids.push_back({std::move(text)});
}

void describeObject(Fields& fields, Object& object)
{
    constexpr Range orders{-1e9, 1e9};
    describeId(fields, "id", object.id);
    fields.text("name", object.name);
    fields.text("class", object.className);
    describeId(fields, "layer", object.layer);
    describeId(fields, "group", object.group);
    fields.integer("order", object.order, 0, orders);
    fields.flag("hidden", object.hidden, false);
    fields.flag("locked", object.locked, false);
}

// Beside the properties, so that a reader which knows nothing of these types finds the values as they always were.
void describeDeclaredTypes(Fields& fields, Properties& properties)
{
    const bool hasAny =
        std::ranges::any_of(properties, [](const auto& entry) { return !entry.second.declaredType.empty(); });
    fields.object("propertyTypes", hasAny, [&](Fields& types) {
        for (auto& [name, property] : properties)
            types.text(name, property.declaredType);
    });
}

void describeRest(Fields& fields, Object& object)
{
    fields.properties("properties", object.properties);
    describeDeclaredTypes(fields, object.properties);
    fields.object("origin", !object.origin.import.isEmpty(),
                  [&](Fields& item) { describeOrigin(item, object.origin); });
    fields.unknown(object.unknown);
}

// The alternative that the variant holds; while reading, a new one.
template <class Alternative, class Variant>
Alternative& holding(const Fields& fields, Variant& variant)
{
    return fields.isReading() ? variant.template emplace<Alternative>() : std::get<Alternative>(variant);
}

void describeShape(Fields& fields, Shape& shape)
{
    describeId(fields, "id", shape.id);
    if (fields.has("outline", shape.polygon() != nullptr))
        describePolygon(fields, holding<Polygon>(fields, shape.geometry), brief);
    else if (fields.has("radius", shape.circle() != nullptr))
        describeCircle(fields, holding<Circle>(fields, shape.geometry));
    else if (fields.has("points", shape.chain() != nullptr))
        describeChain(fields, holding<Chain>(fields, shape.geometry), brief);
    else
        fields.source()->fail(Message::tr("a shape needs an \"outline\", a \"radius\" or a chain's \"points\""));
    fields.list("curves", shape.curves, describeCurve);
    describeSurface(fields, shape, brief);
    describeDeclaredTypes(fields, shape.properties);
    fields.unknown(shape.unknown);
}

void describeShatter(Fields& fields, ShatterStep& shatter)
{
    const PatternSettings standard;
    const auto describePoint = [](Fields& item, Fields::Key key, Vec2& point) { item.point(key, point, {}); };
    fields.required().text("pattern", shatter.pattern);
    fields.always().integer("pieces", shatter.pieces, standard.pieces, limits::piecesOfPattern);
    fields.always().integer("seed", shatter.seed, standard.seed);
    fields.optionalValue("focus", shatter.focus, describePoint);
    fields.optionalValue("angle", shatter.angle, [](Fields& item, Fields::Key key, double& angle) {
        item.number(key, angle, 0, limits::signedValue);
    });
    fields.number("roughness", shatter.roughness, standard.roughness, limits::share);
    fields.optionalValue("piece", shatter.piece, describePoint);
    fields.optional("basis", shatter.basis, [](Fields& item, PatternBasis& basis) {
        if (item.isReading())
            basis.frame.clear();
        item.required().points("frame", basis.frame);
        item.list("outlines", basis.outlines, [](Fields& entry, PatternOutline& outline) {
            entry.integer("index", outline.index, 0);
            describePolygon(entry, outline.polygon, brief);
        });
    });
}

void describeStep(Fields& fields, Step& step)
{
    describeId(fields, "id", step.id);
    size_t type = step.action.index();
    fields.required().choice("type", type, size_t{0}, stepTypeNames);
    fields.flag("enabled", step.enabled, true);
    describeIds(fields, "shapes", step.shapes);
    if (stepTypeNames[type] == "cut")
        fields.required().points("path", holding<CutStep>(fields, step.action).path);
    else if (stepTypeNames[type] == "shatter")
        describeShatter(fields, holding<ShatterStep>(fields, step.action));
    else if (stepTypeNames[type] == "merge")
        fields.required().points("at", holding<MergeStep>(fields, step.action).pieces);
    else
        fields.required().points("at", holding<RemoveStep>(fields, step.action).pieces);
    fields.unknown(step.unknown);
}

void describeBreakSettings(Fields& fields, BreakSettings& settings)
{
    const auto describeEffort = [](Fields& item, Fields::Key key, double& value) {
        item.number(key, value, 0, limits::effort);
    };
    fields.optionalValue("toughness", settings.toughness, describeEffort);
    fields.optionalValue("tensileStrength", settings.tensileStrength, describeEffort);
    fields.flag("reinforce", settings.reinforce, true);
    fields.flag("fallsWhole", settings.fallsWhole, false);
    fields.optional("onImpact", settings.onImpact, [&](Fields& item, ImpactPattern& impact) {
        describeImpactPattern(item, impact);
        // Unlike a step, it has no stored pieces that could stand in for a pattern of a later version.
        if (item.isReading() && !findPattern(impact.pattern)) {
            const JsonValue name = item.source()->at("pattern");
            name.fail(Message::tr("%1 is not one of: %2").arg(name.json()).arg(joinedNames(namesIn(patterns()))));
        }
        item.unknown(settings.unknownInImpact);
    });
}

void describeRegion(Fields& fields, PaintedRegion& region)
{
    fields.required().choice("type", region.kind, RegionKind::Weak, regionTypeNames);
    if (region.kind != RegionKind::Anchor)
        fields.number("strength", region.strength, standardStrength(region.kind), limits::coefficient);
    else if (fields.isReading())
        region.strength = standardStrength(region.kind);
    describePolygon(fields, region.polygon, brief);
    fields.unknown(region.unknown);
}

void describeBreakable(Fields& fields, Breakable& breakable)
{
    describeBreakSettings(fields, breakable);
    fields.list("steps", breakable.steps, describeStep);
    fields.list("regions", breakable.regions, describeRegion);
    fields.points("anchors", breakable.anchors);
    fields.list("bonds", breakable.bondEdits, [](Fields& item, BondEdit& edit) {
        item.required().point("a", edit.a, {});
        item.required().point("b", edit.b, {});
        item.number("strength", edit.strength, 1, limits::coefficient);
        item.flag("unbreakable", edit.unbreakable, false);
        item.unknown(edit.unknown);
    });
    fields.always().list("pieces", breakable.pieces, [](Fields& item, Piece& piece) {
        describeId(item.required(), "shape", piece.shape);
        describePolygon(item, piece.polygon, brief);
        item.unknown(piece.unknown);
    });
    fields.unknown(breakable.unknown);
}

void describeBody(Fields& fields, Body& body)
{
    describeObject(fields, body);
    describeBodySettings(fields, body, brief);
    fields.optionalValue("cuttable", body.cuttable,
                         [](Fields& item, Fields::Key key, bool& flag) { item.flag(key, flag, true); });
    fields.text("cutFrom", body.cutFrom);
    describeIds(fields, "ancestors", body.ancestors);
    fields.optional("statedMass", body.statedMass, [](Fields& item, MassProperties& mass) {
        item.required().number("mass", mass.mass, 0, limits::effort);
        item.point("center", mass.center, {});
        item.required().number("inertia", mass.inertia, 0, limits::effort);
    });
    fields.optional("texture", body.texture, [&](Fields& item, Texture& texture) {
        describeTexture(item, texture, brief);
        item.unknown(body.unknownInTexture);
    });
    fields.always().list("shapes", body.shapes, describeShape);
    fields.optional("breakable", body.breakable, describeBreakable);
    describeRest(fields, body);
}

void describeJoint(Fields& fields, Joint& joint)
{
    describeObject(fields, joint);
    describeId(fields.required(), "bodyA", joint.bodyA);
    describeId(fields.required(), "bodyB", joint.bodyB);
    describeId(fields, "partA", joint.partA);
    describeId(fields, "partB", joint.partB);
    describeJointSettings(fields, joint, brief);
    describeId(fields, "joint1", joint.joint1);
    describeId(fields, "joint2", joint.joint2);
    describeRest(fields, joint);
}

void describeMarker(Fields& fields, Marker& marker)
{
    describeObject(fields, marker);
    describePose(fields, marker.pose, brief);
    fields.text("image", marker.image);
    describeRest(fields, marker);
}

void describeImage(Fields& fields, Image& image)
{
    describeObject(fields, image);
    describeId(fields, "body", image.body);
    describeSprite(fields, image, brief);
    describeRest(fields, image);
}

void describeInstance(Fields& fields, Instance& instance)
{
    describeObject(fields, instance);
    fields.required().text("source", instance.source);
    describePose(fields, instance.pose, brief);
    fields.number("scale", instance.scale, 1, {0.001, 1000});
    fields.flag("mirrored", instance.mirrored, false);
    fields.integer("seed", instance.seed, 0);
    fields.object("overrides", !instance.overrides.empty(), [&](Fields& overrides) {
        if (overrides.isReading()) {
            for (const auto& [id, value] : overrides.source()->members())
                instance.overrides[{id}];
        }
        for (auto& [id, properties] : instance.overrides)
            overrides.always().properties(id.text, properties);
    });
    describeRest(fields, instance);
}

void describeSettings(Fields& fields, LevelSettings& settings)
{
    const LevelSettings standard;
    fields.point("gravity", settings.gravity, standard.gravity);
    fields.number("pixelsPerMeter", settings.pixelsPerMeter, standard.pixelsPerMeter, limits::pixelsPerMeter);
    fields.flag("pixelArt", settings.pixelArt, false);
    fields.text("class", settings.className);
    fields.properties("properties", settings.properties);
    describeDeclaredTypes(fields, settings.properties);
    fields.text("library", settings.library);
    fields.list("materials", settings.materials, describeNamedMaterial);
    fields.list("classes", settings.classes, describeClass);
    fields.texts("collisionBits", settings.collisionBits);
    fields.list("layers", settings.layers, [](Fields& item, Layer& layer) {
        describeId(item, "id", layer.id);
        item.always().text("name", layer.name);
        item.flag("hidden", layer.hidden, false);
        item.flag("locked", layer.locked, false);
        item.unknown(layer.unknown);
    });
    fields.list("groups", settings.groups, describeGroup);
    fields.list("imports", settings.imports, describeImportRecord);
    fields.list("exports", settings.exports, [](Fields& item, ExportTarget& target) {
        item.required().text("format", target.format);
        item.required().text("file", target.file);
        item.properties("options", target.options);
        item.unknown(target.unknown);
    });
    fields.flag("exportOnSave", settings.exportsOnSave, false);
}

} // namespace

void describeId(Fields& fields, Fields::Key key, Id& id)
{
    // People who write levels by hand like to number things.
    if (const auto value = fields.isReading() ? fields.source()->find(key) : std::nullopt;
        value && value->kind() == JsonValue::Kind::Number) {
        double number = 0;
        fields.number(key, number, 0, {std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()});
        id.text = value->json();
    } else {
        fields.text(key, id.text);
    }
}

void describeLevel(Fields& fields, LevelLists& level)
{
    describeHeader(fields, "kerf-level", levelVersion);
    describeSettings(fields, level.settings);
    fields.always().list("bodies", level.bodies, describeBody);
    fields.list("joints", level.joints, describeJoint);
    fields.list("markers", level.markers, describeMarker);
    fields.list("images", level.images, describeImage);
    fields.list("instances", level.instances, describeInstance);
    fields.list("shots", level.settings.shots, describeShot);
    fields.unknown(level.settings.unknown);
}

} // namespace kerf
