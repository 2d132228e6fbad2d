#include "edit/transform_parts.h"

#include <kerf/level/edit/extent.h>

#include <numbers>

namespace kerf {
namespace {

// Exact for quarter turns, so that what is square to the axes stays so.
Vec2 turned(Vec2 vector, double angle)
{
    const double quarters = angle / (std::numbers::pi / 2);
    if (quarters != std::round(quarters))
        return rotated(vector, angle);
    for (auto left = std::llround(quarters) & 3; left > 0; --left)
        vector = leftNormal(vector);
    return vector;
}

double withinOneTurn(double angle)
{
    const double wrapped = std::remainder(angle, 2 * std::numbers::pi);
    return std::abs(wrapped) < 1e-12 ? 0 : wrapped;
}

template <class T, class Change>
void changeEach(Objects<T>& objects, Change change)
{
    std::vector<std::shared_ptr<const T>> changed;
    for (const auto& object : objects) {
        if (std::optional<T> copy = change(*object); copy && !(*copy == *object))
            changed.push_back(std::make_shared<const T>(std::move(*copy)));
    }
    objects.putAll(std::move(changed));
}

std::optional<Image> transformedImage(Image image, const Level& before, const Level& after,
                                      const Transforms& transforms)
{
    const auto oldBody = before.bodies.find(image.body);
    const Transform* ofBody = transforms.of(image.body);
    const Transform* transform = ofBody ? ofBody : transforms.of(image.id);
    if (!transform || (ofBody && ofBody->isRigid()))
        return std::nullopt;
    transformPicture(image.pose, image.size, *transform, oldBody ? oldBody->pose : Pose(),
                     oldBody ? after.bodies.find(image.body)->pose : Pose());
    return image;
}

// A marker cannot be mirrored. Its arrow takes the mirrored direction, but an image stays upright.
Marker transformedMarker(Marker marker, const Transform& transform)
{
    marker.pose = transform.ofPose(marker.pose);
    if (transform.mirrors() && transform.factors.x < 0 && marker.image.empty())
        marker.pose.angle = withinOneTurn(marker.pose.angle + std::numbers::pi);
    return marker;
}

Instance transformedInstance(Instance instance, const Transform& transform, Extents& extents)
{
    const Vec2 factors = transform.factors;
    const double growth = std::sqrt(std::abs(factors.x * factors.y));
    // It keeps its proportions, so under an uneven scale it is its middle that lands in the right place.
    const bool isEven = std::abs(factors.x) == std::abs(factors.y);
    const Vec2 middle = isEven ? Vec2() : extents.boundsOf({instance.id}, instance.pose).center();
    Pose at = transform.ofPose({instance.pose.toWorld(middle), instance.pose.angle});
    // Top for bottom is left for right and half a turn.
    if (transform.mirrors() && factors.y < 0)
        at.angle = withinOneTurn(at.angle + std::numbers::pi);
    const Vec2 newMiddle = Vec2{transform.mirrors() ? -middle.x : middle.x, middle.y} * growth;
    instance.pose = {withoutRoundoff(at.toWorld(-newMiddle)), at.angle};
    instance.scale = withoutRoundoff(instance.scale * growth);
    instance.mirrored = instance.mirrored != transform.mirrors();
    return instance;
}

void applyTransforms(Level& level, const Transforms& transforms, Finish finish, const Progress& progress)
{
    const Level before = level;
    const auto count = static_cast<double>(transforms.byId.size());
    double done = 0;
    changeEach(level.bodies, [&](const Body& body) -> std::optional<Body> {
        const Transform* transform = transforms.of(body.id);
        if (!transform)
            return std::nullopt;
        ++done;
        return transformedBody(body, *transform, finish, progress.part((done - 1) / count, done / count));
    });
    Extents extents(before);
    changeEach(level.instances, [&](const Instance& instance) {
        const Transform* transform = transforms.of(instance.id);
        return transform ? std::optional(transformedInstance(instance, *transform, extents)) : std::nullopt;
    });
    changeEach(level.joints, [&](const Joint& joint) { return transformedJoint(joint, before, level, transforms); });
    changeEach(level.images, [&](const Image& image) { return transformedImage(image, before, level, transforms); });
    changeEach(level.markers, [&](const Marker& marker) {
        const Transform* transform = transforms.of(marker.id);
        return transform ? std::optional(transformedMarker(marker, *transform)) : std::nullopt;
    });
}

} // namespace

double withoutRoundoff(double value)
{
    const double rounded = std::round(value * 1e6) / 1e6;
    return std::abs(rounded - value) <= 1e-14 * std::max(std::abs(value), 100.0) ? rounded + 0.0 : value;
}

Vec2 withoutRoundoff(Vec2 point)
{
    return {withoutRoundoff(point.x), withoutRoundoff(point.y)};
}

Vec2 Transform::ofVector(Vec2 vector) const
{
    const Vec2 local = turned(vector, -from.angle);
    return turned({local.x * factors.x, local.y * factors.y}, to.angle);
}

Vec2 Transform::ofPoint(Vec2 point) const
{
    return withoutRoundoff(to.position + ofVector(point - from.position));
}

double Transform::ofAngle(double angle) const
{
    if (mirrors())
        return withinOneTurn(to.angle + from.angle - angle);
    const double turn = to.angle - from.angle + (factors.x < 0 ? std::numbers::pi : 0);
    return turn == 0 ? angle : withinOneTurn(angle + turn);
}

void transformObjects(Level& level, const std::vector<Id>& ids, const Transform& transform, Finish finish,
                      const Progress& progress)
{
    if (transform.isRigid() && transform.from == transform.to)
        return;
    Transforms transforms;
    for (const Id& id : ids)
        transforms.byId.emplace(id, transform);
    applyTransforms(level, transforms, finish, progress);
}

void moveObjects(Level& level, const std::vector<std::pair<Id, Vec2>>& offsets)
{
    Transforms transforms;
    for (const auto& [id, offset] : offsets) {
        if (withoutRoundoff(offset) != Vec2())
            transforms.byId.emplace(id, Transform::move(offset));
    }
    applyTransforms(level, transforms, Finish::Final, {});
}

std::optional<Pose> poseOf(const Level& level, const Id& id)
{
    if (const auto body = level.bodies.find(id))
        return body->pose;
    if (const auto marker = level.markers.find(id))
        return marker->pose;
    if (const auto instance = level.instances.find(id))
        return instance->pose;
    const auto image = level.images.find(id);
    if (!image)
        return std::nullopt;
    const auto body = level.bodies.find(image->body);
    return body ? Pose{body->pose.toWorld(image->pose.position), body->pose.angle + image->pose.angle} : image->pose;
}

void placeObject(Level& level, const Id& id, const Pose& pose)
{
    const std::optional<Pose> old = poseOf(level, id);
    if (!old)
        return;
    const auto oldBody = level.bodies.find(id);
    transformObjects(level, {id}, {*old, {1, 1}, pose});
    level.bodies.change(id, [&](Body& body) {
        body.pose = pose;
        body.linearVelocity = oldBody->linearVelocity;
    });
    level.markers.change(id, [&](Marker& marker) { marker.pose = pose; });
    level.instances.change(id, [&](Instance& instance) { instance.pose = pose; });
    level.images.change(id, [&](Image& image) { image.pose = image.body.isEmpty() ? pose : image.pose; });
}

} // namespace kerf
