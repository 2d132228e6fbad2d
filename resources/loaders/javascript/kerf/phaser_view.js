/** @import Phaser from "phaser" */
/** @import { PhaserView as Declared, PhaserViewOptions, World } from "./index.js" */
/** @import { Drawing, Image, LiveBody, Marker, Mesh, Texture, Vec } from "./types.js" */

/** @typedef {"whole" | "tiled" | "strip"} Wrap A strip repeats only sideways. */

const plainColor = "#9aa3ad";
// Above any draw order.
const markerDepth = 2 ** 32;
// WebGL's and Phaser's constants, so that this module need not import Phaser.
const nearest = 1;
const [repeat, clampToEdge] = [0x2901, 0x812f];

/** @type {(color?: string) => { tint: number, alpha: number }} */
function tintOf(color = plainColor) {
    return { tint: parseInt(color.slice(1, 7), 16), alpha: parseInt(color.slice(7) || "ff", 16) / 255 };
}

/**
 * index.d.ts describes it.
 * @implements {Declared}
 */
export class PhaserView {
    #scene;
    #world;
    #scale;
    #folder;
    /** @type {Map<LiveBody<unknown>, { container: Phaser.GameObjects.Container, revision: number }>} */
    #shown = new Map();
    /** @type {Set<string>} */
    #requestedFiles = new Set();

