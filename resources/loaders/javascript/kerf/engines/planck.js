/** @import * as Planck from "planck" */
/** @import { Mass } from "../types.js" */
/** @import { Engine, Motion, Outline } from "../engine.js" */
import { dot } from "../geometry.js";
import { PlanckContacts } from "./planck_contacts.js";
import { forceOf, planckJoints } from "./planck_joints.js";
import { fromPlanck, toPlanck } from "./planck_vectors.js";

// Iterations a second. With the usual 8 and 3 in a step, fresh debris lands crushed into itself and never sleeps.
const [preciseVelocityRate, precisePositionRate] = [1800, 1200];
const longestPreciseStep = 1 / 30;

/** @type {(body: Planck.Body) => Motion} */
function motionOf(body) {
    const center = fromPlanck(body.getLocalCenter());
    const mass = body.isDynamic() ? body.getMass() : 0;
    return {
        type: body.getType(),
        awake: body.isAwake(),
        position: fromPlanck(body.getPosition()),
        angle: body.getAngle(),
        linearVelocity: fromPlanck(body.getLinearVelocity()),
        angularVelocity: body.getAngularVelocity(),
        gravityScale: body.getGravityScale(),
        mass,
        center,
        inertia: mass > 0 && !body.isFixedRotation() ? Math.max(body.getInertia() - mass * dot(center, center), 0) : 0,
    };
}

/** @type {(body: Planck.Body, mass: Mass) => void} */
function setMass(body, { mass, center, inertia }) {
    body.setMassData({ mass, center: toPlanck(center), I: inertia > 0 ? inertia + mass * dot(center, center) : 0 });
}

/** @type {(body: Planck.Body) => Planck.Fixture[]} */
function fixturesOf(body) {
    const fixtures = [];
    for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) fixtures.push(fixture);
    return fixtures;
}

/** @type {(body: Planck.Body, doomed: Planck.Fixture[]) => void} */
function destroyFixtures(body, doomed) {
    const motion = motionOf(body);
    // planck.js sums a dynamic body's mass again after each one, unless the others have no density.
    const fixtures = body.isDynamic() ? fixturesOf(body) : [];
    const densities = fixtures.map((fixture) => fixture.getDensity());
    for (const fixture of fixtures) fixture.setDensity(0);
    for (const fixture of doomed) body.destroyFixture(fixture);
    fixtures.forEach((fixture, i) => fixture.setDensity(densities[i]));
    setMass(body, motion);
    body.setLinearVelocity(toPlanck(motion.linearVelocity));
}

/** @type {(planck: typeof Planck, outline: Outline) => Planck.Shape} */
function shapeOf(planck, { kind, points, radius, loop }) {
    const vertices = points.map(toPlanck);
    if (kind === "circle") return new planck.Circle(vertices[0], radius);
    if (kind === "segment") return new planck.Edge(vertices[0], vertices[1]);
    return kind === "chain" ? new planck.Chain(vertices, loop) : new planck.Polygon(vertices);
}

/** @type {(fixture: Planck.Fixture) => Outline} */
function outlineOf(fixture) {
    const shape = /** @type {any} */ (fixture.getShape());
    const type = fixture.getType();
    if (type === "circle") return { kind: type, points: [fromPlanck(shape.getCenter())], radius: shape.getRadius() };
    if (type === "edge")
        return { kind: "segment", points: [shape.m_vertex1, shape.m_vertex2].map(fromPlanck), radius: 0 };
    const loop = type === "chain" && shape.isLoop();
    return {
        kind: type,
        points: shape.m_vertices.slice(0, shape.m_count - Number(loop)).map(fromPlanck),
        radius: 0,
        loop,
    };
}

/** @type {(to: Planck.Body | Planck.Fixture, model?: Planck.Body | Planck.Fixture) => void} */
function copyAttachments(to, model) {
    if (!model) return;
    to.setUserData(model.getUserData());
    to.style = model.style;
}

/**
 * @param {typeof Planck} planck
 * @param {Planck.World} world
 * @returns {Engine<Planck.Body, Planck.Joint, Planck.Fixture>}
 */
