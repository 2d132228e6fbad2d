// box2d3-wasm and phaser-box2d are two versions of Box2D 3, bound in two ways. This is all in which they differ.
import type { BodySettings, JointSettings, Mass, Vec } from "../types.js";
import type { Outline, Surface } from "../engine.js";

/** Of a body, a shape, a chain or a joint. */
export type Id = { index1: number } & ({ generation: number } | { revision: number });

/** Where a joint holds a body, and the angle of its axis there. */
export type Frame = [anchor: Vec, angle: number];

/** A joint in Box2D 3's words. `settings` are members of its definition. */
export interface JointPlan {
    kind: string;
    frames: Frame[];
    settings: Record<string, any>;
}

/** A contact as the step left it. Anchors are from each center of mass, as the bodies stood at the start. */
export interface Manifold {
    normal: Vec;
    points: {
        anchorA: Vec;
        anchorB: Vec;
        separation: number;
        approachSpeed: number;
        /** Summed over the sub-steps, without the bounce. */
        normalImpulse: number;
        /** As if each sub-step were like the last. */
        steadyImpulse: number;
        tangentImpulse: number;
    }[];
}

/** What a pre-solve callback hears. The separation is missing where the binding gives none. */
export interface Meeting {
    normal: Vec;
    points: { point: Vec; separation?: number }[];
}

export interface Binding {
    /** The module, for the functions that are the same in both. */
    b2: any;
    /** A vector to pass to one call. */
    vec(value: Vec): unknown;
    /** Takes over a vector that a call gave. */
    read(vector: any): Vec;
    keyOf(id: Id): number;
    /** Whether a contact's impulse is only a lower bound, where a blow lasts more than one sub-step. */
    missesImpulses: boolean;
    restitutionThreshold(): number;
    /** Those that were awake in the last step. It may give none if there are `knownCount`. */
    movedBodies(knownCount: number): Id[];
    shapesIn(min: Vec, max: Vec): Id[];
    /** `meeting` is good only during the call, and `values` are those that the game's own callback expects. */
    setPreSolve(callback: (a: Id, b: Id, meeting: () => Meeting, values: any[]) => boolean): void;
    /** Gives the manifold of each contact of the body for which `wants` is true. */
    contactsOf(body: Id, subSteps: number, wants: (a: Id, b: Id) => boolean): { a: Id; b: Id; manifold: Manifold }[];

    createBody(settings: Required<BodySettings>, model?: Id): Id;
    typeOf(body: Id): BodySettings["type"];
    angleOf(body: Id): number;
    inertiaOf(body: Id): number;
    isFixedRotation(body: Id): boolean;
    setMass(body: Id, mass: Mass): void;

    /** Any but a chain. */
    createShape(body: Id, outline: Outline, surface: Surface, model?: Id): Id;
    /** The points are as Box2D 3 takes them. */
    createChain(body: Id, points: Vec[], isLoop: boolean, surface: Surface, model?: Id): void;
    /** Newest first. */
    shapesOf(body: Id): Id[];
    typeOfShape(shape: Id): Outline["kind"];
    /** Of a chain, it is the one link. */
    outlineOf(shape: Id): Outline;
    filterOf(shape: Id): Pick<Surface, "categoryBits" | "maskBits" | "groupIndex">;

    /** For the types on which the two versions differ. Nothing if the shared plan serves. */
    planFor(settings: JointSettings, a: Id): JointPlan | undefined;
    lacks(settings: JointSettings): string | undefined;
    createJoint(plan: JointPlan, a: Id, b: Id, collideConnected: boolean, model?: Id): Id;
    jointsOf(body: Id): Id[];
    kindOfJoint(joint: Id): string;
    anchorsOf(joint: Id): Vec[];
    /** Nothing if the binding cannot tell their angles. */
    framesOf(joint: Id): Frame[] | undefined;
}
