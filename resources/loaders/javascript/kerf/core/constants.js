// The constants of kerf/kerf.h. Each list is in the order of their values.

export const bodyTypes = /** @type {const} */ (["static", "kinematic", "dynamic"]);
export const shapeLists = /** @type {const} */ (["pieces", "intact", "circles", "chains"]);
export const causes = /** @type {const} */ (["impact", "request", "explosion", "slice", "load", "carve"]);
export const stressKinds = /** @type {const} */ (["tension", "compression", "shear"]);
export const propertyTypes = /** @type {const} */ (["number", "text", "flag", "color", "file", "reference", "json"]);
export const jointTypes = /** @type {const} */ ([
    "revolute",
    "prismatic",
    "distance",
    "weld",
    "wheel",
    "friction",
    "motor",
    "pulley",
    "gear",
    "mouse",
]);

export const bodyFlag = { bullet: 1, fixedRotation: 2, allowSleep: 4, awake: 8, enabled: 16 };
export const descriptionFlag = { breakable: 1, cuttable: 2, sliced: 4, hasSeams: 8 };
export const shapeFlag = { loop: 1, anchor: 2 };
export const jointFlag = { collideConnected: 1, enableLimit: 2, enableMotor: 4, hasStiffness: 8 };

export const shapeKind = { piece: 0, intact: 1, circle: 2, chain: 3 };

/** The members of KerfJointSettings that follow its flags. */
export const jointMembers = /** @type {const} */ ([
    "anchorA",
    "anchorB",
    "axis",
    "referenceAngle",
    "lowerLimit",
    "upperLimit",
    "motorSpeed",
    "maxForce",
    "maxTorque",
    "length",
    "frequency",
    "dampingRatio",
    "stiffness",
    "damping",
    "linearOffset",
    "correctionFactor",
    "groundAnchorA",
    "groundAnchorB",
    "lengthA",
    "lengthB",
    "ratio",
    "target",
    "breakForce",
    "breakTorque",
]);
export const jointPoints = new Set([
    "anchorA",
    "anchorB",
    "axis",
    "linearOffset",
    "groundAnchorA",
    "groundAnchorB",
    "target",
]);
