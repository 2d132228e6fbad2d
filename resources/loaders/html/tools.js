/** @import { Vec } from "../javascript/kerf/index.js" */
/** @import { Play } from "./play.js" */
import { length, minus, plus, times } from "../javascript/kerf/geometry.js";
import { discOf, pathOf } from "./painter.js";

/**
 * @typedef {object} Gesture Points are in the level.
 * @property {Play} play
 * @property {number} power At 1, each tool is as in the editor's play test.
 * @property {number} pixel Its size in meters.
 * @property {Vec} at
 * @property {Vec} [start] Where the button went down, while it is held.
 * @typedef {Required<Gesture>} Drag
 * @typedef {object} Tool
 * @property {(drag: Drag) => void} [press]
 * @property {(drag: Drag) => void} [move]
 * @property {(drag: Drag) => void} [release]
 * @property {(gesture: Gesture) => { lines?: Path2D, fill?: Path2D }} preview
 */

// A shorter drag, in pixels, is a click.
const shortestDrag = 4;
// In m/s for each pixel of the drag, and in all. Box2D moves nothing further than 2 m in a step.
const [speedPerPixel, greatestSpeed] = [0.12, 100];

/** @type {(power: number) => number} */
const ballRadius = (power) => 0.3 * power ** 0.2;
/** @type {(power: number) => number} */
const blastRadius = (power) => 3 * power ** 0.25;
/** @type {(power: number) => number} */
const digRadius = (power) => 0.6 * power ** 0.4;
/** @type {(drag: Drag) => boolean} */
const isDrag = ({ start, at, pixel }) => length(minus(at, start)) > shortestDrag * pixel;

/** @type {(drag: Drag) => Vec} */
function throwVelocity({ start, at, pixel }) {
    const velocity = times(minus(at, start), speedPerPixel / pixel);
    return times(velocity, Math.min(1, greatestSpeed / length(velocity)));
}

/** @type {(drag: Drag, dots: Path2D) => void} */
function addFlight(drag, dots) {
    const velocity = throwVelocity(drag);
    for (let time = 0.04; time < 0.6; time += 0.04)
        discOf(plus(drag.start, times(plus(velocity, times(drag.play.gravity, time / 2)), time)), 2 * drag.pixel, dots);
}

/** @type {Vec} */
let lastCrater = [0, 0];

/** @type {(drag: Drag, center: Vec) => void} */
function dig({ play, power }, center) {
    play.world.carve({ center: (lastCrater = center), radius: digRadius(power) });
}

/** @satisfies {Record<string, Tool>} */
export const tools = {
    slice: {
        release(drag) {
            if (isDrag(drag)) drag.play.world.slice(drag.start, drag.at);
        },
        preview: ({ start, at }) => ({ lines: start && pathOf([[start, at]]) }),
    },
    throw: {
        release: (drag) =>
            drag.play.throwBall(drag.start, throwVelocity(drag), ballRadius(drag.power), 10 * drag.power),
        preview({ start, ...gesture }) {
            if (!start) return { lines: discOf(gesture.at, ballRadius(gesture.power)) };
            const fill = discOf(start, ballRadius(gesture.power));
            addFlight({ ...gesture, start }, fill);
            return { fill };
        },
    },
    blast: {
        press: ({ play, power, at }) =>
            play.world.explode({
                center: at,
                radius: blastRadius(power),
                energy: 1000 * power,
                speed: 10 * power ** 0.25,
                craterRadius: blastRadius(power) / 3,
                rubble: 16,
            }),
        preview: ({ at, power }) => ({ lines: discOf(at, blastRadius(power)) }),
    },
    dig: {
        press: (drag) => dig(drag, drag.at),
        move(drag) {
            const spacing = digRadius(drag.power) / 2;
            // Far out, one move of the pointer is many meters.
            for (let left = 50, gap; left > 0 && (gap = length(minus(drag.at, lastCrater))) >= spacing; --left)
                dig(drag, plus(lastCrater, times(minus(drag.at, lastCrater), spacing / gap)));
        },
        preview: ({ at, power }) => ({ lines: discOf(at, digRadius(power)) }),
    },
};
