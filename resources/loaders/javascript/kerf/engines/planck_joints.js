/** @import * as Planck from "planck" */
/** @import { JointSettings, Vec } from "../types.js" */
/** @import { JointEnds, JointForce } from "../engine.js" */
import { length, minus, movedOffset, times } from "../geometry.js";
import { fromPlanck, toPlanck } from "./planck_vectors.js";

/** @type {(planck: typeof Planck, joint: JointSettings, bodyA: Planck.Body, bodyB: Planck.Body, coupled: Planck.Joint[]) => Planck.Joint} */
function makeJoint(planck, joint, bodyA, bodyB, coupled) {
    const { collideConnected, referenceAngle, enableLimit, enableMotor, motorSpeed, maxForce, maxTorque, ratio } =
        joint;
    const { anchorA = [0, 0], anchorB = [0, 0], axis = [1, 0], lowerLimit, upperLimit } = joint;
    const ends = { bodyA, bodyB, collideConnected, localAnchorA: toPlanck(anchorA), localAnchorB: toPlanck(anchorB) };
    const spring = { frequencyHz: joint.frequency, dampingRatio: joint.dampingRatio };
    const motor = { enableMotor, motorSpeed, maxMotorTorque: maxTorque, maxMotorForce: maxForce };
    const localAxisA = toPlanck(times(axis, 1 / length(axis)));
    switch (joint.type) {
        case "revolute": {
            const limit = { enableLimit, lowerAngle: lowerLimit, upperAngle: upperLimit };
            return new planck.RevoluteJoint({ ...ends, ...motor, ...limit, referenceAngle });
        }
        case "prismatic": {
            const limit = { enableLimit, lowerTranslation: lowerLimit, upperTranslation: upperLimit };
            return new planck.PrismaticJoint({ ...ends, ...motor, ...limit, localAxisA, referenceAngle });
        }
        case "distance":
            if (enableLimit && joint.frequency === 0 && lowerLimit < upperLimit)
                return new planck.RopeJoint({ ...ends, maxLength: upperLimit });
            // Equal limits make a rod of that length, whatever the spring.
            if (enableLimit && lowerLimit === upperLimit)
                return new planck.DistanceJoint({ ...ends, length: upperLimit });
            return new planck.DistanceJoint({ ...ends, ...spring, length: joint.length });
        case "weld":
            return new planck.WeldJoint({ ...ends, ...spring, referenceAngle });
        case "wheel":
            return new planck.WheelJoint({ ...ends, ...motor, ...spring, localAxisA });
        case "friction":
            return new planck.FrictionJoint({ ...ends, maxForce, maxTorque });
        case "motor": {
            const offsets = { linearOffset: toPlanck(joint.linearOffset), angularOffset: referenceAngle };
            return new planck.MotorJoint({
                ...ends,
                ...offsets,
                maxForce,
                maxTorque,
                correctionFactor: joint.correctionFactor,
            });
        }
        case "pulley": {
            const ground = {
                groundAnchorA: toPlanck(joint.groundAnchorA),
                groundAnchorB: toPlanck(joint.groundAnchorB),
            };
            // These anchors are only defaults for the keys above, but planck reads them in any case.
            const anchors = {
                anchorA: bodyA.getWorldPoint(ends.localAnchorA),
                anchorB: bodyB.getWorldPoint(ends.localAnchorB),
            };
            return new planck.PulleyJoint({
                ...ends,
                ...ground,
                ...anchors,
                lengthA: joint.lengthA,
                lengthB: joint.lengthB,
                ratio,
            });
        }
        case "gear": {
            const [joint1, joint2] = /** @type {Planck.RevoluteJoint[]} */ (coupled);
            return new planck.GearJoint({
                ...ends,
                bodyA: joint1.getBodyB(),
                bodyB: joint2.getBodyB(),
                joint1,
                joint2,
                ratio,
            });
        }
        case "mouse": {
            // The first target is the anchor.
            const mouse = new planck.MouseJoint({
                ...ends,
                ...spring,
                maxForce,
                target: bodyB.getWorldPoint(ends.localAnchorB),
            });
            mouse.setTarget(toPlanck(joint.target));
            return mouse;
        }
    }
}

/** @type {(joint: JointSettings) => string | undefined} */
function lacks({ type, enableLimit, frequency, lowerLimit, upperLimit }) {
    if (type === "friction") return "planck.js applies a friction joint's force one step late";
    if (type === "wheel" && enableLimit) return "planck.js has no limit on a wheel joint";
    if (type === "distance" && enableLimit && lowerLimit < upperLimit && (frequency > 0 || lowerLimit > 0))
        return "planck.js has neither a lower limit on a rope nor a limit on a spring";
    return undefined;
}

/** The getter of each setting, which only some types of joint have. */
const getters = [
    ["enableLimit", "isLimitEnabled"],
    ["lowerLimit", "getLowerLimit"],
    ["upperLimit", "getUpperLimit"],
    ["upperLimit", "getMaxLength"],
    ["enableMotor", "isMotorEnabled"],
    ["motorSpeed", "getMotorSpeed"],
    ["maxForce", "getMaxForce"],
    ["maxForce", "getMaxMotorForce"],
    ["maxTorque", "getMaxTorque"],
    ["maxTorque", "getMaxMotorTorque"],
    ["length", "getLength"],
    ["frequency", "getFrequency"],
    ["frequency", "getSpringFrequencyHz"],
    ["dampingRatio", "getDampingRatio"],
    ["dampingRatio", "getSpringDampingRatio"],
    ["referenceAngle", "getReferenceAngle"],
    ["referenceAngle", "getAngularOffset"],
    ["linearOffset", "getLinearOffset"],
    ["correctionFactor", "getCorrectionFactor"],
    ["axis", "getLocalAxisA"],
    ["groundAnchorA", "getGroundAnchorA"],
    ["groundAnchorB", "getGroundAnchorB"],
    ["lengthA", "getLengthA"],
    ["lengthB", "getLengthB"],
    ["ratio", "getRatio"],
    ["target", "getTarget"],
];

