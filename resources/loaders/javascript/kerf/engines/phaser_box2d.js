/** @import { Box2d3Options } from "../index.js" */
/** @import { JointSettings, Vec } from "../types.js" */
/** @import { Outline, Surface } from "../engine.js" */
/** @import { Binding, Frame, Id, JointPlan, Manifold } from "./box2d3_binding.js" */
import { bodyTypes } from "../core/constants.js";
import { rotated } from "../geometry.js";
import { engineOver } from "./box2d3.js";
import { framesFor } from "./box2d3_joints.js";

// Box2D 3.0 as phaser-box2d ports it. It keeps the objects that it is given, so each call gets new ones.

const shapeKinds = /** @type {const} */ (["circle", "capsule", "segment", "polygon", "chain"]);
const jointKinds = ["Distance", "Motor", "Mouse", "Prismatic", "Revolute", "Weld", "Wheel"];
const eventSwitches = ["Sensor", "Contact", "Hit", "PreSolve"];

/** @type {(vector: { x: number, y: number }) => Vec} */
const read = ({ x, y }) => [x, y];
/** @type {(b2: any, value: Vec) => unknown} */
const vec = (b2, [x, y]) => new b2.b2Vec2(x, y);
/** @type {(id: any) => number} */
const keyOf = (id) => id.index1 * 2 ** 26 + (id.revision % 2 ** 26);
/** @type {(b2: any, body: Id) => number} */
const angleOf = (b2, body) => b2.b2Rot_GetAngle(b2.b2Body_GetRotation(body));

/** @type {(b2: any, def: object, surface: Surface, model?: Id) => any} */
function withSurface(b2, def, { friction, restitution, categoryBits, maskBits, groupIndex }, model) {
    const filter = Object.assign(new b2.b2Filter(), { categoryBits, maskBits, groupIndex });
    return Object.assign(def, {
        friction,
        restitution,
        filter,
        userData: model ? b2.b2Shape_GetUserData(model) : null,
    });
}

/** @type {(b2: any, body: Id, def: object, outline: Outline) => Id} */
function attach(b2, body, def, { kind, points, radius }) {
    const corners = points.map((point) => vec(b2, point));
    const [first, second] = corners;
    if (kind === "circle") return b2.b2CreateCircleShape(body, def, new b2.b2Circle(first, radius));
    if (kind === "segment") return b2.b2CreateSegmentShape(body, def, new b2.b2Segment(first, second));
    if (kind === "capsule")
        return b2.b2CreateCapsuleShape(
            body,
            def,
            Object.assign(new b2.b2Capsule(), { center1: first, center2: second, radius }),
        );
    // The ring is a hull already.
    return b2.b2CreatePolygonShape(
        body,
        def,
        b2.b2MakePolygon({ points: corners, count: corners.length }, radius, false),
    );
}

/** @type {(b2: any, shape: Id) => Outline} */
function outlineOf(b2, shape) {
    const kind = shapeKinds[b2.b2Shape_GetType(shape)];
    const geometry =
        b2[`b2Shape_Get${kind === "chain" ? "ChainSegment" : kind[0].toUpperCase() + kind.slice(1)}`](shape);
    const { radius = 0, center, center1, center2, vertices, count } = geometry;
    const { point1, point2 } = geometry.segment ?? geometry;
    const points = vertices?.slice(0, count) ?? (center ? [center] : [center1 ?? point1, center2 ?? point2]);
    return { kind, radius, points: points.map(read) };
}

/** @type {(manifold: any, subSteps: number) => Manifold} */
const readManifold = ({ normalX, normalY, points, pointCount }, subSteps) => ({
    normal: [normalX, normalY],
    points: points.slice(0, pointCount).map((/** @type {any} */ point) => ({
        anchorA: [point.anchorAX, point.anchorAY],
        anchorB: [point.anchorBX, point.anchorBY],
        separation: point.separation,
        approachSpeed: -point.normalVelocity,
        // It keeps only the greatest rise, which is most of a blow, and the last sub-step's share of a load.
        normalImpulse: point.maxNormalImpulse + point.normalImpulse * subSteps,
        steadyImpulse: point.normalImpulse * subSteps,
        tangentImpulse: point.tangentImpulse * subSteps,
    })),
});

