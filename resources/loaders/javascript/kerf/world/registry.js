/** @import { LiveJoint, StepReport, Vec, WorldOptions } from "../types.js" */
/** @import { Engine, Outline } from "../engine.js" */
/** @import { LiveBody } from "./live_body.js" */
import { descriptionFlag } from "../core/constants.js";
import { Core, Writer } from "../core/core.js";
import { guestShapeArguments, writeBodySettings, writeMass, writeState } from "../core/writing.js";
import { length, minus, plus, rotated } from "../geometry.js";

/**
 * @typedef {{ fixtures: unknown[], kind: number, key: number }} FixtureRecord What stands for one of the core's.
 * @typedef {object} BodyRecord
 * @property {number} id
 * @property {any} body
 * @property {Map<number, FixtureRecord>} fixtures
 * @property {LiveBody<any>} [live] A guest, which is a body of the game's own, has none.
 * @property {boolean} [isBreakable]
 * @property {boolean} [hasSeams]
 * @property {boolean} [isDoomed] The game has asked for it to be destroyed.
 * @property {number} [width] Of a guest.
 * @property {number} [lastMoved] The number of the last step in which it was awake.
 * @typedef {LiveJoint<any, any>} JointRecord
 */

/** @type {() => StepReport} */
export const emptyReport = () => ({ impactEnergy: 0, spentEnergy: 0, brokenBonds: 0 });

/**
 * The core knows no capsule.
 * @type {(outline: Outline) => Outline}
 */
function lendable(outline) {
    if (outline.kind !== "capsule") return outline;
    const [from, to] = outline.points;
    const slope = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const cap = (/** @type {Vec} */ center, /** @type {number} */ angle) =>
        [-2, -1, 0, 1, 2].map((i) => plus(center, rotated([outline.radius, 0], angle + (i * Math.PI) / 4)));
    if (length(minus(to, from)) < 1e-3) return { ...outline, kind: "circle", points: [from] };
    return { kind: "polygon", points: [...cap(to, slope), ...cap(from, slope + Math.PI)], radius: 0 };
}

/** Knows which of the engine's objects each of the core's ids stands for. */
export class Registry {
    core = new Core();
    /** @type {Map<number, BodyRecord>} Oldest first. */
    bodies = new Map();
    /** @type {Map<number, JointRecord>} */
    joints = new Map();
    /** @type {Map<unknown, FixtureRecord>} By the engine's key. */
    ownFixtures = new Map();
    report = emptyReport();
    /** Whether anything can break yet. */
    watches = false;
    /** @type {unknown[]} What the game's callbacks threw. */
    errors = [];
    /** @type {Map<unknown, BodyRecord>} */
    #bodyOfKey = new Map();
    /** @type {Map<unknown, JointRecord>} */
    #jointOfKey = new Map();
    /** @type {unknown} */
    #ground;
    #states = new Writer();

    /**
     * @param {Engine<any, any>} engine
     * @param {WorldOptions<any, any>} options
     */
    constructor(engine, options) {
        this.engine = engine;
        this.options = options;
    }

    /**
     * Calls the game back. What it throws waits until the core's commands are all carried out.
     * @template T
     * @param {((event: T) => void) | undefined} callback
     * @param {T} event
     */
    tell(callback, event) {
        try {
            callback?.call(this.options, event);
        } catch (error) {
            this.errors.push(error);
        }
    }

    /** @param {BodyRecord} record */
    add(record) {
        this.bodies.set(record.id, record);
        this.#bodyOfKey.set(this.engine.keyOf(record.body), record);
        return record;
    }

    /** @param {unknown} body */
    find(body) {
        return this.#bodyOfKey.get(this.engine.keyOf(body));
    }

    /**
     * A body that is not known yet becomes a guest.
     * @param {unknown} body
     */
    recordOf(body) {
        return this.find(body) ?? this.add({ id: this.core.call("kerf_add_guest").id, body, fixtures: new Map() });
    }

    /**
     * Nothing if the game has destroyed the body.
     * @param {number} id
     */
    present(id) {
        const record = this.bodies.get(id);
        return record && this.engine.hasBody(record.body) ? record : undefined;
    }

    /**
     * Takes it off the books, and leaves the engine's body.
     * @param {BodyRecord} record
     */
    forget(record) {
        this.bodies.delete(record.id);
        if (this.find(record.body) === record) this.#bodyOfKey.delete(this.engine.keyOf(record.body));
        for (const own of record.fixtures.values()) this.forgetFixture(own);
        // It fails, harmlessly, if the core gave the order.
        this.core.attempt("kerf_forget_body", BigInt(record.id));
    }

