#include "import/common/fixture_set.h"
#include "import/common/scanner.h"
#include "import/importers.h"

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

void readFixture(const XmlElement& source, FixtureSet& fixtures, double pixelSize)
{
    const Material standard;
    Surface surface;
    // The exports for Chipmunk and cocos2d-x have the same layout, with a few other names.
    surface.material = fixtures.material(numberAt(&source, "density", standard.density),
                                         numberAt(&source, "friction", standard.friction),
                                         numberAt(&source, "restitution", numberAt(&source, "elasticity", 0)));
    surface.filter =
        fixtures.filter(numberAt(&source, "filter_categoryBits", 1), numberAt(&source, "filter_maskBits", -1),
                        numberAt(&source, "filter_groupIndex", 0));
    surface.sensor = flagAt(source, "isSensor", false);
    const XmlElement* id = entryOf(&source, "id");
    const std::string name = id ? id->text : "";

    if (const XmlElement* circle = entryOf(&source, "circle")) {
        const Vec2 center = pointOf(requiredEntry(*circle, "position"));
        fixtures.add(Circle{center * pixelSize, numberOf(requiredEntry(*circle, "radius")) * pixelSize}, surface, name);
        return;
    }
    for (const XmlElement& polygon : requiredEntry(source, "polygons").children) {
        Ring ring;
        for (const XmlElement& point : polygon.children)
            ring.push_back(pointOf(point) * pixelSize);
        fixtures.add(Polygon{std::move(ring)}, surface, name);
    }
}

bool isPhysicsEditorPlist(const SourceFile& file)
{
    return file.xml && file.xml->name == "plist" && entryOf(file.xml->child("dict"), "bodies");
}

void readPhysicsEditorPlist(const SourceFile& file, LevelBuilder& builder)
{
    const XmlElement* root = file.xml->child("dict");
    builder.suggestPixelsPerMeter(numberAt(entryOf(root, "metadata"), "ptm_ratio", 0));
    const std::vector<XmlElement>& entries = entryOf(root, "bodies")->children;
    for (size_t i = 0; i < entries.size(); i += 2) {
        builder.progress().report(i, entries.size());
        if (entries[i].name != "key" || i + 1 == entries.size())
            entries[i].fail(Message::tr("expected a body's name and then its settings"));
        const XmlElement& source = entries[i + 1];
        Body body;
        body.name = entries[i].text;
        body.type = flagAt(source, "is_dynamic", true) ? BodyType::Dynamic : BodyType::Static;
        const Message place = nameOr(body.name, source.place());
        FixtureSet fixtures(builder, place);
        for (const XmlElement& fixture : requiredEntry(source, "fixtures").children)
            readFixture(fixture, fixtures, builder.pixelSize());
        body.shapes = fixtures.shapes();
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
