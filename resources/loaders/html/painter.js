/** @import { Drawing, Image, LiveBody, Marker, Pose, Texture, Vec } from "../javascript/kerf/index.js" */
/** @import { Play } from "./play.js" */
/** @import { Ribbon } from "./strips.js" */
import { toWorld } from "../javascript/kerf/geometry.js";
import { StripPainter } from "./strips.js";

/**
 * @typedef {Record<"faint" | "accent" | "fixed" | "loose", string>} Colors
 * @typedef {object} Look What is drawn of a body, in its frame.
 * @property {{ path: Path2D, color?: string, isSensor?: boolean, pattern?: CanvasPattern }[]} fills
 * @property {{ path: Path2D, color?: string, isSensor?: boolean }[]} chains
 * @property {Ribbon[]} ribbons
 * @property {Image[]} images
 * @property {Path2D} [cracks]
 * @property {number} [revision] Of the cracks.
 */

/** @type {(lines: Vec[][], isClosed?: boolean, path?: Path2D) => Path2D} */
export function pathOf(lines, isClosed = false, path = new Path2D()) {
    for (const points of lines) {
        points.forEach(([x, y], i) => (i === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
        if (isClosed) path.closePath();
    }
    return path;
}

/** @type {(center: Vec, radius: number, path?: Path2D) => Path2D} */
export function discOf([x, y], radius, path = new Path2D()) {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
    return path;
}

/**
 * Shapes of one color or texture make one path, so that no hairline shows between them.
 * @type {(drawing: Drawing, patternOf: (texture: Texture) => CanvasPattern | undefined) => Look["fills"]}
 */
function fillsOf({ pieces, circles, texture }, patternOf) {
    /** @type {Map<string, Look["fills"][number]>} */
    const fills = new Map();
    for (const shape of [...pieces, ...circles]) {
        const own = texture ?? shape.texture;
        const key = own ? JSON.stringify(own) : `${shape.color} ${shape.sensor}`;
        const fill = fills.get(key) ?? {
            path: new Path2D(),
            color: shape.color,
            isSensor: shape.sensor,
            pattern: own && patternOf(own),
        };
        fills.set(key, fill);
        if ("outline" in shape) pathOf([shape.outline, ...shape.holes], true, fill.path);
        else discOf(shape.center, shape.radius, fill.path);
    }
    return [...fills.values()];
}

/** Draws a run of the level on a canvas whose units are meters. */
export class Painter {
    #context;
    #pictures;
    #strips;
    /** @type {WeakMap<LiveBody<unknown>, Look>} */
    #looks = new WeakMap();

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Map<string, HTMLImageElement>} pictures By their paths in the layout.
     */
    constructor(context, pictures) {
        this.#context = context;
        this.#pictures = pictures;
        this.#strips = new StripPainter(context, pictures);
    }

    /**
     * @param {Play} play
     * @param {Colors} colors
     * @param {number} pixel Its size in meters.
     */
    draw(play, colors, pixel) {
        Object.assign(this.#context, {
            lineJoin: "round",
            lineCap: "round",
            imageSmoothingEnabled: !play.world.pixelArt,
            imageSmoothingQuality: "medium",
        });
        const rankOf = (/** @type {{ layer?: string }} */ { layer = "" }) => play.world.layers.indexOf(layer);
        const bodies = play.world.bodies().map((live) => ({ live, look: this.#lookOf(play, live) }));
        // What is left of a body stays where it was in the stack.
        bodies.sort((a, b) => rankOf(a.live.definition) - rankOf(b.live.definition) || a.live.root - b.live.root);
        const images = [
            ...play.images.map((image) => ({ image, live: undefined })),
            ...bodies.flatMap(({ live, look }) => look.images.map((image) => ({ image, live }))),
        ].sort((a, b) => a.image.drawOrder - b.image.drawOrder || rankOf(a.image) - rankOf(b.image));
        const drawImages = (/** @type {boolean} */ areBehind) => {
            for (const { image, live } of images)
                if (image.drawOrder < 0 === areBehind) this.#inFrameOf(play, live, () => this.#drawImage(image));
        };
        drawImages(true);
        for (const { live, look } of bodies) {
            const plain =
                live.userData === "thrown"
                    ? colors.accent
                    : live.body.isDynamic() || live.definition.cutFrom
                      ? colors.loose
                      : colors.fixed;
            this.#inFrameOf(play, live, () => this.#drawBody(look, plain, pixel));
        }
        this.#drawJoints(play, colors, pixel);
        drawImages(false);
        for (const marker of play.markers)
            this.#inFrameOf(play, undefined, () => this.#drawMarker(marker, play.pixelsPerMeter));
    }

    /**
     * @param {Play} play
     * @param {LiveBody<any>} live
     */
    #lookOf({ world }, live) {
        let look = this.#looks.get(live);
        if (!look) {
            const drawing = world.drawingOf(live);
            const fills = fillsOf(drawing, (texture) => this.#patternOf(texture));
            const ribbons = drawing.strips.flatMap((strip) => this.#strips.ribbonOf(strip) ?? []);
            const chains = drawing.chains.map(({ points, loop, color, sensor }) => ({
                path: pathOf([points], loop),
                color,
                isSensor: sensor,
            }));
            this.#looks.set(live, (look = { fills, chains, ribbons, images: drawing.images }));
        }
        if (look.revision !== live.revision)
            Object.assign(look, { revision: live.revision, cracks: pathOf(world.cracksOf(live)) });
        return look;
    }

    /** @param {Texture} texture */
    #patternOf({ file, position, angle, size, tiled }) {
        const picture = this.#pictures.get(file);
        const pattern = picture && this.#context.createPattern(picture, tiled ? "repeat" : "no-repeat");
        if (!pattern) return undefined;
        const placed = new DOMMatrix().translate(...position).rotate((angle * 180) / Math.PI);
        const scaled = placed.scale(size[0] / picture.width, -size[1] / picture.height);
        pattern.setTransform(scaled.translate(-picture.width / 2, -picture.height / 2));
        return pattern;
    }

    /**
     * @param {Play} play
     * @param {LiveBody<any> | undefined} live
     * @param {() => void} draw
     */
    #inFrameOf({ world }, live, draw) {
        this.#context.save();
        if (live) this.#place(world.poseOf(live), [live.scale, live.scale]);
        draw();
        this.#context.restore();
    }

    /** @type {(pose: Pose, scale: Vec) => void} */
    #place({ position, angle }, scale) {
        this.#context.translate(...position);
        this.#context.rotate(angle);
        this.#context.scale(...scale);
    }

    /** @type {(look: Look, plainColor: string, pixel: number) => void} */
    #drawBody({ fills, chains, ribbons, cracks }, plainColor, pixel) {
        const context = this.#context;
        // The fill covers the inner half of each line, and all of those between pieces.
        Object.assign(context, { strokeStyle: "#0000004d", lineWidth: 1.5 * pixel });
        for (const { path, isSensor, pattern } of fills) if (!isSensor && !pattern) context.stroke(path);
        for (const { path, color, isSensor, pattern } of fills) {
            Object.assign(context, {
                fillStyle: pattern ?? color ?? plainColor,
                globalAlpha: isSensor && !pattern ? 0.2 : 1,
            });
            context.fill(path);
        }
        for (const { path, color, isSensor } of chains) {
            Object.assign(context, {
                strokeStyle: color ?? plainColor,
                lineWidth: 3 * pixel,
                globalAlpha: isSensor ? 0.2 : 1,
            });
            context.stroke(path);
        }
        for (const ribbon of ribbons) this.#strips.draw(ribbon, pixel);
        Object.assign(context, { strokeStyle: "#000000", lineWidth: 1.25 * pixel, globalAlpha: 0.55 });
        if (cracks) context.stroke(cracks);
    }

    /** @type {(marker: Marker, pixelsPerMeter: number) => void} */
    #drawMarker(marker, pixelsPerMeter) {
        const picture = marker.image && this.#pictures.get(marker.image);
        if (!picture) return;
        this.#place(marker, [1 / pixelsPerMeter, -1 / pixelsPerMeter]);
        this.#context.drawImage(picture, -picture.width / 2, -picture.height / 2);
    }

    /** @param {Image} image */
    #drawImage({ file, size, opacity = 1, sourceOrigin = [0, 0], sourceSize, ...pose }) {
        const picture = this.#pictures.get(file);
        if (!picture) return;
        this.#place(pose, [size[0], -size[1]]);
        this.#context.globalAlpha = opacity;
        const [width, height] = sourceSize ?? [picture.width, picture.height];
        this.#context.drawImage(picture, ...sourceOrigin, width, height, -0.5, -0.5, 1, 1);
    }

    /** @type {(play: Play, colors: Colors, pixel: number) => void} */
    #drawJoints({ world, engine }, colors, pixel) {
        const [ropes, pins] = [new Path2D(), new Path2D()];
        for (const { joint, definition } of world.joints()) {
            const { a, b, anchorA, anchorB } = engine.endsOf(joint);
            const ends = [toWorld(engine.poseOf(a), anchorA), toWorld(engine.poseOf(b), anchorB)];
            if (definition.type === "distance") pathOf([ends], false, ropes);
            if (definition.type === "pulley")
                pathOf([[ends[0], definition.groundAnchorA, definition.groundAnchorB, ends[1]]], false, ropes);
            if (["revolute", "wheel", "distance", "pulley"].includes(definition.type))
                for (const end of definition.type === "wheel" ? [ends[1]] : ends) discOf(end, 2.5 * pixel, pins);
        }
        Object.assign(this.#context, { strokeStyle: colors.faint, fillStyle: colors.faint, lineWidth: 1.5 * pixel });
        this.#context.stroke(ropes);
        this.#context.fill(pins);
    }
}
