// Plays a layout as `kerf-cli simulate` plays a level: LAYOUT --seconds S [--rate N] [--actions FILE] [--pieces]

#include "game.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <fstream>
#include <iostream>
#include <numbers>
#include <set>
#include <sstream>

using namespace kerf::test;
using Json = nlohmann::json;

namespace {

std::string contentOf(const std::string& path)
{
    std::ostringstream content;
    if (!(content << std::ifstream(path, std::ios::binary).rdbuf()))
        throw std::runtime_error(path + " cannot be read");
    return content.str();
}

KerfVec2 pointOf(const Json& pair)
{
    return {pair.at(0), pair.at(1)};
}

// Of the same area as the circle, with edges that sag by 5 mm at most.
std::vector<KerfVec2> circleOutline(KerfVec2 center, double radius)
{
    const int count =
        4 * std::clamp(static_cast<int>(std::ceil(std::numbers::pi * std::sqrt(radius * 100) / 4)), 2, 256);
    const double turn = 2 * std::numbers::pi / count;
    const double reach = radius * std::sqrt(turn / std::sin(turn));
    std::vector<KerfVec2> outline(count);
    for (int index = 0; index < count; ++index)
        outline[index] = {center.x + reach * std::cos(turn * index), center.y + reach * std::sin(turn * index)};
    return outline;
}

class Player {
public:
    explicit Player(const std::string& layout)
    {
        hear(kerf_b2_load(m_game->world, layout.data(), static_cast<int32_t>(layout.size())));
    }

    void step(double seconds) { hear(kerf_b2_step(m_game->world, seconds)); }

    void perform(const Json& action)
    {
        KerfB2World* world = m_game->world;
        const std::string verb = action.at("do");
        const KerfSliceSettings style{action.value("push", 0.0),
                                      action.value("cutsRopes", false) ? uint32_t{KERF_CUTS_ROPES} : 0};
        if (verb == "slice") {
            const KerfSegment line{pointOf(action.at("line").at(0)), pointOf(action.at("line").at(1))};
            hear(kerf_b2_slice(world, &line, &style));
        } else if (verb == "blade") {
            const KerfVec2 point = pointOf(action.at("point"));
            hear(kerf_b2_move_blade(world, 0, point.x, point.y, &style));
        } else if (verb == "lift") {
            kerf_lift_blade(m_game->core, 0);
        } else if (verb == "explode") {
            const KerfExplosion blast{pointOf(action.at("center")), action.value("radius", 3.0),
                                      action.value("energy", 1e3),  action.value("speed", 10.0),
                                      action.value("impulse", 0.0), action.value("craterRadius", 0.0),
                                      action.value("rubble", 0)};
            hear(kerf_b2_explode(world, &blast));
        } else if (verb == "carve") {
            carve(action);
        } else if (verb == "destroy") {
            destroy(action.at("body"));
        } else if (verb == "reload") {
            finishCuts();
            const std::string state = m_game->save();
            m_game = std::make_unique<Game>();
            hear(m_game->restore(state));
        } else {
            throw std::runtime_error("there is no action " + verb);
        }
    }

    Json report(bool withPieces)
    {
        finishCuts();
        Json report{{"brokenBonds", m_sums.brokenBonds},
                    {"spentEnergy", m_sums.spentEnergy},
                    {"impactEnergy", m_sums.impactEnergy},
                    {"joints", Json::array()},
                    {"bodies", Json::array()}};
        for (const KerfId id : m_joints) {
            if (const KerfResult* result = kerf_describe_joint(m_game->core, id); result->status == KERF_OK)
                report["joints"].push_back(textAt(result, itemsAt<KerfJoint>(result, result->items)[0].tags.name));
        }
        for (const KerfId id : m_game->bodies())
            report["bodies"].push_back(describe(id, withPieces));
        report["hash"] = (std::ostringstream() << std::hex << std::hash<std::string>()(report.dump())).str();
        return report;
    }

private:
    void hear(const KerfResult* result)
    {
        for (const KerfCommand& command : itemsAt<KerfCommand>(result, checked(result)->items)) {
            if (command.type == KERF_MAKE_JOINT)
                m_joints.insert(command.id);
            if (command.type != KERF_REPORT)
                continue;
            const KerfReport& sums = *KERF_AT(KerfReport, result, command.data);
            m_sums = {m_sums.impactEnergy + sums.impactEnergy, m_sums.spentEnergy + sums.spentEnergy,
                      m_sums.brokenBonds + sums.brokenBonds};
        }
    }

