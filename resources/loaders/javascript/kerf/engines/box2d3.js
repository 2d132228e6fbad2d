/** @import { Box2d3Options } from "../index.js" */
/** @import { Vec } from "../types.js" */
/** @import { Engine, Outline, Surface } from "../engine.js" */
/** @import { Binding, Id } from "./box2d3_binding.js" */
import { minus, plus, times } from "../geometry.js";
import { box2d3Joints } from "./box2d3_joints.js";
import { motionOf } from "./box2d3_motion.js";
import { Box2d3Stepper } from "./box2d3_steps.js";

// Half of the gap that Box2D 2 keeps between polygons. Without it, rubble would sink into itself.
const skin = 0.0075;

/**
 * Box2D 3 wants four points or more, and takes the ends of an open chain only as hints.
 * @type {(chain: Outline) => Vec[]}
 */
function chainPoints({ points, loop }) {
    const last = points.length - 1;
    if (loop) return last > 2 ? points : [...points, times(plus(points[last], points[0]), 0.5)];
    return [minus(times(points[0], 2), points[1]), ...points, minus(times(points[last], 2), points[last - 1])];
}

/**
 * The part of an engine that deals in fixtures. A chain is many shapes, and its newest stands for it.
 * @param {Binding} binding
 */
function box2d3Fixtures(binding) {
    const { b2, keyOf } = binding;
    const chainOf = (/** @type {Id} */ shape) =>
        binding.typeOfShape(shape) === "chain" ? keyOf(b2.b2Shape_GetParentChain(shape)) : undefined;
    return {
        /** @type {(body: Id, outline: Outline, surface: Surface, model?: Id) => Id[]} */
        addFixture(body, outline, surface, model) {
            const { kind, points, loop = false } = outline;
            if (outline.needsSkin) return [binding.createShape(body, { ...outline, radius: skin }, surface, model)];
            if (kind !== "chain") return [binding.createShape(body, outline, surface, model)];
            if (!surface.sensor) {
                binding.createChain(body, chainPoints(outline), loop, surface, model);
                return binding.shapesOf(body).slice(0, 1);
            }
            // A chain cannot be a sensor, but segments can.
            return points.slice(0, loop ? undefined : -1).map((from, i) => {
                const ends = [from, points[(i + 1) % points.length]];
                return binding.createShape(body, { kind: "segment", points: ends, radius: 0 }, surface, model);
            });
        },
        markSeams: (/** @type {Id} */ shape) => b2.b2Shape_EnablePreSolveEvents(shape, true),
        hasFixture: (/** @type {Id} */ shape) => b2.b2Shape_IsValid(shape),
        /** @type {(body: Id, shapes: Id[]) => void} */
        destroyFixtures(_, shapes) {
            for (const shape of shapes) {
                if (chainOf(shape) === undefined) b2.b2DestroyShape(shape, false);
                else b2.b2DestroyChain(b2.b2Shape_GetParentChain(shape));
            }
        },
        fixturesOf(/** @type {Id} */ body) {
            const seen = new Set();
            return binding.shapesOf(body).filter((shape) => {
                const chain = chainOf(shape);
                return chain === undefined || (!seen.has(chain) && seen.add(chain));
            });
        },
        countFixtures: (/** @type {Id} */ body) => b2.b2Body_GetShapeCount(body),
        bodyOfFixture: (/** @type {Id} */ shape) => b2.b2Shape_GetBody(shape),
        /** @type {(shape: Id) => Outline} */
        outlineOf(shape) {
            const chain = chainOf(shape);
            if (chain === undefined) return binding.outlineOf(shape);
            const shapes = binding.shapesOf(b2.b2Shape_GetBody(shape)).filter((other) => chainOf(other) === chain);
            const links = shapes.reverse().map((link) => binding.outlineOf(link).points);
            const [points, end] = [links.map(([from]) => from), links[links.length - 1][1]];
            const loop = String(end) === String(points[0]);
            return { kind: "chain", points: loop ? points : [...points, end], radius: 0, loop };
        },
        /** @type {(shape: Id) => Surface} */
        surfaceOf: (shape) => ({
            density: b2.b2Shape_GetDensity(shape),
            friction: b2.b2Shape_GetFriction(shape),
            restitution: b2.b2Shape_GetRestitution(shape),
            sensor: b2.b2Shape_IsSensor(shape),
            ...binding.filterOf(shape),
        }),
    };
}

