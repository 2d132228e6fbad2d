/** @import { Strip, Vec } from "../javascript/kerf/index.js" */
import { boundsOf } from "../javascript/kerf/geometry.js";

/**
 * @typedef {{ whole: CanvasPattern, opaque: CanvasPattern }} Art The second has only the opaque pixels.
 * @typedef {{ path: Path2D, placement: DOMMatrix, box: [Vec, Vec] }} Panel Triangles on which the image lies flat.
 * @typedef {{ canvas: HTMLCanvasElement, x: number, y: number }} Still A ribbon's pixels, and where they go.
 * @typedef {{ art: Art, panels: Panel[], view?: string | false, still?: Still }} Ribbon A strip for a canvas.
 */

// Curved ground has hundreds of panels, so such a ribbon is kept as pixels for as long as it and the camera stand still.
const mostUnkeptPanels = 12;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
const newCanvas = (width, height) =>
    /** @type {any} */ (Object.assign(document.createElement("canvas"), { width, height }).getContext("2d"));

/** @type {(transform: DOMMatrix, box: [Vec, Vec]) => [Vec, Vec]} */
function boxThrough(transform, box) {
    const corners = box.flatMap(([x]) => box.map(([, y]) => transform.transformPoint({ x, y })));
    return boundsOf(
        corners.map(({ x, y }) => [x, y]),
        0,
    );
}

/** @type {(context: CanvasRenderingContext2D, ribbon: Ribbon, pixel: number) => void} */
function paint(context, { art, panels }, pixel) {
    const { width, height } = context.canvas;
    const [min, max] = boxThrough(
        context.getTransform().inverse(),
        boundsOf(
            [
                [0, 0],
                [width, height],
            ],
            2,
        ),
    );
    context.lineWidth = pixel;
    for (const { path, placement, box } of panels) {
        if (box[0][0] > max[0] || box[0][1] > max[1] || box[1][0] < min[0] || box[1][1] < min[1]) continue;
        art.whole.setTransform(placement);
        art.opaque.setTransform(placement);
        Object.assign(context, { fillStyle: art.whole, strokeStyle: art.opaque });
        context.fill(path);
        // This closes the hairlines between panels. Where the art is half clear it would show more than they do.
        context.stroke(path);
    }
}

/**
 * What takes the unit triangle to this one.
 * @type {(corners: Vec[]) => DOMMatrix}
 */
const frameOf = ([a, b, c]) => new DOMMatrix([b[0] - a[0], b[1] - a[1], c[0] - a[0], c[1] - a[1], a[0], a[1]]);

/** Draws edge art. A canvas has no meshes, so each flat part of one is filled with a pattern. */
export class StripPainter {
    #context;
    #pictures;
    /** @type {Map<string, Art>} */
    #arts = new Map();

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Map<string, HTMLImageElement>} pictures By their paths in the layout.
     */
    constructor(context, pictures) {
        this.#context = context;
        this.#pictures = pictures;
    }

    /** @type {(strip: Strip) => Ribbon | undefined} */
    ribbonOf({ file, mesh }) {
        const picture = this.#pictures.get(file);
        if (!picture) return undefined;
        /** @type {Map<string, { placement: DOMMatrix, triangles: Vec[][] }>} */
        const flats = new Map();
        for (let first = 0; first < mesh.triangles.length; first += 3) {
            const corners = mesh.triangles.slice(first, first + 3);
            const points = corners.map((i) => mesh.vertices[i]);
            const toImage = frameOf(corners.map((i) => mesh.uvs[i])).inverse();
            // The art's first and last rows are doubled, so its own start at 1.
            const placement = frameOf(points)
                .multiply(toImage)
                .scale(1 / picture.width, 1 / picture.height)
                .translate(0, -1);
            const { a, b, c, d, e, f } = placement;
            if (!Number.isFinite(a + b + c + d + e + f)) continue;
            const key =
                [a, b, c, d].map((factor) => Math.round(factor * 1e8)).join() +
                [e, f].map((meters) => Math.round(meters * 1e4));
            if (!flats.get(key)?.triangles.push(points)) flats.set(key, { placement, triangles: [points] });
        }
        const panels = [...flats.values()].map(({ placement, triangles }) => ({
            path: new Path2D(triangles.map((points) => `M${points.join(" ")}Z`).join("")),
            placement,
            box: boundsOf(triangles.flat(), 0),
        }));
        return { art: this.#artOf(file, picture), panels };
    }

    /** @type {(ribbon: Ribbon, pixel: number) => void} */
    draw(ribbon, pixel) {
        const context = this.#context;
        const toCanvas = context.getTransform();
        const view =
            ribbon.panels.length > mostUnkeptPanels && `${toCanvas} ${context.canvas.width} ${context.canvas.height}`;
        context.globalAlpha = 1;
        if (!view || view !== ribbon.view) {
            Object.assign(ribbon, { view, still: undefined });
            paint(context, ribbon, pixel);
            return;
        }
        const { canvas, x, y } = (ribbon.still ??= this.#stillOf(ribbon, pixel));
        context.resetTransform();
        context.drawImage(canvas, x, y);
        context.setTransform(toCanvas);
    }

    /** @type {(ribbon: Ribbon, pixel: number) => Still} */
    #stillOf(ribbon, pixel) {
        const { canvas: whole, imageSmoothingEnabled, imageSmoothingQuality, lineJoin } = this.#context;
        const toCanvas = this.#context.getTransform();
        const [min, max] = boxThrough(
            toCanvas,
            boundsOf(
                ribbon.panels.flatMap(({ box }) => box),
                2 * pixel,
            ),
        );
        const [x, y] = min.map((side) => Math.max(0, Math.floor(side)));
        const width = Math.max(1, Math.min(whole.width, Math.ceil(max[0])) - x);
        const height = Math.max(1, Math.min(whole.height, Math.ceil(max[1])) - y);
        const context = newCanvas(width, height);
        Object.assign(context, { imageSmoothingEnabled, imageSmoothingQuality, lineJoin });
        context.setTransform(new DOMMatrix().translate(-x, -y).multiply(toCanvas));
        paint(context, ribbon, pixel);
        return { canvas: context.canvas, x, y };
    }

    /** @type {(file: string, picture: HTMLImageElement) => Art} */
    #artOf(file, picture) {
        const known = this.#arts.get(file);
        if (known) return known;
        const { width, height } = picture;
        const context = newCanvas(width, height + 2);
        // Without a margin, smoothing would fade the first and the last row.
        context.drawImage(picture, 0, 1);
        context.drawImage(picture, 0, 0, width, 1, 0, 0, width, 1);
        context.drawImage(picture, 0, height - 1, width, 1, 0, height + 1, width, 1);
        const repeated = () => /** @type {CanvasPattern} */ (this.#context.createPattern(context.canvas, "repeat-x"));
        const whole = repeated();
        const pixels = context.getImageData(0, 0, width, height + 2);
        for (let alpha = 3; alpha < pixels.data.length; alpha += 4)
            if (pixels.data[alpha] < 230) pixels.data[alpha] = 0;
        context.putImageData(pixels, 0, 0);
        const art = { whole, opaque: repeated() };
        this.#arts.set(file, art);
        return art;
    }
}
