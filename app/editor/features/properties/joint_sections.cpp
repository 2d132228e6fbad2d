#include "document/object_names.h"
#include "sections.h"

#include <kerf/level/instance_parts.h>
#include <kerf/level/joints.h>

namespace kerf {
namespace {

using enum JointType;

Form::Condition allAre(const Values<Joint>& joints, const std::function<bool(JointType)>& test)
{
    return [joints, test] { return joints.all([&](const Joint& joint) { return test(joint.type); }); };
}

Form::Condition allAreOf(const Values<Joint>& joints, const std::vector<JointType>& types)
{
    return allAre(joints, [types](JointType type) { return std::ranges::count(types, type) > 0; });
}

Form::Condition isOnForSome(const Values<bool>& flags)
{
    return [flags] { return flags.shared().value_or(true); };
}

void addEnds(Form& form, const SelectedObjects& subject)
{
    const Values<Joint> joints = subject.joints();
    const auto isGear = allAreOf(joints, {Gear});
    const auto addEnd = [&](const QString& id, const QString& label, Id Joint::*end, Referable referable) {
        const bool isBody = referable == Referable::BodiesAndParts;
        const auto keyOf = [end, isBody, &subject](const Joint& joint) {
            if (!isBody)
                return (joint.*end).text;
            const auto held = heldBody(subject.level(), joint, end);
            return held ? held->id.text : flatIdOf(joint, end).text;
        };
        const auto ends =
            joints.derived<std::string>(keyOf, [end, isBody, &subject](Joint& joint, const std::string& key) {
                (isBody ? reattach : couple)(subject.level(), joint, end, {key});
            });
        form.add(label, referenceField(form.spec(id, label), ends, referable, false))
            .when(isBody ? allAre(joints, [](JointType type) { return type != Gear; }) : isGear);
    };
    addEnd("bodyA", Sections::tr("Body A"), &Joint::bodyA, Referable::BodiesAndParts);
    addEnd("bodyB", Sections::tr("Body B"), &Joint::bodyB, Referable::BodiesAndParts);
    addEnd("joint1", Sections::tr("Joint 1"), &Joint::joint1, Referable::GearJoints);
    addEnd("joint2", Sections::tr("Joint 2"), &Joint::joint2, Referable::GearJoints);
}

void addType(Form& form, const SelectedObjects& subject)
{
    const auto keyOf = [](JointType type) { return std::to_string(static_cast<int>(type)); };
    const auto types = subject.joints().derived<std::string>(
        [keyOf](const Joint& joint) { return keyOf(joint.type); },
        [&subject](Joint& joint, const std::string& key) {
            changeJointType(subject.level(), joint, static_cast<JointType>(std::stoi(key)));
        });
    form.choice("type", Sections::tr("Type"), types, [keyOf] {
        std::vector<Option> options;
        for (const JointType type : {Revolute, Prismatic, Distance, Weld, Wheel, Friction, Motor, Pulley, Gear, Mouse})
            options.push_back({keyOf(type), nameOf(type)});
        return options;
    });
}

void addAnchors(Sections& sections, const Values<Joint>& joints)
{
    Form& form =
        sections.add("anchors", Sections::tr("Anchors"), allAre(joints, [](JointType type) { return type != Gear; }));
    const NumberFormat place{limits::coordinate, "m"};
    const NumberFormat span{limits::length, "m"};
    const auto isPulley = allAreOf(joints, {Pulley});
    form.point("anchorA", Sections::tr("Anchor A"), joints[&Joint::anchorA], place)
        .when(allAreOf(joints, {Revolute, Prismatic, Distance, Weld, Wheel, Friction, Pulley}))
        .tip(Sections::tr("In the frame of body A."));
    form.point("anchorB", Sections::tr("Anchor B"), joints[&Joint::anchorB], place)
        .when(allAre(joints, [](JointType type) { return type != Motor && type != Gear; }))
        .tip(Sections::tr("In the frame of body B."));
    const auto directions =
        joints.derived<double>([](const Joint& joint) { return std::atan2(joint.axis.y, joint.axis.x); },
                               [](Joint& joint, const double& angle) {
                                   joint.axis = rotated({1, 0}, angle);
                               });
    form.number("axis", Sections::tr("Axis"), directions, NumberFormat::degrees())
        .when(allAre(joints, hasAxis))
        .tip(Sections::tr("In the frame of body A."));
    form.number("referenceAngle", Sections::tr("Rest angle"), joints[&Joint::referenceAngle], NumberFormat::degrees())
        .when(allAreOf(joints, {Revolute, Prismatic, Weld, Motor}))
        .tip(Sections::tr("The angle of body B less that of body A while the joint is at rest."));
    form.point("linearOffset", Sections::tr("Offset"), joints[&Joint::linearOffset], place)
        .when(allAreOf(joints, {Motor}));
    form.point("target", Sections::tr("Target"), joints[&Joint::target], place).when(allAreOf(joints, {Mouse}));
    form.point("groundAnchorA", Sections::tr("Pulley A"), joints[&Joint::groundAnchorA], place).when(isPulley);
    form.point("groundAnchorB", Sections::tr("Pulley B"), joints[&Joint::groundAnchorB], place).when(isPulley);
    form.number("lengthA", Sections::tr("Length A"), joints[&Joint::lengthA], span).when(isPulley);
    form.number("lengthB", Sections::tr("Length B"), joints[&Joint::lengthB], span).when(isPulley);
}

std::pair<Form::Row&, Form::Row&> addStrength(Form& form, const Values<Joint>& joints)
{
    return {
        form.number("maxForce", Sections::tr("Max force"), joints[&Joint::maxForce], {limits::effort, "N", 10}),
        form.number("maxTorque", Sections::tr("Max torque"), joints[&Joint::maxTorque], {limits::effort, "N·m", 10})};
}

void addLimit(Sections& sections, const Values<Joint>& joints)
{
    Form& form = sections.add("limit", Sections::tr("Limit"), allAre(joints, hasLimit));
    form.flag("enabled", Sections::tr("Use limit"), joints[&Joint::enableLimit]);
    const auto lower = joints.derived<double>([](const Joint& joint) { return joint.lowerLimit; }, setLowerLimit);
    const auto upper = joints.derived<double>([](const Joint& joint) { return joint.upperLimit; }, setUpperLimit);
    const auto addRange = [&](const QString& id, const NumberFormat& format, const std::vector<JointType>& types) {
        for (Form::Row* row : {&form.number("lower" + id, Sections::tr("Lower limit"), lower, format),
                               &form.number("upper" + id, Sections::tr("Upper limit"), upper, format)})
            row->when(allAreOf(joints, types)).enabledWhen(isOnForSome(joints[&Joint::enableLimit]));
    };
    addRange("Angle", NumberFormat::degrees(), {Revolute});
    addRange("Travel", {limits::coordinate, "m"}, {Prismatic, Wheel});
    addRange("Length", {{0, limits::coordinate.max}, "m"}, {Distance});
}

void addMotor(Sections& sections, const Values<Joint>& joints)
{
    Form& form = sections.add("motor", Sections::tr("Motor"), allAre(joints, hasMotor));
    const auto isOn = isOnForSome(joints[&Joint::enableMotor]);
    const auto turns = allAreOf(joints, {Revolute, Wheel});
    const auto slides = allAreOf(joints, {Prismatic});
    form.flag("enabled", Sections::tr("Use motor"), joints[&Joint::enableMotor]);
    form.number("spin", Sections::tr("Speed"), joints[&Joint::motorSpeed], NumberFormat::degrees("°/s"))
        .when(turns)
        .enabledWhen(isOn)
        .tip(Sections::tr("A negative speed turns clockwise, which drives a cart to the right."));
    form.number("speed", Sections::tr("Speed"), joints[&Joint::motorSpeed], {.unit = "m/s"})
        .when(slides)
        .enabledWhen(isOn);
    const auto [force, torque] = addStrength(form, joints);
    force.when(slides).enabledWhen(isOn);
    torque.when(turns).enabledWhen(isOn);
}

} // namespace

void addJointSections(Sections& sections)
{
    const SelectedObjects& subject = sections.subject();
    const Values<Joint> joints = subject.joints();
    Form& form = sections.addFor<Joint>("joint", Sections::tr("Joint"));
    addType(form, subject);
    addEnds(form, subject);
    form.flag("collide", Sections::tr("Bodies collide"), joints[&Joint::collideConnected]);
    form.number("length", Sections::tr("Length"), joints[&Joint::length], {limits::length, "m"})
        .when(allAreOf(joints, {Distance}));
    form.number("pulleyRatio", Sections::tr("Ratio"), joints[&Joint::ratio], {{0.001, limits::signedValue.max}})
        .when(allAreOf(joints, {Pulley}));
    form.number("gearRatio", Sections::tr("Ratio"), joints[&Joint::ratio], {}).when(allAreOf(joints, {Gear}));
    const auto [force, torque] = addStrength(form, joints);
    force.when(allAreOf(joints, {Friction, Motor, Mouse}));
    torque.when(allAreOf(joints, {Friction, Motor}));
    form.number("correction", Sections::tr("Correction"), joints[&Joint::correctionFactor], {limits::share})
        .when(allAreOf(joints, {Motor}));
    form.optionalNumber("breakForce", Sections::tr("Breaking force"), joints[&Joint::breakForce],
                        {limits::effort, "N", 100}, Sections::tr("No limit"));
    form.optionalNumber("breakTorque", Sections::tr("Breaking torque"), joints[&Joint::breakTorque],
                        {limits::effort, "N·m", 100}, Sections::tr("No limit"));

    addLimit(sections, joints);
    addMotor(sections, joints);
    Form& spring = sections.add("spring", Sections::tr("Spring"), allAre(joints, hasSpring));
    spring.number("frequency", Sections::tr("Frequency"), joints[&Joint::frequency], {limits::coefficient, "Hz", 0.5})
        .tip(Sections::tr("Higher is stiffer. Zero is no spring."));
    spring.number("damping", Sections::tr("Damping ratio"), joints[&Joint::dampingRatio], {limits::coefficient})
        .tip(Sections::tr("At 0 it swings on, and at 1 it settles without a swing."));
    addAnchors(sections, joints);
}

} // namespace kerf
