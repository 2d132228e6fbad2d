/** @import * as Planck from "planck" */
/** @import { Vec } from "../types.js" */
/** @import { Contact, ContactPoint, Seams } from "../engine.js" */
import { minus, times } from "../geometry.js";
import { fromPlanck, toPlanck } from "./planck_vectors.js";

/** @type {(body: Planck.Body, point: Planck.Vec2Value, normal: Planck.Vec2Value) => number} */
function speedAlong(body, point, normal) {
    const [linear, spin, center] = [body.getLinearVelocity(), body.getAngularVelocity(), body.getWorldCenter()];
    return (linear.x - spin * (point.y - center.y)) * normal.x + (linear.y + spin * (point.x - center.x)) * normal.y;
}

/** @type {(seams: Seams<Planck.Body>, meeting: Contact<Planck.Body>) => boolean} */
function isOnSeam(seams, { a, b, normal, points }) {
    /** @type {(body: Planck.Body, point: Vec, outward: Vec, separation: number) => boolean} */
    const isOn = (body, point, outward, separation) =>
        seams.has(body) && seams.isOn(body, point, fromPlanck(body.getLocalVector(toPlanck(outward))), separation);
    return points.every(
        ({ onA, onB, separation }) => isOn(a, onA, normal, separation) || isOn(b, onB, times(normal, -1), separation),
    );
}

/**
 * Whether the other fixture's middle is on the side of the chain that Box2D 2.4 leaves open.
 * @type {(chain: Planck.Fixture, link: number, other: Planck.Fixture) => boolean}
 */
function isBehind(chain, link, other) {
    const shape = /** @type {any} */ (other.getShape());
    const middle = other.getBody().getWorldPoint(other.getType() === "circle" ? shape.getCenter() : shape.m_centroid);
    const vertex = (/** @type {number} */ index) =>
        fromPlanck(/** @type {Planck.Chain} */ (chain.getShape()).getVertex(index));
    const edge = minus(vertex(link + 1), vertex(link));
    const offset = minus(fromPlanck(chain.getBody().getLocalPoint(middle)), vertex(link));
    return edge[0] * offset[1] - edge[1] * offset[0] > 0;
}

/** Listens to a world's contacts during its steps. */
export class PlanckContacts {
    #planck;
    #world;
    #manifold;
    /** @type {WeakSet<Planck.Fixture>} */
    #oneSided = new WeakSet();
    #hasChains = false;

    /**
     * @param {typeof Planck} planck
     * @param {Planck.World} world
     */
    constructor(planck, world) {
        this.#planck = planck;
        this.#world = world;
        this.#manifold = new planck.WorldManifold();
    }

    /**
     * Kerf's chains are solid on one side, and those of planck.js on both.
     * @param {Planck.Fixture} chain
     * @param {Planck.Fixture} [model]
     */
    addChain(chain, model) {
        if (model && !this.#oneSided.has(model)) return;
        this.#oneSided.add(chain);
        this.#hasChains = true;
    }

    /**
     * Gives the contacts that the step solved, if there are `seams`.
     * @param {Seams<Planck.Body> | undefined} seams
     * @param {() => void} step
     */
    during(seams, step) {
        /** @type {Contact<Planck.Body>[]} */
        const solved = [];
        /** @type {Map<Planck.Contact, Contact<Planck.Body>>} */
        const meetings = new Map();
        const beforeSolving = (/** @type {Planck.Contact} */ contact) => {
            const [first, second] = [contact.getFixtureA(), contact.getFixtureB()];
            if (this.#oneSided.has(first) && isBehind(first, contact.getChildIndexA(), second))
                contact.setEnabled(false);
            if (!seams || !contact.isEnabled()) return;
            const meeting = this.#measure(contact);
            meetings.set(contact, meeting);
            // One that has already borne something was let through before.
            const hasBorne = meeting.points.some((_, i) => contact.getManifold().points[i].normalImpulse > 0);
            if (!hasBorne && isOnSeam(seams, meeting)) contact.setEnabled(false);
        };
        /** @type {(contact: Planck.Contact, impulse: Planck.ContactImpulse) => void} */
        const afterSolving = (contact, { normalImpulses, tangentImpulses }) => {
            const meeting = meetings.get(contact) ?? this.#measure(contact);
            meeting.points.forEach((point, i) => {
                point.normalImpulse = normalImpulses[i] ?? 0;
                point.tangentImpulse = tangentImpulses[i] ?? 0;
                // Bodies that were asleep met at rest, though they may move by now.
                if (!meetings.has(contact)) point.approachSpeed = 0;
                if (point.approachSpeed > this.#planck.Settings.velocityThreshold)
                    meeting.restitution = contact.getRestitution();
            });
            meetings.delete(contact);
            if (meeting.points.length > 0) solved.push(meeting);
        };
        // Added for each step, they come after the game's listeners, which may disable a contact.
        if (seams || this.#hasChains) this.#world.on("pre-solve", beforeSolving);
        if (seams) this.#world.on("post-solve", afterSolving);
        try {
            step();
        } finally {
            this.#world.off("pre-solve", beforeSolving).off("post-solve", afterSolving);
        }
        return solved;
    }

    /**
     * @param {Planck.Contact} contact
     * @returns {Contact<Planck.Body>}
     */
    #measure(contact) {
        const [a, b] = [contact.getFixtureA().getBody(), contact.getFixtureB().getBody()];
        contact.getWorldManifold(this.#manifold);
        const { normal, separations } = this.#manifold;
        /** @type {ContactPoint[]} */
        const points = [];
        for (let i = 0; i < contact.getManifold().pointCount; ++i) {
            const point = this.#manifold.points[i];
            points.push({
                onA: fromPlanck(a.getLocalPoint(point)),
                onB: fromPlanck(b.getLocalPoint(point)),
                approachSpeed: speedAlong(a, point, normal) - speedAlong(b, point, normal),
                normalImpulse: 0,
                tangentImpulse: 0,
                separation: separations[i],
            });
        }
        return { a, b, normal: fromPlanck(normal), restitution: 0, points };
    }
}
