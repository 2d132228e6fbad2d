/** @import { Engine } from "../../../resources/loaders/javascript/kerf/types.js" */
import Box2DFactory from "box2d3-wasm";
import * as planck from "planck";
import { box2d3Engine, planckEngine } from "../../../resources/loaders/javascript/kerf/index.js";

export const box2d = await Box2DFactory();

/** @type {Record<string, () => Engine<any, any>>} */
export const engines = {
    planck: () => planckEngine(planck, new planck.World()),
    box2d3: () => box2d3Engine(box2d, box2d.b2CreateWorld(box2d.b2DefaultWorldDef())),
};
