// probe.js ENGINE: runs level.json for STEPS steps and writes report.json.
import { readFileSync, writeFileSync } from "node:fs";
import { toWorld } from "../../../resources/loaders/javascript/kerf/geometry.js";
import { engines } from "./engines.js";
import { kerf } from "./kerf.js";

const newPhysics = await engines[process.argv[2]]();
const world = new kerf.World(newPhysics().engine);
const bodies = () =>
    world.bodies().map((live) => {
        const { name, properties } = live.definition;
        const state = world.stateOf(live);
        return { name, class: live.definition.class, properties, ...state, center: toWorld(state, state.center) };
    });

const { markers, notes } = world.load(kerf.parseLayout(readFileSync("level.json", "utf8")));
const report = { markers, notes, start: bodies(), brokenBonds: 0, impactEnergy: 0, spentEnergy: 0 };
for (let step = 0; step < Number(process.env.STEPS); ++step) {
    const last = world.step(1 / 60);
    for (const key of /** @type {const} */ (["brokenBonds", "impactEnergy", "spentEnergy"])) report[key] += last[key];
}
writeFileSync("report.json", JSON.stringify({ ...report, end: bodies() }));
