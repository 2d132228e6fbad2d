// Units are meters, kilograms, seconds and radians; y is up. Points are in the world unless a comment says otherwise.
import type { Engine } from "./engine.js";
import type * as Kerf from "./types.js";

export type { Engine };
export type * from "./types.js";

/** Throws if the text is not a layout of a known version. */
export function parseLayout(text: string): Kerf.Layout;

export interface PlanckOptions {
    /** As for the world's `step`: 8 and 3. More are taken while fresh debris settles. */
    velocityIterations?: number;
    positionIterations?: number;
}

/** `planck` is the module. Its types are taken from the world, so that no engine need be installed but your own. */
export function planckEngine<B, J>(
    planck: object,
    world: { getBodyList(): B | null; getJointList(): J | null },
    options?: PlanckOptions,
): Engine<B, J>;

export interface Box2d3Options {
    /** As for b2World_Step: 4. */
    subSteps?: number;
    /** Those taken while fresh debris settles: 32 in box2d3-wasm, and no more than usual in phaser-box2d, which is slower. */
    preciseSubSteps?: number;
    /**
     * The engine takes the world's one pre-solve callback, to keep bodies from catching on seams. Give your own here.
     * With false the callback is left alone, as a world with threads needs.
     */
    preSolve?: ((...values: any[]) => boolean) | false;
}

/** `box2d` is what box2d3-wasm's factory gave, and `world` is a world's id. */
export function box2d3Engine<B, J>(
    box2d: { b2CreateBody(...values: any[]): B; b2CreateWeldJoint(...values: any[]): J },
    world: object,
    options?: Box2d3Options,
): Engine<B, J>;

/** `box2d` is the module phaser-box2d, and `world` is a world's id. */
export function phaserBox2dEngine(
    box2d: object,
    world: object,
    options?: Box2d3Options & {
        /** The world's own, if you have changed it: phaser-box2d has no getter for it. */
        restitutionThreshold?: number;
    },
): Engine<any, any>;

/**
 * Runs layouts in the game's own physics world. The calls from `slice` to `destroy` are requests. They act at once, or
 * at the end of the step or request from whose callback they are made, and they ignore a body that is gone. Bad input
 * throws an Error that names the cause.
 */
export class World<B, J> {
    constructor(engine: Engine<B, J>, options?: Kerf.WorldOptions<B, J>);

    /** These two are those of the layout that was last loaded, for what draws the world. */
    pixelArt: boolean;
    layers: string[];

    /** Spawns the layout where it is and sets the gravity. */
    load(layout: Kerf.Layout): Kerf.Spawned<B, J>;
    /** The layout's origin goes to the launch's pose. Throws inside a contact callback. */
    spawn(layout: Kerf.Layout, launch?: Kerf.Launch): Kerf.Spawned<B, J>;
    /** The launch takes the place of the body's own pose and velocities. */
    spawnBody(body: Kerf.Body, launch: Kerf.Launch): Kerf.LiveBody<B>;
    /** A joint that is saved and can break, of any type but a gear. `a` is undefined for the fixed world. */
    join(
        settings: Pick<Kerf.JointSettings, "type"> & Partial<Kerf.JointSettings>,
        a: Kerf.LiveBody<B> | undefined,
        b: Kerf.LiveBody<B>,
    ): Kerf.LiveJoint<B, J>;

    /**
     * Call this in place of the engine's step. The report counts the requests since the last step too. With no time,
     * it only finishes the cuts that were too much work for one step.
     */
    step(seconds: number): Kerf.StepReport;

