/** @import { JointSettings, Vec } from "../types.js" */
/** @import { Binding, Frame, Id, JointPlan } from "./box2d3_binding.js" */
import { minus, movedOffset } from "../geometry.js";

const widestAngle = 0.99 * Math.PI;

/** @type {(joint: JointSettings) => string | undefined} */
function lacks({ type, enableLimit, lowerLimit, upperLimit }) {
    if (type === "pulley" || type === "gear") return `Box2D 3 has no ${type} joint, so it is left out`;
    if (type === "revolute" && enableLimit && Math.max(-lowerLimit, upperLimit) > widestAngle)
        return "Box2D 3 keeps a revolute joint's limits within half a turn";
    return undefined;
}

/** @type {(joint: JointSettings, anchorA?: Vec, angleA?: number) => Frame[]} */
export const framesFor = (joint, anchorA = joint.anchorA, angleA = joint.referenceAngle) => [
    [anchorA, angleA],
    [joint.anchorB, angleA - joint.referenceAngle],
];

/** @type {(joint: JointSettings) => JointPlan | undefined} */
function sharedPlanFor(joint) {
    const { enableLimit, lowerLimit, upperLimit, enableMotor, motorSpeed, frequency: hertz, dampingRatio } = joint;
    const drive = { enableLimit, enableMotor, motorSpeed };
    const slide = { ...drive, lowerTranslation: lowerLimit, upperTranslation: upperLimit };
    const frames = framesFor(joint);
    const framesOnAxis = framesFor(joint, joint.anchorA, Math.atan2(joint.axis[1], joint.axis[0]));
    switch (joint.type) {
        case "revolute": {
            const [lowerAngle, upperAngle] = [lowerLimit, upperLimit].map((angle) =>
                Math.max(-widestAngle, Math.min(widestAngle, angle)),
            );
            const settings = { ...drive, lowerAngle, upperAngle, maxMotorTorque: joint.maxTorque };
            return { kind: "Revolute", frames, settings };
        }
        case "prismatic":
            return { kind: "Prismatic", frames: framesOnAxis, settings: { ...slide, maxMotorForce: joint.maxForce } };
        case "wheel": {
            const spring = { enableSpring: hertz > 0, hertz, dampingRatio };
            return {
                kind: "Wheel",
                frames: framesOnAxis,
                settings: { ...slide, ...spring, maxMotorTorque: joint.maxTorque },
            };
        }
        case "distance": {
            // Equal limits make a rod of that length, whatever the spring.
            if (enableLimit && lowerLimit === upperLimit)
                return { kind: "Distance", frames, settings: { length: upperLimit } };
            const limit = enableLimit && { enableLimit, minLength: lowerLimit, maxLength: upperLimit };
            const spring = { enableSpring: hertz > 0 || enableLimit, hertz, dampingRatio };
            return { kind: "Distance", frames, settings: { ...limit, ...spring, length: joint.length } };
        }
        case "weld":
            return { kind: "Weld", frames, settings: { angularHertz: hertz, angularDampingRatio: dampingRatio } };
        default:
            return undefined;
    }
}

/** For each member of a joint's definition: Kerf's name for it if it has one, and the getters that it may have. */
const members = {
    enableLimit: ["enableLimit", "IsLimitEnabled"],
    enableMotor: ["enableMotor", "IsMotorEnabled"],
    enableSpring: ["", "IsSpringEnabled"],
    motorSpeed: ["motorSpeed", "GetMotorSpeed"],
    maxMotorForce: ["maxForce", "GetMaxMotorForce"],
    maxMotorTorque: ["maxTorque", "GetMaxMotorTorque"],
    hertz: ["frequency", "GetSpringHertz", "GetHertz"],
    dampingRatio: ["dampingRatio", "GetSpringDampingRatio", "GetDampingRatio"],
    length: ["length", "GetLength"],
    minLength: ["lowerLimit", "GetMinLength"],
    maxLength: ["upperLimit", "GetMaxLength"],
    lowerLimit: ["lowerLimit", "GetLowerLimit"],
    upperLimit: ["upperLimit", "GetUpperLimit"],
    linearHertz: ["", "GetLinearHertz"],
    linearDampingRatio: ["", "GetLinearDampingRatio"],
    angularHertz: ["", "GetAngularHertz"],
    angularDampingRatio: ["", "GetAngularDampingRatio"],
    linearVelocity: ["", "GetLinearVelocity"],
    angularVelocity: ["", "GetAngularVelocity"],
    maxVelocityForce: ["maxForce", "GetMaxVelocityForce"],
    maxVelocityTorque: ["maxTorque", "GetMaxVelocityTorque"],
    maxSpringForce: ["", "GetMaxSpringForce"],
    maxSpringTorque: ["", "GetMaxSpringTorque"],
    linearOffset: ["linearOffset", "GetLinearOffset"],
    angularOffset: ["referenceAngle", "GetAngularOffset"],
    maxForce: ["maxForce", "GetMaxForce"],
    maxTorque: ["maxTorque", "GetMaxTorque"],
    correctionFactor: ["correctionFactor", "GetCorrectionFactor"],
    target: ["target", "GetTarget"],
};

