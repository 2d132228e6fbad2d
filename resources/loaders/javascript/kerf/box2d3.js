/** @import Box2DFactory from "box2d3-wasm" */
/** @import { Body, Chain, Engine, State, Surface, Touch, Vec } from "./types.js" */
import { createJoint, lacks, rotation } from "./box2d3_joints.js";
import { minus, plus, rotated, times, toWorld } from "./geometry.js";
import { solidPieces } from "./layout.js";

/**
 * @typedef {Awaited<ReturnType<typeof Box2DFactory>>} Box2D
 * @typedef {ReturnType<Box2D["b2CreateWorld"]>} WorldId
 * @typedef {ReturnType<Box2D["b2CreateBody"]>} BodyId
 * @typedef {ReturnType<Box2D["b2CreateWeldJoint"]>} JointId
 * @typedef {Box2D["b2Vec2_zero"]} WasmVec
 * @typedef {object} Scratch Makes and takes objects in WebAssembly's memory, which no garbage collector frees.
 * @property {<T extends { delete(): void }>(object: T) => T} own
 * @property {(v: Vec) => WasmVec} vec
 * @property {(v: WasmVec) => Vec} read
 */

/** @type {<T>(box2d: Box2D, work: (scratch: Scratch) => T) => T} */
function withScratch(box2d, work) {
    /** @type {{ delete(): void }[]} */
    const owned = [];
    /** @type {Scratch["own"]} */
    const own = (object) => {
        owned.push(object);
        return object;
    };
    try {
        return work({ own, vec: ([x, y]) => own(new box2d.b2Vec2(x, y)), read: (v) => [own(v).x, v.y] });
    } finally {
        for (const object of owned) object.delete();
    }
}

/**
 * Box2D 3 wants four points or more, and takes the ends of an open chain only as hints.
 * @type {(chain: Chain) => Vec[]}
 */
function chainPoints({ points, loop }) {
    const last = points.length - 1;
    if (loop) return last > 2 ? points : [...points, times(plus(points[last], points[0]), 0.5)];
    return [minus(times(points[0], 2), points[1]), ...points, minus(times(points[last], 2), points[last - 1])];
}

/** @type {(scratch: Scratch, box2d: Box2D, body: BodyId, definition: Body) => void} */
function addShapes({ own, vec }, box2d, body, definition) {
    const materialOf = (/** @type {Surface} */ { friction, restitution }) =>
        Object.assign(own(box2d.b2DefaultSurfaceMaterial()), { friction, restitution });
    const filterOf = (/** @type {Surface} */ { categoryBits = 1, maskBits = 0xffff, groupIndex = 0 }) =>
        Object.assign(own(new box2d.b2Filter()), { categoryBits, maskBits, groupIndex });
    const shapeDef = (/** @type {Surface} */ surface) =>
        Object.assign(own(box2d.b2DefaultShapeDef()), {
            material: materialOf(surface),
            filter: filterOf(surface),
            density: surface.density,
            isSensor: surface.sensor ?? false,
            enableSensorEvents: true,
            enableContactEvents: true,
            enableHitEvents: true,
            updateBodyMass: false,
        });
    for (const piece of solidPieces(definition)) {
        const def = shapeDef(piece);
        for (const ring of piece.fixtures)
            box2d.b2CreatePolygonShape(body, def, own(box2d.b2MakePolygon(own(box2d.b2ComputeHull(ring.map(vec))), 0)));
    }
    for (const circle of definition.circles ?? []) {
        const shape = Object.assign(own(new box2d.b2Circle()), { center: vec(circle.center), radius: circle.radius });
        box2d.b2CreateCircleShape(body, shapeDef(circle), shape);
    }
    for (const chain of definition.chains ?? []) {
        const def = Object.assign(own(box2d.b2DefaultChainDef()), { isLoop: chain.loop, filter: filterOf(chain) });
        def.SetPoints(chainPoints(chain).map(vec));
        def.SetMaterials([materialOf(chain)]);
        box2d.b2CreateChain(body, def);
    }
}

/** @type {(scratch: Scratch, box2d: Box2D, world: WorldId, definition: Body) => BodyId} */
function createBody(scratch, box2d, world, definition) {
    const { own, vec } = scratch;
    const { linearDamping = 0, angularDamping = 0, gravityScale = 1, fixedRotation = false } = definition;
    const def = Object.assign(own(box2d.b2DefaultBodyDef()), {
        type: box2d.b2BodyType[`b2_${definition.type}Body`],
        position: vec(definition.position),
        rotation: rotation(own, box2d, definition.angle),
        linearDamping,
        angularDamping,
        gravityScale,
        isBullet: definition.bullet ?? false,
        enableSleep: definition.allowSleep ?? true,
        isAwake: definition.awake ?? true,
        isEnabled: definition.enabled ?? true,
    });
    def.motionLocks.angularZ = fixedRotation;
    const body = box2d.b2CreateBody(world, def);
    addShapes(scratch, box2d, body, definition);
    // Besides the mass, this works out the extents that fast bodies and sleep depend on.
    box2d.b2Body_ApplyMassFromShapes(body);
    if (definition.type === "dynamic") {
        const mass = {
            mass: definition.mass || 1,
            center: vec(definition.center),
            rotationalInertia: fixedRotation ? 0 : definition.inertia,
        };
        box2d.b2Body_SetMassData(body, Object.assign(own(new box2d.b2MassData()), mass));
    }
    box2d.b2Body_SetLinearVelocity(body, vec(definition.linearVelocity));
    box2d.b2Body_SetAngularVelocity(body, definition.angularVelocity);
    return body;
}

