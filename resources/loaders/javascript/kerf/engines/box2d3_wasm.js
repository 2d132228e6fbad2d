/** @import { Box2d3Options } from "../index.js" */
/** @import { JointSettings, Vec } from "../types.js" */
/** @import { Outline, Surface } from "../engine.js" */
/** @import { Binding, Frame, Id, JointPlan, Manifold } from "./box2d3_binding.js" */
import { bodyTypes } from "../core/constants.js";
import { engineOver } from "./box2d3.js";
import { framesFor } from "./box2d3_joints.js";

// Box2D 3 as box2d3-wasm binds it. Its objects lie in WebAssembly's memory, where no garbage collector frees them.

// With fewer, a heavy body that presses a light chip on a wall is thrown back.
const preciseSubSteps = 32;

const shapeKinds = /** @type {const} */ (["circle", "capsule", "segment", "polygon", "chain"]);
const jointKinds = ["Distance", "Filter", "Motor", "Prismatic", "Revolute", "Weld", "Wheel"];
const eventSwitches = ["Sensor", "Contact", "Hit", "PreSolve"];

/** @type {<T>(object: any, use: (object: any) => T) => T} */
function freeing(object, use) {
    try {
        return use(object);
    } finally {
        object.delete();
    }
}

/** @type {(vector: { x: number, y: number }) => Vec} */
const peek = ({ x, y }) => [x, y];
/** @type {(vector: any) => Vec} */
const read = (vector) => freeing(vector, peek);
/** @type {(rotation: { c: number, s: number }) => number} */
const angleOf = ({ c, s }) => Math.atan2(s, c);
/**
 * b2MakeRot only approximates the sine and the cosine.
 * @type {(angle: number) => { c: number, s: number }}
 */
const rotationBy = (angle) => ({ c: Math.cos(angle), s: Math.sin(angle) });
/** @type {(member: object, value: Vec) => void} */
const put = (member, [x, y]) => void Object.assign(member, { x, y });

/** @type {WeakMap<object, any[]>} For each module, vectors that serve as arguments again and again. */
const sparesOf = new WeakMap();

/** @type {(b2: any, points: Vec[]) => any[]} */
function vectors(b2, points) {
    const spares = sparesOf.get(b2) ?? [];
    sparesOf.set(b2, spares);
    return points.map((point, i) => {
        put((spares[i] ??= new b2.b2Vec2(0, 0)), point);
        return spares[i];
    });
}

/** @type {(filter: any, surface: Surface) => void} */
function putFilter(filter, { categoryBits, maskBits, groupIndex }) {
    Object.assign(filter, { categoryBits, maskBits, groupIndex });
}

/** @type {(b2: any, surface: Surface, model: Id | undefined, use: (material: any) => void) => void} */
function withMaterial(b2, { friction, restitution }, model, use) {
    const material = model ? b2.b2Shape_GetSurfaceMaterial(model) : b2.b2DefaultSurfaceMaterial();
    freeing(Object.assign(material, { friction, restitution }), use);
}

/** @type {(b2: any, body: Id, def: any, outline: Outline) => Id} */
function attach(b2, body, def, { kind, points, radius }) {
    const corners = vectors(b2, points);
    if (kind === "polygon") {
        const polygon = freeing(b2.b2ComputeHull(corners), (hull) => b2.b2MakePolygon(hull, radius));
        return freeing(polygon, () => b2.b2CreatePolygonShape(body, def, polygon));
    }
    const [first, second] = corners;
    const [name, members] =
        kind === "circle"
            ? ["Circle", { center: first, radius }]
            : kind === "capsule"
              ? ["Capsule", { center1: first, center2: second, radius }]
              : ["Segment", { point1: first, point2: second }];
    return freeing(Object.assign(new b2[`b2${name}`](), members), (shape) =>
        b2[`b2Create${name}Shape`](body, def, shape),
    );
}

/** @type {(b2: any, shape: Id) => Outline} */
function outlineOf(b2, shape) {
    const kind = shapeKinds[b2.b2Shape_GetType(shape).value];
    const getter = kind === "chain" ? "ChainSegment" : kind[0].toUpperCase() + kind.slice(1);
    return freeing(b2[`b2Shape_Get${getter}`](shape), (geometry) => {
        const { radius = 0, center, center1, center2 } = geometry;
        if (kind === "polygon")
            return {
                kind,
                radius,
                points: Array.from({ length: geometry.count }, (_, i) => read(geometry.GetVertex(i))),
            };
        const { point1, point2 } = geometry.segment ?? geometry;
        return { kind, radius, points: (center ? [center] : [center1 ?? point1, center2 ?? point2]).map(peek) };
    });
}

