/** @import { Vec } from "../../../resources/loaders/javascript/kerf/index.js" */

/**
 * What a game does through its engine's own calls.
 * @typedef {object} Game
 * @property {(type: "static" | "dynamic", position: Vec) => any} addBox It is half a meter wide.
 * @property {(body: any, center: Vec) => void} addSensor
 * @property {(a: any, b: any, anchorA: Vec, anchorB: Vec) => void} hinge Its motor's speed is 2.
 * @property {(joint: any, speed: number) => void} setMotorSpeed
 * @property {(body: any, data: unknown) => void} [setUserData]
 * @property {(body: any) => unknown} [userDataOf]
 */

/** @type {(b2: any, world: any) => Omit<Game, "hinge">} */
const box2d3Game = (b2, world) => ({
    addBox(type, position) {
        const settings = { type: b2.b2BodyType[`b2_${type}Body`], position: new b2.b2Vec2(...position) };
        const body = b2.b2CreateBody(world, Object.assign(b2.b2DefaultBodyDef(), settings));
        b2.b2CreatePolygonShape(body, Object.assign(b2.b2DefaultShapeDef(), { density: 8 }), b2.b2MakeBox(0.25, 0.25));
        return body;
    },
    addSensor(body, center) {
        const def = Object.assign(b2.b2DefaultShapeDef(), { isSensor: true, density: 0, updateBodyMass: false });
        b2.b2CreateCircleShape(
            body,
            def,
            Object.assign(new b2.b2Circle(), { center: new b2.b2Vec2(...center), radius: 0.1 }),
        );
    },
    setMotorSpeed: b2.b2RevoluteJoint_SetMotorSpeed,
    setUserData: b2.b2Body_SetUserData,
    userDataOf: b2.b2Body_GetUserData,
});

/** @type {Record<string, (module: any, physics: any) => Game>} */
export const gameOf = {
    planck: (planck, world) => ({
        addBox(type, [x, y]) {
            const body = world.createBody({ type, position: { x, y } });
            body.createFixture(new planck.Box(0.25, 0.25), { density: 8 });
            return body;
        },
        addSensor: (body, [x, y]) => body.createFixture(new planck.Circle({ x, y }, 0.1), { isSensor: true }),
        hinge(bodyA, bodyB, anchorA, anchorB) {
            const anchors = { localAnchorA: new planck.Vec2(...anchorA), localAnchorB: new planck.Vec2(...anchorB) };
            world.createJoint(new planck.RevoluteJoint({ bodyA, bodyB, ...anchors, motorSpeed: 2 }));
        },
        setMotorSpeed: (joint, speed) => joint.setMotorSpeed(speed),
        setUserData: (body, data) => body.setUserData(data),
        userDataOf: (body) => body.getUserData(),
    }),
    box2d3: (b2, world) => ({
        ...box2d3Game(b2, world),
        hinge(bodyIdA, bodyIdB, anchorA, anchorB) {
            const def = Object.assign(b2.b2DefaultRevoluteJointDef(), { motorSpeed: 2 });
            Object.assign(def.base, { bodyIdA, bodyIdB });
            def.base.localFrameA.p = new b2.b2Vec2(...anchorA);
            def.base.localFrameB.p = new b2.b2Vec2(...anchorB);
            b2.b2CreateRevoluteJoint(world, def);
        },
    }),
    phaser: (b2, world) => ({
        ...box2d3Game(b2, world),
        hinge(bodyIdA, bodyIdB, anchorA, anchorB) {
            const anchors = { localAnchorA: new b2.b2Vec2(...anchorA), localAnchorB: new b2.b2Vec2(...anchorB) };
            const def = Object.assign(b2.b2DefaultRevoluteJointDef(), { bodyIdA, bodyIdB, ...anchors, motorSpeed: 2 });
            b2.b2CreateRevoluteJoint(world, def);
        },
    }),
};
