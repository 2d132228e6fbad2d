// Uses the package as a game would, on level.json: a crate that hangs from a nail near its top.
/** @import { BreakEvent, LiveBody, Vec, World, WorldOptions } from "../../../resources/loaders/javascript/kerf/index.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { toWorld } from "../../../resources/loaders/javascript/kerf/geometry.js";
import * as unbuilt from "../../../resources/loaders/javascript/kerf/index.js";
import { engines } from "./engines.js";
import { gameOf } from "./games.js";
import { kerf } from "./kerf.js";

const { parseLayout } = kerf;
const text = readFileSync("level.json", "utf8");
const layout = parseLayout(text);
const [ground, crate] = layout.bodies;

/** @type {(actual: number[], expected: number[], tolerance?: number) => void} */
const near = (actual, expected, tolerance = 1e-4) =>
    assert.ok(
        actual.every((value, i) => Math.abs(value - expected[i]) < tolerance),
        `${actual} is not ${expected}`,
    );

/** @type {(world: World<any, any>, steps: number) => void} */
function run(world, steps) {
    for (let step = 0; step < steps; ++step) world.step(1 / 60);
}

/** @type {(world: World<any, any>) => number} */
const massIn = (world) => world.bodies().reduce((sum, live) => sum + world.stateOf(live).mass, 0);

test("only a layout of a known version is read", () => {
    assert.throws(() => parseLayout("null"), /not a Kerf layout/);
    assert.throws(() => parseLayout('{"format": "kerf-level"}'), /kerf-cli export/);
    assert.throws(() => parseLayout('{"format": "kerf-layout", "version": 2, "bodies": []}'), /not 2/);
});

const newPlanck = await engines.planck();

test("a copy without the core says how to get one", () => {
    assert.throws(() => new unbuilt.World(newPlanck().engine), /scripts\/build-web/);
});

