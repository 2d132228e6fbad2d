/** @import { JointSettings, Layout, Spawned } from "../types.js" */
/** @import { Command, CommandOf } from "../core/commands.js" */
/** @import { BodyRecord, JointRecord, Registry } from "./registry.js" */
import { readTags } from "../core/reading.js";
import { LiveBody } from "./live_body.js";
import { finishSplit } from "./splits.js";

/**
 * These engines take a spring as a frequency, which depends on what it moves.
 * @type {(registry: Registry, settings: JointSettings, bodies: unknown[]) => JointSettings}
 */
function withFrequency(registry, { stiffness, damping = 0, ...settings }, bodies) {
    if (stiffness === undefined) return settings;
    const [a, b] = bodies.map((body) => registry.engine.motionOf(body)[settings.type === "weld" ? "inertia" : "mass"]);
    const both = a > 0 && b > 0 ? (a * b) / (a + b) : a + b;
    const rate = both > 0 ? Math.sqrt(stiffness / both) : 0;
    return { ...settings, frequency: rate / (2 * Math.PI), dampingRatio: rate > 0 ? damping / (2 * both * rate) : 0 };
}

/** Carries out one list of the core's commands. It has a method of each command's name. */
class Run {
    /** @type {Spawned<any, any>} */
    spawned = { bodies: [], joints: [], markers: [], images: [], notes: [] };
    #registry;
    #engine;
    #layout;
    #jointCount = 0;
    /** @type {Map<number, CommandOf<"makeBody">["data"]>} */
    #unfinished = new Map();
    /** @type {BodyRecord["fixtures"] | undefined} Those of the body that is splitting. */
    #models;
    /** @type {unknown[]} */
    #removedFixtures = [];

    /**
     * @param {Registry} registry
     * @param {Partial<Layout>} [layout]
     */
    constructor(registry, layout) {
        this.#registry = registry;
        this.#engine = registry.engine;
        this.#layout = layout;
    }

    /** @param {number} id */
    #record(id) {
        return /** @type {BodyRecord} */ (this.#registry.bodies.get(id));
    }

