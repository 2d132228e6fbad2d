#include "import/common/fixture_set.h"
#include "import/common/scanner.h"
#include "import/common/shapes.h"
#include "import/importers.h"

#include <kerf/level/stated_mass.h>

#include <numbers>

// The exports for Box2D, Chipmunk, cocos2d and cocos2d-x share one layout, and differ in the names of their keys.

namespace kerf {
namespace {

// A dict lists each key and then its value.
const XmlElement* entryOf(const XmlElement* dict, std::string_view key)
{
    for (size_t i = 1; dict && i < dict->children.size(); ++i) {
        if (dict->children[i - 1].name == "key" && dict->children[i - 1].text == key)
            return &dict->children[i];
    }
    return nullptr;
}

const XmlElement& requiredEntry(const XmlElement& dict, std::string_view key)
{
    if (const XmlElement* entry = entryOf(&dict, key))
        return *entry;
    dict.fail(Message::tr("the key \"%1\" is missing").arg(std::string(key)));
}

double numberOf(const XmlElement& entry)
{
    if (const auto number = numberIn(entry.text))
        return *number;
    entry.fail(Message::tr("\"%1\" is not a number").arg(excerpt(entry.text)));
}

double numberAt(const XmlElement* dict, std::string_view key, double absent)
{
    const XmlElement* entry = entryOf(dict, key);
    return entry ? numberOf(*entry) : absent;
}

bool flagAt(const XmlElement& dict, std::string_view key, bool absent)
{
    const XmlElement* entry = entryOf(&dict, key);
    return entry ? entry->name == "true" : absent;
}

// In pixels from the anchor, with y up.
Vec2 pointOf(const XmlElement& entry)
{
    const std::string_view text = trimmed(entry.text);
    Scanner scanner(text.substr(text.starts_with('{') ? 1 : 0));
    const std::vector<double> numbers = scanner.numbers();
    if (numbers.size() != 2 || scanner.rest() != "}")
        entry.fail(Message::tr("\"%1\" is not a point such as { 1.5,2 }").arg(excerpt(entry.text)));
    return {numbers[0], numbers[1]};
}

// The first of these keys that the dict has.
double numberAtAny(const XmlElement& dict, std::initializer_list<std::string_view> keys, double absent)
{
    for (const std::string_view key : keys) {
        if (const XmlElement* entry = entryOf(&dict, key))
            return numberOf(*entry);
    }
    return absent;
}

using FixtureGeometry = std::variant<Polygon, Circle, Chain>;

std::vector<FixtureGeometry> partsOfFixture(const XmlElement& source, double pixelSize)
{
    if (const XmlElement* circle = entryOf(&source, "circle")) {
        // The export for Chipmunk has the center beside the circle.
        const XmlElement* center = entryOf(circle, "position") ? nullptr : entryOf(&source, "center");
        return {Circle{pointOf(center ? *center : requiredEntry(*circle, "position")) * pixelSize,
                       numberOf(requiredEntry(*circle, "radius")) * pixelSize}};
    }
    const XmlElement* type = entryOf(&source, "fixture_type");
    std::vector<FixtureGeometry> parts;
    for (const XmlElement& polygon : requiredEntry(source, "polygons").children) {
        Ring ring;
        for (const XmlElement& point : polygon.children)
            ring.push_back(pointOf(point) * pixelSize);
        if (type && type->text == "POLYLINE")
            parts.emplace_back(chainThrough(std::move(ring)));
        else
            parts.emplace_back(Polygon{std::move(ring)});
    }
    return parts;
}

double areaOfParts(const std::vector<FixtureGeometry>& parts)
{
    double total = 0;
    for (const FixtureGeometry& part : parts) {
        if (const auto* polygon = std::get_if<Polygon>(&part))
            total += std::abs(signedArea(polygon->outline));
        else if (const auto* circle = std::get_if<Circle>(&part))
            total += std::numbers::pi * circle->radius * circle->radius;
    }
    return total;
}

class PlistBody {
public:
    PlistBody(LevelBuilder& builder, const Message& place, std::map<std::string, int>& groups)
        : m_builder(builder), m_place(place), m_fixtures(builder, place), m_groups(groups)
    {
    }

