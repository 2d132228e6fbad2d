/** @import { World as Declared } from "../index.js" */
/** @import { Body, CarveOptions, Explosion, JointSettings, Launch, Layout, LiveBody, LiveJoint, Pose, SliceOptions, Spawned, Vec, WorldOptions } from "../types.js" */
/** @import { Engine } from "../engine.js" */
/** @import { Request } from "./requests.js" */
import { commandsOf } from "../core/commands.js";
import { shapeKind, shapeLists } from "../core/constants.js";
import { textArguments, Writer } from "../core/core.js";
import { readBondLoad, readJointSettings, readRules } from "../core/reading.js";
import { jointSettingsOf, rulesOf } from "../core/writing.js";
import { sharedBorder, times, toWorld } from "../geometry.js";
import { carryOut } from "./commands.js";
import { describe } from "./live_body.js";
import { Recorder } from "./recorder.js";
import { emptyReport, Registry } from "./registry.js";
import * as requests from "./requests.js";
import { restore, save } from "./saving.js";

// The core takes no other step, in seconds.
const [shortestStep, longestStep] = [1e-6, 100];
const [rulesSize, jointSettingsSize] = [120, 288];

/** @type {(launch: Launch) => Required<Launch>} */
function completed(launch) {
    const { position = [0, 0], angle = 0, linearVelocity = [0, 0], angularVelocity = 0 } = launch;
    const numbers = [position[0], position[1], angle, linearVelocity[0], linearVelocity[1], angularVelocity];
    if (!numbers.every(Number.isFinite)) throw new Error("a launch takes finite numbers, and points as [x, y]");
    return { position, angle, linearVelocity, angularVelocity };
}

/** @type {<T extends object>(defaults: T, given: object) => T} */
const overridden = (defaults, given) => ({
    ...defaults,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
});

/**
 * Lends the game's own static bodies on which a static breakable of the layout may stand.
 * @type {(registry: Registry, layout: Layout, pose: Pose) => void}
 */
function lendGround(registry, layout, pose) {
    const corners = layout.bodies
        .filter((body) => body.type === "static" && body.toughness !== undefined)
        .flatMap((body) => body.pieces.flatMap((piece) => piece.outline.map((p) => toWorld(pose, toWorld(body, p)))));
    const near = requests.bodiesNear(registry, corners);
    registry.scopeOf(near.filter((body) => registry.engine.motionOf(body).type === "static"));
}

/**
 * index.d.ts describes each method.
 * @template B, J
 * @implements {Declared<B, J>}
 */
export class World {
    #registry;
    #recorder;
    /** @type {Request[]} */
    #requests = [];
    #isBusy = false;
    #isStepping = false;
    pixelArt = false;
    /** @type {string[]} */
    layers = [];

    /**
     * @param {Engine<B, J>} engine
     * @param {WorldOptions<B, J>} options
     */
    constructor(engine, options = {}) {
        if (typeof engine?.lacks !== "function")
            throw new Error("a World takes an engine, such as planckEngine(planck, physics)");
        this.#registry = new Registry(engine, options);
        this.#recorder = new Recorder(this.#registry);
        const { core } = this.#registry;
        const defaults = readRules(core.defaults("kerf_default_rules", rulesSize));
        core.call("kerf_set_rules", rulesOf(overridden(defaults, { ...options, ...options.debris })));
    }

    /** @param {Layout} layout */
    load(layout) {
        const spawned = this.#spawn(layout, completed({}), true);
        this.pixelArt = layout.pixelArt ?? false;
        this.layers = layout.layers ?? [];
        return spawned;
    }

    /**
     * @param {Layout} layout
     * @param {Launch} launch
     */
    spawn(layout, launch = {}) {
        return this.#spawn(layout, completed(launch), false);
    }

    /**
     * @param {Body} body
     * @param {Launch} launch
     */
    spawnBody(body, launch) {
        if (!body?.pieces) throw new Error("spawnBody takes one of a layout's bodies");
        return this.spawn({ gravity: [0, 0], bodies: [{ ...body, ...completed(launch) }] }).bodies[0];
    }

