import { readFileSync } from "node:fs";
import Box2DFactory from "box2d3-wasm";
import { box2d3Engine, parseLayout, World } from "./kerf/index.js";

const box2d = await Box2DFactory();
const physics = box2d.b2CreateWorld(box2d.b2DefaultWorldDef());
const world = new World(box2d3Engine(box2d, physics));
world.load(parseLayout(readFileSync("yard.json", "utf8")));

for (let frame = 0; frame < 120; ++frame) world.step(1 / 60); // In place of b2World_Step.
for (const live of world.bodies()) console.log(live.definition.name, world.stateOf(live).position);
