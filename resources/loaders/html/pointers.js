/** @import { Vec } from "../javascript/kerf/index.js" */
/** @import { Camera } from "./camera.js" */
import { length, minus, plus, times } from "../javascript/kerf/geometry.js";

/** Turns the mouse and fingers into drags for the tool. The wheel, the other buttons and two fingers move the camera. */
export class Pointers {
    /** @type {Vec | undefined} On the screen, while it is over the canvas. */
    place;
    /** @type {Vec | undefined} In the level, during a drag for the tool. */
    start;
    /** @type {Map<number, Vec>} */
    #held = new Map();
    #camera;

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Camera} camera
     * @param {(phase: "press" | "move" | "release") => void} onDrag
     */
    constructor(canvas, camera, onDrag) {
        this.#camera = camera;
        canvas.onpointerdown = (event) => {
            canvas.setPointerCapture(event.pointerId);
            this.#held.set(event.pointerId, (this.place = [event.clientX, event.clientY]));
            this.start = event.button === 0 && this.#held.size === 1 ? camera.toLevel(this.place) : undefined;
            if (this.start) onDrag("press");
        };
        canvas.onpointermove = (event) => {
            this.place = [event.clientX, event.clientY];
            if (this.#held.has(event.pointerId)) this.#follow(event.pointerId, this.place);
            if (this.start) onDrag("move");
        };
        canvas.onpointerup = canvas.onpointercancel = (event) => {
            if (this.start && event.type === "pointerup") onDrag("release");
            this.#held.delete(event.pointerId);
            this.start = undefined;
        };
        canvas.onpointerleave = () => (this.place = undefined);
        canvas.oncontextmenu = (event) => event.preventDefault();
        canvas.onwheel = (event) => {
            event.preventDefault();
            const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
            camera.move([event.clientX, event.clientY], [event.clientX, event.clientY], Math.exp(-pixels / 500));
        };
    }

    /** Ends the drag, and lets the tool do nothing more with it. */
    abandon() {
        this.start = undefined;
        this.#held.clear();
    }

    /** @type {(id: number, place: Vec) => void} */
    #follow(id, place) {
        const grip = () => {
            const [first, second = first] = this.#held.values();
            return { middle: times(plus(first, second), 0.5), span: length(minus(first, second)) };
        };
        const before = grip();
        this.#held.set(id, place);
        const after = grip();
        if (!this.start) this.#camera.move(before.middle, after.middle, before.span > 0 ? after.span / before.span : 1);
    }
}
