/** @import { Body, Launch, Layout, Piece, Pose } from "./types.js" */
import { minus, plus, rotated, toWorld, velocityAt } from "./geometry.js";

/**
 * Throws if the text is not a layout of a known version. The shapes are trusted: Kerf checked them at export.
 * @param {string} text
 * @returns {Layout}
 */
export function parseLayout(text) {
    const layout = JSON.parse(text);
    if (layout?.format === "kerf-level") throw new Error("this is a level; make a layout of it with kerf-cli export");
    if (layout?.format !== "kerf-layout" || !Array.isArray(layout.bodies)) throw new Error("this is not a Kerf layout");
    if (layout.version !== 1) throw new Error(`this loader reads layouts of version 1, not ${layout.version}`);
    return layout;
}

/**
 * The pieces whose fixtures a new body gets.
 * @type {(body: Body) => Piece[]}
 */
export const solidPieces = (body) => (body.intact?.length ? body.intact : body.pieces);

/** @type {(body: Body) => boolean} */
export const canBreak = (body) => body.toughness !== undefined && body.bonds.length > 0;

/** @type {(launch: Launch) => Required<Launch>} */
export function completed(launch) {
    const { position = [0, 0], angle = 0, linearVelocity = [0, 0], angularVelocity = 0 } = launch;
    const numbers = [position[0], position[1], angle, linearVelocity[0], linearVelocity[1], angularVelocity];
    if (!numbers.every(Number.isFinite)) throw new Error("a launch takes finite numbers, and points as [x, y]");
    return { position, angle, linearVelocity, angularVelocity };
}

/**
 * A copy with its origin at the launch's pose, moving as one body about it.
 * @type {(layout: Layout, launch: Required<Launch>) => Required<Pick<Layout, "bodies" | "joints" | "markers" | "images">>}
 */
export function launched({ bodies, joints = [], markers = [], images = [] }, launch) {
    /** @type {<T extends Pose>(object: T) => T} */
    const placed = (object) => ({
        ...object,
        position: toWorld(launch, object.position),
        angle: launch.angle + object.angle,
    });
    return {
        bodies: bodies.map(placed).map((body) => {
            if (body.type === "static") return body;
            const arm = minus(body.type === "dynamic" ? toWorld(body, body.center) : body.position, launch.position);
            body.linearVelocity = plus(rotated(body.linearVelocity, launch.angle), velocityAt(launch, arm));
            body.angularVelocity += launch.angularVelocity;
            return body;
        }),
        joints: joints.map((joint) => {
            const copy = { ...joint };
            for (const key of /** @type {const} */ (["target", "groundAnchorA", "groundAnchorB"]))
                if (joint[key]) copy[key] = toWorld(launch, joint[key]);
            return copy;
        }),
        markers: markers.map(placed),
        images: images.map((image) => (image.body === undefined ? placed(image) : image)),
    };
}
