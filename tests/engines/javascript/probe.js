// probe.js ENGINE: runs level.json for STEPS steps and writes report.json.
import { readFileSync, writeFileSync } from "node:fs";
import { toWorld } from "../../../resources/loaders/javascript/kerf/geometry.js";
import { parseLayout, World } from "../../../resources/loaders/javascript/kerf/index.js";
import { engines } from "./engines.js";

const world = new World(engines[process.argv[2]]());
const bodies = () =>
    world.bodies().map((live) => {
        const { name, properties } = live.definition;
        const state = world.stateOf(live);
        return { name, class: live.definition.class, properties, ...state, center: toWorld(state, state.center) };
    });

const { markers, notes } = world.load(parseLayout(readFileSync("level.json", "utf8")));
const report = { markers, notes, start: bodies(), brokenBonds: 0, impactEnergy: 0, spentEnergy: 0 };
for (let step = 0; step < Number(process.env.STEPS); ++step) {
    const last = world.step(1 / 60);
    for (const key of /** @type {const} */ (["brokenBonds", "impactEnergy", "spentEnergy"])) report[key] += last[key];
}
writeFileSync("report.json", JSON.stringify({ ...report, end: bodies() }));
