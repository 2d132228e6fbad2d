/** @import { Vec } from "../types.js" */
/** @import { Contact, Motion, Velocity } from "../engine.js" */
/** @import { Binding, Id } from "./box2d3_binding.js" */
import { cross, dot, minus, plus, rotated, times } from "../geometry.js";

/** @type {(binding: Binding, body: Id) => Motion} */
export function motionOf(binding, body) {
    const { b2, read } = binding;
    const type = binding.typeOf(body);
    return {
        type,
        awake: b2.b2Body_IsAwake(body),
        position: read(b2.b2Body_GetPosition(body)),
        angle: binding.angleOf(body),
        linearVelocity: read(b2.b2Body_GetLinearVelocity(body)),
        angularVelocity: b2.b2Body_GetAngularVelocity(body),
        gravityScale: b2.b2Body_GetGravityScale(body),
        mass: type === "dynamic" ? b2.b2Body_GetMass(body) : 0,
        center: read(b2.b2Body_GetLocalCenterOfMass(body)),
        inertia: type === "dynamic" ? binding.inertiaOf(body) : 0,
    };
}

// A slower approach is a load, which is the same in each sub-step.
const slowestBlow = 0.2;
const fittingRounds = 12;

/** @type {(point: { normalImpulse: number, approachSpeed: number }) => boolean} */
export const isBlow = (point) => point.normalImpulse > 0 && point.approachSpeed > slowestBlow;

/**
 * The change in a body's velocity that its contacts' impulses do not explain yet.
 * @typedef {{ linear: Vec, angular: number, motion: Motion, perMass: number, perInertia: number }} Shortfall
 */

/** @type {(binding: Binding, body: Id, before: Velocity | undefined, fall: Vec) => Shortfall} */
function shortfallOf(binding, body, before, fall) {
    const motion = motionOf(binding, body);
    // What joints added is not known, so such a body tells nothing.
    const tells = motion.mass > 0 && binding.b2.b2Body_GetJointCount(body) === 0;
    const unhindered = plus(before?.linearVelocity ?? [0, 0], times(fall, motion.gravityScale));
    return {
        linear: tells ? minus(motion.linearVelocity, unhindered) : [0, 0],
        angular: tells ? motion.angularVelocity - (before?.angularVelocity ?? 0) : 0,
        motion,
        perMass: tells ? 1 / motion.mass : 0,
        perInertia: tells && motion.inertia > 0 ? 1 / motion.inertia : 0,
    };
}

/**
 * One impulse of a contact: along `direction` on the second body, and against it on the first.
 * @param {Shortfall[]} bodies
 * @param {Vec[]} points In each body's frame.
 * @param {Vec} direction
 */
function pushOf(bodies, points, direction) {
    const ends = bodies.map((body, side) => {
        const along = times(direction, side === 0 ? -1 : 1);
        return {
            body,
            along,
            lever: cross(rotated(minus(points[side], body.motion.center), body.motion.angle), along),
        };
    });
    const give = ends.reduce((sum, { body, lever }) => sum + body.perMass + body.perInertia * lever ** 2, 0);
    return {
        missing: () =>
            ends.reduce((sum, { body, along, lever }) => sum + dot(body.linear, along) + body.angular * lever, 0) /
                give || 0,
        explain(/** @type {number} */ impulse) {
            for (const { body, along, lever } of ends) {
                body.linear = minus(body.linear, times(along, impulse * body.perMass));
                body.angular -= impulse * lever * body.perInertia;
            }
        },
    };
}

/**
 * In a step with a blow, fits the contacts' impulses to the change in each body's velocity. `fall` is gravity's share.
 * @type {(binding: Binding, contacts: Contact<Id>[], before: (body: Id) => Velocity | undefined, fall: Vec) => void}
 */
export function completeImpulses(binding, contacts, before, fall) {
    if (!contacts.some(({ points }) => points.some(isBlow))) return;
    /** @type {Map<number, Shortfall>} */
    const shortfalls = new Map();
    const rows = contacts.flatMap(({ a, b, normal, points }) => {
        const bodies = [a, b].map((body) => {
            const shortfall = shortfalls.get(binding.keyOf(body)) ?? shortfallOf(binding, body, before(body), fall);
            shortfalls.set(binding.keyOf(body), shortfall);
            return shortfall;
        });
        return points
            .filter((point) => point.normalImpulse > 0)
            .map((point) => ({
                point,
                press: pushOf(bodies, [point.onA, point.onB], normal),
                rub: pushOf(bodies, [point.onA, point.onB], [normal[1], -normal[0]]),
            }));
    });
    for (const { point, press, rub } of rows) {
        press.explain(point.normalImpulse);
        rub.explain(point.tangentImpulse);
    }
    for (let round = 0; round < fittingRounds; ++round) {
        for (const { point, press, rub } of rows) {
            const normalImpulse = Math.max(point.normalImpulse + press.missing(), 0);
            press.explain(normalImpulse - point.normalImpulse);
            const tangentImpulse = Math.max(
                -normalImpulse,
                Math.min(point.tangentImpulse + rub.missing(), normalImpulse),
            );
            rub.explain(tangentImpulse - point.tangentImpulse);
            Object.assign(point, { normalImpulse, tangentImpulse });
        }
    }
}