export function planckEngine(planck, world, { velocityIterations = 8, positionIterations = 3 } = {}) {
    if (!planck?.World || !world) throw new Error("planckEngine takes the planck module, and then a world of it");
    const contacts = new PlanckContacts(planck, world);
    return {
        ...planckJoints(planck, world),
        gravity: () => fromPlanck(world.getGravity()),
        setGravity: (gravity) => world.setGravity(toPlanck(gravity)),
        step(seconds, isPrecise, seams) {
            const moving = [];
            for (let body = seams && world.getBodyList(); body; body = body.getNext()) {
                if (!body.isAwake() || body.isStatic() || !body.isActive()) continue;
                const linearVelocity = fromPlanck(body.getLinearVelocity());
                moving.push({ body, before: { linearVelocity, angularVelocity: body.getAngularVelocity() } });
            }
            const preciseSeconds = isPrecise ? Math.min(seconds, longestPreciseStep) : 0;
            const solved = contacts.during(seams, () =>
                world.step(
                    seconds,
                    Math.max(velocityIterations, Math.round(preciseVelocityRate * preciseSeconds)),
                    Math.max(positionIterations, Math.round(precisePositionRate * preciseSeconds)),
                ),
            );
            const wereAwake = new Set(moving.map(({ body }) => body));
            const wasSolved = (/** @type {Planck.Body} */ body) =>
                body.isDynamic() && (body.isAwake() || wereAwake.has(body));
            const forces = [];
            for (let joint = moving.length > 0 && world.getJointList(); joint; joint = joint.getNext()) {
                if (joint.isActive() && (wasSolved(joint.getBodyA()) || wasSolved(joint.getBodyB())))
                    forces.push(forceOf(joint, seconds));
            }
            return { moving, contacts: solved, forces };
        },
        bodiesIn(min, max) {
            /** @type {Set<Planck.Body>} */
            const bodies = new Set();
            const box = { lowerBound: toPlanck(min), upperBound: toPlanck(max) };
            world.queryAABB(box, (fixture) => Boolean(bodies.add(fixture.getBody())));
            return [...bodies];
        },
        keyOf: (handle) => handle,

        createBody(settings, model) {
            const motion = {
                position: toPlanck(settings.position),
                linearVelocity: { x: 0, y: 0 },
                angularVelocity: 0,
            };
            const body = world.createBody({ ...settings, ...motion, active: settings.enabled });
            copyAttachments(body, model);
            return body;
        },
        hasBody: (body) => !Reflect.get(body, "m_destroyed"),
        destroyBody: (body) => world.destroyBody(body),
        poseOf: (body) => ({ position: fromPlanck(body.getPosition()), angle: body.getAngle() }),
        motionOf,
        stateOf: (body) => ({
            ...motionOf(body),
            linearDamping: body.getLinearDamping(),
            angularDamping: body.getAngularDamping(),
            bullet: body.isBullet(),
            fixedRotation: body.isFixedRotation(),
            allowSleep: body.isSleepingAllowed(),
            enabled: body.isActive(),
        }),
        setMass,
        setVelocity(body, linear, angular) {
            body.setLinearVelocity(toPlanck(linear));
            body.setAngularVelocity(angular);
        },
        wake: (body) => body.setAwake(true),
        settle(body) {
            if (body.isSleepingAllowed() && world.getAllowSleeping()) body.setAwake(false);
        },
        forgetImpulses(body) {
            for (let edge = body.getContactList(); edge; edge = edge.next)
                for (const point of edge.contact.getManifold().points) point.normalImpulse = point.tangentImpulse = 0;
        },

        addFixture(body, outline, surface, model) {
            const fixture = body.createFixture(shapeOf(planck, outline), {
                friction: surface.friction,
                restitution: surface.restitution,
                isSensor: surface.sensor,
                filterCategoryBits: surface.categoryBits,
                filterMaskBits: surface.maskBits,
                filterGroupIndex: surface.groupIndex,
            });
            // Set afterward, the density does not make the engine sum the mass again for each fixture.
            fixture.setDensity(surface.density);
            copyAttachments(fixture, model);
            if (outline.kind === "chain") contacts.addChain(fixture, model);
            return [fixture];
        },
        markSeams() {},
        hasFixture: (fixture) => fixture.getBody() !== null && !Reflect.get(fixture.getBody(), "m_destroyed"),
        destroyFixtures,
        fixturesOf,
        countFixtures: (body) => fixturesOf(body).length,
        bodyOfFixture: (fixture) => fixture.getBody(),
        outlineOf,
        surfaceOf: (fixture) => ({
            density: fixture.getDensity(),
            friction: fixture.getFriction(),
            restitution: fixture.getRestitution(),
            categoryBits: fixture.getFilterCategoryBits(),
            maskBits: fixture.getFilterMaskBits(),
            groupIndex: fixture.getFilterGroupIndex(),
            sensor: fixture.isSensor(),
        }),
    };
}