/** @type {(scratch: Scratch, box2d: Box2D, body: BodyId) => State} */
function stateOf({ own, read }, box2d, body) {
    const type = /** @type {State["type"][]} */ (["static", "kinematic", "dynamic"])[box2d.b2Body_GetType(body).value];
    const turn = own(box2d.b2Body_GetRotation(body));
    return {
        type,
        position: read(box2d.b2Body_GetPosition(body)),
        angle: Math.atan2(turn.s, turn.c),
        linearVelocity: read(box2d.b2Body_GetLinearVelocity(body)),
        angularVelocity: box2d.b2Body_GetAngularVelocity(body),
        linearDamping: box2d.b2Body_GetLinearDamping(body),
        angularDamping: box2d.b2Body_GetAngularDamping(body),
        gravityScale: box2d.b2Body_GetGravityScale(body),
        mass: type === "dynamic" ? box2d.b2Body_GetMass(body) : 0,
        center: read(box2d.b2Body_GetLocalCenterOfMass(body)),
        inertia: type === "dynamic" ? box2d.b2Body_GetRotationalInertia(body) : 0,
    };
}

/**
 * Contact points are from the start of the step, so the pose is taken back there.
 * @type {(state: State, seconds: number) => State}
 */
function rewound(state, seconds) {
    const angle = state.angle - state.angularVelocity * seconds;
    const center = minus(toWorld(state, state.center), times(state.linearVelocity, seconds));
    return { ...state, angle, position: minus(center, rotated(state.center, angle)) };
}

/** @type {(body: BodyId) => number} */
const keyOf = (body) => body.index1 * 0x10000 + body.generation;

/**
 * A hit event has only one of a contact's two points, so it serves just to find the bodies whose contacts are read.
 * @type {(scratch: Scratch, box2d: Box2D, world: WorldId, ...step: Parameters<Engine<BodyId, JointId>["step"]>) => Touch<BodyId>[]}
 */
function touchesOf(scratch, box2d, world, seconds, isWatched, minSpeed) {
    const { own } = scratch;
    const events = own(box2d.b2World_GetContactEvents(world));
    /** @type {Map<number, BodyId>} */
    const struck = new Map();
    for (let i = 0; i < events.hitCount; ++i) {
        const hit = own(events.GetHitEvent(i));
        for (const body of [hit.shapeIdA, hit.shapeIdB].map((shape) => box2d.b2Shape_GetBody(shape)))
            if (isWatched(body)) struck.set(keyOf(body), body);
    }
    /** @type {Touch<BodyId>[]} */
    const touches = [];
    const done = new Set();
    for (const [key, body] of struck) {
        for (const contact of box2d.b2Body_GetContactData(body, box2d.b2Body_GetContactCapacity(body))) {
            const { manifold, shapeIdA, shapeIdB } = own(contact);
            const [a, b] = [box2d.b2Shape_GetBody(shapeIdA), box2d.b2Shape_GetBody(shapeIdB)];
            if (done.has(keyOf(a)) || done.has(keyOf(b))) continue;
            const before = (/** @type {BodyId} */ side) => rewound(stateOf(scratch, box2d, side), seconds);
            for (let i = 0; i < manifold.pointCount; ++i) {
                const { point, normalVelocity, totalNormalImpulse } = own(manifold.GetPoint(i));
                if (-normalVelocity < minSpeed || totalNormalImpulse <= 0) continue;
                const normal = /** @type {Vec} */ ([manifold.normal.x, manifold.normal.y]);
                touches.push({
                    bodies: [a, b],
                    states: [before(a), before(b)],
                    point: [point.x, point.y],
                    normal,
                    speed: -normalVelocity,
                });
            }
        }
        done.add(key);
    }
    return touches;
}

/**
 * @param {Box2D} box2d What box2d3-wasm's factory gave.
 * @param {WorldId} world
 * @returns {Engine<BodyId, JointId>}
 */
export function box2d3Engine(box2d, world, { subSteps = 4 } = {}) {
    return {
        reportsLate: true,
        setGravity: (gravity) => withScratch(box2d, ({ vec }) => box2d.b2World_SetGravity(world, vec(gravity))),
        createBody: (definition) => withScratch(box2d, (scratch) => createBody(scratch, box2d, world, definition)),
        hasBody: (body) => box2d.b2Body_IsValid(body),
        destroyBody: (body) => box2d.b2DestroyBody(body),
        keyOf,
        stateOf: (body) => withScratch(box2d, (scratch) => stateOf(scratch, box2d, body)),
        setVelocity(body, linear, angular) {
            withScratch(box2d, ({ vec }) => box2d.b2Body_SetLinearVelocity(body, vec(linear)));
            box2d.b2Body_SetAngularVelocity(body, angular);
        },
        lacks,
        createJoint: (definition, a, b) =>
            withScratch(box2d, (scratch) => createJoint(scratch, box2d, world, definition, a, b)),
        hasJoint: (joint) => box2d.b2Joint_IsValid(joint),
        destroyJoint: (joint) => box2d.b2DestroyJoint(joint, true),
        step(seconds, isWatched, minSpeed) {
            box2d.b2World_Step(world, seconds, subSteps);
            return withScratch(box2d, (scratch) => touchesOf(scratch, box2d, world, seconds, isWatched, minSpeed));
        },
    };
}