for (const [name, load] of Object.entries(engines)) {
    const newPhysics = await load();
    const start = (/** @type {WorldOptions<any, any>} */ options = {}) => {
        const { module, physics, engine } = newPhysics();
        return { engine, world: new kerf.World(engine, options), game: gameOf[name](module, physics) };
    };

    test(`${name}: a spawned layout goes to its pose, and stays as it was for the next time`, () => {
        const { world } = start();
        const { bodies, markers } = world.spawn(layout, { position: [10, 0], angle: Math.PI / 2 });
        near(markers[0].position, [8, 1]);
        near(world.stateOf(bodies[1]).position, [6, 0]);
        world.breakBody(bodies[1], [0, 0]);
        assert.equal(world.bodies().length, 1 + crate.pieces.length);
        assert.deepEqual(
            world.joints().map((live) => live.bodies[1].definition.cutFrom),
            ["crate"],
        );
        assert.deepEqual(layout, parseLayout(text));
        const piece = world.bodies()[2];
        near([world.stateOf(world.spawnBody(piece.definition, {})).mass], [piece.definition.mass]);
    });

    test(`${name}: bad input is named, and changes nothing`, () => {
        const { world } = start();
        const live = world.load(layout).bodies[1];
        assert.throws(() => world.spawnBody(crate, { angle: NaN }), /finite/);
        assert.throws(() => world.spawnBody({ ...crate, bonds: [{ a: 0, b: 99, length: 1 }] }, {}), /bond/);
        assert.throws(() => world.slice([0, NaN], [1, 1]), /a point is/);
        assert.throws(() => world.carve({ center: [0, 4], radius: -1 }), /radius/);
        assert.throws(() => world.explode({ center: [0, 4], radius: NaN }), /radius/);
        assert.throws(() => world.setToughness(live, -1), /toughness/);
        assert.throws(() => world.join({ type: "gear" }, undefined, live), /gear/);
        assert.throws(() => world.restore("{}"), /./);
        assert.throws(() => world.step(NaN), /seconds/);
        assert.deepEqual([world.has(live), world.bodies().length, world.joints().length], [true, 2, 1]);
    });

    test(`${name}: a break keeps momentum, and tells of itself while the parent is still there`, () => {
        /** @type {BreakEvent<unknown>[]} */
        const events = [];
        /** @type {LiveBody<unknown>[]} */
        const removed = [];
        const { world, engine } = start({
            onBreak(event) {
                assert.ok(world.has(event.parent) && event.surface.density === 2);
                events.push(event);
            },
            onRemove: (live) => removed.push(live),
        });
        const live = world.spawnBody(crate, { angle: 1, linearVelocity: [2, 1], angularVelocity: 3 });
        world.breakBody(live, [0, 0]);
        const states = world.bodies().map((piece) => world.stateOf(piece));
        const momentum = [0, 1].map((axis) => states.reduce((sum, s) => sum + s.mass * s.linearVelocity[axis], 0));
        near(momentum, [2 * crate.mass, crate.mass]);
        assert.deepEqual(
            events.map((event) => [event.cause, event.children.length]),
            [["request", crate.pieces.length]],
        );
        assert.ok(removed[0] === live && !world.has(live) && world.bodyNamed("crate#1"));
        world.destroy(live);
        world.destroy(events[0].children[0]);
        engine.destroyBody(events[0].children[1].body);
        world.step(1 / 60);
        assert.deepEqual([removed.length, world.bodies().length], [3, crate.pieces.length - 2]);
    });

    test(`${name}: what a callback throws comes out once the world is whole again`, () => {
        const { world } = start({ onBreak: () => assert.fail("the game's fault") });
        assert.throws(() => world.breakBody(world.spawnBody(crate, {}), [0, 0]), /the game's fault/);
        assert.equal(world.bodies().length, crate.pieces.length);
        near([massIn(world)], [crate.mass]);
    });

    for (const height of [3.5, 4.5]) {
        test(`${name}: the game's joint, fixture and user data follow the pieces of a slice at ${height}`, () => {
            /** @type {BreakEvent<any, any>[]} */
            const events = [];
            const { world, engine, game } = start({ onSlice: (event) => events.push(event) });
            const live = world.spawnBody(crate, { position: [0, 4] });
            const hook = game.addBox("static", [0, 2]);
            live.userData = "loot";
            game.setUserData?.(live.body, "crate");
            game.addSensor(live.body, [0.2, -0.8]);
            game.hinge(hook, live.body, [0, 1.2], [0, -0.8]);
            world.slice([-2, height], [2, height]);

            const [lower, upper] = events[0].children.sort(
                (a, b) =>
                    world.poseOf(a).position[1] +
                    a.definition.center[1] -
                    world.poseOf(b).position[1] -
                    b.definition.center[1],
            );
            const inWorld = (/** @type {Vec} */ point) => toWorld(world.poseOf(lower), point);
            const sensorsOf = (/** @type {LiveBody<any>} */ { body }) =>
                engine.fixturesOf(body).filter((fixture) => engine.surfaceOf(fixture).sensor);
            assert.deepEqual([sensorsOf(lower).length, sensorsOf(upper).length], [1, 0]);
            near(inWorld(engine.outlineOf(sensorsOf(lower)[0]).points[0]), [0.2, 3.2]);
            const joints = engine.jointsOf(hook);
            assert.ok(joints.length === 1 && world.find(engine.endsOf(joints[0]).b) === lower);
            near(inWorld(engine.endsOf(joints[0]).anchorB), [0, 3.2]);
            assert.equal(engine.settingsOf(joints[0]).motorSpeed, 2);
            for (const child of [lower, upper]) {
                assert.equal(child.userData, "loot");
                if (game.userDataOf) assert.equal(game.userDataOf(child.body), "crate");
            }
            near([world.stateOf(lower).mass, massIn(world)], [4 * (height - 3), crate.mass]);
        });
    }

    test(`${name}: the game's own body strikes, is pushed, and is cut`, () => {
        /** @type {unknown[]} */
        const strikers = [];
        const { world, engine, game } = start({ onBreak: ({ striker }) => strikers.push(striker) });
        world.spawn({ ...layout, bodies: [ground, { ...crate, position: [0, 1] }], joints: [] });
        const stone = game.addBox("dynamic", [0, 3]);
        engine.setVelocity(stone, [0, -30], 0);
        run(world, 5);
        assert.equal(engine.keyOf(strikers[0]), engine.keyOf(stone));

        const box = game.addBox("dynamic", [10, 5]);
        world.explode({ center: [9, 5], radius: 3 });
        assert.ok(engine.motionOf(box).linearVelocity[0] > 3);
        const [count, mass] = [world.bodies().length, massIn(world) + engine.motionOf(box).mass];
        world.slice([10, 4], [10, 6], { filter: () => false });
        assert.ok(engine.hasBody(box));
        world.slice([10, 4], [10, 6]);
        assert.deepEqual([engine.hasBody(box), world.bodies().length], [false, count + 2]);
        near([massIn(world)], [mass]);
    });

    test(`${name}: a blade, a carve and control by body`, () => {
        const { world, engine } = start();
        const live = world.spawnBody(crate, {});
        world.setUnbreakable(live, true);
        world.explode({ center: [0, 0], energy: 1e6, speed: 0 });
        world.setCuttable(live, false);
        world.slice([0, -2], [0, 2]);
        world.setToughness(live, 7);
        assert.deepEqual([world.has(live), live.definition.toughness, live.definition.cuttable], [true, 7, false]);
        world.setCuttable(live, true);
        for (const y of [-2, 0]) world.moveBlade([0.3, y]);
        assert.ok(world.has(live));
        world.moveBlade([0.3, 2]);
        world.liftBlade();
        assert.equal(world.bodies().length, 2);
        world.carve({ center: [-0.4, 0], radius: 0.3 });
        near([massIn(world)], [crate.mass - 2 * Math.PI * 0.09], 0.01);
        for (const child of world.bodies()) {
            assert.ok(
                child.root === live.id && world.drawingOf(child).pieces.every((p) => p.mesh.triangles.length > 0),
            );
            for (const fixture of engine.fixturesOf(child.body)) assert.equal(world.findFixture(fixture)?.body, child);
        }
    });

    test(`${name}: debris shrinks and goes, and a joint breaks under its load`, () => {
        /** @type {string[]} */
        const causes = [];
        const { world } = start({ debris: { maxCount: 5 }, onJointBreak: ({ cause }) => causes.push(cause) });
        const weight = world.spawnBody(crate, { position: [9, 0] });
        world.load({ gravity: [0, -10], bodies: [] });
        world.join({ type: "revolute", anchorA: [9, 0], breakForce: 40 }, undefined, weight);
        const pieces = crate.pieces.map((piece) => ({ ...piece, debrisLife: 1 }));
        world.breakBody(world.spawnBody({ ...crate, pieces }, {}), [0, 0]);
        run(world, 55);
        assert.equal(world.bodies().length, 1 + 5);
        const shrinking = world.bodies().filter((live) => live.scale < 1);
        assert.ok(shrinking.length >= 4);
        run(world, 10);
        assert.deepEqual([shrinking.some((live) => world.has(live)), world.joints(), causes], [false, [], ["load"]]);
    });

    test(`${name}: a saved game goes on in another engine, with what the game changed`, () => {
        const { world, game } = start();
        const { joints } = world.load(layout);
        game.setMotorSpeed(joints[0].joint, 3);
        world.slice([-2, 3.5], [2, 3.6]);
        run(world, 10);
        const other = new kerf.World(newPlanck().engine);
        const restored = other.restore(world.save());
        const figures = (/** @type {World<any, any>} */ of) =>
            of.bodies().flatMap((live) => [live.id, ...of.stateOf(live).position, ...of.stateOf(live).linearVelocity]);
        near(figures(other), figures(world));
        assert.deepEqual([restored.bodies.length, other.jointNamed("nail")?.joint.getMotorSpeed()], [3, 3]);
        assert.equal(world.restore(other.save()).joints.length, 1);
        near(figures(world), figures(other));
    });

    test(`${name}: a rod takes the length of equal limits, and a chain is a sensor or solid on one side`, () => {
        const { world } = start();
        const surface = { density: 2, friction: 0, restitution: 0 };
        const plain = { ...ground, position: /** @type {Vec} */ ([0, 0]), pieces: [] };
        const circles = [{ ...surface, center: plain.position, radius: 0.25 }];
        /** @type {(position: Vec, speed: number) => LiveBody<any>} */
        const ball = (position, speed) =>
            world.spawnBody(
                { ...plain, type: "dynamic", circles, mass: 1, center: [0, 0], inertia: 1, gravityScale: 0 },
                { position, linearVelocity: [0, speed] },
            );
        for (const [x, sensor] of /** @type {const} */ ([
            [0, false],
            [20, true],
        ]))
            world.spawnBody(
                {
                    ...plain,
                    chains: [
                        {
                            ...surface,
                            points: [
                                [5, 0],
                                [-5, 0],
                            ],
                            loop: false,
                            sensor,
                        },
                    ],
                },
                { position: [x, 0] },
            );
        const balls = [ball([-2, -2], 4), ball([2, 2], -4), ball([20, 2], -4), ball([0, 11], 0)];
        const rod = { length: 1, enableLimit: true, lowerLimit: 2, upperLimit: 2 };
        world.join({ type: "distance", anchorA: [0, 10], ...rod }, undefined, balls[3]);
        run(world, 60);
        const [fromBelow, ...others] = balls.map((live) => world.poseOf(live).position[1]);
        assert.ok(fromBelow > 1.9);
        near(others, [0.25, -2, 12], 0.03);
    });
}

test("a spring that is given by its stiffness, as C++ saves it, sags as much", () => {
    const world = new kerf.World(newPlanck().engine);
    world.load({ gravity: [0, -10], bodies: [] });
    const weight = world.spawnBody(crate, { position: [0, -1] });
    world.join({ type: "distance", length: 1, stiffness: 400, damping: 100 }, undefined, weight);
    run(world, 120);
    near(world.poseOf(weight).position, [0, -1 - (crate.mass * 10) / 400], 0.005);
});

for (const [name, engineOver] of Object.entries({ box2d3: kerf.box2d3Engine, phaser: kerf.phaserBox2dEngine })) {
    test(`${name}: the game's pre-solve callback can drop a contact`, async () => {
        const { module, physics } = (await engines[name]())();
        const engine = engineOver(module, physics, { preSolve: () => false });
        const world = new kerf.World(engine);
        const { bodies } = world.load({ ...layout, joints: [] });
        module.b2Shape_EnablePreSolveEvents(engine.fixturesOf(bodies[0].body)[0], true);
        run(world, 90);
        assert.ok(world.poseOf(bodies[1]).position[1] < -2);
    });
}

test("planck: the game keeps its listeners, and may destroy in them but not spawn", () => {
    const { physics, engine } = newPlanck();
    const world = new kerf.World(engine);
    world.load(layout);
    const live = world.spawnBody(crate, { position: [5, 2] });
    physics.on("pre-solve", () => {
        assert.throws(() => world.spawnBody(crate, {}), /in a step/);
        world.destroy(live);
    });
    run(world, 60);
    assert.ok(!world.has(live));
});

test("box2d3: rounds of spawn, impact, slice and destroy leave WebAssembly's memory flat", async () => {
    const { module, engine } = (await engines.box2d3())();
    const world = new kerf.World(engine);
    // The allocator hands out a large block from the top of what is in use.
    const topAfter = (/** @type {number} */ rounds) => {
        for (let round = 0; round < rounds; ++round) {
            world.load(layout);
            world.spawnBody(crate, { position: [5, 1.01], linearVelocity: [0, -20] });
            assert.ok(world.step(1 / 60).brokenBonds > 0);
            world.slice([-2, 4.7], [2, 4.7]);
            run(world, 2);
            for (const live of world.bodies()) world.destroy(live);
        }
        const block = module._malloc(1 << 20);
        module._free(block);
        return block;
    };
    const settled = topAfter(30);
    assert.ok(topAfter(150) <= settled + 4096);
});

test("a slip in a call is named", () => {
    const world = new kerf.World(newPlanck().engine);
    const slip = /** @type {any} */ (undefined);
    assert.throws(() => new kerf.World(/** @type {any} */ ({})), /takes an engine/);
    assert.throws(() => world.load(/** @type {any} */ ('{"bodies": []}')), /parseLayout/);
    assert.throws(() => world.spawnBody(slip, {}), /one of a layout's bodies/);
    assert.throws(() => world.explode(/** @type {any} */ ({ center: [0, 0], raduis: 3 })), /no "raduis"/);
});
