/** @import { Bond, BondLoad, BodySettings, Image, JointSettings, Marker, Mass, Material, Mesh, Pose, Properties, Strip, Tags, Texture, Vec } from "../types.js" */
/** @import { Description, Surface } from "../engine.js" */
/** @import { Reader } from "./core.js" */
import * as constants from "./constants.js";

// Reads the structs of kerf/kerf.h into objects with the keys of the layout file.

/** @type {(flags: number, flag: number) => boolean} */
export const has = (flags, flag) => (flags & flag) !== 0;
/** @type {(number: number) => number | undefined} */
const ifFinite = (number) => (number < Infinity ? number : undefined);

/** @type {(reader: Reader) => Pose} */
const readPose = (reader) => ({ position: reader.vec(), angle: reader.number() });

/** @type {(reader: Reader) => [Vec, Vec]} */
export const readSegment = (reader) => [reader.vec(), reader.vec()];

/** @type {(reader: Reader) => Mass} */
export const readMass = (reader) => ({ mass: reader.number(), center: reader.vec(), inertia: reader.number() });

/** @type {(reader: Reader) => Required<BodySettings>} */
export function readBodySettings(reader) {
    const { bodyFlag } = constants;
    const type = constants.bodyTypes[reader.int()];
    const flags = reader.int();
    const settings = {
        type,
        position: reader.vec(),
        angle: reader.number(),
        linearVelocity: reader.vec(),
        angularVelocity: reader.number(),
        linearDamping: reader.number(),
        angularDamping: reader.number(),
        gravityScale: reader.number(),
        bullet: has(flags, bodyFlag.bullet),
        fixedRotation: has(flags, bodyFlag.fixedRotation),
        allowSleep: has(flags, bodyFlag.allowSleep),
        awake: has(flags, bodyFlag.awake),
        enabled: has(flags, bodyFlag.enabled),
    };
    reader.skip(16);
    return settings;
}

/** @type {(reader: Reader) => Surface} */
export function readSurface(reader) {
    const surface = {
        density: reader.number(),
        friction: reader.number(),
        restitution: reader.number(),
        categoryBits: reader.int(),
        maskBits: reader.int(),
        groupIndex: reader.int(),
        sensor: has(reader.int(), 1),
    };
    reader.skip(16);
    return surface;
}

/** @type {(reader: Reader) => [string, unknown]} */
function readProperty(reader) {
    const name = reader.text();
    const type = constants.propertyTypes[reader.int()];
    const plain = { flag: reader.int() !== 0, number: reader.number(), text: reader.text() };
    if (type === "flag" || type === "number" || type === "text") return [name, plain[type]];
    return [name, type === "json" ? JSON.parse(plain.text) : { type, value: plain.text }];
}

/** @type {(reader: Reader) => Properties} */
const readProperties = (reader) => Object.fromEntries(reader.array(readProperty));

/** @type {(reader: Reader) => Tags} */
export function readTags(reader) {
    const tags = {
        id: reader.text() || undefined,
        name: reader.text(),
        class: reader.text() || undefined,
        layer: reader.text() || undefined,
        instance: reader.text() || undefined,
        properties: readProperties(reader),
    };
    reader.skip(16);
    return tags;
}

/** @type {(reader: Reader) => Material} */
export const readMaterial = (reader) =>
    reader.array((item) => ({
        material: item.text() || undefined,
        color: item.text() || undefined,
        density: item.number(),
        friction: item.number(),
        restitution: item.number(),
        toughness: ifFinite(item.number()),
        tensileStrength: ifFinite(item.number()),
        compressiveStrength: ifFinite(item.number()),
        debrisLife: ifFinite(item.number()),
        debrisIgnores: item.int(),
    }))[0];

/** @type {(reader: Reader) => Vec[][]} */
const readRings = (reader) => reader.array((ring) => ring.points());

/** @type {(reader: Reader) => Mesh} */
const readMesh = (reader) => ({
    vertices: reader.points(),
    uvs: reader.points(),
    triangles: reader.array((item) => item.int()),
});

/** @type {(reader: Reader) => Texture | undefined} */
const readTexture = (reader) =>
    reader
        .array(readImage)
        .map(({ file, position, angle, size, tiled }) => ({ file, position, angle, size, tiled }))[0];

/** @type {(reader: Reader) => Strip} */
function readStrip(reader) {
    const strip = { file: reader.text(), mesh: readMesh(reader), fresh: has(reader.int(), 1) };
    reader.skip(12);
    return strip;
}

