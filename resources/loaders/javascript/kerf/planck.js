/** @import * as Planck from "planck" */
/** @import { Body, Engine, Joint, State, Surface, Touch, Vec } from "./types.js" */
import { dot, length, minus, times } from "./geometry.js";
import { solidPieces } from "./layout.js";

/** @type {(v: Vec) => Planck.Vec2Value} */
const toPlanck = ([x, y]) => ({ x, y });
/** @type {(v: Planck.Vec2Value) => Vec} */
const fromPlanck = ({ x, y }) => [x, y];

/** @type {(planck: typeof Planck, world: Planck.World, definition: Body) => Planck.Body} */
function createBody(planck, world, definition) {
    const { type, angle, linearDamping, angularDamping, gravityScale, bullet, fixedRotation, allowSleep, awake } =
        definition;
    const settings = {
        type,
        angle,
        linearDamping,
        angularDamping,
        gravityScale,
        bullet,
        fixedRotation,
        allowSleep,
        awake,
    };
    const body = world.createBody({ ...settings, position: toPlanck(definition.position), active: definition.enabled });
    /** @type {(shape: Planck.Shape, surface: Surface) => void} */
    const add = (shape, surface) => {
        const fixture = body.createFixture(shape, {
            friction: surface.friction,
            restitution: surface.restitution,
            isSensor: surface.sensor,
            filterCategoryBits: surface.categoryBits,
            filterMaskBits: surface.maskBits,
            filterGroupIndex: surface.groupIndex,
        });
        // Set afterward, the density does not make the engine sum the mass again for each fixture.
        fixture.setDensity(surface.density);
    };
    for (const piece of solidPieces(definition))
        for (const ring of piece.fixtures) add(new planck.Polygon(ring.map(toPlanck)), piece);
    for (const circle of definition.circles ?? [])
        add(new planck.Circle(toPlanck(circle.center), circle.radius), circle);
    for (const chain of definition.chains ?? []) add(new planck.Chain(chain.points.map(toPlanck), chain.loop), chain);

    const { mass, center, inertia } = definition;
    body.setMassData({ mass, center: toPlanck(center), I: inertia > 0 ? inertia + mass * dot(center, center) : 0 });
    body.setLinearVelocity(toPlanck(definition.linearVelocity));
    body.setAngularVelocity(definition.angularVelocity);
    return body;
}

/** @type {(body: Planck.Body) => State} */
function stateOf(body) {
    const center = fromPlanck(body.getLocalCenter());
    const mass = body.isDynamic() ? body.getMass() : 0;
    return {
        type: body.getType(),
        position: fromPlanck(body.getPosition()),
        angle: body.getAngle(),
        linearVelocity: fromPlanck(body.getLinearVelocity()),
        angularVelocity: body.getAngularVelocity(),
        linearDamping: body.getLinearDamping(),
        angularDamping: body.getAngularDamping(),
        gravityScale: body.getGravityScale(),
        mass,
        center,
        inertia: mass > 0 && !body.isFixedRotation() ? body.getInertia() - mass * dot(center, center) : 0,
    };
}

/** @type {(planck: typeof Planck, joint: Joint, bodyA: Planck.Body, bodyB: Planck.Body, coupled: Planck.Joint[]) => Planck.Joint} */
function makeJoint(planck, joint, bodyA, bodyB, coupled) {
    const { collideConnected, referenceAngle, enableLimit, enableMotor, motorSpeed, maxForce, maxTorque, ratio } =
        joint;
    const { anchorA = [0, 0], anchorB = [0, 0], axis = [1, 0], lowerLimit, upperLimit } = joint;
    const ends = { bodyA, bodyB, collideConnected, localAnchorA: toPlanck(anchorA), localAnchorB: toPlanck(anchorB) };
    const spring = { frequencyHz: joint.frequency, dampingRatio: joint.dampingRatio };
    const motor = { enableMotor, motorSpeed, maxMotorTorque: maxTorque, maxMotorForce: maxForce };
    const localAxisA = toPlanck(times(axis, 1 / length(axis)));
    switch (joint.type) {
        case "revolute": {
            const limit = { enableLimit, lowerAngle: lowerLimit, upperAngle: upperLimit };
            return new planck.RevoluteJoint({ ...ends, ...motor, ...limit, referenceAngle });
        }
        case "prismatic": {
            const limit = { enableLimit, lowerTranslation: lowerLimit, upperTranslation: upperLimit };
            return new planck.PrismaticJoint({ ...ends, ...motor, ...limit, localAxisA, referenceAngle });
        }
        case "distance":
            if (enableLimit && joint.frequency === 0 && lowerLimit < upperLimit)
                return new planck.RopeJoint({ ...ends, maxLength: upperLimit });
            return new planck.DistanceJoint({ ...ends, ...spring, length: joint.length });
        case "weld":
            return new planck.WeldJoint({ ...ends, ...spring, referenceAngle });
        case "wheel":
            return new planck.WheelJoint({ ...ends, ...motor, ...spring, localAxisA });
        case "friction":
            return new planck.FrictionJoint({ ...ends, maxForce, maxTorque });
        case "motor": {
            const offsets = { linearOffset: toPlanck(joint.linearOffset), angularOffset: referenceAngle };
            return new planck.MotorJoint({
                ...ends,
                ...offsets,
                maxForce,
                maxTorque,
                correctionFactor: joint.correctionFactor,
            });
        }
        case "pulley": {
            const ground = {
                groundAnchorA: toPlanck(joint.groundAnchorA),
                groundAnchorB: toPlanck(joint.groundAnchorB),
            };
            // These anchors are only defaults for the keys above, but planck reads them in any case.
            const anchors = {
                anchorA: bodyA.getWorldPoint(ends.localAnchorA),
                anchorB: bodyB.getWorldPoint(ends.localAnchorB),
            };
            return new planck.PulleyJoint({
                ...ends,
                ...ground,
                ...anchors,
                lengthA: joint.lengthA,
                lengthB: joint.lengthB,
                ratio,
            });
        }
        case "gear": {
            const [joint1, joint2] = /** @type {Planck.RevoluteJoint[]} */ (coupled);
            return new planck.GearJoint({
                ...ends,
                bodyA: joint1.getBodyB(),
                bodyB: joint2.getBodyB(),
                joint1,
                joint2,
                ratio,
            });
        }
        case "mouse": {
            // The first target is the anchor.
            const mouse = new planck.MouseJoint({
                ...ends,
                ...spring,
                maxForce,
                target: bodyB.getWorldPoint(ends.localAnchorB),
            });
            mouse.setTarget(toPlanck(joint.target));
            return mouse;
        }
    }
}

