// The energy of each impact, and the motion that is left: steps 1, 2 and 4 of Kerf's breaking rule.
/** @import { Engine, State, Touch, Vec } from "./types.js" */
import { cross, dot, length, minus, plus, times, toWorld, velocityAt } from "./geometry.js";

export const minImpactSpeed = 1;
export const keptShare = 0.5;

/**
 * All the touches of one pair of bodies in a step. `arms` lead from the centers of mass to the point.
 * @template B
 * @typedef {Touch<B> & { arms: Vec[] }} Impact
 */

const inverse = (/** @type {number} */ value) => (value > 0 ? 1 / value : 0);

/** @type {(impact: Impact<unknown>, states: State[]) => number} */
const approachSpeed = ({ normal, arms }, [a, b]) => dot(normal, minus(velocityAt(a, arms[0]), velocityAt(b, arms[1])));

/** @type {(impact: Impact<unknown>, states: State[]) => number} */
const reducedMass = ({ normal, arms }, states) =>
    inverse(states.reduce((sum, s, i) => sum + inverse(s.mass) + inverse(s.inertia) * cross(arms[i], normal) ** 2, 0));

/** @type {(impact: Impact<unknown>, speed: number) => number} */
const energyOf = (impact, speed) => (reducedMass(impact, impact.states) * speed * speed) / 2;

/**
 * By equal and opposite impulses along the normal.
 * @type {(impact: Impact<unknown>, states: State[], change: number) => void}
 */
function changeApproachSpeed(impact, states, change) {
    const size = reducedMass(impact, states) * change;
    states.forEach((state, side) => {
        const impulse = times(impact.normal, side === 0 ? size : -size);
        state.linearVelocity = plus(state.linearVelocity, times(impulse, inverse(state.mass)));
        state.angularVelocity += cross(impact.arms[side], impulse) * inverse(state.inertia);
    });
}

/** @type {<B, J>(engine: Engine<B, J>, touches: Touch<B>[]) => Impact<B>} */
function merged(engine, touches) {
    const { bodies, states } = touches[0];
    let [points, normals] = /** @type {Vec[]} */ ([
        [0, 0],
        [0, 0],
    ]);
    let [weight, squares] = [0, 0];
    for (const touch of touches) {
        const isSameWay = engine.keyOf(touch.bodies[0]) === engine.keyOf(bodies[0]);
        points = plus(points, times(touch.point, touch.speed));
        normals = plus(normals, times(touch.normal, isSameWay ? touch.speed : -touch.speed));
        weight += touch.speed;
        squares += touch.speed ** 2;
    }
    const point = times(points, 1 / weight);
    const normal = times(normals, inverse(length(normals)));
    const arms = states.map((state) => minus(point, toWorld(state, state.center)));
    const impact = { bodies, states, point, normal, arms, speed: 0 };
    // Without the earlier velocities, the weighted mean of the touches' speeds stands in. The two agree on one face.
    impact.speed = engine.reportsLate ? squares / weight : approachSpeed(impact, states);
    return impact;
}

/**
 * The impacts from the strongest down, each with the energy that the stronger ones have left it.
 * @type {<B, J>(engine: Engine<B, J>, touches: Touch<B>[]) => { impact: Impact<B>, energy: number }[]}
 */
export function impactsOf(engine, touches) {
    /** @type {Map<unknown, number>} */
    const numbers = new Map();
    /** @type {Map<string, typeof touches>} */
    const pairs = new Map();
    for (const touch of touches) {
        const keys = touch.bodies.map(engine.keyOf);
        for (const key of keys) numbers.set(key, numbers.get(key) ?? numbers.size);
        const pair = keys
            .map((key) => numbers.get(key))
            .sort()
            .join();
        pairs.set(pair, [...(pairs.get(pair) ?? []), touch]);
    }
    const impacts = [...pairs.values()].map((pair) => merged(engine, pair));
    impacts.sort((a, b) => energyOf(b, b.speed) - energyOf(a, a.speed));

    /** @type {Map<unknown, State>} */
    const unspent = new Map();
    return impacts.flatMap((impact) => {
        const copies = impact.bodies.map((body, side) => {
            const copy = unspent.get(engine.keyOf(body)) ?? { ...impact.states[side] };
            unspent.set(engine.keyOf(body), copy);
            return copy;
        });
        const speed = impact.speed + Math.min(0, approachSpeed(impact, copies) - approachSpeed(impact, impact.states));
        if (speed < minImpactSpeed || length(impact.normal) === 0) return [];
        changeApproachSpeed(impact, copies, -speed);
        return [{ impact, energy: energyOf(impact, speed) }];
    });
}

/**
 * The engine has stopped or bounced the pair as if nothing broke. This leaves them the energy that was not spent: to
 * carry on with if something gave way, and otherwise as the most that they may bounce with.
 * @type {<B, J>(engine: Engine<B, J>, impact: Impact<B>, energy: number, gaveWay: boolean) => void}
 */
export function carryOn(engine, impact, energy, gaveWay) {
    const states = impact.bodies.map(engine.stateOf);
    const speed = Math.sqrt(2 * Math.max(energy, 0) * inverse(reducedMass(impact, states)));
    const present = approachSpeed(impact, states);
    if (!gaveWay && present >= -speed) return;
    changeApproachSpeed(impact, states, (gaveWay ? speed : -speed) - present);
    states.forEach((state, side) =>
        engine.setVelocity(impact.bodies[side], state.linearVelocity, state.angularVelocity),
    );
}
