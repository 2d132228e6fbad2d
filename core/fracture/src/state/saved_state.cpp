#include "state/saved_state.h"

#include <kerf/json/fields.h>
#include <kerf/json/writer.h>
#include <kerf/layout/layout_schema.h>

#include <charconv>

namespace kerf::fracture {
namespace {

constexpr std::string_view magic = "kerf-state ";
constexpr int stateVersion = 1;
constexpr Range anId{0, 9e15};
constexpr Range aCount{0, 1e9};
constexpr Range aTime{0, 1e15};
constexpr Range aForce{-1e30, 1e30};
constexpr std::array<std::string_view, 3> stateNames{"holding", "cracked", "severed"};

// FNV-1a.
std::string checksumOf(std::string_view text)
{
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return std::to_string(hash);
}

template <class Id>
void describeId(Fields& fields, Fields::Key key, Id& id)
{
    auto number = static_cast<long long>(id);
    fields.integer(key, number, 0, anId);
    if (fields.isReading())
        id = static_cast<Id>(number);
}

void describeTime(Fields& fields, Fields::Key key, std::optional<double>& time)
{
    fields.optionalValue(key, time,
                         [](Fields& item, Fields::Key name, double& value) { item.number(name, value, 0, aTime); });
}

// Unlike a point, it may be past the limit on coordinates.
void describeForce(Fields& fields, Fields::Key x, Fields::Key y, Vec2& force)
{
    fields.number(x, force.x, 0, aForce);
    fields.number(y, force.y, 0, aForce);
}

void describeReinforcement(Fields& fields, Reinforcement& raised)
{
    fields.number("tension", raised.tension, 0, limits::effort);
    fields.number("compression", raised.compression, 0, limits::effort);
}

void describeSavedPiece(Fields& fields, PieceTraits& piece)
{
    fields.integer("root", piece.rootPiece, -1, {-1, aCount.max});
    fields.integer("generation", piece.generation, 0, {0, 1000});
    fields.flag("supported", piece.isSupported, false);
    describeReinforcement(fields, piece.across);
    fields.list("bared", piece.baredBorders, [](Fields& item, Segment& border) {
        item.point("from", border.from, {});
        item.point("to", border.to, {});
    });
}

void describeSavedBond(Fields& fields, PieceBond& bond)
{
    fields.choice("state", bond.state, PieceBond::State::Holding, stateNames);
    fields.number("damage", bond.damage, 0, {0, 1 + 1e-9});
    describeReinforcement(fields, bond.reinforcement);
    if (bond.holds())
        return;
    fields.integer("a", bond.a, 0, aCount);
    fields.integer("b", bond.b, 0, aCount);
    fields.number("length", bond.length, 0, limits::effort);
    fields.number("strength", bond.strength, 1, limits::coefficient);
    fields.flag("unbreakable", bond.unbreakable, false);
}

void describeResting(Fields& fields, Forces& forces)
{
    fields.list("presses", forces.presses, [](Fields& item, Press& press) {
        describeId(item, "body", press.other);
        item.point("normal", press.normal, {});
        item.integer("points", press.pointCount, 1, {1, 2});
        item.point("from", press.points[0], {});
        item.point("to", press.points[1], {});
        item.number("pushFrom", press.pushes[0], 0, limits::effort);
        item.number("pushTo", press.pushes[1], 0, limits::effort);
        item.number("frictionFrom", press.frictions[0], 0, aForce);
        item.number("frictionTo", press.frictions[1], 0, aForce);
    });
    fields.list("pulls", forces.pulls, [](Fields& item, Pull& pull) {
        describeId(item, "body", pull.other);
        item.point("point", pull.point, {});
        describeForce(item, "x", "y", pull.force);
        item.number("torque", pull.torque, 0, aForce);
    });
}

void describeTrail(Fields& fields, SavedTrail& trail)
{
    fields.integer("blade", trail.blade, 0);
    fields.required().points("points", trail.points);
}

void describeSavedBody(Fields& fields, SavedBody& body)
{
    describeId(fields, "id", body.id);
    describeId(fields, "root", body.root);
    fields.text("rootName", body.rootName);
    fields.integer("children", body.children, 0, aCount);
    fields.list("pieces", body.pieces, describeSavedPiece);
    fields.list("bonds", body.bonds, describeSavedBond);
    fields.list("cuts", body.cuts, [](Fields& item, PendingCut& cut) {
        describeId(item, "turn", cut.turn);
        item.required().points("points", cut.points);
        item.flag("carves", cut.carves, false);
        item.number("push", cut.push, 0, limits::signedValue);
        item.integer("rubble", cut.rubble, 0, {0, limits::piecesOnImpact.max});
    });
    fields.list("trails", body.trails, describeTrail);
    describeResting(fields, body.resting);
    describeTime(fields, "birth", body.birth);
    describeTime(fields, "end", body.end);
    describeTime(fields, "settlesUntil", body.settlesUntil);
    fields.flag("unbreakable", body.isUnbreakable, false);
    fields.flag("sliced", body.isSliced, false);
    fields.flag("loosePart", body.isLoosePart, false);
    fields.flag("debris", body.isDebris, false);
    fields.flag("startedAsleep", body.startedAsleep, false);
    fields.flag("seams", body.hasSeams, false);
    fields.flag("knowsSupports", body.knowsSupports, false);
    fields.flag("learns", body.learns, false);
}

void describeState(Fields& fields, SavedState& state)
{
    fields.required().object("layout", true, [&](Fields& layout) { describeLayout(layout, state.layout); });
    fields.list("bodies", state.bodies, describeSavedBody);
    fields.list("joints", state.joints, [](Fields& item, SavedJoint& joint) {
        describeId(item, "id", joint.id);
        item.optional("spring", joint.spring, [](Fields& inner, Spring& spring) {
            inner.number("stiffness", spring.stiffness, 0, limits::effort);
            inner.number("damping", spring.damping, 0, limits::effort);
        });
    });
    fields.list("blades", state.blades, describeTrail);
    fields.number("clock", state.clock, 0, aTime);
    fields.number("preciseUntil", state.preciseUntil, 0, aTime);
    describeId(fields, "lastId", state.lastId);
}

} // namespace

Result<std::string> writeState(const SavedState& state)
{
    JsonWriter writer;
    writeFields(writer, [&](Fields& fields) { describeState(fields, const_cast<SavedState&>(state)); });
    if (!writer.readingFault().isEmpty())
        return writer.readingFault();
    const Result<std::string> json = writer.finish();
    if (!json)
        return json.error();
    return std::string(magic) + std::to_string(stateVersion) + ' ' + checksumOf(*json) + '\n' + *json;
}

Result<SavedState> readState(std::string_view text)
{
    const size_t lineEnd = text.find('\n');
    if (!text.starts_with(magic) || lineEnd == std::string_view::npos)
        return Message::tr("this is not a saved state");
    int version = 0;
    const char* afterVersion = std::from_chars(text.data() + magic.size(), text.data() + lineEnd, version).ptr;
    if (version > stateVersion)
        return Message::tr("the state was saved by a later version of Kerf");
    const std::string_view json = text.substr(lineEnd + 1);
    if (version < 1 || std::string_view(afterVersion, text.data() + lineEnd) != ' ' + checksumOf(json))
        return Message::tr("the saved state is damaged");
    SavedState state;
    if (const auto read = readFields(json, [&](Fields& fields) { describeState(fields, state); }); !read)
        return read.error();
    return state;
}

} // namespace kerf::fracture
