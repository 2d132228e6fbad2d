// What a world needs of a physics engine. `B`, `J` and `F` are the engine's own body, joint and fixture.
import type { Body, BodySettings, Drawing, JointSettings, Mass, Pose, State, Vec } from "./types.js";

export type Velocity = Pick<State, "linearVelocity" | "angularVelocity">;

/** The part of a body's state that the core hears of in each step. */
export type Motion = Pick<State, "type" | "awake" | "position" | "angle" | "gravityScale"> & Velocity & Mass;

export interface Surface {
    density: number;
    friction: number;
    restitution: number;
    categoryBits: number;
    maskBits: number;
    groupIndex: number;
    sensor: boolean;
}

/** A fixture's geometry. A circle has one point, and a segment or a capsule two. */
export interface Outline {
    kind: "polygon" | "circle" | "chain" | "segment" | "capsule";
    points: Vec[];
    radius: number;
    loop?: boolean;
    /** It is one of the core's polygons, which leave room for the skin that Box2D 2 gives them. */
    needsSkin?: boolean;
}

/** As KerfContactPoint. */
export interface ContactPoint {
    onA: Vec;
    onB: Vec;
    approachSpeed: number;
    normalImpulse: number;
    tangentImpulse: number;
    separation: number;
}

export interface Contact<B> {
    a: B;
    b: B;
    normal: Vec;
    restitution: number;
    points: ContactPoint[];
}

/** The anchors are in each body's frame. */
export interface JointEnds<B> {
    a: B;
    b: B;
    anchorA: Vec;
    anchorB: Vec;
}

export interface JointForce<B, J> extends JointEnds<B> {
    joint: J;
    forceA: Vec;
    forceB: Vec;
    torque: number;
}

/** What the engine solved in a step. */
export interface Solved<B, J> {
    /** The velocity at the start, of each body that was awake then. */
    moving: { body: B; before: Velocity }[];
    contacts: Contact<B>[];
    forces: JointForce<B, J>[];
}

export interface Seams<B> {
    has(body: B): boolean;
    /** The point and the normal, which points away from the body, are in its frame. */
    isOn(body: B, point: Vec, normal: Vec, separation: number): boolean;
}

export interface Engine<B, J, F = any> {
    gravity(): Vec;
    setGravity(gravity: Vec): void;
    /** Without `seams` nothing can break, and nothing need be noted. */
    step(seconds: number, isPrecise: boolean, seams?: Seams<B>): Solved<B, J>;
    bodiesIn(min: Vec, max: Vec): B[];
    /** The same value for all handles of one body, or of one joint or fixture. */
    keyOf(handle: B | J | F): unknown;

    /** It has no fixtures and no mass yet. `model` gives it what the game has attached. */
    createBody(settings: Required<BodySettings>, model?: B): B;
    hasBody(body: B): boolean;
    /** Its joints go too, but not a gear that only couples them. */
    destroyBody(body: B): void;
    poseOf(body: B): Pose;
    motionOf(body: B): Motion;
    stateOf(body: B): State;
    setMass(body: B, mass: Mass): void;
    setVelocity(body: B, linear: Vec, angular: number): void;
    wake(body: B): void;
    /** For a body that is wedged, so that the engine would keep it awake for ever. */
    settle(body: B): void;
    forgetImpulses(body: B): void;

    /** It adds no mass. The engine may need several to make it up. `model` is as for a body. */
    addFixture(body: B, outline: Outline, surface: Surface, model?: F): F[];
    /** Says that `Seams` must be asked about the fixture's contacts. */
    markSeams(fixture: F): void;
    hasFixture(fixture: F): boolean;
    /** The body's mass and velocity stay. */
    destroyFixtures(body: B, fixtures: F[]): void;
    fixturesOf(body: B): F[];
    countFixtures(body: B): number;
    bodyOfFixture(fixture: F): B;
    outlineOf(fixture: F): Outline;
    surfaceOf(fixture: F): Surface;

    /** What the engine cannot do of this joint, if anything. */
    lacks(settings: JointSettings): string | undefined;
    /** `coupled` are a gear's two joints. */
    createJoint(settings: JointSettings, a: B, b: B, coupled: J[]): J | undefined;
    hasJoint(joint: J): boolean;
    destroyJoint(joint: J): void;
    jointsOf(body: B): J[];
    endsOf(joint: J): JointEnds<B>;
    /** A gear's two joints, or none. */
    coupledBy(joint: J): J[];
    /** Those of its settings that a game can change. */
    settingsOf(joint: J): Partial<JointSettings>;
    /** A copy with one end on another body, whose origin lies at `offset` in the frame of the present one. */
    moveJoint(joint: J, isEndA: boolean, heir: B, offset: Vec): J | undefined;
    /** A copy of a gear over other joints. */
    moveGear?(gear: J, coupled: J[]): J | undefined;
}

/** A KerfDescription. `keys` has the key of each shape, by its kind. */
export type Description = Drawing &
    Pick<Body, "intact" | "bonds" | "originShift" | "toughness" | "cutFrom" | "cuttable"> & {
        root: number;
        /** Bonds between its own pieces that no longer hold. */
        cracks: Body["bonds"];
        keys: number[][];
    };
