/** @import { Engine } from "../../../resources/loaders/javascript/kerf/index.js" */
import { kerf } from "./kerf.js";

/**
 * A new physics world, with its module and Kerf's engine over it.
 * @typedef {() => { module: any, physics: any, engine: Engine<any, any> }} NewPhysics
 */

/** @type {Record<string, () => Promise<NewPhysics>>} Each loads its module. */
export const engines = {
    async planck() {
        const module = await import("planck");
        return (physics = new module.World()) => ({ module, physics, engine: kerf.planckEngine(module, physics) });
    },
    async box2d3() {
        const module = await (await import("box2d3-wasm")).default();
        return () => {
            const physics = module.b2CreateWorld(module.b2DefaultWorldDef());
            return { module, physics, engine: kerf.box2d3Engine(module, physics) };
        };
    },
    async phaser() {
        const module = await import("phaser-box2d/dist/PhaserBox2D.js");
        module.b2CreateWorldArray();
        return () => {
            // By default nothing bounces below 10 m/s.
            const physics = module.b2CreateWorld(
                Object.assign(module.b2DefaultWorldDef(), { restitutionThreshold: 1 }),
            );
            return {
                module,
                physics,
                engine: kerf.phaserBox2dEngine(module, physics, { restitutionThreshold: 1 }),
            };
        };
    },
};