    /** Cuts each cuttable body that the segment passes through, the game's own too. Their pieces are Kerf's. */
    slice(from: Kerf.Vec, to: Kerf.Vec, options?: Kerf.SliceOptions<B>): void;
    /** Moves one of any number of blades, which cuts what its path has now passed right through. */
    moveBlade(point: Kerf.Vec, options?: Kerf.SliceOptions<B>, blade?: number): void;
    /** Ends the stroke. What the blade is inside of stays whole. */
    liftBlade(blade?: number): void;
    /** Takes a circle, or a ring of up to 1,024 points, out of each of Kerf's cuttable bodies. */
    carve(area: { center: Kerf.Vec; radius: number } | Kerf.Vec[], options?: Kerf.CarveOptions<B>): void;
    /** Spends the energy, or all that it takes, on the body's bonds, outward from the point. */
    breakBody(live: Kerf.LiveBody<B>, point: Kerf.Vec, energy?: number): void;
    /** Breaks what is in reach, then pushes each dynamic body, the game's own too. */
    explode(explosion: Kerf.Explosion): void;
    /** A body's joints go with it, and a joint's gears. */
    destroy(live: Kerf.LiveBody<B> | Kerf.LiveJoint<B, J>): void;

    /** In J/m, for all its bonds. This and the next two hold for the body's children too. */
    setToughness(live: Kerf.LiveBody<B>, toughness: number): void;
    /** No blow, blast or load breaks an unbreakable body. It can still be cut. */
    setUnbreakable(live: Kerf.LiveBody<B>, isUnbreakable: boolean): void;
    setCuttable(live: Kerf.LiveBody<B>, isCuttable: boolean): void;

    /** All of Kerf's bodies and joints, as text. Throws inside a callback, as `restore` does. */
    save(): string;
    /** Takes the place of all of Kerf's bodies and joints. A damaged state throws, and changes nothing. */
    restore(state: string): Kerf.Spawned<B, J>;

    /** Oldest first. */
    bodies(): Kerf.LiveBody<B>[];
    bodiesOfClass(className: string): Kerf.LiveBody<B>[];
    joints(): Kerf.LiveJoint<B, J>[];
    /** The pieces of "crate" are named "crate#1" and so on. */
    bodyNamed(name: string): Kerf.LiveBody<B> | undefined;
    jointNamed(name: string): Kerf.LiveJoint<B, J> | undefined;
    /** These two take one of the engine's bodies, or fixtures. */
    find(body: B): Kerf.LiveBody<B> | undefined;
    findFixture(fixture: unknown): Kerf.FixtureInfo<B> | undefined;
    has(live: Kerf.LiveBody<B>): boolean;
    stateOf(live: Kerf.LiveBody<B>): Kerf.State;
    /** Cheaper than `stateOf`, for each frame's drawing. It allows for `scale`: draw the body there at that size. */
    poseOf(live: Kerf.LiveBody<B>): Kerf.Pose;
    drawingOf(live: Kerf.LiveBody<B>): Kerf.Drawing;
    /** The borders of the broken bonds inside a body, in its frame. They may change when its `revision` does. */
    cracksOf(live: Kerf.LiveBody<B>): [Kerf.Vec, Kerf.Vec][];
    /** The steady load on each bond that holds. Empty unless the body's material has a strength. */
    loads(live: Kerf.LiveBody<B>): Kerf.BondLoad[];
}

export interface PhaserViewOptions {
    /** 32. */
    pixelsPerMeter?: number;
    /** The address of the layout's folder, ending in a slash. An image's key is this and its path in the layout. */
    folder?: string;
}

/**
 * Draws a world's bodies in a scene of Phaser 4, until the scene shuts down. It loads the images that the scene does not
 * have yet. The level's origin is the scene's.
 */
export class PhaserView {
    constructor(scene: any, world: World<any, any>, options?: PhaserViewOptions);

    /** From a pointer, or a point of the scene. */
    toMeters(point: { x: number; y: number; worldX?: number; worldY?: number }): Kerf.Vec;
    toPixels(point: Kerf.Vec): { x: number; y: number };
    /** The Phaser Container that follows the body. It goes with the body, and so does what you add to it. */
    containerOf(live: Kerf.LiveBody<any>): any;
    /** For a spawn's images, which ride on no body. Gives Phaser's Images. */
    addImages(images: Kerf.Image[]): any[];
    /** Shows the images of those markers that have one, over all else, as the editor does. Gives Phaser's Images. */
    addMarkers(markers: Kerf.Marker[]): any[];
    destroy(): void;
}
