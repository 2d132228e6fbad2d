#include "backgrounds.h"

#include "shell.h"

namespace kerf {
namespace {

// Of the view's height, or of the level's longer side if that is less.
constexpr double leastShareOfScene = 0.4;
constexpr double mostShareInFront = 0.2;

double longerSideOf(const Box& box)
{
    return box.isEmpty() ? 0 : std::max(box.size().x, box.size().y);
}

// A wheel does not make a background of its car.
bool hangsOn(const Level& level, const Id& other, const Id& body)
{
    if (const auto image = level.images.find(other))
        return image->body == body;
    return std::ranges::any_of(level.joints, [&](const auto& joint) {
        return (joint->bodyA == body && joint->bodyB == other) || (joint->bodyB == body && joint->bodyA == other);
    });
}

} // namespace

Backgrounds::Backgrounds(const Context& context)
    : m_context(context), m_leastSide(leastShareOfScene * std::min(context.canvas.view().visible().size().y,
                                                                   longerSideOf(context.scene.visibleBounds())))
{
}

bool Backgrounds::has(const Id& id) const
{
    const Level& level = m_context.document.level();
    const Box box = m_context.scene.boundsOf({id});
    if (longerSideOf(box) < m_leastSide || (!level.bodies.find(id) && !level.images.find(id)))
        return false;
    const double largestArea = mostShareInFront * box.size().x * box.size().y;
    return std::ranges::any_of(m_context.scene.objectsNear(box),
                               [&](const Id& other) { return isInFront(other, id, largestArea); });
}

bool Backgrounds::isInFront(const Id& other, const Id& id, double largestArea) const
{
    const Level& level = m_context.document.level();
    const Box box = m_context.scene.boundsOf({other});
    if (box.size().x * box.size().y > largestArea || level.joints.find(other))
        return false;
    const std::vector<Id> stack = m_context.scene.objectsAt(box.center(), m_context.canvas.view().toMeters(1));
    const auto behind = std::ranges::find(stack, id);
    if (behind == stack.end() || std::find(behind, stack.end(), other) != stack.end())
        return false;
    const auto body = level.bodies.find(id);
    return !body || body->type == BodyType::Static || !hangsOn(level, other, id);
}

} // namespace kerf
