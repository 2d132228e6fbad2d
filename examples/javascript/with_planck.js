import { readFileSync } from "node:fs";
import * as planck from "planck";
import { parseLayout, planckEngine, World } from "./kerf/index.js";

const layout = parseLayout(readFileSync("yard.json", "utf8"));
const physics = new planck.World();
const world = new World(planckEngine(planck, physics), {
    onBreak: ({ parent, energy }) => console.log(`crack: ${parent.definition.name}, ${energy.toFixed()} J`),
});
const { markers } = world.load(layout);

const crate = layout.bodies.find((body) => body.name === "crate");
const chute = markers.find((marker) => marker.name === "chute");
if (crate && chute) world.spawnBody(crate, { position: chute.position });

for (let frame = 0; frame < 120; ++frame) world.step(1 / 60); // In place of physics.step.
for (const live of world.bodies()) console.log(live.definition.name, live.body.getPosition());