    /** @param {FixtureRecord} own */
    forgetFixture(own) {
        for (const fixture of own.fixtures) this.ownFixtures.delete(this.engine.keyOf(fixture));
    }

    /** @param {BodyRecord | undefined} record */
    remove(record) {
        if (!record || this.bodies.get(record.id) !== record) return;
        if (record.live) this.tell(this.options.onRemove, record.live);
        this.forget(record);
        if (!this.engine.hasBody(record.body)) return;
        for (const joint of this.engine.jointsOf(record.body)) this.destroyJoint(joint);
        this.engine.destroyBody(record.body);
    }

    /** @param {unknown} joint */
    findJoint(joint) {
        return this.#jointOfKey.get(this.engine.keyOf(joint));
    }

    /**
     * @param {JointRecord} live
     * @param {unknown} joint
     */
    bind(live, joint) {
        this.#jointOfKey.delete(this.engine.keyOf(live.joint));
        this.#jointOfKey.set(this.engine.keyOf(joint), live);
        this.joints.set(live.id, Object.assign(live, { joint }));
    }

    /**
     * A gear hangs on body B of each joint that it couples.
     * @param {unknown} joint
     */
    gearsOver(joint) {
        const { engine } = this;
        if (!engine.moveGear) return [];
        return engine.jointsOf(engine.endsOf(joint).b).filter((gear) => engine.coupledBy(gear).includes(joint));
    }

    /** @param {unknown} joint */
    destroyJoint(joint) {
        if (!this.engine.hasJoint(joint)) return;
        for (const gear of this.gearsOver(joint)) this.engine.destroyJoint(gear);
        this.engine.destroyJoint(joint);
    }

    /** Notices what the game has destroyed through the engine. */
    sweep() {
        const { engine } = this;
        for (const record of this.bodies.values()) if (!engine.hasBody(record.body)) this.remove(record);
        for (const live of this.joints.values()) {
            if (live.coupled.some((other) => !engine.hasJoint(other.joint))) this.destroyJoint(live.joint);
            if (engine.hasJoint(live.joint)) continue;
            this.core.attempt("kerf_forget_joint", BigInt(live.id));
            this.joints.delete(live.id);
            this.#jointOfKey.delete(engine.keyOf(live.joint));
        }
    }

    /** For joints to the fixed world. */
    ground() {
        if (!this.#ground || !this.engine.hasBody(this.#ground)) {
            this.#ground = this.engine.createBody({
                ...{ type: "static", position: [0, 0], angle: 0, linearVelocity: [0, 0], angularVelocity: 0 },
                ...{ linearDamping: 0, angularDamping: 0, gravityScale: 1, bullet: false, fixedRotation: false },
                ...{ allowSleep: true, awake: false, enabled: true },
            });
        }
        return this.#ground;
    }

    tellGravity() {
        this.core.call("kerf_set_gravity", ...this.engine.gravity());
    }

    /**
     * Tells the core where these bodies of Kerf's are now.
     * @param {Iterable<BodyRecord>} records
     */
    tellStates(records = this.bodies.values()) {
        const states = this.#states.clear();
        let count = 0;
        for (const { id, live, body } of records) {
            if (!live || !this.engine.hasBody(body)) continue;
            writeState(states, id, this.engine.motionOf(body));
            ++count;
        }
        this.core.call("kerf_update_states", states, count);
    }

    /**
     * Gives whether the core could take the guest's shapes.
     * @param {BodyRecord} record
     */
    lend(record) {
        const { engine } = this;
        const state = engine.stateOf(record.body);
        const shapes = engine.fixturesOf(record.body).map((fixture) => ({
            outline: lendable(engine.outlineOf(fixture)),
            surface: engine.surfaceOf(fixture),
        }));
        record.width = undefined;
        const body = [BigInt(record.id), writeBodySettings(new Writer(), state), writeMass(new Writer(), state)];
        return !this.core.attempt("kerf_lend", ...body, descriptionFlag.cuttable, ...guestShapeArguments(shapes)).error;
    }

    /**
     * Brings the core up to date on these bodies, and gives the two arguments that make them a request's scope.
     * @param {unknown[]} bodies
     * @returns {[Writer, number]}
     */
    scopeOf(bodies) {
        const records = bodies.map((body) => this.recordOf(body)).sort((a, b) => a.id - b.id);
        this.tellStates(records);
        const reached = records.filter((record) => record.live || this.lend(record));
        return [reached.reduce((out, record) => out.id(record.id), new Writer()), reached.length];
    }
}
