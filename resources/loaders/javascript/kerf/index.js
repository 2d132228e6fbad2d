export { box2d3Engine } from "./box2d3.js";
export { parseLayout } from "./layout.js";
export { planckEngine } from "./planck.js";
export { World } from "./world.js";