    // The first round also notices what has been destroyed.
    void finishCuts()
    {
        do
            hear(kerf_b2_finish_cuts(m_game->world));
        while (kerf_has_pending_cuts(m_game->core));
    }

    void carve(const Json& action)
    {
        std::vector<KerfVec2> outline;
        if (action.contains("center"))
            outline = circleOutline(pointOf(action["center"]), action.at("radius"));
        for (const Json& corner : action.value("outline", Json::array()))
            outline.push_back(pointOf(corner));
        const auto count = static_cast<int32_t>(outline.size());
        hear(kerf_b2_carve(m_game->world, outline.data(), count, action.value("rubble", 0)));
    }

    void destroy(const std::string& name)
    {
        finishCuts();
        for (const KerfId id : m_game->bodies()) {
            const b2BodyId body = kerf_b2_body(m_game->world, id);
            if (const std::string own = m_game->nameOf(id); own == name || own.starts_with(name + '#'))
                b2DestroyBody(body);
        }
    }

    Json describe(KerfId id, bool withPieces) const
    {
        const KerfResult* result = checked(kerf_describe(m_game->core, id, 0));
        const KerfDescription& known = itemsAt<KerfDescription>(result, result->items)[0];
        const b2BodyId body = kerf_b2_body(m_game->world, id);
        const b2Transform pose = b2Body_GetTransform(body);
        const double angle = std::atan2(double{pose.q.s}, double{pose.q.c});
        const auto inWorld = [&](KerfVec2 point) {
            return Json{pose.p.x + std::cos(angle) * point.x - std::sin(angle) * point.y,
                        pose.p.y + std::sin(angle) * point.x + std::cos(angle) * point.y};
        };
        const auto rings = [&](std::span<const KerfArray> arrays) {
            Json all = Json::array();
            for (const KerfArray array : arrays) {
                Json& ring = all.emplace_back();
                for (const KerfVec2 point : itemsAt<KerfVec2>(result, array))
                    ring.push_back(inWorld(point));
            }
            return all;
        };
        const b2BodyType type = b2Body_GetType(body);
        const b2Vec2 velocity = b2Body_GetLinearVelocity(body);
        Json json{{"name", textAt(result, known.tags.name)},
                  {"type", std::array{"static", "kinematic", "dynamic"}[type]},
                  {"center", inWorld(known.mass.center)},
                  {"angle", angle},
                  {"mass", type == b2_dynamicBody ? b2Body_GetMass(body) : known.mass.mass},
                  {"linearVelocity", {velocity.x, velocity.y}},
                  {"angularVelocity", b2Body_GetAngularVelocity(body)},
                  {"awake", b2Body_IsAwake(body)},
                  {"pieces", Json::array()}};
        for (const KerfShape& piece : itemsAt<KerfShape>(result, withPieces ? known.pieces : KerfArray{})) {
            json["pieces"].push_back({{"outline", rings({&piece.points, 1})[0]},
                                      {"holes", rings(itemsAt<KerfArray>(result, piece.holes))},
                                      {"fixtures", rings(itemsAt<KerfArray>(result, piece.fixtures))}});
        }
        return json;
    }

    std::unique_ptr<Game> m_game = std::make_unique<Game>();
    std::set<KerfId> m_joints;
    KerfReport m_sums{};
};

Json play(std::span<char*> arguments)
{
    std::map<std::string, std::string> flags{{"--rate", "60"}};
    for (size_t index = 1; index < arguments.size(); ++index)
        flags[arguments[index]] = index + 1 < arguments.size() ? arguments[index + 1] : "";
    if (arguments.empty() || !flags.contains("--seconds"))
        throw std::runtime_error("usage: player LAYOUT --seconds S [--rate N] [--actions FILE] [--pieces]");
    const double rate = std::stod(flags["--rate"]);
    std::map<long, std::vector<Json>> due;
    for (const Json& action : Json::parse(flags.contains("--actions") ? contentOf(flags["--actions"]) : "[]"))
        due[std::lround(std::ceil(action.at("at").get<double>() * rate - 1e-6))].push_back(action);

    Player player(contentOf(arguments[0]));
    for (long number = 0; number < std::lround(std::stod(flags["--seconds"]) * rate); ++number) {
        for (const Json& action : due[number])
            player.perform(action);
        player.step(1 / rate);
    }
    return player.report(flags.contains("--pieces"));
}

} // namespace

int main(int argc, char** argv)
{
    try {
        std::cout << play({argv + 1, argv + argc}) << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "player: " << error.what() << '\n';
        return 1;
    }
}
