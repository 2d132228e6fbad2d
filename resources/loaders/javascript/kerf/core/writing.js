/** @import { BodySettings, Explosion, JointSettings, Mass, SliceOptions, Vec } from "../types.js" */
/** @import { Contact, JointForce, Motion, Outline, Surface, Velocity } from "../engine.js" */
/** @import { readRules } from "./reading.js" */
import { bodyFlag, bodyTypes, jointFlag, jointMembers, jointPoints, jointTypes } from "./constants.js";
import { shapeFlag, shapeKind } from "./constants.js";
import { Writer } from "./core.js";

// Writes the structs of kerf/kerf.h.

/** @type {(object: any, flags: Record<string, number>) => number} */
const flagsOf = (object, flags) =>
    Object.entries(flags).reduce((sum, [key, flag]) => sum + (object[key] ? flag : 0), 0);

/** @type {(points: Vec[]) => Writer} */
export const pointsOf = (points) => points.reduce((out, point) => out.vec(point), new Writer());

/** @type {(out: Writer, mass: Mass) => Writer} */
export const writeMass = (out, { mass, center, inertia }) => out.number(mass).vec(center).number(inertia);

/** @type {(out: Writer, body: Omit<Motion, keyof Mass>) => Writer} */
const writeMotion = (out, body) =>
    out.vec(body.position).number(body.angle).vec(body.linearVelocity).number(body.angularVelocity);

/** @type {(out: Writer, settings: Required<BodySettings>) => Writer} */
export function writeBodySettings(out, settings) {
    writeMotion(out.int(bodyTypes.indexOf(settings.type)).int(flagsOf(settings, bodyFlag)), settings);
    return out.number(settings.linearDamping).number(settings.angularDamping).number(settings.gravityScale).skip(16);
}

/** @type {(out: Writer, id: number, motion: Motion, before?: Velocity, width?: number) => void} */
export function writeState(out, id, motion, before = motion, width = 0) {
    out.id(id).int(bodyTypes.indexOf(motion.type));
    writeMotion(out.int(motion.awake || motion.type === "static" ? bodyFlag.awake : 0), motion);
    writeMass(out.vec(before.linearVelocity).number(before.angularVelocity), motion);
    out.number(motion.gravityScale).number(width).skip(16);
}

/** @type {(out: Writer, surface: Surface) => Writer} */
export function writeSurface(out, surface) {
    const group = Math.max(-0x8000, Math.min(surface.groupIndex, 0x7fff));
    out.number(surface.density).number(surface.friction).number(surface.restitution);
    out.int(surface.categoryBits & 0xffff).int(surface.maskBits & 0xffff);
    return out.int(group).int(Number(surface.sensor)).skip(16);
}

/** @type {(out: Writer, a: number, b: number, contact: Contact<unknown>) => void} */
export function writeContact(out, a, b, { normal, restitution, points }) {
    out.id(a).id(b).vec(normal).number(restitution).int(points.length).int(0);
    for (const point of points) {
        out.vec(point.onA).vec(point.onB).number(point.approachSpeed);
        out.number(point.normalImpulse).number(point.tangentImpulse).number(point.separation);
    }
    out.skip(64 * (2 - points.length) + 16);
}

/** @type {(out: Writer, id: number, a: number, b: number, force: JointForce<unknown, unknown>) => void} */
export function writeJointForce(out, id, a, b, force) {
    out.id(id).id(a).id(b).vec(force.anchorA).vec(force.anchorB);
    out.vec(force.forceA).vec(force.forceB).number(force.torque).skip(16);
}

/**
 * As the four arguments of kerf_lend that give a guest's shapes.
 * @type {(shapes: { outline: Outline, surface: Surface }[]) => [Writer, number, Writer, number]}
 */
export function guestShapeArguments(shapes) {
    const [out, points] = [new Writer(), new Writer()];
    let pointCount = 0;
    for (const { outline, surface } of shapes) {
        const kind = { polygon: shapeKind.piece, circle: shapeKind.circle }[String(outline.kind)] ?? shapeKind.chain;
        out.int(kind).int(outline.loop ? shapeFlag.loop : 0);
        writeSurface(out.int(pointCount).int(outline.points.length).number(outline.radius), surface).skip(16);
        for (const point of outline.points) points.vec(point);
        pointCount += outline.points.length;
    }
    return [out, shapes.length, points, pointCount];
}

/** @type {(settings: JointSettings) => Writer} */
export function jointSettingsOf(settings) {
    const flags = flagsOf({ ...settings, hasStiffness: settings.stiffness !== undefined }, jointFlag);
    const out = new Writer().int(jointTypes.indexOf(settings.type)).int(flags);
    for (const key of jointMembers) {
        const value = settings[key] ?? (key.startsWith("break") ? Infinity : 0);
        if (jointPoints.has(key)) out.vec(/** @type {Vec} */ (value));
        else out.number(/** @type {number} */ (value));
    }
    return out.skip(32);
}

/** @type {(rules: ReturnType<typeof readRules>) => Writer} */
export function rulesOf(rules) {
    const count = (/** @type {number} */ value) => Math.max(-1, Math.min(value, 0x7fffffff));
    const out = new Writer().number(rules.minImpactSpeed).number(rules.keptShare).number(rules.strainShare);
    out.int(count(rules.workPerStep)).int(count(rules.maxCount));
    return out.number(rules.maxAge).number(rules.minArea).number(rules.keepArea).skip(64);
}

/** @type {(options: SliceOptions<never>) => Writer} */
export const sliceSettingsOf = ({ push = 0, cutsRopes = false }) =>
    new Writer().number(push).int(Number(cutsRopes)).skip(20);

/** @type {(blast: Required<Explosion>) => Writer} */
export function explosionOf(blast) {
    const out = new Writer().vec(blast.center).number(blast.radius).number(blast.energy).number(blast.speed);
    return out.number(blast.impulse).number(blast.craterRadius).int(blast.rubble).skip(36);
}