/** @type {(binding: Binding, world: object, options: Box2d3Options) => Engine<Id, Id, Id>} */
export function engineOver(binding, world, options) {
    const { b2, vec, read, keyOf } = binding;
    const stepper = new Box2d3Stepper(binding, world, options);
    /** @type {(body: Id, linear: Vec, angular: number) => void} */
    const setVelocity = (body, linear, angular) => {
        b2.b2Body_SetLinearVelocity(body, vec(linear));
        b2.b2Body_SetAngularVelocity(body, angular);
    };
    const fixtures = box2d3Fixtures(binding);
    /** @type {Map<number, Id>} Box2D 3's queries miss a shape that collides with nothing. These bodies have one. */
    const ghosts = new Map();
    return {
        ...fixtures,
        ...box2d3Joints(binding),
        addFixture(body, outline, surface, model) {
            if (surface.maskBits === 0 || surface.categoryBits === 0) ghosts.set(keyOf(body), body);
            return fixtures.addFixture(body, outline, surface, model);
        },
        gravity: () => read(b2.b2World_GetGravity(world)),
        setGravity: (gravity) => b2.b2World_SetGravity(world, vec(gravity)),
        step: (seconds, isPrecise, seams) => stepper.step(seconds, isPrecise, seams),
        bodiesIn(min, max) {
            const bodies = binding.shapesIn(min, max).map((shape) => b2.b2Shape_GetBody(shape));
            for (const [key, body] of ghosts) if (!b2.b2Body_IsValid(body)) ghosts.delete(key);
            return [...new Map([...bodies, ...ghosts.values()].map((body) => [keyOf(body), body])).values()];
        },
        keyOf,

        createBody: (settings, model) => stepper.follow(binding.createBody(settings, model)),
        hasBody: (body) => b2.b2Body_IsValid(body),
        destroyBody(body) {
            ghosts.delete(keyOf(body));
            b2.b2DestroyBody(body);
        },
        poseOf: (body) => ({ position: read(b2.b2Body_GetPosition(body)), angle: binding.angleOf(body) }),
        motionOf: (body) => motionOf(binding, body),
        stateOf: (body) => ({
            ...motionOf(binding, body),
            linearDamping: b2.b2Body_GetLinearDamping(body),
            angularDamping: b2.b2Body_GetAngularDamping(body),
            bullet: b2.b2Body_IsBullet(body),
            fixedRotation: binding.isFixedRotation(body),
            allowSleep: b2.b2Body_IsSleepEnabled(body),
            enabled: b2.b2Body_IsEnabled(body),
        }),
        setMass(body, { mass, center, inertia }) {
            // Besides the mass, this works out the extents that fast bodies and sleep depend on.
            b2.b2Body_ApplyMassFromShapes(body);
            if (binding.typeOf(body) !== "dynamic") return;
            binding.setMass(body, { mass: mass || 1, center, inertia: binding.isFixedRotation(body) ? 0 : inertia });
        },
        setVelocity,
        wake: (body) => b2.b2Body_SetAwake(body, true),
        // To put it to sleep would stop all that it touches too.
        settle(body) {
            if (b2.b2Body_IsSleepEnabled(body)) setVelocity(body, [0, 0], 0);
        },
        // Box2D 3 starts a step from the impulses of the last sub-step, by which a blow is over.
        forgetImpulses() {},
    };
}
