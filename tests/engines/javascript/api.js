// Uses the loader as a game would, on level.json: a hanging crate.
/** @import { BreakEvent, LiveBody } from "../../../resources/loaders/javascript/kerf/types.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as planck from "planck";
import { parseLayout, planckEngine, World } from "../../../resources/loaders/javascript/kerf/index.js";
import { box2d, engines } from "./engines.js";

const text = readFileSync("level.json", "utf8");
const layout = parseLayout(text);
const crate = layout.bodies[1];

/** @type {(actual: number[], expected: number[]) => void} */
const near = (actual, expected) =>
    assert.ok(
        actual.every((value, i) => Math.abs(value - expected[i]) < 1e-4),
        `${actual} is not ${expected}`,
    );

test("only a layout of a known version is read", () => {
    assert.throws(() => parseLayout("null"), /not a Kerf layout/);
    assert.throws(() => parseLayout('{"format": "kerf-level"}'), /kerf-cli export/);
    assert.throws(() => parseLayout('{"format": "kerf-layout", "version": 2, "bodies": []}'), /not 2/);
});

for (const [name, newEngine] of Object.entries(engines)) {
    test(`${name}: a spawned layout goes to its pose, and stays as it was for the next time`, () => {
        const world = new World(newEngine());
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
        assert.throws(() => world.spawnBody(crate, { angle: NaN }), /finite/);
    });

    test(`${name}: a break keeps momentum, and tells of itself while the parent is still there`, () => {
        /** @type {BreakEvent<unknown>[]} */
        const events = [];
        /** @type {LiveBody<unknown>[]} */
        const removed = [];
        const engine = newEngine();
        const world = new World(engine, {
            onBreak(event) {
                assert.ok(world.has(event.parent));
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
            events.map((event) => event.children.length),
            [crate.pieces.length],
        );
        assert.ok(removed[0] === live && !world.has(live) && world.bodyNamed("crate#1"));
        world.destroy(live);
        world.destroy(events[0].children[0]);
        engine.destroyBody(events[0].children[1].body);
        world.step(1 / 60);
        assert.deepEqual([removed.length, world.bodies().length], [3, crate.pieces.length - 2]);
    });
}

test("planck: the game keeps its listeners, and may destroy in them but not spawn", () => {
    const physics = new planck.World();
    const world = new World(planckEngine(planck, physics));
    world.load(layout);
    const live = world.spawnBody(crate, { position: [5, 2] });
    physics.on("pre-solve", () => {
        assert.throws(() => world.spawnBody(crate, {}), /in a step/);
        world.destroy(live);
    });
    for (let step = 0; step < 60; ++step) world.step(1 / 60);
    assert.ok(!world.has(live));
});

test("box2d3: rounds of spawn, impact and destroy leave WebAssembly's memory flat", () => {
    const world = new World(engines.box2d3());
    // The allocator hands out a large block from the top of what is in use.
    const topAfter = (/** @type {number} */ rounds) => {
        for (let round = 0; round < rounds; ++round) {
            world.load(layout);
            world.spawnBody(crate, { position: [5, 1.01], linearVelocity: [0, -20] });
            assert.ok(world.step(1 / 60).brokenBonds > 0);
            for (const live of world.bodies()) world.destroy(live);
        }
        const block = box2d._malloc(1 << 20);
        box2d._free(block);
        return block;
    };
    const settled = topAfter(100);
    assert.ok(topAfter(1000) <= settled + 4096);
});