/** @type {(joint: Joint) => string | undefined} */
function lacks({ type, enableLimit, frequency, lowerLimit, upperLimit }) {
    if (type === "friction") return "planck.js applies a friction joint's force one step late";
    if (type === "wheel" && enableLimit) return "planck.js has no limit on a wheel joint";
    if (type === "distance" && enableLimit && lowerLimit < upperLimit && (frequency > 0 || lowerLimit > 0))
        return "planck.js has neither a lower limit on a rope nor a limit on a spring";
    return undefined;
}

/** @type {(contact: Planck.Contact, minSpeed: number) => Touch<Planck.Body>[]} */
function touchesOf(contact, minSpeed) {
    const manifold = contact.getWorldManifold(null);
    if (!manifold) return [];
    const [a, b] = [contact.getFixtureA().getBody(), contact.getFixtureB().getBody()];
    const normal = fromPlanck(manifold.normal);
    return manifold.points.slice(0, contact.getManifold().pointCount).flatMap((point) => {
        const [ofA, ofB] = [a, b].map((body) => fromPlanck(body.getLinearVelocityFromWorldPoint(point)));
        const speed = dot(normal, minus(ofA, ofB));
        return speed < minSpeed
            ? []
            : { bodies: [a, b], states: [stateOf(a), stateOf(b)], point: fromPlanck(point), normal, speed };
    });
}

/**
 * @param {typeof Planck} planck The module.
 * @param {Planck.World} world
 * @returns {Engine<Planck.Body, Planck.Joint>}
 */
export function planckEngine(planck, world, { velocityIterations = 8, positionIterations = 3 } = {}) {
    /** @type {(body: Planck.Body) => boolean} */
    const hasBody = (body) => !Reflect.get(body, "m_destroyed");
    return {
        reportsLate: false,
        setGravity: (gravity) => world.setGravity(toPlanck(gravity)),
        createBody: (definition) => createBody(planck, world, definition),
        hasBody,
        destroyBody: (body) => world.destroyBody(body),
        keyOf: (body) => body,
        stateOf,
        setVelocity(body, linear, angular) {
            body.setLinearVelocity(toPlanck(linear));
            body.setAngularVelocity(angular);
        },
        lacks,
        createJoint: (definition, a, b, coupled) =>
            world.createJoint(makeJoint(planck, definition, a, b, coupled)) ?? undefined,
        hasJoint(joint) {
            for (let edge = joint.getBodyB().getJointList(); edge; edge = edge.next)
                if (edge.joint === joint) return true;
            return false;
        },
        destroyJoint: (joint) => world.destroyJoint(joint),
        step(seconds, isWatched, minSpeed) {
            /** @type {Touch<Planck.Body>[]} */
            const touches = [];
            const listener = (/** @type {Planck.Contact} */ contact) => {
                const fixtures = [contact.getFixtureA(), contact.getFixtureB()];
                if (contact.isEnabled() && fixtures.some((fixture) => isWatched(fixture.getBody())))
                    touches.push(...touchesOf(contact, minSpeed));
            };
            // Added for each step, it comes after the game's listeners, which may disable a contact.
            world.on("pre-solve", listener);
            try {
                world.step(seconds, velocityIterations, positionIterations);
            } finally {
                world.off("pre-solve", listener);
            }
            return touches;
        },
    };
}