/** @type {(binding: Binding, joint: Id, kind: string) => Record<string, any>} */
function membersOf({ b2, read }, joint, kind) {
    const found = Object.entries(members).flatMap(([key, [, ...names]]) => {
        const getter = names.map((name) => b2[`b2${kind}Joint_${name}`]).find(Boolean);
        const value = getter?.(joint);
        return getter ? [[key, typeof value === "object" ? read(value) : value]] : [];
    });
    return Object.fromEntries(found);
}

/** @type {(binding: Binding, joint: Id) => Partial<JointSettings>} */
function settingsOf(binding, joint) {
    const kind = binding.kindOfJoint(joint);
    const own = membersOf(binding, joint, kind);
    const named = Object.entries(members).flatMap(([key, [name]]) => (name && key in own ? [[name, own[key]]] : []));
    /** @type {Partial<JointSettings>} */
    const settings = Object.fromEntries(named);
    settings.collideConnected = binding.b2.b2Joint_GetCollideConnected(joint);
    if (kind === "Weld") return { ...settings, frequency: own.angularHertz, dampingRatio: own.angularDampingRatio };
    if (own.maxSpringForce > 0) return { ...settings, maxForce: own.maxSpringForce, maxTorque: own.maxSpringTorque };
    if (own.enableSpring === false) settings.frequency = 0;
    return kind === "Distance" && !own.enableSpring ? { ...settings, enableLimit: false } : settings;
}

/** @type {(binding: Binding, joint: Id, isEndA: boolean, heir: Id, offset: Vec) => Id | undefined} */
function moveJoint(binding, joint, isEndA, heir, offset) {
    const { b2 } = binding;
    const [kind, frames] = [binding.kindOfJoint(joint), binding.framesOf(joint)];
    if (!frames) return undefined;
    const { lowerLimit, upperLimit, ...settings } = membersOf(binding, joint, kind);
    if (kind === "Revolute") Object.assign(settings, { lowerAngle: lowerLimit, upperAngle: upperLimit });
    else if (lowerLimit !== undefined)
        Object.assign(settings, { lowerTranslation: lowerLimit, upperTranslation: upperLimit });
    if (settings.linearOffset)
        settings.linearOffset = movedOffset(settings.linearOffset, settings.angularOffset, isEndA, offset);
    const end = isEndA ? 0 : 1;
    frames[end] = [minus(frames[end][0], offset), frames[end][1]];
    const [a, b] = isEndA ? [heir, b2.b2Joint_GetBodyB(joint)] : [b2.b2Joint_GetBodyA(joint), heir];
    return binding.createJoint({ kind, frames, settings }, a, b, b2.b2Joint_GetCollideConnected(joint), joint);
}

/**
 * The part of an engine that deals in joints.
 * @param {Binding} binding
 */
export function box2d3Joints(binding) {
    const { b2 } = binding;
    return {
        lacks: (/** @type {JointSettings} */ settings) => lacks(settings) ?? binding.lacks(settings),
        /** @type {(settings: JointSettings, a: Id, b: Id) => Id | undefined} */
        createJoint(settings, a, b) {
            const plan = binding.planFor(settings, a) ?? sharedPlanFor(settings);
            return plan && binding.createJoint(plan, a, b, settings.collideConnected);
        },
        hasJoint: (/** @type {Id} */ joint) => b2.b2Joint_IsValid(joint),
        destroyJoint: (/** @type {Id} */ joint) => b2.b2DestroyJoint(joint, true),
        jointsOf: binding.jointsOf,
        endsOf(/** @type {Id} */ joint) {
            const [anchorA, anchorB] = binding.anchorsOf(joint);
            return { a: b2.b2Joint_GetBodyA(joint), b: b2.b2Joint_GetBodyB(joint), anchorA, anchorB };
        },
        coupledBy: () => [],
        settingsOf: (/** @type {Id} */ joint) => settingsOf(binding, joint),
        /** @type {(joint: Id, isEndA: boolean, heir: Id, offset: Vec) => Id | undefined} */
        moveJoint: (joint, isEndA, heir, offset) => moveJoint(binding, joint, isEndA, heir, offset),
    };
}
