/** @import { Body, BreakEvent, Surface, Vec } from "../types.js" */
/** @import { CommandOf } from "../core/commands.js" */
/** @import { BodyRecord, Registry } from "./registry.js" */
import { gapTo, length, minus, plus, times, toLocal } from "../geometry.js";
import { LiveBody } from "./live_body.js";

// Passes on to a body's children what the game has put on it, and tells the game of the split.

/** @typedef {(point: Vec) => { body: unknown, offset: Vec } | undefined} HeirAt The point is in the parent's frame. */

// Listing thousands of fixtures for each chip would cost more than the chip.
const mostFixturesAlwaysListed = 64;

/** @type {(registry: Registry, holder: BodyRecord, heirAt: HeirAt) => void} */
function moveFixtures({ engine, ownFixtures }, { body, fixtures }, heirAt) {
    if (fixtures.size > mostFixturesAlwaysListed && engine.countFixtures(body) === fixtures.size) return;
    const moved = engine.fixturesOf(body).filter((fixture) => {
        if (ownFixtures.has(engine.keyOf(fixture))) return false;
        const outline = engine.outlineOf(fixture);
        const heir = heirAt(times(outline.points.reduce(plus), 1 / outline.points.length));
        if (!heir) return true;
        if (heir.body === body) return false;
        const points = outline.points.map((point) => minus(point, heir.offset));
        engine.addFixture(heir.body, { ...outline, points }, engine.surfaceOf(fixture), fixture);
        return true;
    });
    if (moved.length > 0) engine.destroyFixtures(body, moved);
}

/** @type {(registry: Registry, body: unknown, heirAt: HeirAt) => BreakEvent<any>["joints"]} */
function moveJoints(registry, body, heirAt) {
    const { engine } = registry;
    /** @type {Map<unknown, unknown>} */
    const moves = new Map();
    for (const joint of engine.jointsOf(body)) {
        if (engine.coupledBy(joint).length > 0) continue;
        const isEndA = engine.keyOf(engine.endsOf(joint).a) === engine.keyOf(body);
        const anchor = isEndA ? "anchorA" : "anchorB";
        // The engine may keep no anchors for a motor or friction joint, but the core does.
        const ends = registry.findJoint(joint)?.definition ?? engine.endsOf(joint);
        const heir = heirAt(ends[anchor]);
        if (heir?.body === body) continue;
        moves.set(joint, heir && engine.moveJoint(joint, isEndA, heir.body, heir.offset));
        if (heir) ends[anchor] = minus(ends[anchor], heir.offset);
    }
    for (const gear of new Set([...moves.keys()].flatMap((joint) => registry.gearsOver(joint)))) {
        const coupled = engine.coupledBy(gear).map((joint) => (moves.has(joint) ? moves.get(joint) : joint));
        moves.set(gear, coupled.every(Boolean) ? engine.moveGear?.(gear, coupled) : undefined);
    }
    for (const [from, to] of moves) {
        const live = registry.findJoint(from);
        if (live && to) {
            Object.assign(live.definition, engine.settingsOf(to));
            registry.bind(live, to);
        }
        registry.destroyJoint(from);
    }
    return [...moves].map(([from, to]) => ({ from, to }));
}

/** @type {(registry: Registry, parent: BodyRecord, keeper?: BodyRecord) => BreakEvent<any>["joints"]} */
function passOn(registry, parent, keeper) {
    /** @type {HeirAt} */
    const heirAt = (point) => {
        const { id, items } = registry.core.attempt("kerf_heir", BigInt(parent.id), ...point);
        const heir = registry.bodies.get(id);
        return heir && { body: heir.body, offset: items.points()[0] };
    };
    // The fixtures of a guest have themselves been cut into the children's.
    if (parent.live) moveFixtures(registry, keeper ?? parent, heirAt);
    return moveJoints(registry, (keeper ?? parent).body, heirAt);
}

/** @type {(body: Body, point: Vec) => Surface | undefined} */
function nearestShape({ pieces, circles = [] }, point) {
    const gaps = [
        ...pieces.map((piece) => gapTo(piece, point)),
        ...circles.map((circle) => length(minus(point, circle.center)) - circle.radius),
    ];
    return [...pieces, ...circles][gaps.reduce((best, gap, i) => (gap < gaps[best] ? i : best), 0)];
}

/**
 * The game's own body is Kerf's for the moment before its pieces take its place.
 * @type {(registry: Registry, guest: BodyRecord) => LiveBody<any>}
 */
function liveGuest({ core, engine }, { id, body }) {
    return new LiveBody(core, id, body, { name: "", properties: {}, ...engine.stateOf(body) }, id);
}

/**
 * The children exist by now.
 * @type {(registry: Registry, parent: BodyRecord, split: CommandOf<"split">["data"]) => void}
 */
export function finishSplit(registry, parent, split) {
    const keeper = registry.bodies.get(split.stays);
    const joints = split.children.length > 0 ? passOn(registry, parent, keeper) : [];
    if (split.children.length === 0) parent.live?.refresh();
    const callback = registry.options[split.cause === "slice" || split.cause === "carve" ? "onSlice" : "onBreak"];
    if (callback) {
        const live = parent.live ?? liveGuest(registry, parent);
        const hit = toLocal(registry.engine.motionOf(parent.body), split.point);
        registry.tell(callback, {
            ...split,
            parent: live,
            children: split.children.flatMap((id) => registry.bodies.get(id)?.live ?? []),
            stays: keeper?.live,
            striker: registry.present(split.striker)?.body,
            joints,
            get surface() {
                return nearestShape(live.definition, hit) ?? split.material;
            },
        });
    }
    if (keeper) registry.remove(parent);
}
