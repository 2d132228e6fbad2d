/** @import { Mass, Piece, Pose, Vec } from "./types.js" */

/** @type {(a: Vec, b: Vec) => Vec} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Vec, b: Vec) => Vec} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(v: Vec, factor: number) => Vec} */
export const times = (v, factor) => [v[0] * factor, v[1] * factor];
/** @type {(a: Vec, b: Vec) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
/** @type {(a: Vec, b: Vec) => number} */
export const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
/** @type {(v: Vec) => number} */
export const length = (v) => Math.sqrt(dot(v, v));

/** @type {(v: Vec, angle: number) => Vec} */
export function rotated([x, y], angle) {
    const cosine = Math.cos(angle);
    const sine = Math.sin(angle);
    return [cosine * x - sine * y, sine * x + cosine * y];
}

/** @type {(pose: Pose, local: Vec) => Vec} */
export const toWorld = (pose, local) => plus(pose.position, rotated(local, pose.angle));
/** @type {(pose: Pose, world: Vec) => Vec} */
export const toLocal = (pose, world) => rotated(minus(world, pose.position), -pose.angle);

/**
 * The velocity at the end of an arm from the center of mass.
 * @type {(motion: { linearVelocity: Vec, angularVelocity: number }, arm: Vec) => Vec}
 */
export const velocityAt = (motion, [x, y]) => plus(motion.linearVelocity, times([-y, x], motion.angularVelocity));

/** @type {(piece: Piece) => [Vec, Vec][]} */
const edgesOf = (piece) =>
    [piece.outline, ...piece.holes].flatMap((ring) =>
        ring.map((from, i) => /** @type {[Vec, Vec]} */ ([from, ring[(i + 1) % ring.length]])),
    );

/**
 * The distance to the outline, or zero inside.
 * @type {(piece: Piece, point: Vec) => number}
 */
export function gapTo(piece, point) {
    let gap = Infinity;
    let isInside = false;
    for (const [from, to] of edgesOf(piece)) {
        const edge = minus(to, from);
        const offset = minus(point, from);
        const share = Math.max(0, Math.min(1, dot(offset, edge) / dot(edge, edge) || 0));
        gap = Math.min(gap, length(minus(offset, times(edge, share))));
        if (from[1] > point[1] !== to[1] > point[1] && cross(edge, offset) > 0 === edge[1] > 0) isInside = !isInside;
    }
    return isInside ? 0 : gap;
}

/** @type {(piece: Piece, density: number) => Mass} */
export function massOfPiece(piece, density) {
    const origin = piece.outline[0];
    let area = 0;
    let moment = /** @type {Vec} */ ([0, 0]);
    let inertia = 0;
    for (const [from, to] of edgesOf(piece)) {
        const a = minus(from, origin);
        const b = minus(to, origin);
        const triangle = cross(a, b) / 2;
        area += triangle;
        moment = plus(moment, times(plus(a, b), triangle / 3));
        inertia += (triangle * (dot(a, a) + dot(a, b) + dot(b, b))) / 6;
    }
    const center = times(moment, 1 / area);
    inertia -= area * dot(center, center);
    return { mass: area * density, center: plus(origin, center), inertia: inertia * density };
}

/**
 * The parts as one rigid body.
 * @type {(parts: Mass[]) => Mass}
 */
export function combined(parts) {
    const mass = parts.reduce((sum, part) => sum + part.mass, 0);
    let center = /** @type {Vec} */ ([0, 0]);
    for (const part of parts) center = plus(center, times(part.center, part.mass / mass || 0));
    const inertia = parts.reduce(
        (sum, part) => sum + part.inertia + part.mass * length(minus(part.center, center)) ** 2,
        0,
    );
    return { mass, center, inertia };
}

/**
 * The index of the first least value.
 * @type {(values: number[]) => number}
 */
export const indexOfLeast = (values) => values.reduce((best, value, i) => (value < values[best] ? i : best), 0);