    void read(const XmlElement& source, Body& body)
    {
        const auto damping = [&](std::string_view key) {
            return m_builder.within(limits::coefficient, numberAt(&source, key, 0), key, m_place);
        };
        const bool isDynamic = flagAt(source, "is_dynamic", !flagAt(source, "is_static", false));
        body.type = isDynamic ? BodyType::Dynamic : BodyType::Static;
        body.gravityScale = flagAt(source, "affected_by_gravity", true) ? 1 : 0;
        body.fixedRotation = !flagAt(source, "allows_rotation", true);
        body.linearDamping = damping("linear_damping");
        body.angularDamping = damping("angular_damping");
        if (isDynamic && (entryOf(&source, "velocity_limit") || entryOf(&source, "angular_velocity_limit")))
            m_builder.leftOut(Message::tr("limits on the speed of bodies"), m_place);
        for (const XmlElement& fixture : requiredEntry(source, "fixtures").children)
            readFixture(fixture);
        body.shapes = m_fixtures.shapes();
        // Fixtures that overlap lose mass as they are joined, and a line has no area to carry any.
        if (m_mass > 0 && std::abs(massOf({}, body).mass - m_mass) > 1e-3 * m_mass)
            body.statedMass = spreadMass({}, body, m_mass);
    }

private:
    void readFixture(const XmlElement& source)
    {
        const Material standard;
        std::vector<FixtureGeometry> parts = partsOfFixture(source, m_builder.pixelSize());
        double density = numberAt(&source, "density", standard.density);
        if (entryOf(&source, "mass") && !entryOf(&source, "density")) {
            const double scale = m_builder.options().scale;
            const double mass = m_builder.within(limits::effort, numberAt(&source, "mass", 0), "mass", m_place);
            const double size = areaOfParts(parts);
            density = size > 0 ? mass * scale * scale / size : standard.density;
            m_mass += mass * scale * scale;
        }
        const Surface surface{.material = m_fixtures.material(density, numberAt(&source, "friction", standard.friction),
                                                              numberAtAny(source, {"restitution", "elasticity"}, 0)),
                              .filter = filterOf(source),
                              .sensor = flagAt(source, "isSensor", flagAt(source, "is_sensor", false)),
                              .properties = tagsOf(source)};
        if (const XmlElement* belt = entryOf(&source, "surface_velocity"); belt && pointOf(*belt) != Vec2())
            m_builder.leftOut(Message::tr("surface velocities"), m_place);
        if (numberAt(&source, "corner_radius", 0) > 0)
            m_builder.leftOut(Message::tr("rounded corners of fixtures"), m_place);
        const XmlElement* id = entryOf(&source, "id");
        for (FixtureGeometry& part : parts)
            m_fixtures.add(std::move(part), surface, id ? id->text : "");
    }

    // In Chipmunk, shapes collide if they share a layer, and never if they share a group. cocos2d names its groups.
    CollisionFilter filterOf(const XmlElement& source)
    {
        double group = numberAtAny(source, {"filter_groupIndex", "group"}, 0);
        if (entryOf(&source, "layers"))
            group = -std::abs(group);
        if (const XmlElement* name = entryOf(&source, "collision_group"); name && !name->text.empty())
            group = -m_groups.emplace(name->text, std::ssize(m_groups) + 1).first->second;
        return m_fixtures.filter(
            numberAtAny(source, {"filter_categoryBits", "category_mask", "collision_categories", "layers"}, 1),
            numberAtAny(source, {"filter_maskBits", "collision_mask", "layers"}, -1), group);
    }

    // What a game tells its fixtures apart by.
    static Properties tagsOf(const XmlElement& source)
    {
        Properties tags;
        for (const char* key : {"tag", "collision_type", "contact_test_mask"}) {
            const XmlElement* entry = entryOf(&source, key);
            if (entry && entry->name == "string" && !entry->text.empty())
                tags[key].text = entry->text;
            else if (entry && entry->name != "string" && numberOf(*entry) != 0)
                tags[key] = {.type = PropertyType::Number, .number = numberOf(*entry)};
        }
        return tags;
    }

    LevelBuilder& m_builder;
    Message m_place;
    FixtureSet m_fixtures;
    std::map<std::string, int>& m_groups;
    double m_mass = 0; ///< Of the fixtures that state one.
};

bool isPhysicsEditorPlist(const SourceFile& file)
{
    return file.xml && file.xml->name == "plist" && entryOf(file.xml->child("dict"), "bodies");
}

void readPhysicsEditorPlist(const SourceFile& file, LevelBuilder& builder)
{
    const XmlElement* root = file.xml->child("dict");
    builder.suggestPixelsPerMeter(numberAt(entryOf(root, "metadata"), "ptm_ratio", 0));
    const std::vector<XmlElement>& entries = entryOf(root, "bodies")->children;
    std::map<std::string, int> groups;
    for (size_t i = 0; i < entries.size(); i += 2) {
        builder.progress().report(i, entries.size());
        if (entries[i].name != "key" || i + 1 == entries.size())
            entries[i].fail(Message::tr("expected a body's name and then its settings"));
        Body body;
        body.name = entries[i].text;
        const Message place = nameOr(body.name, entries[i + 1].place());
        PlistBody(builder, place, groups).read(entries[i + 1], body);
        builder.addBody(std::move(body), BodyPlacement::InRow, place);
    }
}

} // namespace

Importer plistImporter()
{
    return {Message::tr("PhysicsEditor plist"),
            {"plist"},
            ImportKind::PixelBodies,
            isPhysicsEditorPlist,
            readPhysicsEditorPlist};
}

} // namespace kerf
