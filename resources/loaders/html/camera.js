/** @import { Vec } from "../javascript/kerf/index.js" */
import { minus, plus, times } from "../javascript/kerf/geometry.js";

// In CSS pixels: the room that the title and the controls take.
const [topMargin, bottomMargin] = [50, 110];
const [leastScale, greatestScale] = [0.01, 5000];

/** Which part of the level the window shows. Places on the screen are in CSS pixels. */
export class Camera {
    /** @type {Vec} */
    center = [0, 0];
    /** Pixels per meter. */
    scale = 32;
    /** Whether the player has chosen the view. */
    wasMoved = false;

    /** @param {[min: Vec, max: Vec]} box */
    fit([min, max]) {
        const [width, height] = minus(max, min);
        const room = Math.max(innerHeight - topMargin - bottomMargin, innerHeight / 2);
        this.scale = Math.min(innerWidth / width, room / height);
        this.center = plus(times(plus(min, max), 0.5), [0, (topMargin - bottomMargin) / 2 / this.scale]);
        this.wasMoved = false;
    }

    /** @type {(place: Vec) => Vec} */
    toLevel([x, y]) {
        return plus(this.center, times([x - innerWidth / 2, innerHeight / 2 - y], 1 / this.scale));
    }

    /**
     * Zooms by the factor, and brings what was at one place on the screen to another.
     * @type {(from: Vec, to: Vec, factor?: number) => void}
     */
    move(from, to, factor = 1) {
        const held = this.toLevel(from);
        this.scale = Math.max(leastScale, Math.min(this.scale * factor, greatestScale));
        this.center = plus(this.center, minus(held, this.toLevel(to)));
        this.wasMoved = true;
    }

    /**
     * Clears the canvas, and has it draw in meters with y up.
     * @param {CanvasRenderingContext2D} context
     */
    prepare(context) {
        const { canvas } = context;
        const [width, height] = [innerWidth, innerHeight].map((side) => Math.round(side * devicePixelRatio));
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        context.resetTransform();
        context.clearRect(0, 0, width, height);
        const scale = this.scale * devicePixelRatio;
        context.setTransform(
            scale,
            0,
            0,
            -scale,
            width / 2 - this.center[0] * scale,
            height / 2 + this.center[1] * scale,
        );
    }
}
