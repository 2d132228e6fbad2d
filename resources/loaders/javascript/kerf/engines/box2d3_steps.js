/** @import { Box2d3Options } from "../index.js" */
/** @import { Vec } from "../types.js" */
/** @import { Contact, JointForce, Seams, Solved, Velocity } from "../engine.js" */
/** @import { Binding, Id, Manifold, Meeting } from "./box2d3_binding.js" */
import { dot, minus, plus, rotated, times, toLocal } from "../geometry.js";
import { completeImpulses, isBlow } from "./box2d3_motion.js";

/** @typedef {Velocity & { angle: number }} Start How a body moved and stood at the start of the step. */

/** Steps a world of Box2D 3, which tells of its contacts only afterward and has no list of its bodies. */
export class Box2d3Stepper {
    #binding;
    #world;
    #options;
    /** Those of the last step. */
    #subSteps;
    /** @type {Map<number, Id>} Kerf's bodies, and those of the game's that have been seen to move. */
    #followed = new Map();
    /** @type {Set<string>} The pairs of shapes that pressed on each other in the last step. */
    #bearing = new Set();
    /** @type {Seams<Id> | undefined} */
    #seams;

    /**
     * @param {Binding} binding
     * @param {object} world
     * @param {Box2d3Options} options
     */
    constructor(binding, world, { subSteps = 4, preciseSubSteps = subSteps, preSolve }) {
        this.#binding = binding;
        this.#world = world;
        this.#options = { subSteps, preciseSubSteps };
        this.#subSteps = subSteps;
        if (preSolve === false) return;
        binding.setPreSolve(
            (a, b, meeting, values) => !this.#isOnSeam(a, b, meeting) && (preSolve?.(...values) ?? true),
        );
    }

    /** @param {Id} body */
    follow(body) {
        this.#followed.set(this.#binding.keyOf(body), body);
        return body;
    }