/** @type {(joint: JointSettings) => JointPlan | undefined} */
function planFor(joint) {
    const { type, maxForce, maxTorque, linearOffset, referenceAngle: angularOffset, target, dampingRatio } = joint;
    const frames = framesFor(joint);
    if (type === "mouse")
        return { kind: "Mouse", frames, settings: { target, hertz: joint.frequency, dampingRatio, maxForce } };
    if (type !== "motor" && type !== "friction") return undefined;
    const correctionFactor = type === "motor" ? joint.correctionFactor : 0;
    return { kind: "Motor", frames, settings: { linearOffset, angularOffset, maxForce, maxTorque, correctionFactor } };
}

/** @type {(b2: any, world: object, plan: JointPlan, def: Record<string, any>) => Id} */
function createJoint(b2, world, { kind, frames, settings }, def) {
    const [[anchorA, angleA], [anchorB, angleB]] = frames;
    const placing = { localAnchorA: anchorA, localAnchorB: anchorB, localAxisA: rotated([1, 0], angleA) };
    for (const [key, value] of Object.entries({ ...placing, referenceAngle: angleA - angleB, ...settings }))
        def[key] = Array.isArray(value) ? vec(b2, /** @type {Vec} */ (value)) : value;
    if (kind !== "Mouse") return b2[`b2Create${kind}Joint`](world, def);
    // The first target is the anchor.
    const joint = b2.b2CreateMouseJoint(world, {
        ...def,
        target: b2.b2Body_GetWorldPoint(def.bodyIdB, def.localAnchorB),
    });
    b2.b2MouseJoint_SetTarget(joint, def.target);
    return joint;
}

/**
 * There is no getter for a joint's axis or its reference angle, so those of the game's own are worked out.
 * @type {(b2: any, joint: Id) => number[] | undefined}
 */
function presentAngles(b2, joint) {
    const kind = jointKinds[b2.b2Joint_GetType(joint)];
    if (kind === "Prismatic" || kind === "Wheel") return undefined;
    const between = angleOf(b2, b2.b2Joint_GetBodyB(joint)) - angleOf(b2, b2.b2Joint_GetBodyA(joint));
    return [b2.b2UnwindAngle(between - (kind === "Revolute" ? b2.b2RevoluteJoint_GetAngle(joint) : 0)), 0];
}