    /**
     * @param {Phaser.Scene} scene
     * @param {World<any, any>} world
     * @param {PhaserViewOptions} options
     */
    constructor(scene, world, { pixelsPerMeter = 32, folder = "" } = {}) {
        if (!scene.add?.mesh2d) throw new Error("a PhaserView needs a scene of Phaser 4.3 or later, with WebGL");
        this.#scene = scene;
        this.#world = world;
        this.#scale = pixelsPerMeter;
        this.#folder = folder;
        scene.events.on("postupdate", this.#update, this).once("shutdown", this.destroy, this);
    }

    /**
     * @param {{ x: number, y: number, worldX?: number, worldY?: number }} point
     * @returns {Vec}
     */
    toMeters({ x, y, worldX = x, worldY = y }) {
        return [worldX / this.#scale, -worldY / this.#scale];
    }

    /** @param {Vec} point */
    toPixels([x, y]) {
        return { x: x * this.#scale, y: -y * this.#scale };
    }

    /** @param {LiveBody<unknown>} live */
    containerOf(live) {
        let shown = this.#shown.get(live);
        if (!shown) {
            this.#shown.set(live, (shown = { container: this.#scene.add.container(), revision: -1 }));
            // Bodies stack by layer and then by root, between the images behind them and those before them.
            const { layers } = this.#world;
            const layer = layers.indexOf(live.definition.layer ?? "") + 1;
            shown.container.setDepth((layer + 1 - 1 / (live.root + 1)) / (layers.length + 1));
            this.#draw(shown.container, this.#world.drawingOf(live));
        }
        return shown.container;
    }

    /** @param {Image[]} images */
    addImages(images) {
        return images.map((image) =>
            this.#imageOf(image).setDepth(image.drawOrder < 0 ? image.drawOrder : image.drawOrder + 1),
        );
    }

    /** @param {Marker[]} markers */
    addMarkers(markers) {
        return markers.flatMap(({ image, position, angle }) => {
            if (!image) return [];
            const { x, y } = this.toPixels(position);
            const object = this.#scene.add.image(x, y, "__DEFAULT").setRotation(-angle).setDepth(markerDepth);
            this.#whenLoaded(image, object, (key) => object.setTexture(key));
            return [object];
        });
    }

    destroy() {
        this.#scene.events.off("postupdate", this.#update, this).off("shutdown", this.destroy, this);
        for (const { container } of this.#shown.values()) container.destroy();
        this.#shown.clear();
    }

    #update() {
        for (const [live, { container }] of this.#shown) {
            if (this.#world.has(live)) continue;
            container.destroy();
            this.#shown.delete(live);
        }
        for (const live of this.#world.bodies()) {
            const { position, angle } = this.#world.poseOf(live);
            const { x, y } = this.toPixels(position);
            const container = this.containerOf(live).setPosition(x, y).setRotation(-angle).setScale(live.scale);
            const shown = this.#shown.get(live);
            if (shown && shown.revision !== live.revision) {
                shown.revision = live.revision;
                if (live.definition.cutFrom !== undefined || live.revision > 0) this.#drawCracks(container, live);
            }
        }
    }

    /**
     * @param {Phaser.GameObjects.Container} container
     * @param {Drawing} drawing
     */
    #draw(container, { pieces, circles, chains, texture, strips, images }) {
        const riding = [...images].sort((a, b) => a.drawOrder - b.drawOrder);
        container.add(riding.filter((image) => image.drawOrder < 0).map((image) => this.#imageOf(image)));
        /** @type {Map<string | undefined, { meshes: Mesh[], color?: string, texture?: Texture }>} */
        const fills = new Map();
        for (const shape of [...pieces, ...circles]) {
            const own = texture ?? shape.texture;
            if (shape.sensor && !own) continue;
            const key = own ? `file ${own.file}` : shape.color;
            const fill = fills.get(key) ?? { meshes: [], color: texture ? undefined : shape.color, texture: own };
            fill.meshes.push(shape.mesh);
            fills.set(key, fill);
        }
        for (const fill of fills.values()) {
            const object = this.#meshOf(fill.meshes, fill.color);
            if (fill.texture) this.#dress(object, fill.texture.file, fill.texture.tiled ? "tiled" : "whole");
            container.add(object);
        }
        for (const { sensor, color, points, loop } of chains) {
            if (sensor) continue;
            const { tint, alpha } = tintOf(color);
            const corners = /** @type {Phaser.Math.Vector2[]} */ (points.map((point) => this.toPixels(point)));
            container.add(this.#scene.add.graphics().lineStyle(2, tint, alpha).strokePoints(corners, loop));
        }
        for (const { file, mesh } of strips)
            container.add(this.#dress(this.#meshOf([mesh]).setAlpha(0), file, "strip"));
        container.add(this.#scene.add.graphics().setName("cracks"));
        container.add(riding.filter((image) => image.drawOrder >= 0).map((image) => this.#imageOf(image)));
    }

    /**
     * @param {Phaser.GameObjects.Container} container
     * @param {LiveBody<unknown>} live
     */
    #drawCracks(container, live) {
        const lines = /** @type {Phaser.GameObjects.Graphics} */ (container.getByName("cracks"));
        lines.clear().lineStyle(1.5, 0x000000, 0.55);
        for (const ends of this.#world.cracksOf(live)) {
            const [from, to] = ends.map((point) => this.toPixels(point));
            lines.lineBetween(from.x, from.y, to.x, to.y);
        }
    }

    /**
     * @param {Mesh[]} meshes
     * @param {string} [color]
     */
    #meshOf(meshes, color) {
        /** @type {[number[], number[]]} */
        const [vertices, indices] = [[], []];
        for (const mesh of meshes) {
            const first = vertices.length / 4;
            mesh.vertices.forEach((point, i) => {
                const [{ x, y }, [u, v]] = [this.toPixels(point), mesh.uvs[i] ?? [0.5, 0.5]];
                vertices.push(x, y, u, 1 - v);
            });
            mesh.triangles.forEach((corner, i) => indices.push(first + corner, ...(i % 3 === 2 ? [0] : [])));
        }
        const { tint, alpha } = tintOf(color);
        const object = this.#scene.add.mesh2d(0, 0, "__WHITE", vertices, indices).setTint(tint).setAlpha(alpha);
        object.renderAsTriangles = true;
        return object;
    }

    /**
     * @param {Phaser.GameObjects.Mesh2D} object
     * @param {string} file
     * @param {Wrap} wrap
     */
    #dress(object, file, wrap) {
        this.#whenLoaded(file, object, (key) => object.setTexture(this.#wrapped(key, wrap)).clearTint().setAlpha(1));
        return object;
    }

    /** @param {Image} image */
    #imageOf({ file, position, angle, size, opacity = 1, sourceOrigin = [0, 0], sourceSize }) {
        const { x, y } = this.toPixels(position);
        const object = this.#scene.add.image(x, y, "__DEFAULT").setRotation(-angle).setAlpha(opacity);
        this.#whenLoaded(file, object, (key) => {
            const part = sourceSize ? `${sourceOrigin} ${sourceSize}` : "__BASE";
            if (sourceSize) this.#scene.textures.get(key).add(part, 0, ...sourceOrigin, ...sourceSize);
            object.setTexture(key, part).setFlip(size[0] < 0, size[1] < 0);
            object.setDisplaySize(Math.abs(size[0]) * this.#scale, Math.abs(size[1]) * this.#scale);
        });
        return object;
    }

    /**
     * The key of a texture that ends or repeats as it should. WebGL repeats only one whose sides are powers of two.
     * @param {string} key
     * @param {Wrap} wrap
     */
    #wrapped(key, wrap) {
        const { textures } = this.#scene;
        if (wrap === "whole") {
            textures.get(key).setWrap(clampToEdge, clampToEdge);
            return key;
        }
        const tiledKey = `${key} ${wrap}`;
        if (textures.exists(tiledKey)) return tiledKey;
        const source = /** @type {HTMLImageElement} */ (textures.get(key).getSourceImage());
        // Pixel art is enlarged further, so that its pixels stay nearly of one size.
        const enlarged = (/** @type {number} */ side) =>
            this.#world.pixelArt && side < 256 && side & (side - 1) ? 8 * side : side;
        const [width, height] = [source.width, source.height].map((side) => 2 ** Math.ceil(Math.log2(enlarged(side))));
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        context.imageSmoothingEnabled = !this.#world.pixelArt;
        context.drawImage(source, 0, 0, width, height);
        textures.addCanvas(tiledKey, canvas)?.setWrap(repeat, wrap === "tiled" ? repeat : clampToEdge);
        return this.#filtered(tiledKey);
    }

    /** @param {string} key */
    #filtered(key) {
        if (this.#world.pixelArt) this.#scene.textures.get(key).setFilter(nearest);
        return key;
    }

    /**
     * @param {string} file
     * @param {Phaser.GameObjects.GameObject} object It may be gone by then.
     * @param {(key: string) => void} use
     */
    #whenLoaded(file, object, use) {
        const { textures, load } = this.#scene;
        const key = this.#folder + file;
        if (textures.exists(key)) return use(this.#filtered(key));
        const [event, listener] = [`addtexture-${key}`, () => use(this.#filtered(key))];
        textures.once(event, listener);
        object.once("destroy", () => textures.off(event, listener));
        if (this.#requestedFiles.has(key)) return undefined;
        this.#requestedFiles.add(key);
        load.image(key, this.#folder + file.split("/").map(encodeURIComponent).join("/")).start();
        return undefined;
    }
}
