// Plays a layout as `kerf-cli simulate` plays a level:
// node play.js planck|box2d3|phaser LAYOUT --seconds S [--rate N] [--actions FILE] [--pieces]
/** @import { LiveBody, Vec } from "../../../resources/loaders/javascript/kerf/index.js" */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { toWorld } from "../../../resources/loaders/javascript/kerf/geometry.js";
import { engines } from "./engines.js";
import { kerf } from "./kerf.js";

const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: {
        seconds: { type: "string" },
        rate: { type: "string" },
        actions: { type: "string" },
        pieces: { type: "boolean" },
        json: { type: "boolean" },
    },
});
const newPhysics = await engines[positionals[0]]();
const rate = Number(flags.rate ?? 60);
const totals = { brokenBonds: 0, impactEnergy: 0, spentEnergy: 0 };

let world = new kerf.World(newPhysics().engine);
const { bodies } = world.load(kerf.parseLayout(readFileSync(positionals[1], "utf8")));
const rootNamed = new Map(bodies.map((live) => [live.definition.name, live.id]));

function step(/** @type {number} */ seconds) {
    const report = world.step(seconds);
    for (const key of /** @type {const} */ (["brokenBonds", "impactEnergy", "spentEnergy"])) totals[key] += report[key];
}

/** @type {Record<string, (action: any) => void>} */
const perform = {
    slice: ({ line, push, ropes }) => world.slice(line[0], line[1], { push, cutsRopes: ropes }),
    blade: ({ point, push, ropes }) => world.moveBlade(point, { push, cutsRopes: ropes }),
    lift: () => world.liftBlade(),
    explode: ({ center, radius, energy, speed, impulse, craterRadius, rubble }) =>
        world.explode({ center, radius, energy, speed, impulse, craterRadius, rubble }),
    carve: ({ outline, center, radius, rubble }) => world.carve(outline ?? { center, radius }, { rubble }),
    destroy({ body }) {
        step(0);
        for (const live of world.bodies()) if (live.root === rootNamed.get(body)) world.destroy(live);
    },
    reload() {
        step(0);
        const state = world.save();
        world = new kerf.World(newPhysics().engine);
        world.restore(state);
    },
};

/** @type {{ at: number, do: string }[]} */
const actions = flags.actions ? JSON.parse(readFileSync(flags.actions, "utf8")) : [];
const steps = Math.round(Number(flags.seconds) * rate);
for (let number = 0; number < steps; ++number) {
    for (const action of actions) if (Math.ceil(action.at * rate - 1e-6) === number) perform[action.do](action);
    step(1 / rate);
}
step(0);

function describe(/** @type {LiveBody<unknown>} */ live) {
    const state = world.stateOf(live);
    const { type, angle, linearVelocity, angularVelocity } = state;
    const { mass, center } = type === "dynamic" ? state : live.definition;
    const inWorld = (/** @type {Vec[]} */ ring) => ring.map((point) => toWorld(state, point));
    const pieces = (flags.pieces ? live.definition.pieces : undefined)?.map(({ outline, holes, fixtures }) => ({
        outline: inWorld(outline),
        holes: holes.map(inWorld),
        fixtures: fixtures.map(inWorld),
    }));
    const motion = { center: toWorld(state, center), angle, linearVelocity, angularVelocity };
    return { name: live.definition.name, type, mass, ...motion, awake: state.awake && type !== "static", pieces };
}

const end = {
    steps,
    ...totals,
    joints: world.joints().map((live) => live.definition.name),
    bodies: world.bodies().map(describe),
};
const hash = createHash("sha256").update(JSON.stringify(end)).digest("hex").slice(0, 16);
console.log(JSON.stringify({ hash, ...end }));
