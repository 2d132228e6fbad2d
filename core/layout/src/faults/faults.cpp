#include <kerf/layout/faults.h>
#include <kerf/layout/schema.h>

#include <kerf/layout/fault_causes.h>

namespace kerf {
namespace {

Message label(const Tags& object, size_t index)
{
    return Message::verbatim(object.name.empty() ? std::to_string(index) : '"' + object.name + '"');
}

Message poseFault(Pose pose)
{
    return firstOutOfRange([&](Fields& fields) { describePose(fields, pose, Spelling::Full); });
}

Message imageFault(const Layout& layout, const LayoutImage& image)
{
    if (image.body != -1 && !isIndexInto(layout.bodies, image.body))
        return Message::tr("there is no body %1").arg(image.body);
    Sprite sprite = static_cast<const Sprite&>(image);
    return firstOutOfRange([&](Fields& fields) { describeSprite(fields, sprite, Spelling::Full); });
}

// Box2D keeps a body's joints in a list, which is walked for each of them. The joints must be sound.
void limitJoints(const Layout& layout, std::vector<LayoutFault>& faults)
{
    std::vector<size_t> counts(layout.bodies.size());
    for (const LayoutJoint& joint : layout.joints) {
        const bool isGear = joint.type == JointType::Gear;
        for (const int body : {isGear ? layout.joints[joint.joint1].bodyB : joint.bodyA,
                               isGear ? layout.joints[joint.joint2].bodyB : joint.bodyB}) {
            if (++counts[body] == limits::jointsOfBody + 1) {
                const Message cause = Message::tr("it has more than %1 joints").arg(limits::jointsOfBody);
                faults.push_back({cause.at(bodyPlace(layout.bodies[body], body)), layout.bodies[body].id});
            }
        }
    }
}

} // namespace

Message bodyPlace(const LayoutBody& body, size_t index)
{
    return Message::tr("body %1").arg(label(body, index));
}

std::vector<LayoutFault> findFaults(const Layout& layout)
{
    std::vector<LayoutFault> faults;
    Vec2 gravity = layout.gravity;
    if (Message cause = firstOutOfRange([&](Fields& fields) { fields.point("gravity", gravity, {}); });
        !cause.isEmpty())
        faults.push_back({std::move(cause), {}});

    for (size_t index = 0; index < layout.bodies.size(); ++index) {
        const LayoutBody& body = layout.bodies[index];
        if (const Message cause = bodyFault(body); !cause.isEmpty())
            faults.push_back({cause.at(bodyPlace(body, index)), body.id});
    }
    const auto checkEach = [&](const auto& objects, const Message& place, const auto& check) {
        for (size_t index = 0; index < objects.size(); ++index) {
            if (const Message cause = check(index); !cause.isEmpty())
                faults.push_back({cause.at(place.arg(label(objects[index], index))), objects[index].id});
        }
    };
    checkEach(layout.joints, Message::tr("joint %1"), [&](size_t i) { return jointFault(layout, i); });
    checkEach(layout.images, Message::tr("image %1"), [&](size_t i) { return imageFault(layout, layout.images[i]); });
    checkEach(layout.markers, Message::tr("marker %1"), [&](size_t i) { return poseFault(layout.markers[i].pose); });
    checkEach(layout.instances, Message::tr("instance %1"),
              [&](size_t i) { return poseFault(layout.instances[i].pose); });
    if (faults.empty())
        limitJoints(layout, faults);
    return faults;
}

} // namespace kerf
