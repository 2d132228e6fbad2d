#include <kerf/base/error.h>
#include <kerf/formats/messages.h>
#include <kerf/formats/simulation_report.h>
#include <kerf/json/writer.h>
#include <kerf/layout/schema.h>

namespace kerf {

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

std::string simulationJson(const Simulation& simulation)
{
    JsonWriter out;
    out.beginObject();
    out.key("steps").integer(simulation.steps);
    out.key("brokenBonds").integer(simulation.total.brokenBonds);
    out.key("impactEnergy").number(simulation.total.impactEnergy);
    out.key("spentEnergy").number(simulation.total.spentEnergy);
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
        out.endObject();
    }
    out.endArray();
    out.endObject();
    return orThrow(out.finish());
}

} // namespace kerf