/** @type {(joint: any) => Partial<JointSettings>} */
function settingsOf(joint) {
    const values = getters.filter(([, getter]) => joint[getter]).map(([key, getter]) => [key, joint[getter]()]);
    const plain = values.map(([key, value]) => [key, typeof value === "object" ? fromPlanck(value) : value]);
    const rod = joint.getType() === "distance-joint" && joint.getFrequency() === 0 && { enableLimit: false };
    return { ...Object.fromEntries(plain), ...rod, collideConnected: joint.getCollideConnected() };
}

/** @type {(joint: Planck.Joint) => JointEnds<Planck.Body>} */
function endsOf(joint) {
    const [a, b] = [joint.getBodyA(), joint.getBodyB()];
    const anchored = /** @type {Partial<Planck.RevoluteJoint>} */ (joint);
    const anchorA = fromPlanck(anchored.getLocalAnchorA?.() ?? a.getLocalPoint(joint.getAnchorA()));
    return { a, b, anchorA, anchorB: fromPlanck(anchored.getLocalAnchorB?.() ?? b.getLocalPoint(joint.getAnchorB())) };
}

/** @type {(joint: Planck.Joint) => JointSettings} */
function allSettingsOf(joint) {
    const type = joint.getType().replace("-joint", "");
    const kind = type === "rope" ? { type: "distance", enableLimit: true, lowerLimit: 0, frequency: 0 } : { type };
    return /** @type {JointSettings} */ ({ ...settingsOf(joint), ...endsOf(joint), ...kind });
}

/** @type {(joint: Planck.Joint, seconds: number) => JointForce<Planck.Body, Planck.Joint>} */
export function forceOf(joint, seconds) {
    const forceB = fromPlanck(joint.getReactionForce(1 / seconds));
    const forceA = times(forceB, joint.getType() === "mouse-joint" ? 0 : -1);
    const force = { joint, ...endsOf(joint), forceA, forceB, torque: joint.getReactionTorque(1 / seconds) };
    if (joint.getType() !== "pulley-joint") return force;
    // planck.js gives the rope's tension on side A along the rope of side B.
    const pulley = /** @type {Planck.PulleyJoint} */ (joint);
    /** @type {(wheel: Planck.Vec2, anchor: Planck.Vec2, share: number) => Vec} */
    const pull = (wheel, anchor, share) => {
        const rope = minus(fromPlanck(wheel), fromPlanck(anchor));
        return times(rope, (share * length(forceB)) / (length(rope) || 1));
    };
    return {
        ...force,
        forceA: pull(pulley.getGroundAnchorA(), pulley.getAnchorA(), 1),
        forceB: pull(pulley.getGroundAnchorB(), pulley.getAnchorB(), pulley.getRatio()),
    };
}

/** @type {(body: Planck.Body) => Planck.Joint[]} */
function jointsOf(body) {
    const joints = [];
    for (let edge = body.getJointList(); edge; edge = edge.next) if (edge.joint) joints.push(edge.joint);
    return joints;
}

/**
 * The part of an engine that deals in joints.
 * @param {typeof Planck} planck
 * @param {Planck.World} world
 */
export function planckJoints(planck, world) {
    /** @type {(settings: JointSettings, a: Planck.Body, b: Planck.Body, coupled: Planck.Joint[], model?: Planck.Joint) => Planck.Joint | undefined} */
    const createJoint = (settings, a, b, coupled, model) => {
        const joint = world.createJoint(makeJoint(planck, settings, a, b, coupled)) ?? undefined;
        if (model) joint?.setUserData(model.getUserData());
        return joint;
    };
    return {
        lacks,
        createJoint,
        jointsOf,
        endsOf,
        settingsOf,
        hasJoint: (/** @type {Planck.Joint} */ joint) => jointsOf(joint.getBodyB()).includes(joint),
        destroyJoint: (/** @type {Planck.Joint} */ joint) => world.destroyJoint(joint),
        coupledBy(/** @type {Planck.Joint} */ joint) {
            const gear = /** @type {Planck.GearJoint} */ (joint);
            return joint.getType() === "gear-joint" ? [gear.getJoint1(), gear.getJoint2()] : [];
        },
        /** @type {(joint: Planck.Joint, isEndA: boolean, heir: Planck.Body, offset: Vec) => Planck.Joint | undefined} */
        moveJoint(joint, isEndA, heir, offset) {
            const settings = allSettingsOf(joint);
            const anchor = isEndA ? "anchorA" : "anchorB";
            settings[anchor] = minus(settings[anchor], offset);
            if (settings.type === "motor")
                settings.linearOffset = movedOffset(settings.linearOffset, settings.referenceAngle, isEndA, offset);
            return createJoint(settings, isEndA ? heir : joint.getBodyA(), isEndA ? joint.getBodyB() : heir, [], joint);
        },
        /** @type {(gear: Planck.Joint, coupled: Planck.Joint[]) => Planck.Joint | undefined} */
        moveGear(gear, coupled) {
            const [a, b] = coupled.map((joint) => joint.getBodyB());
            return a.isDynamic() && b.isDynamic() ? createJoint(allSettingsOf(gear), a, b, coupled, gear) : undefined;
        },
    };
}
