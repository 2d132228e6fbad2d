/** @import { Body, Engine, Joint, Launch, Layout, LiveBody, LiveJoint, Spawned, State, StepReport, Touch, Vec, WorldOptions } from "./types.js" */
/** @import { Damage, Target } from "./bonds.js" */
import { clustersOf, regroup, spend } from "./bonds.js";
import { fragmentsOf, nearestShape } from "./fragments.js";
import { minus, plus, rotated, toLocal, toWorld } from "./geometry.js";
import { carryOn, impactsOf, keptShare, minImpactSpeed } from "./impacts.js";
import { canBreak, completed, launched } from "./layout.js";

/** @typedef {{ point: Vec, energy: number, brokenBonds: number, formerClusters: number[] }} Wound */

const emptyReport = () => ({ impactEnergy: 0, spentEnergy: 0, brokenBonds: 0 });

/**
 * Runs layouts in the game's own physics world. `destroy` and `breakBody` act at once, or at the end of the step when
 * called from one of its callbacks. They ignore a body that is gone.
 * @template B, J
 */
export class World {
    #engine;
    #options;
    /** @type {Map<unknown, LiveBody<B>>} */
    #bodies = new Map();
    /** @type {Set<LiveJoint<B, J>>} */
    #joints = new Set();
    /** @type {Map<LiveBody<B>, Wound>} */
    #wounds = new Map();
    /** @type {(() => void)[]} */
    #requests = [];
    #isBusy = false;
    #isStepping = false;
    #report = emptyReport();

    /**
     * @param {Engine<B, J>} engine
     * @param {WorldOptions<B>} options
     */
    constructor(engine, options = {}) {
        this.#engine = engine;
        this.#options = options;
    }

    /**
     * Spawns the layout where it is and sets the gravity.
     * @param {Layout} layout
     */
    load(layout) {
        const spawned = this.spawn(layout);
        this.#engine.setGravity(layout.gravity);
        return spawned;
    }

