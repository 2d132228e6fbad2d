/** @import { Joint, Vec } from "./types.js" */
/** @import { Box2D, BodyId, JointId, Scratch, WorldId } from "./box2d3.js" */

const widestAngle = 0.99 * Math.PI;

/** @type {(joint: Joint) => string | undefined} */
export function lacks({ type, enableLimit, lowerLimit, upperLimit }) {
    if (type === "pulley" || type === "gear") return `Box2D 3 has no ${type} joint, so it is left out`;
    if (type === "motor") return "Box2D 3 pulls a motor joint to its offset with a spring, so it moves differently";
    if (type === "revolute" && enableLimit && Math.max(-lowerLimit, upperLimit) > widestAngle)
        return "Box2D 3 keeps a revolute joint's limits within half a turn";
    return undefined;
}

/**
 * Box2D 3's name for the type, and its settings. `frames` are the anchors and angles in A's and B's frames.
 * @param {Joint} joint
 * @param {(point: Vec) => Vec} toFrameA
 * @returns {{ kind: "Revolute" | "Prismatic" | "Distance" | "Weld" | "Wheel" | "Motor", settings: object, frames: [Vec, number][] } | undefined}
 */
function planFor(joint, toFrameA) {
    const {
        anchorA = [0, 0],
        anchorB = [0, 0],
        axis = [1, 0],
        referenceAngle = 0,
        frequency: hertz,
        dampingRatio,
    } = joint;
    const { enableLimit, lowerLimit, upperLimit, enableMotor, motorSpeed, maxForce, maxTorque } = joint;
    const drive = { enableLimit, enableMotor, motorSpeed };
    const slide = { ...drive, lowerTranslation: lowerLimit, upperTranslation: upperLimit };
    const slope = Math.atan2(axis[1], axis[0]);
    /** @type {(a: Vec, angleA: number) => [Vec, number][]} */
    const framesAt = (a, angleA) => [
        [a, angleA],
        [anchorB, angleA - referenceAngle],
    ];
    const frames = framesAt(anchorA, referenceAngle);
    switch (joint.type) {
        case "revolute": {
            const [lowerAngle, upperAngle] = [lowerLimit, upperLimit].map((a) =>
                Math.max(-widestAngle, Math.min(widestAngle, a)),
            );
            return {
                kind: "Revolute",
                frames,
                settings: { ...drive, lowerAngle, upperAngle, maxMotorTorque: maxTorque },
            };
        }
        case "prismatic":
            return {
                kind: "Prismatic",
                frames: framesAt(anchorA, slope),
                settings: { ...slide, maxMotorForce: maxForce },
            };
        case "wheel": {
            const settings = { ...slide, maxMotorTorque: maxTorque, enableSpring: hertz > 0, hertz, dampingRatio };
            return { kind: "Wheel", frames: framesAt(anchorA, slope), settings };
        }
        case "distance": {
            const limit = enableLimit ? { enableLimit, minLength: lowerLimit, maxLength: upperLimit } : {};
            const settings = {
                ...limit,
                length: joint.length,
                enableSpring: hertz > 0 || enableLimit,
                hertz,
                dampingRatio,
            };
            return { kind: "Distance", frames, settings };
        }
        case "weld":
            return { kind: "Weld", frames, settings: { angularHertz: hertz, angularDampingRatio: dampingRatio } };
        case "friction":
            return { kind: "Motor", frames, settings: { maxVelocityForce: maxForce, maxVelocityTorque: maxTorque } };
        case "motor": {
            // About as quick as closing that share of the gap in each of 60 steps a second.
            const quick = (joint.correctionFactor * 60) / Math.PI;
            const linear = { linearHertz: quick, linearDampingRatio: 1, maxSpringForce: maxForce };
            const angular = { angularHertz: quick, angularDampingRatio: 1, maxSpringTorque: maxTorque };
            return {
                kind: "Motor",
                frames: framesAt(joint.linearOffset, referenceAngle),
                settings: { ...linear, ...angular },
            };
        }
        case "mouse": {
            const settings = { linearHertz: hertz, linearDampingRatio: dampingRatio, maxSpringForce: maxForce };
            return { kind: "Motor", frames: framesAt(toFrameA(joint.target), 0), settings };
        }
        default:
            return undefined;
    }
}

/** @type {(scratch: Scratch, box2d: Box2D, world: WorldId, joint: Joint, a: BodyId, b: BodyId) => JointId | undefined} */
export function createJoint({ own, vec, read }, box2d, world, joint, a, b) {
    const plan = planFor(joint, (point) => read(box2d.b2Body_GetLocalPoint(a, vec(point))));
    if (!plan) return undefined;
    const def = Object.assign(own(box2d[`b2Default${plan.kind}JointDef`]()), plan.settings);
    const [localFrameA, localFrameB] = plan.frames.map(([anchor, angle]) =>
        Object.assign(own(new box2d.b2Transform()), { p: vec(anchor), q: rotation(own, box2d, angle) }),
    );
    Object.assign(def.base, {
        bodyIdA: a,
        bodyIdB: b,
        localFrameA,
        localFrameB,
        collideConnected: joint.collideConnected,
    });
    return box2d[`b2Create${plan.kind}Joint`](world, /** @type {never} */ (def));
}

/**
 * b2MakeRot only approximates the sine and the cosine.
 * @param {Scratch["own"]} own
 * @param {Box2D} box2d
 * @param {number} angle
 */
export const rotation = (own, box2d, angle) =>
    Object.assign(own(new box2d.b2Rot()), { c: Math.cos(angle), s: Math.sin(angle) });
