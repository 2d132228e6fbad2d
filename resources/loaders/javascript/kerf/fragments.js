// The bodies that replace one that has come apart.
/** @import { Body, Circle, Mass, Piece, Vec } from "./types.js" */
/** @import { Grouping } from "./bonds.js" */
import {
    combined,
    gapTo,
    indexOfLeast,
    length,
    massOfPiece,
    minus,
    plus,
    rotated,
    toWorld,
    velocityAt,
} from "./geometry.js";

// An engine would give a fragment without mass a kilogram, which its parent never had.
const tokenDensity = 1e-3;

/** @type {(body: Body, point: Vec) => Piece | Circle} */
export function nearestShape({ pieces, circles = [] }, point) {
    const gaps = pieces.map((piece) => gapTo(piece, point));
    for (const circle of circles) gaps.push(Math.max(length(minus(circle.center, point)) - circle.radius, 0));
    return [...pieces, ...circles][indexOfLeast(gaps)];
}

/** @type {(body: Body, leastDensity: number) => Mass} */
const massOf = ({ pieces, circles = [] }, leastDensity) =>
    combined([
        ...pieces.map((piece) => massOfPiece(piece, Math.max(piece.density, leastDensity))),
        ...circles.map(({ center, radius, density }) => {
            const mass = Math.PI * radius ** 2 * Math.max(density, leastDensity);
            return { mass, center, inertia: (mass * radius ** 2) / 2 };
        }),
    ]);

/** @type {(body: Body, to: Vec) => Body} */
function withOriginAt(body, to) {
    const moved = (/** @type {Vec[]} */ points) => points.map((point) => minus(point, to));
    return {
        ...body,
        position: toWorld(body, to),
        center: minus(body.center, to),
        originShift: plus(body.originShift ?? [0, 0], to),
        texture: body.texture && { ...body.texture, position: minus(body.texture.position, to) },
        circles: body.circles?.map((circle) => ({ ...circle, center: minus(circle.center, to) })),
        chains: body.chains?.map((chain) => ({ ...chain, points: moved(chain.points) })),
        pieces: body.pieces.map((piece) => ({
            ...piece,
            outline: moved(piece.outline),
            holes: piece.holes.map(moved),
            fixtures: piece.fixtures.map(moved),
            mesh: piece.mesh && { ...piece.mesh, vertices: moved(piece.mesh.vertices) },
        })),
    };
}

/** @type {(parent: Body, grouping: Grouping) => Body[]} */
function shareOut(parent, { groupOf, count, main, isAnchored }) {
    /** @type {Body[]} */
    const bodies = Array.from({ length: count }, (_, group) => ({
        ...parent,
        type: isAnchored && group === main ? parent.type : "dynamic",
        awake: true,
        pieces: [],
        circles: [],
        chains: group === main ? parent.chains : [],
        bonds: [],
        intact: [],
    }));
    const newIndex = parent.pieces.map((piece, i) => bodies[groupOf[i]].pieces.push(piece) - 1);
    for (const bond of parent.bonds)
        bodies[groupOf[bond.a]].bonds.push({ ...bond, a: newIndex[bond.a], b: newIndex[bond.b] });
    for (const circle of parent.circles ?? []) {
        const nearest = indexOfLeast(parent.pieces.map((piece) => gapTo(piece, circle.center)));
        bodies[groupOf[nearest]].circles?.push(circle);
    }
    return bodies;
}

/**
 * `parent` is in its present state. Together the fragments keep its mass and momentum. `offset` is a fragment's origin
 * in the parent's frame, and `shapes` are the parent's pieces and circles that it took.
 * @type {(parent: Body, grouping: Grouping) => { definition: Body, offset: Vec, shapes: Set<Piece | Circle> }[]}
 */
export function fragmentsOf(parent, grouping) {
    const bodies = shareOut(parent, grouping);
    for (const body of bodies) {
        const mass = massOf(body, 0);
        Object.assign(body, mass.mass > 0 ? mass : massOf(body, tokenDensity));
    }
    // The game may have given the parent a mass of its own.
    const scale = parent.mass > 0 ? parent.mass / combined(bodies).mass : 1;
    return bodies.map((body) => {
        const shapes = new Set([...body.pieces, ...(body.circles ?? [])]);
        body.mass *= scale;
        body.inertia *= scale;
        // A kinematic body must go on turning about the same point.
        if (body.type === "kinematic") return { definition: body, offset: [0, 0], shapes };
        body.linearVelocity = velocityAt(parent, rotated(minus(body.center, parent.center), parent.angle));
        return { definition: withOriginAt(body, body.center), offset: body.center, shapes };
    });
}
