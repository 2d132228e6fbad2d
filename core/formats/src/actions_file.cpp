#include <kerf/cutting/repair.h>
#include <kerf/formats/actions_file.h>
#include <kerf/formats/files.h>
#include <kerf/json/fields.h>

#include <array>

namespace kerf {
namespace {

using AnyAction = decltype(TimedAction::action);

constexpr std::array<std::string_view, 7> actionNames{"slice", "blade",   "lift",  "explode",
                                                      "carve", "destroy", "reload"};
constexpr Range actionRadius{0.001, limits::coordinate.max};
constexpr Range rubbleCount{0, limits::piecesOnImpact.max};

void readCutStyle(Fields& fields, CutStyle& style)
{
    fields.number("push", style.push, 0, limits::coefficient);
    fields.flag("ropes", style.cutsRopes, false);
}

SliceAction readSlice(Fields& fields)
{
    SliceAction slice;
    std::vector<Vec2> line;
    fields.required().points("line", line);
    if (line.size() == 2 && line[0] != line[1])
        slice.line = {line[0], line[1]};
    else
        fields.source()->at("line").fail(Message::tr("a line needs exactly two points, which must differ"));
    readCutStyle(fields, slice);
    return slice;
}

BladeAction readBlade(Fields& fields)
{
    BladeAction blade;
    fields.required().point("point", blade.point, {});
    readCutStyle(fields, blade);
    return blade;
}

Explosion readExplosion(Fields& fields)
{
    const Explosion standard;
    Explosion explosion;
    fields.required().point("center", explosion.center, {});
    fields.required().number("radius", explosion.radius, standard.radius, actionRadius);
    fields.number("energy", explosion.energy, standard.energy, limits::effort);
    fields.number("speed", explosion.speed, standard.speed, limits::coefficient);
    fields.number("impulse", explosion.impulse, standard.impulse, limits::effort);
    fields.number("craterRadius", explosion.craterRadius, standard.craterRadius, {0, actionRadius.max});
    fields.integer("rubble", explosion.rubble, standard.rubble, rubbleCount);
    return explosion;
}

Ring readCarvedOutline(Fields& fields)
{
    constexpr size_t mostPoints = 1024;
    Polygon area;
    fields.points("outline", area.outline);
    area = tidied(std::move(area));
    const JsonValue place = fields.source()->at("outline");
    if (area.outline.size() < 3 || area.outline.size() > mostPoints)
        place.fail(Message::tr("an outline to carve needs 3 to %1 different points").arg(mostPoints));
    else if (const std::optional<Flaw> flaw = findFlaw(area))
        place.fail(flaw->cause);
    return area.outline;
}

CarveAction readCarve(Fields& fields)
{
    CarveAction carve;
    if (fields.has("outline", false)) {
        carve.area = readCarvedOutline(fields);
    } else {
        Circle& circle = carve.area.emplace<Circle>();
        fields.required().point("center", circle.center, {});
        fields.required().number("radius", circle.radius, 0, actionRadius);
    }
    fields.integer("rubble", carve.rubble, 0, rubbleCount);
    return carve;
}

DestroyAction readDestroy(Fields& fields, const Layout& layout)
{
    std::string name;
    fields.required().text("body", name);
    const auto body = std::ranges::find(layout.bodies, name, &LayoutBody::name);
    if (body == layout.bodies.end())
        fields.source()->at("body").fail(Message::tr("the level has no body named \"%1\"").arg(name));
    return {static_cast<size_t>(body - layout.bodies.begin())};
}

AnyAction readAction(Fields& fields, const Layout& layout)
{
    size_t index = 0;
    fields.required().choice("do", index, size_t{0}, actionNames);
    const std::string_view name = actionNames[index];
    if (name == "slice")
        return readSlice(fields);
    if (name == "blade")
        return readBlade(fields);
    if (name == "lift")
        return LiftAction();
    if (name == "explode")
        return readExplosion(fields);
    if (name == "carve")
        return readCarve(fields);
    if (name == "destroy")
        return readDestroy(fields, layout);
    return ReloadAction();
}

LoadedActions readActions(const JsonValue& document, const Layout& layout, const std::string& path)
{
    constexpr size_t mostWarnings = 10;
    Message fault;
    const JsonValue list = document.reportingTo(&fault);
    const std::vector<JsonValue> items = list.items();
    if (items.size() > limits::steps)
        list.fail(Message::tr("a file can have at most %1 actions").arg(limits::steps));
    if (!fault.isEmpty())
        throw Error(fault);
    LoadedActions loaded;
    for (const JsonValue& item : items) {
        TimedAction& timed = loaded.actions.emplace_back();
        UnknownKeys unknown;
        orThrow(readFields(item, [&](Fields& fields) {
            fields.required().number("at", timed.at, 0, limits::coefficient);
            timed.action = readAction(fields, layout);
            if (loaded.warnings.size() < mostWarnings)
                fields.unknown(unknown);
        }));
        for (auto key = unknown.begin(); key != unknown.end() && loaded.warnings.size() < mostWarnings; ++key) {
            const Message warning = Message::tr("this action has no key \"%1\", so it is ignored").arg(key->first);
            loaded.warnings.push_back(warning.at(item.place()).at(path));
        }
    }
    return loaded;
}

} // namespace

LoadedActions loadActions(const QString& path, const Layout& layout)
{
    const QByteArray bytes = readFile(path);
    return inFile(
        path, [&] { return readActions(orThrow(JsonValue::parse(decodeText(bytes))), layout, path.toStdString()); });
}

} // namespace kerf
