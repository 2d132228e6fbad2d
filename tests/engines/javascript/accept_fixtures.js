// accept_fixtures.js KERF_CLI FOLDER: cuts and shatters each level in the folder and its subfolders, and checks that
// planck.js and Box2D 3 take every fixture unchanged.
/** @import { Body, Vec } from "../../../resources/loaders/javascript/kerf/types.js" */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Box2DFactory from "box2d3-wasm";
import * as planck from "planck";
import { toWorld } from "../../../resources/loaders/javascript/kerf/geometry.js";
import { parseLayout } from "../../../resources/loaders/javascript/kerf/index.js";

const box2d = await Box2DFactory();
const [cli, folder] = process.argv.slice(2);

/** @type {(path: string) => string[]} */
const levelsIn = (path) =>
    readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
        if (entry.isDirectory()) return levelsIn(join(path, entry.name));
        return entry.name.endsWith(".kerf") ? join(path, entry.name) : [];
    });

/** @type {(...words: string[]) => string} */
const kerf = (...words) => execFileSync(cli, words, { encoding: "utf8", maxBuffer: 1 << 30, stdio: "pipe" });

/** @type {Record<string, (ring: Vec[]) => Vec[]>} */
const hulls = {
    "planck.js": (ring) => new planck.Polygon(ring.map(([x, y]) => ({ x, y }))).m_vertices.map(({ x, y }) => [x, y]),
    "Box2D 3"(ring) {
        const points = ring.map(([x, y]) => new box2d.b2Vec2(x, y));
        const hull = box2d.b2ComputeHull(points);
        const corners = Array.from({ length: hull.count }, (_, i) => hull.getPoint(i));
        const result = corners.map(({ x, y }) => /** @type {Vec} */ ([x, y]));
        for (const object of [...points, ...corners, hull]) object.delete();
        return result;
    },
};

/**
 * The same 32-bit points in the same order, from any start.
 * @type {(ring: Vec[], hull: Vec[]) => boolean}
 */
function isUnchanged(ring, hull) {
    const [given, kept] = [ring, hull].map((points) => points.map((point) => point.map(Math.fround).join()));
    const start = kept.indexOf(given[0]);
    return kept.length === given.length && given.every((point, i) => point === kept[(start + i) % kept.length]);
}

/**
 * Two diagonals of the level's bounds, a little off its corners.
 * @type {(bodies: Body[]) => string[]}
 */
function linesAcross(bodies) {
    const points = bodies.flatMap((body) => body.pieces.flatMap((piece) => piece.outline.map((p) => toWorld(body, p))));
    const [[left, right], [bottom, top]] = [0, 1].map((axis) =>
        [Math.min, Math.max].map((pick) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis])),
    );
    return [
        `--line=${left - 1},${bottom - 0.7},${right + 1},${top + 0.9}`,
        `--line=${left - 1},${top},${right + 1},${bottom}`,
    ];
}

const scratch = mkdtempSync(join(tmpdir(), "kerf-fixtures-"));
const levels = levelsIn(folder);
let [fixtures, changed] = [0, 0];
try {
    const edited = join(scratch, "edited.kerf");
    const bodiesOf = (/** @type {string} */ level) => parseLayout(kerf("export", level, "-o", "-")).bodies;
    for (const level of levels) {
        const whole = bodiesOf(level);
        kerf("cut", level, ...linesAcross(whole), "-o", edited);
        const cut = bodiesOf(edited);
        kerf("shatter", level, "--pattern", "voronoi", "--pieces", "30", "-o", edited);
        const pieces = [...whole, ...cut, ...bodiesOf(edited)].flatMap((body) => body.pieces);
        for (const ring of pieces.flatMap((piece) => piece.fixtures)) {
            ++fixtures;
            for (const [engine, hullOf] of Object.entries(hulls)) {
                if (isUnchanged(ring, hullOf(ring))) continue;
                ++changed;
                console.error(`${level}: ${engine} changes ${JSON.stringify(ring)}`);
            }
        }
    }
} finally {
    rmSync(scratch, { recursive: true });
}
console.log(`planck.js and Box2D 3 changed ${changed} of ${fixtures} fixtures from ${levels.length} levels.`);
process.exitCode = changed > 0 || fixtures === 0 ? 1 : 0;
