#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/instance_parts.h>

namespace kerf {
namespace {

std::vector<Vec2> pointsOfBody(const Body& body, double angle)
{
    std::vector<Vec2> points;
    for (const Shape& shape : body.shapes) {
        if (const Circle* circle = shape.circle()) {
            const Vec2 center = body.pose.toWorld(circle->center);
            const Vec2 arm = rotated({circle->radius, 0}, angle);
            points.insert(points.end(),
                          {center, center + arm, center + leftNormal(arm), center - arm, center - leftNormal(arm)});
            continue;
        }
        for (const Vec2 point : shape.polygon() ? shape.polygon()->outline : shape.chain()->points)
            points.push_back(body.pose.toWorld(point));
    }
    return points.empty() ? std::vector{body.pose.position} : points;
}

std::vector<Vec2> anchorsOf(const Level& level, const Joint& joint)
{
    std::vector<Vec2> points;
    if (const std::optional<Pose> frame = jointFrameOf(level, joint.bodyB))
        points.push_back(frame->toWorld(joint.anchorB));
    if (const std::optional<Pose> frame = jointFrameOf(level, joint.bodyA); frame && joint.type != JointType::Mouse)
        points.push_back(frame->toWorld(joint.anchorA));
    return points;
}

} // namespace

Ring cornersOf(const Box& box)
{
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

std::vector<Vec2> Extents::pointsOf(const Id& id)
{
    return pointsIn(m_level, id, 0);
}

std::vector<Vec2> Extents::pointsIn(const Level& level, const Id& id, double angle)
{
    if (const auto body = level.bodies.find(id))
        return pointsOfBody(*body, angle);
    if (const auto joint = level.joints.find(id))
        return anchorsOf(level, *joint);
    const std::optional<Pose> pose = poseOf(level, id);
    if (!pose)
        return {};
    Box box;
    if (const auto image = level.images.find(id))
        box = bounds(Segment{image->size / -2, image->size / 2});
    else if (const auto instance = level.instances.find(id))
        box = boundsOfSource(level, *instance);
    return box.isEmpty() ? std::vector{pose->position} : toWorld(cornersOf(box), *pose);
}

Box Extents::boundsOfSource(const Level& level, const Instance& instance)
{
    const Level* source = sourceOf(level, instance);
    if (!source)
        return {};
    const auto [known, isNew] = m_sources.try_emplace(source);
    if (isNew) {
        for (const Id& id : allIds(*source))
            known->second.add(bounds(pointsIn(*source, id, 0)));
    }
    const Box& box = known->second;
    const auto placed = [&](Vec2 point) {
        return Vec2{instance.mirrored ? -point.x : point.x, point.y} * instance.scale;
    };
    return box.isEmpty() ? box : bounds(Segment{placed(box.min), placed(box.max)});
}

Box Extents::boundsOf(const std::vector<Id>& ids, const Pose& frame)
{
    Box box;
    Box ofJoints;
    for (const Id& id : ids)
        (m_level.joints.find(id) ? ofJoints : box).add(bounds(toLocal(pointsIn(m_level, id, frame.angle), frame)));
    const Box& found = box.isEmpty() ? ofJoints : box;
    return {withoutRoundoff(found.min), withoutRoundoff(found.max)};
}

} // namespace kerf