    /**
     * @param {Partial<JointSettings>} settings
     * @param {LiveBody<B> | undefined} a
     * @param {LiveBody<B>} b
     * @returns {LiveJoint<B, J>}
     */
    join(settings, a, b) {
        if (this.#isStepping) throw new Error("nothing can be joined while the engine is in a step");
        if (!this.has(b) || (a && !this.has(a))) throw new Error("a joint cannot hold a body that is gone");
        const { core, engine } = this.#registry;
        const all = overridden(readJointSettings(core.defaults("kerf_default_joint", jointSettingsSize)), settings);
        const result = core.call("kerf_join", jointSettingsOf(all), BigInt(a?.id ?? 0), BigInt(b.id));
        const { joints, notes } = carryOut(this.#registry, commandsOf(result), {});
        if (joints.length === 0) throw new Error(engine.lacks(all) ?? notes[0]);
        for (const live of a ? [a, b] : [b]) engine.wake(live.body);
        return joints[0];
    }

    /** @param {number} seconds */
    step(seconds) {
        if (!(seconds <= longestStep)) throw new Error(`a step takes at most ${longestStep} seconds, not ${seconds}`);
        if (this.#isBusy) return emptyReport();
        this.#request(() => (seconds < shortestStep ? this.#finishCuts() : this.#step(seconds)));
        const { report } = this.#registry;
        this.#registry.report = emptyReport();
        return report;
    }

    /**
     * @param {Vec} from
     * @param {Vec} to
     * @param {SliceOptions<B>} options
     */
    slice(from, to, options = {}) {
        this.#request(requests.slice(from, to, options));
    }

    /**
     * @param {Vec} point
     * @param {SliceOptions<B>} options
     */
    moveBlade(point, options = {}, blade = 0) {
        this.#request(requests.moveBlade(point, options, blade));
    }

    liftBlade(blade = 0) {
        this.#request(({ core }) => core.call("kerf_lift_blade", blade));
    }

    /**
     * @param {{ center: Vec, radius: number } | Vec[]} area
     * @param {CarveOptions<B>} options
     */
    carve(area, options = {}) {
        this.#request(requests.carve(area, options));
    }

    /**
     * @param {LiveBody<B>} live
     * @param {Vec} point
     */
    breakBody(live, point, energy = Infinity) {
        if (this.has(live)) this.#request(requests.breakBody(live.id, point, energy));
    }

    /** @param {Explosion} explosion */
    explode(explosion) {
        this.#request(requests.explode(explosion));
    }

    /** @param {LiveBody<B> | LiveJoint<B, J>} live */
    destroy(live) {
        const registry = this.#registry;
        if ("joint" in live) {
            if (registry.joints.get(live.id) === live) this.#request(() => registry.destroyJoint(live.joint));
            return;
        }
        const record = registry.bodies.get(live.id);
        if (record?.live !== live) return;
        // It must not turn into children before the request is served.
        record.isDoomed = true;
        registry.core.attempt("kerf_set_unbreakable", BigInt(live.id), 1);
        registry.core.attempt("kerf_set_cuttable", BigInt(live.id), 0);
        this.#request(() => registry.remove(record));
    }

    /**
     * @param {LiveBody<B>} live
     * @param {number} toughness
     */
    setToughness(live, toughness) {
        if (this.#control("kerf_set_toughness", live, toughness)) live.definition.toughnessByPiece = false;
    }

    /**
     * @param {LiveBody<B>} live
     * @param {boolean} isUnbreakable
     */
    setUnbreakable(live, isUnbreakable) {
        this.#control("kerf_set_unbreakable", live, Number(isUnbreakable));
    }

    /**
     * @param {LiveBody<B>} live
     * @param {boolean} isCuttable
     */
    setCuttable(live, isCuttable) {
        this.#control("kerf_set_cuttable", live, Number(isCuttable));
    }

    save() {
        if (this.#isBusy) throw new Error("a game cannot be saved inside a callback");
        this.#request(() => this.#finishCuts());
        return save(this.#registry);
    }

    /** @param {string} state */
    restore(state) {
        if (this.#isBusy) throw new Error("a game cannot be restored inside a callback");
        /** @type {Spawned<B, J>[]} */
        const restored = [];
        this.#request((registry) => void restored.push(restore(registry, state)));
        return restored[0];
    }

    /** @returns {LiveBody<B>[]} */
    bodies() {
        const { bodies, engine } = this.#registry;
        const found = [];
        for (const { live, body } of bodies.values()) if (live && engine.hasBody(body)) found.push(live);
        return found;
    }

    /** @param {string} className */
    bodiesOfClass(className) {
        return this.bodies().filter((live) => live.definition.class === className);
    }

    /** @returns {LiveJoint<B, J>[]} */
    joints() {
        const { joints, engine } = this.#registry;
        return [...joints.values()].filter((live) => engine.hasJoint(live.joint));
    }

    /** @param {string} name */
    bodyNamed(name) {
        return this.bodies().find((live) => live.definition.name === name);
    }

    /** @param {string} name */
    jointNamed(name) {
        return this.joints().find((live) => live.definition.name === name);
    }

    /**
     * @param {B} body
     * @returns {LiveBody<B> | undefined}
     */
    find(body) {
        return this.#registry.find(body)?.live;
    }

    /** @param {unknown} fixture */
    findFixture(fixture) {
        const { ownFixtures, engine } = this.#registry;
        const own = ownFixtures.get(engine.keyOf(fixture));
        const body = own && engine.hasFixture(fixture) && this.#registry.find(engine.bodyOfFixture(fixture))?.live;
        if (!body) return undefined;
        const index = body.description.keys[own.kind].indexOf(own.key);
        const surface = body.definition[shapeLists[own.kind]]?.[index];
        return surface && { body, surface, piece: own.kind === shapeKind.piece ? index : -1 };
    }

    /** @param {LiveBody<B>} live */
    has(live) {
        return this.#registry.present(live.id)?.live === live;
    }

    /** @param {LiveBody<B>} live */
    stateOf(live) {
        return this.#registry.engine.stateOf(this.#bodyOf(live));
    }

    /** @param {LiveBody<B>} live */
    poseOf(live) {
        const pose = this.#registry.engine.poseOf(this.#bodyOf(live));
        return { position: toWorld(pose, times(live.definition.center, 1 - live.scale)), angle: pose.angle };
    }

    /** @param {LiveBody<B>} live */
    drawingOf(live) {
        const { pieces, circles, chains, texture, strips, images, rootPieces } = describe(
            this.#registry.core,
            live.id,
            true,
        );
        return { pieces, circles, chains, texture, strips, images, rootPieces };
    }

    /** @param {LiveBody<B>} live */
    cracksOf(live) {
        const description = this.#registry.bodies.get(live.id)?.live?.description;
        return (
            description?.cracks.flatMap(({ a, b }) => sharedBorder(description.pieces[a], description.pieces[b])) ?? []
        );
    }

    /** @param {LiveBody<B>} live */
    loads(live) {
        return this.has(live)
            ? this.#registry.core.attempt("kerf_loads", BigInt(live.id)).items.array(readBondLoad)
            : [];
    }

    /**
     * Box2D 3 would read another body's memory for a stale id.
     * @param {LiveBody<B>} live
     */
    #bodyOf(live) {
        if (!this.#registry.engine.hasBody(live.body)) throw new Error(`the body "${live.definition.name}" is gone`);
        return live.body;
    }

    /**
     * @param {Layout} layout
     * @param {Required<Launch>} launch
     * @param {boolean} setsGravity
     * @returns {Spawned<B, J>}
     */
    #spawn(layout, launch, setsGravity) {
        if (this.#isStepping) throw new Error("nothing can be spawned while the engine is in a step");
        if (!Array.isArray(layout?.bodies)) throw new Error("this is not a layout; parseLayout makes one of its text");
        const registry = this.#registry;
        const { core } = registry;
        const text = JSON.stringify({ format: "kerf-layout", version: 1, ...layout });
        const id = BigInt(core.call("kerf_load", ...textArguments(text)).id);
        try {
            if (setsGravity) registry.engine.setGravity(layout.gravity);
            // What is drawn is reinforced for its own weight as it is spawned.
            registry.tellGravity();
            lendGround(registry, layout, launch);
            const pose = new Writer().vec(launch.position).number(launch.angle);
            const velocity = new Writer().vec(launch.linearVelocity).number(launch.angularVelocity);
            return carryOut(registry, commandsOf(core.call("kerf_spawn", id, pose, velocity)), layout);
        } finally {
            core.call("kerf_unload", id);
        }
    }

    /** @param {number} seconds */
    #step(seconds) {
        const registry = this.#registry;
        registry.tellGravity();
        this.#isStepping = true;
        try {
            const solved = this.#recorder.step(seconds);
            if (registry.core.ask("kerf_has_pending_cuts")) registry.tellStates();
            return registry.core.call("kerf_step", seconds, ...solved);
        } finally {
            this.#isStepping = false;
        }
    }

    #finishCuts() {
        const registry = this.#registry;
        if (registry.core.ask("kerf_has_pending_cuts")) {
            registry.tellStates();
            this.#requests.push(() => this.#finishCuts());
        }
        // With none left, this gives the next step all its work to spend.
        return registry.core.call("kerf_finish_cuts");
    }

    /**
     * @param {string} name
     * @param {LiveBody<B>} live
     * @param {number} value
     */
    #control(name, live, value) {
        const record = this.#registry.present(live.id);
        if (record?.live !== live || record.isDoomed) return false;
        this.#registry.core.call(name, BigInt(live.id), value);
        record.live.refresh();
        return true;
    }

    /** @param {Request} request */
    #request(request) {
        this.#requests.push(request);
        if (this.#isBusy) return;
        const registry = this.#registry;
        this.#isBusy = true;
        registry.sweep();
        for (let next; (next = this.#requests.shift());) {
            try {
                const result = next(registry);
                if (result) carryOut(registry, commandsOf(result));
            } catch (error) {
                registry.errors.push(error);
            }
            registry.sweep();
        }
        this.#isBusy = false;
        const errors = registry.errors.splice(0);
        if (errors.length > 0) throw errors[0];
    }
}