    /**
     * @param {BodyRecord} record
     * @param {CommandOf<"makeBody">["data"]} made
     * @param {BodyRecord} [parent]
     */
    #adopt(record, made, parent) {
        const { core } = this.#registry;
        const source = parent ? undefined : this.#layout?.bodies?.[this.spawned.bodies.length];
        const [tags] = core.call("kerf_tags", BigInt(record.id)).items.array(readTags);
        const known = { ...source, ...tags, ...made.settings, ...made.mass };
        if (parent?.live) {
            const { toughnessByPiece, reinforce, fallsWhole, onImpact } = parent.live.definition;
            Object.assign(known, { toughnessByPiece, reinforce, fallsWhole, onImpact });
        }
        if (!source) known.cutFrom = /^(.*)#\d+$/s.exec(tags.name)?.[1];
        known.properties = (source ?? parent?.live?.definition)?.properties ?? tags.properties;
        record.live = new LiveBody(core, record.id, record.body, known, source ? record.id : parent?.live?.root);
        record.live.userData = parent?.live?.userData;
        record.isBreakable = made.isBreakable;
        record.hasSeams = made.hasSeams;
        this.#registry.watches ||= made.isBreakable || made.hasSeams;
        this.#registry.add(record);
        this.#unfinished.set(record.id, made);
        this.spawned.bodies.push(record.live);
    }

    /** @param {CommandOf<"makeBody">} command */
    makeBody({ id, body: parentId, data }) {
        const parent = this.#registry.bodies.get(parentId);
        const { type, position, angle } = data.settings;
        // A child has its parent's present settings, with whatever the game has changed.
        const settings = parent
            ? { ...this.#engine.stateOf(parent.body), type, position, angle, awake: true }
            : data.settings;
        this.#models ??= parent?.fixtures;
        this.#adopt({ id, body: this.#engine.createBody(settings, parent?.body), fixtures: new Map() }, data, parent);
    }

    /**
     * While the game is told, the parent must have a body apart from that of the child that stays: the game may give
     * each child new user data, and then free the parent's.
     * @param {CommandOf<"keepBody">} command
     */
    keepBody({ id, body: parentId, data }) {
        const parent = this.#record(parentId);
        const { body, fixtures } = parent;
        const state = this.#engine.stateOf(body);
        const standIn = this.#engine.createBody(state, body);
        this.#engine.setMass(standIn, state);
        this.#engine.setVelocity(standIn, state.linearVelocity, state.angularVelocity);
        this.#registry.add(Object.assign(parent, { body: standIn, fixtures: new Map() }));
        if (parent.live) parent.live.body = standIn;
        if (data.hasSeams && !parent.hasSeams) {
            for (const own of fixtures.values())
                for (const fixture of own.fixtures)
                    if (this.#engine.hasFixture(fixture)) this.#engine.markSeams(fixture);
        }
        this.#models = fixtures;
        this.#adopt({ id, body, fixtures }, data, parent);
    }

    /** @param {CommandOf<"finishBody">} command */
    finishBody({ id, body: parentId }) {
        const { body } = this.#record(id);
        const { settings, mass } = /** @type {CommandOf<"makeBody">["data"]} */ (this.#unfinished.get(id));
        if (this.#removedFixtures.length > 0) this.#engine.destroyFixtures(body, this.#removedFixtures.splice(0));
        // Moving the center of mass changes the velocity, so the velocity comes last.
        this.#engine.setMass(body, mass);
        this.#engine.setVelocity(body, settings.linearVelocity, settings.angularVelocity);
        if (parentId !== 0) this.#engine.wake(body);
    }

    /** @param {CommandOf<"removeBody">} command */
    removeBody({ id }) {
        this.#registry.remove(this.#registry.bodies.get(id));
    }

    /** @param {CommandOf<"addFixture">} command */
    addFixture({ id, body, data }) {
        const engine = this.#engine;
        const record = this.#record(body);
        const model = this.#models?.get(data.model)?.fixtures.find((fixture) => engine.hasFixture(fixture));
        const surface = model ? engine.surfaceOf(model) : data.surface;
        surface.maskBits = (surface.maskBits & ~data.ignores) >>> 0;
        const fixtures = engine.addFixture(record.body, data.outline, surface, model);
        const own = { fixtures, kind: data.kind, key: data.key };
        record.fixtures.set(id, own);
        for (const fixture of fixtures) {
            this.#registry.ownFixtures.set(engine.keyOf(fixture), own);
            if (record.hasSeams) engine.markSeams(fixture);
        }
    }

    /** @param {CommandOf<"removeFixture">} command */
    removeFixture({ id, body }) {
        const { fixtures } = this.#record(body);
        const own = fixtures.get(id);
        if (!own) return;
        fixtures.delete(id);
        this.#registry.forgetFixture(own);
        this.#removedFixtures.push(...own.fixtures.filter((fixture) => this.#engine.hasFixture(fixture)));
    }

    /** @param {CommandOf<"reassignFixture">} command */
    reassignFixture({ id, body, data }) {
        Object.assign(this.#record(body).fixtures.get(id) ?? {}, data);
    }

    /** @param {CommandOf<"makeJoint">} command */
    makeJoint({ id, data }) {
        // One that follows a piece is made at the split, with what the game has changed in it.
        if (!this.#layout) return;
        const [registry, engine] = [this.#registry, this.#engine];
        const [a, b] = data.bodies.map((body) => (body === 0 ? registry.ground() : this.#record(body).body));
        const coupled = data.coupled.flatMap((other) => registry.joints.get(other) ?? []);
        const source = this.#layout.joints?.[this.#jointCount++];
        const definition = { ...data.tags, ...source, ...withFrequency(registry, data.settings, [a, b]) };
        const lack = engine.lacks(definition);
        if (lack) this.spawned.notes.push(`joint "${definition.name}": ${lack}`);
        const couples = coupled.map((live) => live.joint);
        const joint = engine.createJoint(definition, a, b, couples);
        if (!joint) return void registry.core.attempt("kerf_forget_joint", BigInt(id));
        /** @type {JointRecord} */
        const live = {
            ...{ id, joint, definition, coupled },
            get bodies() {
                const ends = engine.hasJoint(this.joint) ? engine.endsOf(this.joint) : { a, b };
                return /** @type {any} */ ([registry.find(ends.a)?.live, registry.find(ends.b)?.live]);
            },
        };
        registry.bind(live, joint);
        registry.watches ||= definition.breakForce !== undefined || definition.breakTorque !== undefined;
        this.spawned.joints.push(live);
    }

    /** @param {CommandOf<"removeJoint">} command */
    removeJoint({ id }) {
        const live = this.#registry.joints.get(id);
        if (live) this.#registry.destroyJoint(live.joint);
    }

    /** @param {CommandOf<"setVelocity">} command */
    setVelocity({ id, data }) {
        const record = this.#registry.present(id);
        if (record) this.#engine.setVelocity(record.body, data.linear, data.angular);
    }

    /** @param {CommandOf<"forgetImpulses">} command */
    forgetImpulses({ id }) {
        const record = this.#registry.present(id);
        if (record) this.#engine.forgetImpulses(record.body);
    }

    /** @param {CommandOf<"sleep">} command */
    sleep({ id }) {
        const record = this.#registry.present(id);
        if (record) this.#engine.settle(record.body);
    }

    /** @param {CommandOf<"setGravity">} command */
    setGravity({ data }) {
        this.#engine.setGravity(data);
    }

    /** @param {CommandOf<"split">} command */
    split({ id, data }) {
        this.#models = undefined;
        finishSplit(this.#registry, this.#record(id), data);
    }

    /** @param {CommandOf<"jointBreak">} command */
    jointBreak({ id, data }) {
        const joint = this.#registry.joints.get(id);
        if (joint && this.#engine.hasJoint(joint.joint))
            this.#registry.tell(this.#registry.options.onJointBreak, { joint, ...data });
    }

    /** @param {CommandOf<"strain">} command */
    strain({ id, data }) {
        const body = this.#registry.present(id)?.live;
        if (body) this.#registry.tell(this.#registry.options.onStrain, { body, ...data });
    }

    /** @param {CommandOf<"shrink">} command */
    shrink({ id, data }) {
        const live = this.#registry.bodies.get(id)?.live;
        if (live) live.scale = data;
    }

    /** @param {CommandOf<"marker">} command */
    marker({ data }) {
        const source = this.#layout?.markers?.[this.spawned.markers.length];
        this.spawned.markers.push(source ? { ...source, position: data.position, angle: data.angle } : data);
    }

    /** @param {CommandOf<"image">} command */
    image({ data }) {
        this.spawned.images.push(data);
    }

    /** @param {CommandOf<"report">} command */
    report({ data }) {
        const { report } = this.#registry;
        report.impactEnergy += data.impactEnergy;
        report.spentEnergy += data.spentEnergy;
        report.brokenBonds += data.brokenBonds;
    }
}

/** @type {(command: Command) => number} */
const parentOf = ({ name, id, body }) =>
    name === "split" ? id : name === "makeBody" || name === "keepBody" ? body : 0;

/**
 * `layout` is given for a spawn, and is empty for a join or a restore.
 * @type {(registry: Registry, commands: Command[], layout?: Partial<Layout>) => Spawned<any, any>}
 */
export function carryOut(registry, commands, layout) {
    const run = new Run(registry, layout);
    for (let index = 0; index < commands.length; ++index) {
        const parentId = parentOf(commands[index]);
        const parent = parentId === 0 ? undefined : registry.present(parentId);
        if (parentId === 0 || (parent && !parent.isDoomed)) {
            run[commands[index].name](/** @type {never} */ (commands[index]));
            continue;
        }
        // The game may destroy a body at any time. Then its children never come to be.
        while (commands[index].name !== "split") ++index;
        for (const child of /** @type {CommandOf<"split">} */ (commands[index]).data.children)
            registry.core.attempt("kerf_forget_body", BigInt(child));
        registry.remove(registry.bodies.get(parentId));
    }
    return run.spawned;
}