/** @type {(manifold: any, subSteps: number) => Manifold} */
function readManifold(manifold, subSteps) {
    const readPoint = (/** @type {any} */ point) => ({
        anchorA: peek(point.anchorA),
        anchorB: peek(point.anchorB),
        separation: point.separation,
        approachSpeed: -point.normalVelocity,
        // Each sub-step adds its impulse to the total twice: as it solves, and as it relaxes.
        normalImpulse: point.totalNormalImpulse / 2,
        steadyImpulse: point.normalImpulse * subSteps,
        tangentImpulse: point.tangentImpulse * subSteps,
    });
    const points = Array.from({ length: manifold.pointCount }, (_, i) => freeing(manifold.GetPoint(i), readPoint));
    return { normal: peek(manifold.normal), points };
}

/** @type {(b2: any, joint: JointSettings, a: Id) => JointPlan | undefined} */
function planFor(b2, joint, a) {
    const { maxForce, maxTorque } = joint;
    if (joint.type === "friction")
        return {
            kind: "Motor",
            frames: framesFor(joint),
            settings: { maxVelocityForce: maxForce, maxVelocityTorque: maxTorque },
        };
    if (joint.type === "motor") {
        // About as quick as closing that share of the gap in each of 60 steps a second.
        const quick = (joint.correctionFactor * 60) / Math.PI;
        const linear = { linearHertz: quick, linearDampingRatio: 1, maxSpringForce: maxForce };
        const angular = { angularHertz: quick, angularDampingRatio: 1, maxSpringTorque: maxTorque };
        const frames = framesFor({ ...joint, anchorB: [0, 0] }, joint.linearOffset);
        return { kind: "Motor", frames, settings: { ...linear, ...angular } };
    }
    if (joint.type !== "mouse") return undefined;
    const target = read(b2.b2Body_GetLocalPoint(a, vectors(b2, [joint.target])[0]));
    const settings = { linearHertz: joint.frequency, linearDampingRatio: joint.dampingRatio, maxSpringForce: maxForce };
    return { kind: "Motor", frames: framesFor(joint, target, 0), settings };
}

/** @type {(b2: any, joint: Id) => Frame[]} */
const framesOf = (b2, joint) =>
    [b2.b2Joint_GetLocalFrameA(joint), b2.b2Joint_GetLocalFrameB(joint)].map((frame) =>
        freeing(frame, ({ p, q }) => [peek(p), angleOf(q)]),
    );

