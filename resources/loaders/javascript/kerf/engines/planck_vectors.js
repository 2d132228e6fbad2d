/** @import { Vec2Value } from "planck" */
/** @import { Vec } from "../types.js" */

/** @type {(v: Vec) => Vec2Value} */
export const toPlanck = (v) => ({ x: v[0], y: v[1] });
/** @type {(v: Vec2Value) => Vec} */
export const fromPlanck = (v) => [v.x, v.y];