/** @type {(reader: Reader) => { key: number, rootPiece: number, shape: any }} */
function readShape(reader) {
    const { shapeKind, shapeFlag } = constants;
    const [kind, key, flags, rootPiece] = [reader.int(), reader.int(), reader.int(), reader.int()];
    const [points, holes, radius] = [reader.points(), readRings(reader), reader.number()];
    const mesh = readMesh(reader);
    const surface = readSurface(reader);
    const shape = Object.assign(readMaterial(reader), surface, {
        class: reader.text() || undefined,
        properties: readProperties(reader),
        mesh: mesh.triangles.length > 0 ? mesh : undefined,
    });
    const fixtures = readRings(reader);
    const texture = readTexture(reader);
    if (texture) Object.assign(shape, { texture });
    if (kind === shapeKind.chain) Object.assign(shape, { points, loop: has(flags, shapeFlag.loop) });
    else if (kind === shapeKind.circle) Object.assign(shape, { center: points[0], radius });
    else Object.assign(shape, { outline: points, holes, fixtures, anchor: has(flags, shapeFlag.anchor) });
    return { key, rootPiece, shape };
}

/** @type {(reader: Reader) => Bond} */
function readBond(reader) {
    const bond = {
        a: reader.int(),
        b: reader.int(),
        length: reader.number(),
        strength: reader.number(),
        unbreakable: has(reader.int(), 1),
    };
    reader.skip(12);
    return bond;
}

/** @type {(reader: Reader) => Image & { tiled: boolean }} */
export function readImage(reader) {
    const head = { ...readTags(reader), file: reader.text(), ...readPose(reader), size: reader.vec() };
    const source = { sourceOrigin: reader.vec(), sourceSize: reader.vec() };
    const look = { opacity: reader.number(), drawOrder: reader.int(), tiled: has(reader.int(), 1) };
    reader.skip(16);
    return { ...head, ...(source.sourceSize[0] > 0 && source), ...look };
}

/** @type {(reader: Reader) => Marker} */
export const readMarker = (reader) => ({ ...readTags(reader), ...readPose(reader), image: reader.text() || undefined });

/** @type {(reader: Reader) => Description} */
export function readDescription(reader) {
    const [tagsSize, settingsSize, massSize] = [64, 96, 32];
    const root = reader.skip(tagsSize + settingsSize + massSize).id();
    const head = {
        originShift: reader.vec(),
        toughness: ifFinite(reader.number()),
        cutFrom: reader.text() || undefined,
    };
    const lists = constants.shapeLists.map(() => reader.array(readShape));
    const [pieces, intact, circles, chains] = lists.map((list) => list.map((item) => item.shape));
    const [bonds, cracks] = [reader.array(readBond), reader.array(readBond)];
    const texture = readTexture(reader);
    const images = reader.array(readImage);
    const cuttable = has(reader.int(), constants.descriptionFlag.cuttable);
    const strips = reader.skip(4).array(readStrip);
    return {
        ...{ ...head, root, pieces, intact, circles, chains, bonds, cracks, texture, strips, images, cuttable },
        keys: lists.map((list) => list.map((item) => item.key)),
        rootPieces: lists[0].map((item) => item.rootPiece),
    };
}

/** @type {(reader: Reader) => JointSettings} */
export function readJointSettings(reader) {
    const { jointFlag } = constants;
    const type = constants.jointTypes[reader.int()];
    const flags = reader.int();
    /** @type {any} */
    const settings = { type };
    for (const key of constants.jointMembers)
        settings[key] = constants.jointPoints.has(key) ? reader.vec() : ifFinite(reader.number());
    reader.skip(32);
    if (!has(flags, jointFlag.hasStiffness)) settings.stiffness = settings.damping = undefined;
    settings.collideConnected = has(flags, jointFlag.collideConnected);
    settings.enableLimit = has(flags, jointFlag.enableLimit);
    settings.enableMotor = has(flags, jointFlag.enableMotor);
    return settings;
}

/** @param {Reader} reader */
export const readJoint = (reader) => ({
    bodies: [reader.id(), reader.id()],
    coupled: [reader.id(), reader.id()],
    settings: readJointSettings(reader),
    tags: readTags(reader),
});

/** @type {(reader: Reader) => BondLoad} */
export function readBondLoad(reader) {
    const load = {
        a: reader.int(),
        b: reader.int(),
        border: readSegment(reader),
        stress: reader.number(),
        limit: reader.number(),
        kind: constants.stressKinds[reader.int()],
    };
    reader.skip(12);
    return load;
}

/** @param {Reader} reader */
export const readRules = (reader) => ({
    minImpactSpeed: reader.number(),
    keptShare: reader.number(),
    strainShare: reader.number(),
    workPerStep: reader.int(),
    maxCount: reader.int(),
    maxAge: reader.number(),
    minArea: reader.number(),
    keepArea: reader.number(),
});
