/** @import { Piece, Pose, Vec } from "./types.js" */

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
 * A motor joint's linear offset, once the origin of body A or B has moved by `shift`.
 * @type {(linearOffset: Vec, angularOffset: number, isEndA: boolean, shift: Vec) => Vec}
 */
export const movedOffset = (linearOffset, angularOffset, isEndA, shift) =>
    isEndA ? minus(linearOffset, shift) : plus(linearOffset, rotated(shift, angularOffset));

/** @type {(points: Vec[], margin: number) => [min: Vec, max: Vec]} */
export function boundsOf(points, margin) {
    let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const [x, y] of points) {
        [left, right] = [Math.min(left, x), Math.max(right, x)];
        [bottom, top] = [Math.min(bottom, y), Math.max(top, y)];
    }
    return [
        [left - margin, bottom - margin],
        [right + margin, top + margin],
    ];
}

/**
 * The polygon that Kerf takes for a circle everywhere: of the same area, with edges that sag by 5 mm at most.
 * @type {(center: Vec, radius: number) => Vec[]}
 */
export function circleOutline(center, radius) {
    const corners = 4 * Math.max(2, Math.min(256, Math.ceil((Math.PI * Math.sqrt(radius / 0.01)) / 4)));
    const step = (2 * Math.PI) / corners;
    const reach = radius * Math.sqrt(step / Math.sin(step));
    return Array.from({ length: corners }, (_, i) => plus(center, rotated([reach, 0], step * i)));
}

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

/**
 * The stretches along which two pieces touch.
 * @type {(first: Piece, second: Piece) => [Vec, Vec][]}
 */
export function sharedBorder(first, second) {
    const tolerance = 1e-5;
    const others = edgesOf(second);
    return edgesOf(first).flatMap(([from, to]) => {
        const size = length(minus(to, from));
        const along = times(minus(to, from), 1 / size);
        return others.flatMap((ends) => {
            const offsets = ends.map((end) => minus(end, from));
            if (offsets.some((offset) => Math.abs(cross(along, offset)) > tolerance)) return [];
            const [start, end] = offsets.map((offset) => Math.max(0, Math.min(dot(along, offset), size)));
            /** @type {[Vec, Vec]} */
            const stretch = [plus(from, times(along, start)), plus(from, times(along, end))];
            return Math.abs(end - start) > tolerance ? [stretch] : [];
        });
    });
}