    /**
     * The layout's origin goes to the launch's pose. Throws inside a contact callback.
     * @param {Layout} layout
     * @param {Launch} launch
     * @returns {Spawned<B, J>}
     */
    spawn(layout, launch = {}) {
        if (this.#isStepping) throw new Error("nothing can be spawned while the engine is in a step");
        const placed = launched(layout, completed(launch));
        const bodies = placed.bodies.map((body) => this.#add(body, { name: body.name, children: 0 }));
        const notes = [];
        /** @type {(LiveJoint<B, J> | undefined)[]} */
        const joints = [];
        for (const definition of placed.joints) {
            const lack = this.#engine.lacks(definition);
            if (lack) notes.push(`joint "${definition.name}": ${lack}`);
            const [a, b] = [bodies[definition.bodyA], bodies[definition.bodyB]];
            const coupled = [definition.joint1, definition.joint2].flatMap((index) => joints[index ?? -1] ?? []);
            const joint = this.#engine.createJoint(
                definition,
                a.body,
                b.body,
                coupled.map((live) => live.joint),
            );
            joints.push(joint && { joint, definition, bodies: [a, b], coupled });
        }
        const made = joints.flatMap((joint) => joint ?? []);
        for (const joint of made) this.#joints.add(joint);
        for (const image of placed.images) if (image.body !== undefined) bodies[image.body].images.push(image);
        const images = placed.images.filter((image) => image.body === undefined);
        return { bodies, joints: made, markers: placed.markers, images, notes };
    }

    /**
     * The launch takes the place of the body's own pose and velocities.
     * @param {Body} body
     * @param {Launch} launch
     */
    spawnBody(body, launch) {
        return this.spawn({ gravity: [0, 0], bodies: [{ ...body, ...completed(launch) }] }).bodies[0];
    }

    /**
     * Call this in place of the engine's step. The report counts `breakBody` since the last step too.
     * @param {number} seconds
     * @returns {StepReport}
     */
    step(seconds) {
        if (this.#isBusy) return emptyReport();
        this.#request(() => {
            for (const live of this.bodies()) if (!this.#engine.hasBody(live.body)) this.#remove(live);
            this.#dropDeadJoints();
            if (seconds > 0) this.#strike(this.#stepEngine(seconds));
        });
        const report = this.#report;
        this.#report = emptyReport();
        return report;
    }

    /** @param {LiveBody<B>} live */
    destroy(live) {
        this.#request(() => this.#remove(live));
    }

    /**
     * Spends the energy on the body's bonds, outward from a point of the world.
     * @param {LiveBody<B>} live
     * @param {Vec} point
     */
    breakBody(live, point, energy = Infinity) {
        this.#request(() => {
            if (!this.has(live)) return;
            const target = targetOn(live.definition, this.stateOf(live), point);
            for (const damage of spend([target], energy, 0)) this.#wound(live, target, damage);
            this.#splitWounded();
        });
    }

    /** Oldest first. */
    bodies() {
        return [...this.#bodies.values()];
    }

    joints() {
        return [...this.#joints].filter((live) => this.#engine.hasJoint(live.joint));
    }

    /** @param {string} name The pieces of "crate" are named "crate#1" and so on. */
    bodyNamed(name) {
        return this.bodies().find((live) => live.definition.name === name);
    }

    /** @param {B} body One of the engine's bodies. */
    find(body) {
        return this.#bodies.get(this.#engine.keyOf(body));
    }

    /** @param {LiveBody<B>} live */
    has(live) {
        return this.find(live.body) === live && this.#engine.hasBody(live.body);
    }

    /** @param {LiveBody<B>} live */
    stateOf(live) {
        return this.#engine.stateOf(live.body);
    }

    /** @param {() => void} change */
    #request(change) {
        this.#requests.push(change);
        if (this.#isBusy) return;
        this.#isBusy = true;
        try {
            while (this.#requests.length > 0) this.#requests.shift()?.();
        } finally {
            this.#isBusy = this.#isStepping = false;
        }
    }

    /**
     * @param {Body} definition
     * @param {LiveBody<B>["family"]} family
     * @returns {LiveBody<B>}
     */
    #add(definition, family) {
        const live = { body: this.#engine.createBody(definition), definition, images: [], family };
        this.#bodies.set(this.#engine.keyOf(live.body), live);
        return live;
    }

    /** @param {LiveBody<B>} live */
    #remove(live) {
        if (this.find(live.body) !== live) return;
        this.#options.onRemove?.(live);
        this.#bodies.delete(this.#engine.keyOf(live.body));
        if (this.#engine.hasBody(live.body)) this.#engine.destroyBody(live.body);
    }

    #dropDeadJoints() {
        for (const live of this.#joints) {
            const exists = this.#engine.hasJoint(live.joint);
            if (exists && live.coupled.every((other) => this.#joints.has(other))) continue;
            if (exists) this.#engine.destroyJoint(live.joint);
            this.#joints.delete(live);
        }
    }

    /** @param {number} seconds */
    #stepEngine(seconds) {
        const isWatched = (/** @type {B} */ body) => {
            const live = this.find(body);
            return live !== undefined && canBreak(live.definition);
        };
        this.#isStepping = true;
        const touches = this.#engine.step(seconds, isWatched, minImpactSpeed);
        this.#isStepping = false;
        return touches;
    }

    /** @param {Touch<B>[]} touches */
    #strike(touches) {
        for (const { impact, energy } of impactsOf(this.#engine, touches)) {
            this.#report.impactEnergy += energy;
            const struck = impact.bodies.flatMap((body, side) => {
                const live = this.find(body);
                return live ? [{ live, ...targetOn(live.definition, impact.states[side], impact.point) }] : [];
            });
            const damages = spend(struck, energy, keptShare);
            damages.forEach((damage, i) => this.#wound(struck[i].live, struck[i], damage));
            const spent = damages.reduce((sum, damage) => sum + damage.energy, 0);
            const gaveWay = damages.some((damage) => damage.loosens);
            if (spent > 0 || gaveWay) carryOn(this.#engine, impact, energy - spent, gaveWay);
        }
        this.#splitWounded();
    }

    /**
     * @param {LiveBody<B>} live
     * @param {Target} target
     * @param {Damage} damage
     */
    #wound(live, { body, point }, damage) {
        if (damage.brokenBonds === 0) return;
        const wound = this.#wounds.get(live) ?? {
            point,
            energy: 0,
            brokenBonds: 0,
            formerClusters: clustersOf(body, body.bonds),
        };
        this.#wounds.set(live, wound);
        wound.energy += damage.energy;
        wound.brokenBonds += damage.brokenBonds;
        this.#report.spentEnergy += damage.energy;
        this.#report.brokenBonds += damage.brokenBonds;
        body.bonds = damage.holding;
    }

    #splitWounded() {
        for (const [parent, { point, energy, brokenBonds, formerClusters }] of this.#wounds) {
            this.#wounds.delete(parent);
            if (!this.has(parent)) continue;
            const body = { ...parent.definition, ...this.stateOf(parent) };
            const grouping = regroup(body, body.bonds, formerClusters, body.type !== "dynamic");
            const children = grouping.count > 1 ? this.#addChildren(parent, fragmentsOf(body, grouping)) : [];
            const surface = nearestShape(body, point);
            try {
                this.#options.onBreak?.({
                    parent,
                    children,
                    point: toWorld(body, point),
                    energy,
                    brokenBonds,
                    surface,
                });
            } finally {
                if (children.length > 0) this.#remove(parent);
            }
        }
    }

    /**
     * @param {LiveBody<B>} parent
     * @param {ReturnType<typeof fragmentsOf>} fragments
     */
    #addChildren(parent, fragments) {
        const { family } = parent;
        const children = fragments.map(({ definition }) =>
            this.#add({ ...definition, name: `${family.name}#${++family.children}`, cutFrom: family.name }, family),
        );
        const heirAt = (/** @type {Vec} */ point) => {
            const shape = nearestShape(parent.definition, point);
            const index = fragments.findIndex((fragment) => fragment.shapes.has(shape));
            return { child: children[index], offset: fragments[index].offset };
        };
        for (const image of parent.images) {
            const { child, offset } = heirAt(image.position);
            child.images.push({ ...image, position: minus(image.position, offset) });
        }

        this.#dropDeadJoints();
        const hangsOn = (/** @type {LiveJoint<B, J>} */ live) => live.bodies.includes(parent);
        const moving = [...this.#joints].filter((live) => hangsOn(live) || live.coupled.some(hangsOn));
        // A gear comes after the joints that it couples, and must go before them.
        for (const live of [...moving].reverse()) this.#engine.destroyJoint(live.joint);
        for (const live of moving) {
            const side = live.bodies.indexOf(parent);
            if (live.coupled.length > 0) {
                live.bodies = [live.coupled[0].bodies[1], live.coupled[1].bodies[1]];
            } else {
                const { child, offset } = heirAt(
                    (side === 0 ? live.definition.anchorA : live.definition.anchorB) ?? [0, 0],
                );
                live.bodies[side] = child;
                moveAnchor(live.definition, side, offset);
            }
            const [a, b] = live.bodies;
            const coupled = live.coupled.map((other) => other.joint);
            live.joint = /** @type {J} */ (this.#engine.createJoint(live.definition, a.body, b.body, coupled));
        }
        return children;
    }
}

/** @type {(body: Body, state: State, point: Vec) => Target} */
const targetOn = (body, state, point) => ({ body, point: toLocal(state, point), isFixed: state.type !== "dynamic" });

/**
 * For a joint whose body A (side 0) or B now has its origin at `offset`.
 * @type {(joint: Joint, side: number, offset: Vec) => void}
 */
function moveAnchor(joint, side, offset) {
    const key = side === 0 ? "anchorA" : "anchorB";
    if (joint[key]) joint[key] = minus(joint[key], offset);
    if (joint.type === "motor")
        joint.linearOffset =
            side === 0
                ? minus(joint.linearOffset, offset)
                : plus(joint.linearOffset, rotated(offset, joint.referenceAngle));
}
