/** @import { Outline } from "../engine.js" */
/** @import { Reader, Result } from "./core.js" */
import { causes, descriptionFlag, shapeFlag, shapeKind } from "./constants.js";
import * as read from "./reading.js";

// Reads a list of commands and events, so that it outlasts the calls that carrying it out takes.

/** @param {Reader} reader */
function readNewBody(reader) {
    const settings = read.readBodySettings(reader);
    const mass = read.readMass(reader);
    const flags = reader.skip(16).int();
    return {
        settings,
        mass,
        isBreakable: read.has(flags, descriptionFlag.breakable),
        hasSeams: read.has(flags, descriptionFlag.hasSeams),
    };
}

/** @param {Reader} reader */
function readNewFixture(reader) {
    const model = reader.id();
    const kind = reader.int();
    const key = reader.int();
    const points = reader.points();
    const radius = reader.number();
    const surface = read.readSurface(reader);
    /** @type {Outline} */
    const outline = {
        kind: kind === shapeKind.circle ? "circle" : kind === shapeKind.chain ? "chain" : "polygon",
        points,
        radius,
        needsSkin: kind < shapeKind.circle,
        loop: read.has(reader.int(), shapeFlag.loop),
    };
    return { model, kind, key, outline, surface, ignores: reader.int() };
}

/** @param {Reader} reader */
const readSplit = (reader) => ({
    cause: causes[reader.int()],
    brokenBonds: reader.int(),
    children: reader.array((item) => item.id()),
    stays: reader.id(),
    striker: reader.id(),
    point: reader.vec(),
    normal: reader.vec(),
    speed: reader.number(),
    energy: reader.number(),
    removedArea: reader.number(),
    material: read.readMaterial(reader),
    freshEdges: reader.array(read.readSegment),
});

const nothing = () => undefined;

/** @satisfies {Record<string, [type: number, readData: (reader: Reader) => unknown]>} */
const forms = {
    makeBody: [1, readNewBody],
    keepBody: [2, readNewBody],
    // Its data is that of the command that made the body.
    finishBody: [3, nothing],
    removeBody: [4, nothing],
    addFixture: [5, readNewFixture],
    removeFixture: [6, nothing],
    reassignFixture: [7, (reader) => ({ kind: reader.int(), key: reader.int() })],
    makeJoint: [8, read.readJoint],
    removeJoint: [9, nothing],
    setVelocity: [10, (reader) => ({ linear: reader.vec(), angular: reader.number() })],
    forgetImpulses: [11, nothing],
    setGravity: [12, (reader) => reader.vec()],
    sleep: [13, nothing],
    split: [100, readSplit],
    jointBreak: [
        101,
        (reader) => ({
            point: reader.vec(),
            force: reader.number(),
            torque: reader.number(),
            cause: causes[reader.int()],
        }),
    ],
    strain: [102, (reader) => ({ point: reader.vec(), share: reader.number(), material: read.readMaterial(reader) })],
    shrink: [103, (reader) => reader.number()],
    marker: [104, read.readMarker],
    image: [105, read.readImage],
    report: [
        106,
        (reader) => ({ impactEnergy: reader.number(), spentEnergy: reader.number(), brokenBonds: reader.int() }),
    ],
};

/** @typedef {keyof typeof forms} Name */
/**
 * @template {Name} N
 * @typedef {{ name: N, id: number, body: number, data: ReturnType<(typeof forms)[N][1]> }} CommandOf
 */
/** @typedef {{ [N in Name]: CommandOf<N> }[Name]} Command */

/** @type {{ name: string, readData: (reader: Reader) => unknown }[]} */
const formOfType = [];
for (const [name, [type, readData]] of Object.entries(forms)) formOfType[type] = { name, readData };

/** @type {(reader: Reader) => Command} */
function readCommand(reader) {
    const { name, readData } = formOfType[reader.int()];
    const data = readData(reader.at(reader.int()));
    return /** @type {Command} */ ({ name, id: reader.id(), body: reader.id(), data });
}

/** @type {(result: Result) => Command[]} */
export const commandsOf = (result) => result.items.array(readCommand);
