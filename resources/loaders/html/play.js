/** @import * as Planck from "planck" */
/** @import { Body, Layout, LiveBody, Vec } from "../javascript/kerf/index.js" */
import { boundsOf, toWorld } from "../javascript/kerf/geometry.js";
import { planckEngine, World } from "../javascript/kerf/index.js";

const stepSeconds = 1 / 60;
// A level that is too heavy for the computer runs slower, and does not pile up steps.
const mostStepsPerFrame = 3;
// As in the editor's play test: a body this far past the level is removed.
const lostDistance = 100;
const mostBalls = 40;

/** @type {(body: Body) => Vec[]} */
const cornersOf = (body) =>
    [
        ...body.pieces.flatMap((piece) => piece.outline),
        ...(body.circles ?? []).flatMap(({ center, radius }) => boundsOf([center], radius)),
        ...(body.chains ?? []).flatMap((chain) => chain.points),
    ].map((point) => toWorld(body, point));

/**
 * The box around what can move or break, and the markers that show, with room to aim. A wide floor would make that
 * small.
 * @type {(layout: Layout) => [Vec, Vec]}
 */
export function stageOf({ bodies, markers = [] }) {
    const lively = bodies.filter((body) => body.type !== "static" || body.toughness !== undefined).flatMap(cornersOf);
    const all = bodies.flatMap(cornersOf);
    if (all.length === 0) return boundsOf([[0, 0]], 5);
    const [min, max] = boundsOf(lively.length > 0 ? lively : all, 0);
    const [[, bottom], [, top]] = boundsOf(all, 0);
    // What falls should be seen to land.
    const reach = 3 * Math.max(max[0] - min[0], max[1] - min[1]) + 4;
    min[1] = Math.max(bottom, min[1] - reach);
    max[1] = Math.min(top, max[1] + reach);
    const room = boundsOf([min, max], 0.08 * Math.max(max[0] - min[0], max[1] - min[1]) + 1);
    const shown = markers.filter((marker) => marker.image).flatMap((marker) => boundsOf([marker.position], 1));
    return boundsOf([...room, ...shown], 0);
}

/** One run of the level. */
export class Play {
    brokenBonds = 0;
    /** @type {LiveBody<Planck.Body>[]} */
    #balls = [];
    #lag = 0;
    #limits;

    /**
     * @param {typeof Planck} planck
     * @param {Layout} layout
     */
    constructor(planck, layout) {
        this.gravity = layout.gravity;
        this.engine = planckEngine(planck, new planck.World());
        this.world = new World(this.engine);
        const { images, markers } = this.world.load(layout);
        this.images = images;
        this.markers = markers;
        this.pixelsPerMeter = layout.pixelsPerMeter ?? 32;
        this.#limits = boundsOf([...layout.bodies.flatMap(cornersOf), ...stageOf(layout)], lostDistance);
    }

    /** @param {number} seconds With none, it only finishes the cuts. */
    advance(seconds) {
        if (seconds === 0) this.brokenBonds += this.world.step(0).brokenBonds;
        this.#lag = Math.min(this.#lag + seconds, mostStepsPerFrame * stepSeconds);
        for (; this.#lag >= stepSeconds; this.#lag -= stepSeconds)
            this.brokenBonds += this.world.step(stepSeconds).brokenBonds;
        const [min, max] = this.#limits;
        for (const live of this.world.bodies()) {
            const { x, y } = live.body.getWorldCenter();
            if (live.body.isDynamic() && !(x > min[0] && x < max[0] && y > min[1] && y < max[1]))
                this.world.destroy(live);
        }
    }

    /** @type {(position: Vec, linearVelocity: Vec, radius: number, mass: number) => void} */
    throwBall(position, linearVelocity, radius, mass) {
        const density = mass / (Math.PI * radius ** 2);
        /** @type {Body} */
        const ball = {
            ...{ name: "ball", properties: {}, type: "dynamic", bullet: true, cuttable: false, pieces: [], bonds: [] },
            ...{ position, angle: 0, linearVelocity, angularVelocity: 0, angularDamping: 0.5 },
            ...{ mass, center: [0, 0], inertia: (mass * radius ** 2) / 2 },
            circles: [{ center: [0, 0], radius, density, friction: 0.4, restitution: 0.1 }],
        };
        this.#balls.push(Object.assign(this.world.spawnBody(ball, ball), { userData: "thrown" }));
        for (const old of this.#balls.splice(0, this.#balls.length - mostBalls)) this.world.destroy(old);
    }
}
