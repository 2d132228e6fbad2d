// The layout file, and what a world takes and gives. Units are meters, kilograms, seconds and radians; y is up.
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

export interface Material {
    /** Its name. */
    material?: string;
    density: number;
    friction: number;
    restitution: number;
    /** In J/m. A body's own takes its place. */
    toughness?: number;
    /** In N/m. Without them no load breaks it. */
    tensileStrength?: number;
    compressiveStrength?: number;
    debrisLife?: number;
    debrisIgnores?: number;
    color?: string;
}

export interface Surface extends Material {
    sensor?: boolean;
    categoryBits?: number;
    maskBits?: number;
    groupIndex?: number;
    class?: string;
    properties?: Properties;
}

/** (0, 0) in `uvs` is the texture's top left. There are three indices for each triangle. */
export interface Mesh {
    vertices: Vec[];
    uvs: Vec[];
    triangles: number[];
}

export interface Piece extends Surface {
    outline: Vec[];
    holes: Vec[][];
    fixtures: Vec[][];
    anchor?: boolean;
    mesh?: Mesh;
    /** Its material's, which it has only if its body has none. */
    texture?: Texture;
}

export interface Circle extends Surface {
    center: Vec;
    radius: number;
    mesh?: Mesh;
    /** Its material's, which it has only if its body has none. */
    texture?: Texture;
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

export interface Texture extends Pose {
    file: string;
    size: Vec;
    tiled?: boolean;
}

/** All of one edge art on a body. The image repeats along u, and v stays within 0 to 1. */
export interface Strip {
    file: string;
    mesh: Mesh;
    /** It lies on faces that a break, a slice or a carve has opened. */
    fresh?: boolean;
}

export interface EdgeArt {
    file: string;
    /** Of one repeat: along the outline, and across it. */
    size: Vec;
    overhang?: number;
}

export interface Look {
    material: string;
    texture?: string;
    textureSize?: Vec;
    top?: EdgeArt;
    side?: EdgeArt;
    bottom?: EdgeArt;
    fresh?: EdgeArt;
    slope?: number;
}

export interface Body extends Tags, BodySettings, Mass {
    originShift?: Vec;
    cutFrom?: string;
    cuttable?: boolean;
    texture?: Texture;
    pieces: Piece[];
    circles?: Circle[];
    chains?: Chain[];
    toughness?: number;
    toughnessByPiece?: boolean;
    reinforce?: boolean;
    fallsWhole?: boolean;
    onImpact?: { pattern: string; pieces: number; seed?: number };
    bonds: Bond[];
    intact?: Piece[];
    /** Draw them over the shapes, in their order. */
    strips?: Strip[];
    /** What the core makes the strips from. */
    edging?: unknown;
}

/** Each type of joint reads only its own settings, and a layout has only those. */
export interface JointSettings {
    type: "revolute" | "prismatic" | "distance" | "weld" | "wheel" | "friction" | "motor" | "pulley" | "gear" | "mouse";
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
    breakForce?: number;
    breakTorque?: number;
    /** In a game that C++ saved, these take the place of `frequency` and `dampingRatio`. */
    stiffness?: number;
    damping?: number;
}

export interface Joint extends Tags, JointSettings {
    bodyA: number;
    bodyB: number;
    joint1?: number;
    joint2?: number;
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
    /** Names, bottom first. Bodies are drawn by layer, and then in their order. */
    layers?: string[];
    /** Images are meant to be enlarged without smoothing. */
    pixelArt?: boolean;
    looks?: Look[];
    bodies: Body[];
    joints?: Joint[];
    markers?: Marker[];
    images?: Image[];
    instances?: (Tags & Pose & { source: string })[];
}

/** A body as it is now. Mass and inertia are zero where an impulse has no effect. */
export type State = Required<BodySettings> & Mass;

/** A body's geometry never changes while it lives, so a drawing of it can be kept. */
export interface LiveBody<B> {
    readonly id: number;
    body: B;
    /**
     * Shapes and tags in this body's frame, and the bonds that still hold. The pose is that at its birth. Read the
     * shapes of a piece before it has gone: they are fetched when first read.
     */
    readonly definition: Body;
    /** Those that ride on it, in its frame. */
    readonly images: Image[];
    /** The id of the spawned body from which it comes, or its own. */
    readonly root: number;
    /** Draw it this large, about its center of mass. It is below 1 only while debris shrinks away. */
    scale: number;
    /** It goes up when the body cracks and stays in one piece. */
    readonly revision: number;
    /** Yours to set. Its pieces get it too. */
    userData?: any;
}

/** When it follows a piece, `joint` and one of `bodies` change. */
export interface LiveJoint<B, J> {
    readonly id: number;
    joint: J;
    readonly definition: Tags & JointSettings;
    /** The first is undefined for the fixed world. */
    readonly bodies: [LiveBody<B> | undefined, LiveBody<B>];
    /** A gear's two joints. */
    readonly coupled: LiveJoint<B, J>[];
}

/** All that it takes to draw a body, in its frame. Each piece and circle has a mesh. */
export interface Drawing {
    pieces: (Piece & { mesh: Mesh })[];
    circles: (Circle & { mesh: Mesh })[];
    chains: Chain[];
    texture?: Texture;
    strips: Strip[];
    images: Image[];
    /** For each piece, the index of the root's piece that it is or lay in, or -1. */
    rootPieces: number[];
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

export type Cause = "impact" | "request" | "explosion" | "slice" | "load" | "carve";

/** A break, a slice or a carve. Points are in the world. */
export interface BreakEvent<B, J = unknown> {
    /** Goes when the callback returns, unless it only cracked. */
    parent: LiveBody<B>;
    /** None if it only cracked, or if all of it was carved away. */
    children: LiveBody<B>[];
    /** The child that keeps the engine's body. The parent's `body` is then a stand-in without fixtures. */
    stays?: LiveBody<B>;
    /** The joints that were made again on a child, yours too. `from` is gone. There is no `to` if it could not follow. */
    joints: { from: J; to?: J }[];
    cause: Cause;
    /** What gave the blow. */
    striker?: B;
    point: Vec;
    /** The way in which the blow went, or to the left of the cut. */
    normal: Vec;
    speed: number;
    /** Spent on the parent's bonds. */
    energy: number;
    brokenBonds: number;
    removedArea: number;
    /** The borders that broke or were cut. */
    freshEdges: [Vec, Vec][];
    material: Material;
    /** The piece or circle at the point. */
    readonly surface: Surface;
}

export interface JointBreakEvent<B, J> {
    joint: LiveJoint<B, J>;
    cause: Cause;
    point: Vec;
    /** What it bore, if the cause is a load. */
    force: number;
    torque: number;
}

export interface StrainEvent<B> {
    body: LiveBody<B>;
    point: Vec;
    /** Of the bond's strength. */
    share: number;
    material: Material;
}

/** Debris is each dynamic body that a break, a slice or a carve made. By default all of it stays. */
export interface DebrisLimits {
    /** The oldest goes first. */
    maxCount?: number;
    maxAge?: number;
    /** Smaller debris goes at once. */
    minArea?: number;
    /** A body at least this large is not debris. */
    keepArea?: number;
}

export interface WorldOptions<B, J = unknown> {
    onBreak?: (event: BreakEvent<B, J>) => void;
    /** It also hears of carves. */
    onSlice?: (event: BreakEvent<B, J>) => void;
    /** Just before a body goes, or in the next step if the game destroyed it through the engine. */
    onRemove?: (body: LiveBody<B>) => void;
    /** The joint still exists. */
    onJointBreak?: (event: JointBreakEvent<B, J>) => void;
    /** A bond has come within `strainShare` of its strength. */
    onStrain?: (event: StrainEvent<B>) => void;
    debris?: DebrisLimits;
    /** A slower approach breaks nothing. 0.05 m/s. */
    minImpactSpeed?: number;
    /** The share of a blow's energy that stays motion once a piece is loose. 0.5. */
    keptShare?: number;
    /** 0.8. */
    strainShare?: number;
    /** Cuts, and loads, each take about this much work in a step, and go on in the next. 1,500,000. */
    workPerStep?: number;
}

export interface CutOptions<B> {
    /** A body is cut only if it has a fixture in one of these categories. */
    categories?: number;
    /** A body is cut only if this agrees. */
    filter?: (body: B) => boolean;
}

export interface SliceOptions<B> extends CutOptions<B> {
    /** The m/s at which the two sides part. */
    push?: number;
    /** Whether it removes Kerf's distance and pulley joints that it crosses. */
    cutsRopes?: boolean;
}

export interface CarveOptions<B> extends CutOptions<B> {
    /** About how many loose fragments a full carve makes of what it takes. With none, it is gone. */
    rubble?: number;
}

/** `energy`, `speed` and `impulse` fade evenly from the center to nothing at the radius. */
export interface Explosion {
    center: Vec;
    /** 3 m. */
    radius?: number;
    /** The joules that each breakable body may spend on bonds. 1,000. */
    energy?: number;
    /** The m/s that each dynamic body gains, whatever its mass. 10. */
    speed?: number;
    /** N s on each meter of width that a dynamic body shows to the center. */
    impulse?: number;
    /** A circle this large is first carved out of each cuttable body, which gives about `rubble` fragments. */
    craterRadius?: number;
    rubble?: number;
}

/** The load on a bond, in the way in which it is nearest to failing. */
export interface BondLoad {
    /** Indices into the body's pieces. They are the same for a section across a long piece. */
    a: number;
    b: number;
    /** In the body's frame. */
    border: [Vec, Vec];
    /** In N/m. */
    stress: number;
    limit: number;
    kind: "tension" | "compression" | "shear";
}

/** What one of the engine's fixtures stands for. */
export interface FixtureInfo<B> {
    body: LiveBody<B>;
    surface: Surface;
    /** An index into the body's pieces, or -1 for a circle, a chain or an intact shape. */
    piece: number;
}

export interface StepReport {
    impactEnergy: number;
    spentEnergy: number;
    brokenBonds: number;
}