    /**
     * @param {number} seconds
     * @param {boolean} isPrecise
     * @param {Seams<Id> | undefined} seams
     * @returns {Solved<Id, Id>}
     */
    step(seconds, isPrecise, seams) {
        const { b2, keyOf } = this.#binding;
        const starts = this.#starts(Boolean(seams));
        this.#seams = seams;
        this.#advance(seconds, isPrecise);
        this.#seams = undefined;
        if (!seams) return { moving: [], contacts: [], forces: [] };

        const moved = new Map([...starts.keys()].map((key) => [key, /** @type {Id} */ (this.#followed.get(key))]));
        for (const body of this.#binding.movedBodies(starts.size)) moved.set(keyOf(body), body);
        const contacts = this.#contactsOf(moved, starts, seconds);
        const moving = [];
        for (const [key, body] of moved) {
            const before = starts.get(key) ?? (this.#followed.has(key) ? undefined : this.#rewound(body, contacts));
            if (before) moving.push({ body, before });
            this.#followed.set(key, body);
        }
        if (this.#binding.missesImpulses) {
            const befores = new Map(moving.map(({ body, before }) => [keyOf(body), before]));
            const fall = times(this.#binding.read(b2.b2World_GetGravity(this.#world)), seconds);
            completeImpulses(this.#binding, contacts, (body) => befores.get(keyOf(body)), fall);
        }
        return { moving, contacts, forces: this.#forcesOn(moved) };
    }

    /**
     * @param {number} seconds
     * @param {boolean} isPrecise
     */
    #advance(seconds, isPrecise) {
        const { b2 } = this.#binding;
        const subSteps = Math.max(this.#options.subSteps, isPrecise ? this.#options.preciseSubSteps : 0);
        // The impulses of a longer sub-step would kick all that is at rest.
        const startsCold = subSteps > this.#subSteps && (b2.b2World_IsWarmStartingEnabled?.(this.#world) ?? true);
        this.#subSteps = subSteps;
        if (startsCold) b2.b2World_EnableWarmStarting(this.#world, false);
        b2.b2World_Step(this.#world, seconds, subSteps);
        if (startsCold) b2.b2World_EnableWarmStarting(this.#world, true);
    }

    /** @param {boolean} areWanted */
    #starts(areWanted) {
        const { b2, read } = this.#binding;
        /** @type {Map<number, Start>} */
        const starts = new Map();
        for (const [key, body] of this.#followed) {
            if (!b2.b2Body_IsValid(body)) this.#followed.delete(key);
            else if (areWanted && b2.b2Body_IsAwake(body)) {
                starts.set(key, {
                    linearVelocity: read(b2.b2Body_GetLinearVelocity(body)),
                    angularVelocity: b2.b2Body_GetAngularVelocity(body),
                    angle: this.#binding.angleOf(body),
                });
            }
        }
        return starts;
    }

    /**
     * The velocity of a body that the game made just before this step, had nothing touched it.
     * @param {Id} body
     * @param {Contact<Id>[]} contacts
     * @returns {Velocity}
     */
    #rewound(body, contacts) {
        const { b2, read, keyOf } = this.#binding;
        const mass = b2.b2Body_GetMass(body) || Infinity;
        let linearVelocity = read(b2.b2Body_GetLinearVelocity(body));
        for (const { a, b, normal, points } of contacts) {
            const side = Number(keyOf(a) === keyOf(body)) - Number(keyOf(b) === keyOf(body));
            for (const point of side === 0 ? [] : points)
                linearVelocity = plus(linearVelocity, times(normal, (side * point.normalImpulse) / mass));
        }
        return { linearVelocity, angularVelocity: b2.b2Body_GetAngularVelocity(body) };
    }

    /**
     * @param {Map<number, Id>} moved
     * @param {Map<number, Start>} starts
     * @param {number} seconds
     */
    #contactsOf(moved, starts, seconds) {
        const binding = this.#binding;
        const { b2, keyOf } = binding;
        /** @type {Map<number, (anchor: Vec) => Vec>} */
        const frames = new Map();
        const frameOf = (/** @type {Id} */ body) => {
            const key = keyOf(body);
            let frame = frames.get(key);
            if (frame) return frame;
            const center = binding.read(b2.b2Body_GetLocalCenterOfMass(body));
            const angle =
                starts.get(key)?.angle ?? binding.angleOf(body) - b2.b2Body_GetAngularVelocity(body) * seconds;
            frames.set(key, (frame = (anchor) => plus(center, rotated(anchor, -angle))));
            return frame;
        };
        /** @type {Contact<Id>[]} */
        const contacts = [];
        const done = new Set();
        // phaser-box2d may have several contacts between the same two shapes, so a pair of those does not name one.
        /** @type {(a: Id, b: Id) => boolean} */
        const isNew = (a, b) => [a, b].every((shape) => !done.has(keyOf(b2.b2Shape_GetBody(shape))));
        const found = [...moved].flatMap(([key, body]) => {
            const own = binding.contactsOf(body, this.#subSteps, isNew);
            done.add(key);
            return own;
        });
        // The sums also hold what pushes overlapping bodies apart, which is no load. So they serve only for a blow.
        const hasBlow = found.some(({ manifold }) => manifold.points.some(isBlow));
        this.#bearing.clear();
        for (const { a: shapeA, b: shapeB, manifold } of found) {
            const bears = manifold.points.some((point) => point.normalImpulse > 0);
            if (bears) this.#bearing.add(this.#pairOf(shapeA, shapeB));
            const [a, b] = [b2.b2Shape_GetBody(shapeA), b2.b2Shape_GetBody(shapeB)];
            const restitution = bears ? this.#restitutionOf(shapeA, shapeB, manifold) : 0;
            const points = manifold.points.map((point) => ({
                onA: frameOf(a)(point.anchorA),
                onB: frameOf(b)(point.anchorB),
                approachSpeed: point.approachSpeed,
                normalImpulse: hasBlow ? point.normalImpulse * (1 + restitution) : point.steadyImpulse,
                tangentImpulse: point.tangentImpulse,
                separation: point.separation,
            }));
            if (points.length > 0) contacts.push({ a, b, normal: manifold.normal, restitution, points });
        }
        return contacts;
    }

    /**
     * @param {Id} a
     * @param {Id} b
     * @param {Manifold} manifold
     */
    #restitutionOf(a, b, { points }) {
        const { b2 } = this.#binding;
        const threshold = this.#binding.restitutionThreshold();
        const bounces = points.some((point) => point.approachSpeed > threshold);
        return bounces ? Math.max(b2.b2Shape_GetRestitution(a), b2.b2Shape_GetRestitution(b)) : 0;
    }

    /** @param {Map<number, Id>} moved */
    #forcesOn(moved) {
        const binding = this.#binding;
        const { b2 } = binding;
        /** @type {Map<number, JointForce<Id, Id>>} */
        const forces = new Map();
        for (const body of moved.values()) {
            for (const joint of b2.b2Body_GetJointCount(body) > 0 ? binding.jointsOf(body) : []) {
                if (forces.has(binding.keyOf(joint))) continue;
                const [anchorA, anchorB] = binding.anchorsOf(joint);
                const forceB = binding.read(b2.b2Joint_GetConstraintForce(joint));
                forces.set(binding.keyOf(joint), {
                    ...{ joint, a: b2.b2Joint_GetBodyA(joint), b: b2.b2Joint_GetBodyB(joint), anchorA, anchorB },
                    ...{ forceA: times(forceB, -1), forceB, torque: b2.b2Joint_GetConstraintTorque(joint) },
                });
            }
        }
        return [...forces.values()];
    }

    /**
     * @param {Id} a
     * @param {Id} b
     */
    #pairOf(a, b) {
        return `${this.#binding.keyOf(a)} ${this.#binding.keyOf(b)}`;
    }

    /**
     * @param {Id} shapeA
     * @param {Id} shapeB
     * @param {() => Meeting} readMeeting
     */
    #isOnSeam(shapeA, shapeB, readMeeting) {
        const [binding, seams] = [this.#binding, this.#seams];
        // One that has already borne something was let through before.
        if (!seams || this.#bearing.has(this.#pairOf(shapeA, shapeB))) return false;
        const { normal, points } = readMeeting();
        const sides = [shapeA, shapeB].map((shape, side) => {
            const body = binding.b2.b2Shape_GetBody(shape);
            const pose = { position: binding.read(binding.b2.b2Body_GetPosition(body)), angle: binding.angleOf(body) };
            return { shape, body, pose, outward: rotated(times(normal, side === 0 ? 1 : -1), -pose.angle) };
        });
        /** @type {(point: Vec, separation: number) => boolean} */
        const isOn = (point, separation) =>
            sides.some(
                ({ body, pose, outward }) =>
                    seams.has(body) && seams.isOn(body, toLocal(pose, point), outward, separation),
            );
        /** @type {(point: Vec) => number} */
        const gapAt = (point) =>
            sides.reduce((gap, { shape, pose, outward }) => {
                const { points: corners, radius } = binding.outlineOf(shape);
                const reaches = corners.map((corner) => dot(minus(corner, toLocal(pose, point)), outward));
                return gap - Math.max(...reaches) - radius;
            }, 0);
        return points.every(({ point, separation }) =>
            separation === undefined ? isOn(point, 0) && isOn(point, gapAt(point)) : isOn(point, separation),
        );
    }
}
