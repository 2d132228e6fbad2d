// The layout file, and what an engine must offer. Units are meters, kilograms, seconds and radians; y is up.
// An optional key is absent when it has its default.

export type Vec = [x: number, y: number];
export type Properties = Record<string, unknown>;

export interface Pose {
    position: Vec;
    angle: number;
}

export interface Launch extends Partial<Pose> {
    linearVelocity?: Vec;
    angularVelocity?: number;
}

export interface Tags {
    name: string;
    id?: string;
    class?: string;
    layer?: string;
    instance?: string;
    properties: Properties;
}

export interface Surface {
    material?: string;
    density: number;
    friction: number;
    restitution: number;
    /** That of the material. Breaking goes by the body's. */
    toughness?: number;
    color?: string;
    sensor?: boolean;
    categoryBits?: number;
    maskBits?: number;
    groupIndex?: number;
    class?: string;
    properties?: Properties;
}

export interface Piece extends Surface {
    outline: Vec[];
    holes: Vec[][];
    fixtures: Vec[][];
    anchor?: boolean;
    mesh?: { vertices: Vec[]; uvs: Vec[]; triangles: number[] };
}

export interface Circle extends Surface {
    center: Vec;
    radius: number;
}

export interface Chain extends Surface {
    points: Vec[];
    loop: boolean;
}

export interface Bond {
    a: number;
    b: number;
    length: number;
    strength?: number;
    unbreakable?: boolean;
}

export interface Mass {
    mass: number;
    center: Vec;
    /** About `center`. */
    inertia: number;
}

export interface BodySettings extends Pose {
    type: "static" | "kinematic" | "dynamic";
    /** Of the center of mass. */
    linearVelocity: Vec;
    angularVelocity: number;
    linearDamping?: number;
    angularDamping?: number;
    gravityScale?: number;
    bullet?: boolean;
    fixedRotation?: boolean;
    allowSleep?: boolean;
    awake?: boolean;
    enabled?: boolean;
}

export interface Body extends Tags, BodySettings, Mass {
    originShift?: Vec;
    cutFrom?: string;
    cuttable?: boolean;
    texture?: Pose & { file: string; size: Vec; tiled: boolean };
    pieces: Piece[];
    circles?: Circle[];
    chains?: Chain[];
    toughness?: number;
    bonds: Bond[];
    intact?: Piece[];
}

/** A joint has only the settings that its type reads. */
export interface Joint extends Tags {
    type: "revolute" | "prismatic" | "distance" | "weld" | "wheel" | "friction" | "motor" | "pulley" | "gear" | "mouse";
    bodyA: number;
    bodyB: number;
    joint1?: number;
    joint2?: number;
    collideConnected: boolean;
    anchorA: Vec;
    anchorB: Vec;
    axis: Vec;
    referenceAngle: number;
    enableLimit: boolean;
    lowerLimit: number;
    upperLimit: number;
    enableMotor: boolean;
    motorSpeed: number;
    maxForce: number;
    maxTorque: number;
    length: number;
    frequency: number;
    dampingRatio: number;
    linearOffset: Vec;
    correctionFactor: number;
    groundAnchorA: Vec;
    groundAnchorB: Vec;
    lengthA: number;
    lengthB: number;
    ratio: number;
    target: Vec;
}

export interface Marker extends Tags, Pose {
    image?: string;
}

export interface Image extends Tags, Pose {
    body?: number;
    file: string;
    size: Vec;
    sourceOrigin?: Vec;
    sourceSize?: Vec;
    opacity?: number;
    drawOrder: number;
}

export interface Layout {
    gravity: Vec;
    pixelsPerMeter?: number;
    class?: string;
    properties?: Properties;
    collisionBits?: string[];
    bodies: Body[];
    joints?: Joint[];
    markers?: Marker[];
    images?: Image[];
    instances?: (Tags & Pose & { source: string })[];
}

/** A body as it is now. Mass and inertia are zero where an impulse has no effect. */
export type State = BodySettings & Mass;

/** A point at which two bodies met during a step. */
export interface Touch<B> {
    bodies: [B, B];
    /** Just before they met. */
    states: [State, State];
    point: Vec;
    /** From the first body to the second. */
    normal: Vec;
    speed: number;
}

/** `B` and `J` are the engine's own body and joint. */
export interface Engine<B, J> {
    /** Whether touches are known only after the step, so that their states hold the velocities after it. */
    reportsLate: boolean;
    setGravity(gravity: Vec): void;
    createBody(definition: Body): B;
    hasBody(body: B): boolean;
    destroyBody(body: B): void;
    /** The same value for all handles of one body. */
    keyOf(body: B): unknown;
    stateOf(body: B): State;
    setVelocity(body: B, linear: Vec, angular: number): void;
    /** What the engine cannot do of this joint, if anything. */
    lacks(definition: Joint): string | undefined;
    /** `coupled` are a gear's two joints. */
    createJoint(definition: Joint, a: B, b: B, coupled: J[]): J | undefined;
    hasJoint(joint: J): boolean;
    destroyJoint(joint: J): void;
    /** Gives the touches of watched bodies that closed at `minSpeed` or more. */
    step(seconds: number, isWatched: (body: B) => boolean, minSpeed: number): Touch<B>[];
}

export interface LiveBody<B> {
    body: B;
    /** Shapes and tags in this body's frame, and the bonds that still hold. The pose is that at its birth. */
    definition: Body;
    /** Those that ride on it, in its frame. */
    images: Image[];
    /** Shared by all that broke from one spawned body. */
    family: { name: string; children: number };
}

/** When it follows a piece, `joint` and one of `bodies` change. */
export interface LiveJoint<B, J> {
    joint: J;
    definition: Joint;
    bodies: [LiveBody<B>, LiveBody<B>];
    coupled: LiveJoint<B, J>[];
}

export interface Spawned<B, J> {
    bodies: LiveBody<B>[];
    joints: LiveJoint<B, J>[];
    /** Where they now are in the world, as are the images that ride on no body. */
    markers: Marker[];
    images: Image[];
    /** What the engine could not do. */
    notes: string[];
}

export interface BreakEvent<B> {
    /** Goes when the callback returns, unless there are no children: then it only cracked. */
    parent: LiveBody<B>;
    children: LiveBody<B>[];
    point: Vec;
    energy: number;
    brokenBonds: number;
    /** The piece or circle at the point, with its material. */
    surface: Surface;
}

export interface WorldOptions<B> {
    onBreak?: (event: BreakEvent<B>) => void;
    /** Just before a body goes, or in the next step if the game destroyed it through the engine. */
    onRemove?: (body: LiveBody<B>) => void;
}

export interface StepReport {
    impactEnergy: number;
    spentEnergy: number;
    brokenBonds: number;
}