/** @type {(b2: any, world: object, restitutionThreshold: number) => Binding} */
function bindingOf(b2, world, restitutionThreshold) {
    /** @type {Map<number, { key: number, angles: number[] }>} By a joint's index, which is used again. */
    const madeJoints = new Map();
    const anchorsOf = (/** @type {Id} */ joint) =>
        [b2.b2Joint_GetLocalAnchorA(joint), b2.b2Joint_GetLocalAnchorB(joint)].map(read);
    /** @type {(fill: (ids: Id[]) => void) => Id[]} */
    const listed = (fill, /** @type {Id[]} */ ids = []) => (fill(ids), ids);
    return {
        b2,
        vec: (value) => vec(b2, value),
        read,
        keyOf,
        missesImpulses: true,
        restitutionThreshold: () => restitutionThreshold,
        movedBodies() {
            const { moveEvents, moveCount } = b2.b2World_GetBodyEvents(world);
            return (moveEvents ?? []).slice(0, moveCount).map((/** @type {any} */ event) => event.bodyId);
        },
        shapesIn(min, max) {
            const filter = Object.assign(b2.b2DefaultQueryFilter(), { categoryBits: 0xffffffff });
            const box = new b2.b2AABB(...min, ...max);
            return listed((ids) =>
                b2.b2World_OverlapAABB(world, box, filter, (/** @type {Id} */ id) => ids.push(id) > 0),
            );
        },
        setPreSolve(callback) {
            b2.b2World_SetPreSolveCallback(world, (/** @type {any[]} */ ...values) => {
                const [a, b, { normalX, normalY, points, pointCount }] = values;
                const pointOf = (/** @type {any} */ { pointX, pointY, separation }) => ({
                    point: [pointX, pointY],
                    separation,
                });
                return callback(
                    a,
                    b,
                    () => ({ normal: [normalX, normalY], points: points.slice(0, pointCount).map(pointOf) }),
                    values,
                );
            });
        },
        contactsOf(body, subSteps, wants) {
            const room = Array.from({ length: b2.b2Body_GetContactCapacity(body) }, () => new b2.b2ContactData());
            return room
                .slice(0, b2.b2Body_GetContactData(body, room, room.length))
                .filter(({ shapeIdA, shapeIdB }) => wants(shapeIdA, shapeIdB))
                .map(({ shapeIdA: a, shapeIdB: b, manifold }) => ({
                    a,
                    b,
                    manifold: readManifold(manifold, subSteps),
                }));
        },

        createBody(settings, model) {
            const { linearDamping, angularDamping, gravityScale, fixedRotation } = settings;
            const def = Object.assign(b2.b2DefaultBodyDef(), {
                ...{ linearDamping, angularDamping, gravityScale, fixedRotation, updateBodyMass: false },
                type: bodyTypes.indexOf(settings.type),
                position: vec(b2, settings.position),
                rotation: b2.b2MakeRot(settings.angle),
                isBullet: settings.bullet,
                enableSleep: settings.allowSleep,
                isAwake: settings.awake,
                isEnabled: settings.enabled,
            });
            if (model) def.userData = b2.b2Body_GetUserData(model);
            if (model) def.sleepThreshold = b2.b2Body_GetSleepThreshold(model);
            return b2.b2CreateBody(world, def);
        },
        typeOf: (body) => bodyTypes[b2.b2Body_GetType(body)],
        angleOf: (body) => angleOf(b2, body),
        inertiaOf: (body) => b2.b2Body_GetInertiaTensor(body),
        isFixedRotation: (body) => b2.b2Body_IsFixedRotation(body),
        setMass: (body, { mass, center, inertia }) =>
            b2.b2Body_SetMassData(body, { mass, center: vec(b2, center), rotationalInertia: inertia }),

        createShape(body, outline, surface, model) {
            const def = withSurface(b2, b2.b2DefaultShapeDef(), surface, model);
            for (const name of eventSwitches)
                def[`enable${name}Events`] = model ? b2[`b2Shape_Are${name}EventsEnabled`](model) : name !== "PreSolve";
            Object.assign(def, { density: surface.density, isSensor: surface.sensor, forceContactCreation: true });
            return attach(b2, body, def, outline);
        },
        createChain(body, points, isLoop, surface, model) {
            const links = { points: points.map((point) => vec(b2, point)), count: points.length, isLoop };
            b2.b2CreateChain(body, Object.assign(withSurface(b2, b2.b2DefaultChainDef(), surface, model), links));
        },
        shapesOf: (body) => listed((ids) => b2.b2Body_GetShapes(body, ids)),
        typeOfShape: (shape) => shapeKinds[b2.b2Shape_GetType(shape)],
        outlineOf: (shape) => outlineOf(b2, shape),
        filterOf: (shape) => ({ ...b2.b2Shape_GetFilter(shape) }),

        planFor,
        lacks: () => undefined,
        createJoint(plan, bodyIdA, bodyIdB, collideConnected, model) {
            const userData = model ? b2.b2Joint_GetUserData(model) : null;
            const def = Object.assign(b2[`b2Default${plan.kind}JointDef`](), {
                bodyIdA,
                bodyIdB,
                collideConnected,
                userData,
            });
            const joint = createJoint(b2, world, plan, def);
            madeJoints.set(joint.index1, { key: keyOf(joint), angles: plan.frames.map(([, angle]) => angle) });
            return joint;
        },
        jointsOf: (body) => listed((ids) => b2.b2Body_GetJoints(body, ids, Infinity)),
        kindOfJoint: (joint) => jointKinds[b2.b2Joint_GetType(joint)],
        anchorsOf,
        framesOf(joint) {
            const made = madeJoints.get(joint.index1);
            const angles = made?.key === keyOf(joint) ? made.angles : presentAngles(b2, joint);
            return angles && anchorsOf(joint).map((anchor, end) => /** @type {Frame} */ ([anchor, angles[end]]));
        },
    };
}

/** @type {(box2d: any, world: object, options?: Box2d3Options & { restitutionThreshold?: number }) => ReturnType<typeof engineOver>} */
export function phaserBox2dEngine(box2d, world, options = {}) {
    const { restitutionThreshold = box2d.b2DefaultWorldDef().restitutionThreshold } = options;
    return engineOver(bindingOf(box2d, world, restitutionThreshold), world, options);
}
