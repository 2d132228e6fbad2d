#include "import/common/fixture_set.h"
#include "import/common/scanner.h"
#include "import/importers.h"

// Two exports share the root <bodydef>. That for libGDX keeps its values in elements and has y up. That for AndEngine
// keeps them in attributes, wraps the bodies in <bodies>, and has y down.

namespace kerf {
namespace {

double numberInChild(const XmlElement* parent, std::string_view name, double absent)
{
    const XmlElement* child = parent ? parent->child(name) : nullptr;
    // The export for AndEngine leaves `ptm_ratio` empty.
    if (!child || trimmed(child->text).empty())
        return absent;
    if (const auto number = numberIn(child->text))
        return *number;
    child->fail(Message::tr("\"%1\" is not a number").arg(excerpt(child->text)));
}

// In pixels, as the file has them.
Ring cornersOf(const XmlElement& polygon)
{
    Ring corners;
    for (const XmlElement& vertex : polygon.children) {
        if (vertex.name == "vertex")
            corners.push_back({vertex.number("x"), vertex.number("y")});
    }
    if (!corners.empty())
        return corners;
    Scanner scanner(polygon.text);
    const std::vector<double> numbers = scanner.numbers();
    if (!scanner.atEnd() || numbers.size() % 2 != 0)
        polygon.fail(Message::tr("the points must be pairs of numbers"));
    return paired(numbers);
}

// `pixel` is a pixel's size along each axis, in meters.
void readShapes(const XmlElement& fixture, const Surface& surface, Vec2 pixel, FixtureSet& fixtures)
{
    const auto inMeters = [&](Vec2 point) { return Vec2{point.x * pixel.x, point.y * pixel.y}; };
    for (const XmlElement& shape : fixture.children) {
        if (shape.name == "circle") {
            fixtures.add(Circle{inMeters({shape.number("x"), shape.number("y")}), shape.number("r") * pixel.x},
                         surface);
        } else if (shape.name == "polygon") {
            Ring corners = cornersOf(shape);
            std::ranges::transform(corners, corners.begin(), inMeters);
            fixtures.add(Polygon{std::move(corners)}, surface);
        }
    }
}

// A switch is on if its element is there.
void readLibGdxBody(const XmlElement& source, Body& body, FixtureSet& fixtures, LevelBuilder& builder)
{
    const auto damping = [&](std::string_view key) {
        return builder.within(limits::coefficient, numberInChild(&source, key, 0), key, nameOr(body.name, {}));
    };
    body.type = source.child("is_dynamic") ? BodyType::Dynamic : BodyType::Static;
    body.allowSleep = source.child("allow_sleep") != nullptr;
    body.fixedRotation = source.child("fixed_rotation") != nullptr;
    body.bullet = source.child("is_bullet") != nullptr;
    body.linearDamping = damping("linear_damping");
    body.angularDamping = damping("angular_damping");
    const Material standard;
    for (const XmlElement& fixture : source.children) {
        if (fixture.name != "fixture")
            continue;
        const auto number = [&](std::string_view key, double absent) { return numberInChild(&fixture, key, absent); };
        const Surface surface{
            .material = fixtures.material(number("density", standard.density), number("friction", standard.friction),
                                          number("restitution", 0)),
            .filter = fixtures.filter(number("filter_category_bits", 1), number("filter_mask_bits", -1),
                                      number("filter_group_index", 0)),
            .sensor = fixture.child("is_sensor") != nullptr};
        readShapes(fixture, surface, Vec2{1, 1} * builder.pixelSize(), fixtures);
    }
}

bool isTrue(const XmlElement& element, std::string_view attribute, const std::string& absent)
{
    return QString::fromStdString(element.value(attribute, absent)).compare(u"true", Qt::CaseInsensitive) == 0;
}

void readAndEngineBody(const XmlElement& source, Body& body, FixtureSet& fixtures, const LevelBuilder& builder)
{
    body.type = isTrue(source, "dynamic", "true") ? BodyType::Dynamic : BodyType::Static;
    const Material standard;
    for (const XmlElement& fixture : source.children) {
        if (fixture.name != "fixture")
            continue;
        const Surface surface{
            .material = fixtures.material(fixture.number("density", standard.density),
                                          fixture.number("friction", standard.friction), fixture.number("restitution")),
            .filter = fixtures.filter(fixture.number("filter_categoryBits", 1), fixture.number("filter_maskBits", -1),
                                      fixture.number("filter_groupIndex")),
            .sensor = isTrue(fixture, "isSensor", "false")};
        readShapes(fixture, surface, builder.fromPixels({1, 1}), fixtures);
    }
}

bool isPhysicsEditorXml(const SourceFile& file)
{
    return file.xml && file.xml->name == "bodydef";
}

void readPhysicsEditorXml(const SourceFile& file, LevelBuilder& builder)
{
    builder.suggestPixelsPerMeter(numberInChild(file.xml->child("metadata"), "ptm_ratio", 0));
    const XmlElement* wrapper = file.xml->child("bodies");
    const std::vector<XmlElement>& entries = wrapper ? wrapper->children : file.xml->children;
    for (size_t i = 0; i < entries.size(); ++i) {
        builder.progress().report(i, entries.size());
        if (entries[i].name != "body")
            continue;
        Body body;
        body.name = entries[i].value("name");
        const Message place = nameOr(body.name, entries[i].place());
        FixtureSet fixtures(builder, place);
        if (wrapper)
            readAndEngineBody(entries[i], body, fixtures, builder);
        else
            readLibGdxBody(entries[i], body, fixtures, builder);
        body.shapes = fixtures.shapes();
        builder.addBody(std::move(body), BodyPlacement::InRow, place);
    }
}

} // namespace

Importer physicsEditorXmlImporter()
{
    return {Message::tr("PhysicsEditor XML for libGDX or AndEngine"),
            {"xml"},
            ImportKind::PixelBodies,
            isPhysicsEditorXml,
            readPhysicsEditorXml};
}

} // namespace kerf
