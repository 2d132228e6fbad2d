export { box2d3Engine } from "./engines/box2d3_wasm.js";
export { phaserBox2dEngine } from "./engines/phaser_box2d.js";
export { planckEngine } from "./engines/planck.js";
export { parseLayout } from "./layout.js";
export { PhaserView } from "./phaser_view.js";
export { World } from "./world/world.js";