/** @type {(b2: any, world: object) => Binding} */
const bindingOf = (b2, world) => ({
    b2,
    vec: (value) => vectors(b2, [value])[0],
    read,
    keyOf: (/** @type {any} */ id) => id.index1 * 0x10000 + id.generation,
    missesImpulses: false,
    restitutionThreshold: () => b2.b2World_GetRestitutionThreshold(world),
    movedBodies: (knownCount) =>
        freeing(b2.b2World_GetBodyEvents(world), (events) =>
            Array.from({ length: events.moveCount === knownCount ? 0 : events.moveCount }, (_, i) =>
                freeing(events.GetMoveEvent(i), (event) => event.bodyId),
            ),
        ),
    shapesIn(min, max) {
        /** @type {Id[]} */
        const shapes = [];
        const [box, filter] = [new b2.b2AABB(), b2.b2DefaultQueryFilter()];
        put(box.lowerBound, min);
        put(box.upperBound, max);
        filter.categoryBits = filter.maskBits;
        b2.b2World_OverlapAABB(world, box, filter, (/** @type {any} */ found) => shapes.push(found.shapeId) > 0);
        for (const object of [box, filter]) object.delete();
        return shapes;
    },
    setPreSolve(callback) {
        b2.b2World_SetPreSolveCallback(world, (/** @type {any[]} */ ...values) => {
            const [a, b, point, normal] = values;
            const keeps = callback(a, b, () => ({ normal: peek(normal), points: [{ point: peek(point) }] }), values);
            for (const vector of [point, normal]) if (!vector.isDeleted()) vector.delete();
            return keeps;
        });
    },
    contactsOf(body, subSteps, wants) {
        const capacity = b2.b2Body_GetContactCapacity(body);
        return (capacity > 0 ? b2.b2Body_GetContactData(body, capacity) : []).flatMap((/** @type {any} */ contact) =>
            freeing(contact, ({ shapeIdA: a, shapeIdB: b }) =>
                wants(a, b) ? { a, b, manifold: readManifold(contact.manifold, subSteps) } : [],
            ),
        );
    },

    createBody: (settings, model) =>
        freeing(b2.b2DefaultBodyDef(), (def) => {
            const { linearDamping, angularDamping, gravityScale } = settings;
            Object.assign(def, {
                type: b2.b2BodyType[`b2_${settings.type}Body`],
                linearDamping,
                angularDamping,
                gravityScale,
            });
            Object.assign(def, { isBullet: settings.bullet, enableSleep: settings.allowSleep });
            Object.assign(def, { isAwake: settings.awake, isEnabled: settings.enabled });
            put(def.position, settings.position);
            Object.assign(def.rotation, rotationBy(settings.angle));
            def.motionLocks.angularZ = settings.fixedRotation;
            if (model) freeing(b2.b2Body_GetMotionLocks(model), (locks) => (def.motionLocks = locks));
            if (model) def.sleepThreshold = b2.b2Body_GetSleepThreshold(model);
            return b2.b2CreateBody(world, def);
        }),
    typeOf: (body) => bodyTypes[b2.b2Body_GetType(body).value],
    angleOf: (body) => freeing(b2.b2Body_GetRotation(body), angleOf),
    inertiaOf: (body) => b2.b2Body_GetRotationalInertia(body),
    isFixedRotation: (body) => freeing(b2.b2Body_GetMotionLocks(body), (locks) => locks.angularZ),
    setMass: (body, { mass, center, inertia }) =>
        freeing(Object.assign(new b2.b2MassData(), { mass, rotationalInertia: inertia }), (data) => {
            put(data.center, center);
            b2.b2Body_SetMassData(body, data);
        }),

    createShape: (body, outline, surface, model) =>
        freeing(b2.b2DefaultShapeDef(), (def) => {
            Object.assign(def, { density: surface.density, isSensor: surface.sensor, updateBodyMass: false });
            for (const name of eventSwitches)
                def[`enable${name}Events`] = model ? b2[`b2Shape_Are${name}EventsEnabled`](model) : name !== "PreSolve";
            putFilter(def.filter, surface);
            withMaterial(b2, surface, model, (material) => (def.material = material));
            return attach(b2, body, def, outline);
        }),
    createChain: (body, points, isLoop, surface, model) =>
        freeing(Object.assign(b2.b2DefaultChainDef(), { isLoop }), (def) => {
            putFilter(def.filter, surface);
            def.SetPoints(vectors(b2, points));
            withMaterial(b2, surface, model, (material) => def.SetMaterials([material]));
            b2.b2CreateChain(body, def);
        }),
    shapesOf(body) {
        const count = b2.b2Body_GetShapeCount(body);
        return count > 0 ? b2.b2Body_GetShapes(body, count) : [];
    },
    typeOfShape: (shape) => shapeKinds[b2.b2Shape_GetType(shape).value],
    outlineOf: (shape) => outlineOf(b2, shape),
    filterOf: (shape) =>
        freeing(b2.b2Shape_GetFilter(shape), ({ categoryBits, maskBits, groupIndex }) => ({
            categoryBits,
            maskBits,
            groupIndex,
        })),

    planFor: (settings, a) => planFor(b2, settings, a),
    lacks: ({ type }) =>
        type === "motor"
            ? "Box2D 3 pulls a motor joint to its offset with a spring, so it moves differently"
            : undefined,
    createJoint: ({ kind, frames, settings }, bodyIdA, bodyIdB, collideConnected) =>
        freeing(b2[`b2Default${kind}JointDef`](), (def) => {
            for (const [key, value] of Object.entries(settings)) {
                if (Array.isArray(value)) put(def[key], /** @type {Vec} */ (value));
                else def[key] = value;
            }
            Object.assign(def.base, { bodyIdA, bodyIdB, collideConnected });
            [def.base.localFrameA, def.base.localFrameB].forEach((frame, end) => {
                put(frame.p, frames[end][0]);
                Object.assign(frame.q, rotationBy(frames[end][1]));
            });
            return b2[`b2Create${kind}Joint`](world, def);
        }),
    jointsOf: (body) => b2.b2Body_GetJoints(body),
    kindOfJoint: (joint) => jointKinds[b2.b2Joint_GetType(joint).value],
    anchorsOf: (joint) => framesOf(b2, joint).map(([anchor]) => anchor),
    framesOf: (joint) => framesOf(b2, joint),
});

/** @type {(box2d: object, world: object, options?: Box2d3Options) => ReturnType<typeof engineOver>} */
export const box2d3Engine = (box2d, world, options = {}) =>
    engineOver(bindingOf(box2d, world), world, { preciseSubSteps, ...options });
