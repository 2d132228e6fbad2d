#include <kerf/level/play/actions.h>

#include <algorithm>
#include <tuple>

namespace kerf {

bool BlastAction::operator==(const BlastAction& other) const
{
    const auto membersOf = [](const Explosion& blast) {
        return std::tie(blast.center, blast.radius, blast.energy, blast.speed, blast.impulse, blast.craterRadius,
                        blast.rubble);
    };
    return membersOf(*this) == membersOf(other);
}

const std::string* bodyNamedBy(const PlayAction& action)
{
    if (const auto* destroy = std::get_if<DestroyAction>(&action))
        return &destroy->body;
    const auto* launch = std::get_if<LaunchAction>(&action);
    return launch ? &launch->body : nullptr;
}

std::optional<size_t> findBody(const Layout& layout, const std::string& idOrName)
{
    for (const auto key : {&Tags::id, &Tags::name}) {
        if (const auto body = std::ranges::find(layout.bodies, idOrName, key); body != layout.bodies.end())
            return body - layout.bodies.begin();
    }
    return std::nullopt;
}

} // namespace kerf
