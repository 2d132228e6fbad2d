/** @import { Seams, Solved, Velocity } from "../engine.js" */
/** @import { Argument } from "../core/core.js" */
/** @import { BodyRecord, Registry } from "./registry.js" */
import { Writer } from "../core/core.js";
import { writeContact, writeJointForce, writeState } from "../core/writing.js";
import { boundsOf, length, minus } from "../geometry.js";

/** @type {Velocity} */
const rest = { linearVelocity: [0, 0], angularVelocity: 0 };

/**
 * From the box around its first fixtures.
 * @type {(engine: Registry["engine"], body: unknown, isStatic: boolean) => number}
 */
function roughWidth(engine, body, isStatic) {
    const mostMeasured = 8;
    const corners = engine
        .fixturesOf(body)
        .filter((fixture) => !engine.surfaceOf(fixture).sensor)
        .slice(0, mostMeasured)
        .map((fixture) => engine.outlineOf(fixture))
        .flatMap(({ points, radius }) => boundsOf(points, radius));
    if (corners.length === 0) return 0;
    const [min, max] = boundsOf(corners, 0);
    const size = minus(max, min);
    // A floor is thin, but as wide as whatever lands on it.
    return isStatic ? length(size) : Math.sqrt(size[0] * size[1]);
}

/** Steps the engine, and notes what the core must hear of it. */
export class Recorder {
    #registry;
    #count = 0;
    #states = new Writer();
    #contacts = new Writer();
    #forces = new Writer();
    /** @type {Seams<unknown>} */
    #seams;

    /** @param {Registry} registry */
    constructor(registry) {
        this.#registry = registry;
        this.#seams = {
            has: (body) => registry.find(body)?.hasSeams ?? false,
            isOn(body, [x, y], [normalX, normalY], separation) {
                const id = BigInt(registry.find(body)?.id ?? 0);
                return registry.core.ask("kerf_is_on_seam", id, x, y, normalX, normalY, separation);
            },
        };
    }

    /**
     * Gives the arguments of kerf_step that follow the time.
     * @param {number} seconds
     */
    step(seconds) {
        const { engine, core, watches } = this.#registry;
        ++this.#count;
        return this.#write(engine.step(seconds, core.ask("kerf_needs_precision"), watches ? this.#seams : undefined));
    }

    /**
     * @param {Solved<unknown, unknown>} solved
     * @returns {Argument[]}
     */
    #write({ moving, contacts, forces }) {
        const registry = this.#registry;
        const { engine } = registry;
        /** @type {Map<BodyRecord, Velocity>} */
        const told = new Map();
        const touch = (/** @type {unknown} */ body) => {
            const record = registry.recordOf(body);
            told.set(record, rest);
            return record.id;
        };
        for (const out of [this.#states, this.#contacts, this.#forces]) out.clear();
        for (const contact of contacts) writeContact(this.#contacts, touch(contact.a), touch(contact.b), contact);
        for (const force of forces) {
            const id = registry.findJoint(force.joint)?.id ?? 0;
            writeJointForce(this.#forces, id, touch(force.a), touch(force.b), force);
        }
        for (const { body, before } of moving) {
            const record = registry.find(body);
            if (!record) continue;
            if (told.has(record) || record.isBreakable || record.lastMoved !== this.#count - 1)
                told.set(record, before);
            record.lastMoved = this.#count;
        }
        let stateCount = 0;
        for (const [record, before] of told) {
            if (!engine.hasBody(record.body)) continue;
            const motion = engine.motionOf(record.body);
            if (!record.live) record.width ??= roughWidth(engine, record.body, motion.type === "static");
            writeState(this.#states, record.id, motion, before, record.width);
            ++stateCount;
        }
        return [this.#states, stateCount, this.#contacts, contacts.length, this.#forces, forces.length];
    }
}
