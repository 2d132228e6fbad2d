/** @import { CarveOptions, CutOptions, Explosion, SliceOptions, Vec } from "../types.js" */
/** @import { Result } from "../core/core.js" */
/** @import { Registry } from "./registry.js" */
import { explosionOf, pointsOf, sliceSettingsOf } from "../core/writing.js";
import { boundsOf, circleOutline } from "../geometry.js";

// What a game asks of the destruction. Each takes its arguments now, and gives a function that asks the core later.

/** @typedef {(registry: Registry) => Result | void} Request */

// More than an outline can reach past its fixtures.
const outlineMargin = 0.1;

/** @type {(point: Vec) => Vec} */
export function checkedPoint(point) {
    if (!Number.isFinite(point?.[0]) || !Number.isFinite(point[1]))
        throw new Error(`a point is [x, y] with finite numbers, not ${JSON.stringify(point)}`);
    return [point[0], point[1]];
}

/** @type {(registry: Registry, points: Vec[], reach?: number) => unknown[]} */
export const bodiesNear = ({ engine }, points, reach = 0) =>
    points.length > 0 ? engine.bodiesIn(...boundsOf(points, reach + outlineMargin)) : [];

/** @type {(registry: Registry, body: unknown, options: CutOptions<any>) => boolean} */
function passes({ engine }, body, { categories, filter }) {
    const isInCategories = (/** @type {unknown} */ fixture) =>
        engine.surfaceOf(fixture).categoryBits & (categories ?? 0);
    return (categories === undefined || engine.fixturesOf(body).some(isInCategories)) && (!filter || filter(body));
}

/** @type {(registry: Registry, line: Vec[], options: CutOptions<any>) => ReturnType<Registry["scopeOf"]>} */
const scopeAlong = (registry, line, options) =>
    registry.scopeOf(bodiesNear(registry, line).filter((body) => passes(registry, body, options)));

/** @type {(from: Vec, to: Vec, options: SliceOptions<any>) => Request} */
export function slice(from, to, { ...options }) {
    const line = [from, to].map(checkedPoint);
    return (registry) => {
        if (options.cutsRopes) registry.tellStates();
        const scope = scopeAlong(registry, line, options);
        return registry.core.call("kerf_slice", pointsOf(line), sliceSettingsOf(options), ...scope);
    };
}

/** @type {(point: Vec, options: SliceOptions<any>, blade: number) => Request} */
export function moveBlade(point, { ...options }, blade) {
    const to = checkedPoint(point);
    return (registry) => {
        registry.tellStates();
        const move = [...registry.core.call("kerf_place_of_blade", blade).items.points(), to];
        const scope = scopeAlong(registry, move, options);
        return registry.core.call("kerf_move_blade", blade, ...to, sliceSettingsOf(options), ...scope);
    };
}

/** @type {(area: { center: Vec, radius: number } | Vec[], options: CarveOptions<any>) => Request} */
export function carve(area, { ...options }) {
    if (!Array.isArray(area) && !(area?.radius > 0 && area.radius < Infinity))
        throw new Error("a carve takes a list of points, or a center and a radius above zero");
    const outline = Array.isArray(area)
        ? area.map(checkedPoint)
        : circleOutline(checkedPoint(area.center), area.radius);
    return (registry) => {
        // The game's own are not carved, but a static one may hold up what is.
        const reached = bodiesNear(registry, outline).filter((body) =>
            registry.find(body)?.live
                ? passes(registry, body, options)
                : registry.engine.motionOf(body).type === "static",
        );
        const scope = registry.scopeOf(reached);
        return registry.core.call("kerf_carve", pointsOf(outline), outline.length, options.rubble ?? 0, ...scope);
    };
}

/** @type {(id: number, point: Vec, energy: number) => Request} */
export function breakBody(id, point, energy) {
    const at = checkedPoint(point);
    return (registry) => {
        const record = registry.present(id);
        if (!record) return undefined;
        registry.tellStates([record]);
        return registry.core.call("kerf_break", BigInt(id), ...at, energy);
    };
}

/** @type {(explosion: Explosion) => Request} */
export function explode(explosion) {
    const {
        center: at,
        radius = 3,
        energy = 1000,
        speed = 10,
        impulse = 0,
        craterRadius = 0,
        rubble = 0,
        ...rest
    } = explosion;
    const [unknown] = Object.keys(rest);
    if (unknown) throw new Error(`an explosion has no "${unknown}"`);
    const center = checkedPoint(at);
    const blast = explosionOf({ center, radius, energy, speed, impulse, craterRadius, rubble });
    const reach = Math.max(radius, craterRadius);
    return (registry) => {
        // The core names what is wrong with a reach that the engine could not take.
        const reached = reach >= 0 && reach < Infinity ? bodiesNear(registry, [center], reach) : [];
        return registry.core.call("kerf_explode", blast, ...registry.scopeOf(reached));
    };
}
