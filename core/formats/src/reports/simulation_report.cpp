#include <kerf/base/error.h>
#include <kerf/formats/messages.h>
#include <kerf/formats/simulation_report.h>
#include <kerf/json/writer.h>
#include <kerf/layout/schema.h>

namespace kerf {
namespace {

void writeWorldPieces(JsonWriter& out, const LayoutBody& body)
{
    out.key("pieces").beginArray();
    for (const LayoutPiece& piece : body.pieces) {
        const Polygon polygon = toWorld(piece.polygon, body.pose);
        std::vector<Ring> fixtures = piece.fixtures;
        for (Ring& fixture : fixtures)
            fixture = toWorld(std::move(fixture), body.pose);
        out.beginObject();
        out.key("outline").points(polygon.outline);
        out.key("holes").rings(polygon.holes);
        out.key("fixtures").rings(fixtures);
        out.endObject();
    }
    out.endArray();
}

} // namespace

QString simulationText(const Simulation& simulation)
{
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
    QString text;
    for (const LayoutBody& body : simulation.bodies) {
        if (body.type == BodyType::Static)
            continue;
        const Vec2 center = body.pose.toWorld(body.mass.center);
        const Message state = Message::tr("%1 kg at (%2, %3), turned %4 rad")
                                  .arg(body.mass.mass)
                                  .arg(rounded(center.x))
                                  .arg(rounded(center.y))
                                  .arg(rounded(body.pose.angle));
        text += translated(state.at(body.name)) + '\n';
    }
    const Message summary = Message::tr("steps: %1, bodies: %2, broken bonds: %3, energy spent on them: %4 J")
                                .arg(simulation.steps)
                                .arg(simulation.bodies.size())
                                .arg(simulation.total.brokenBonds)
                                .arg(simulation.total.spentEnergy);
    return text + translated(summary) + '\n';
}

std::string simulationJson(const Simulation& simulation, bool withPieces)
{
    JsonWriter out;
    out.beginObject();
    out.key("steps").integer(simulation.steps);
    out.key("brokenBonds").integer(simulation.total.brokenBonds);
    out.key("impactEnergy").number(simulation.total.impactEnergy);
    out.key("spentEnergy").number(simulation.total.spentEnergy);
    constexpr int hexDigits = 16;
    out.key("hash").text(QString::number(simulation.hash, 16).rightJustified(hexDigits, '0').toStdString());
    out.key("joints").beginArray();
    for (const std::string& joint : simulation.joints)
        out.text(joint);
    out.endArray();
    out.key("bodies").beginArray();
    for (const LayoutBody& body : simulation.bodies) {
        out.beginObject();
        out.key("name").text(body.name);
        out.key("type").text(bodyTypeNames[static_cast<size_t>(body.type)]);
        out.key("center").point(body.pose.toWorld(body.mass.center));
        out.key("angle").number(body.pose.angle);
        out.key("mass").number(body.mass.mass);
        out.key("linearVelocity").point(body.linearVelocity);
        out.key("angularVelocity").number(body.angularVelocity);
        out.key("awake").flag(body.awake && body.type != BodyType::Static);
        if (withPieces)
            writeWorldPieces(out, body);
        out.endObject();
    }
    out.endArray();
    out.endObject();
    return orThrow(out.finish());
}

} // namespace kerf
