-- Joints in love.physics. Their settings have the keys of a level's joint.
local geometry = require("kerf.geometry")

local point = geometry.point

local joints = {
    types = {
        [0] = "revolute", "prismatic", "distance", "weld", "wheel", "friction", "motor", "pulley", "gear", "mouse",
    },
    pointKeys = {"anchorA", "anchorB", "axis", "linearOffset", "groundAnchorA", "groundAnchorB", "target"},
}

-- Turns y over and scales lengths, which leads from the core's units to LÖVE's and back. `first` and `second` are the
-- settings of the joints that a gear couples.
function joints.mirrored(settings, scale, first, second)
    local result, turns = geometry.copy(settings), settings.type == "revolute"
    for _, key in ipairs(joints.pointKeys) do
        local factor = key == "axis" and 1 or scale
        result[key] = settings[key] and point(settings[key].x * factor, -settings[key].y * factor)
    end
    for key, factor in pairs({
        referenceAngle = -1, length = scale, lengthA = scale, lengthB = scale, maxForce = scale, breakForce = scale,
        maxTorque = scale ^ 2, breakTorque = scale ^ 2, motorSpeed = settings.type == "prismatic" and scale or -1,
        lowerLimit = turns and -1 or scale, upperLimit = turns and -1 or scale,
        ratio = first and first.type ~= second.type and -1 or 1,
    }) do
        result[key] = settings[key] and settings[key] * factor
    end
    if turns then result.lowerLimit, result.upperLimit = result.upperLimit, result.lowerLimit end
    return result
end

-- Each maker takes the settings, the two bodies and their anchors in the world.
local makers = {}

local function withLimit(joint, settings)
    joint:setLimits(settings.lowerLimit, math.max(settings.lowerLimit, settings.upperLimit))
    joint:setLimitsEnabled(settings.enableLimit)
    return joint
end

local function withMotor(joint, settings)
    joint:setMotorEnabled(settings.enableMotor)
    joint:setMotorSpeed(settings.motorSpeed)
    if joint.setMaxMotorTorque then joint:setMaxMotorTorque(settings.maxTorque) end
    if joint.setMaxMotorForce then joint:setMaxMotorForce(settings.maxForce) end
    return joint
end

local function withSpring(joint, settings)
    joint:setFrequency(settings.frequency)
    joint:setDampingRatio(settings.dampingRatio)
    return joint
end

local function withEfforts(joint, settings)
    joint:setMaxForce(settings.maxForce)
    joint:setMaxTorque(settings.maxTorque)
    return joint
end

local function axisOf(settings, a)
    local x, y = settings.axis.x, settings.axis.y
    local length = math.sqrt(x * x + y * y)
    return a:getWorldVector(x / length, y / length)
end

function makers.revolute(settings, a, b, ax, ay, bx, by)
    local joint = love.physics.newRevoluteJoint(a, b, ax, ay, bx, by, settings.collideConnected,
        settings.referenceAngle)
    return withMotor(withLimit(joint, settings), settings)
end

function makers.prismatic(settings, a, b, ax, ay, bx, by)
    local x, y = axisOf(settings, a)
    local joint = love.physics.newPrismaticJoint(a, b, ax, ay, bx, by, x, y, settings.collideConnected,
        settings.referenceAngle)
    return withMotor(withLimit(joint, settings), settings)
end

function makers.distance(settings, a, b, ax, ay, bx, by)
    if settings.enableLimit and settings.frequency == 0 and settings.lowerLimit < settings.upperLimit then
        return love.physics.newRopeJoint(a, b, ax, ay, bx, by, settings.upperLimit, settings.collideConnected)
    end
    local joint = love.physics.newDistanceJoint(a, b, ax, ay, bx, by, settings.collideConnected)
    if settings.enableLimit and settings.lowerLimit >= settings.upperLimit then
        joint:setLength(settings.upperLimit)
        return joint
    end
    joint:setLength(settings.length)
    return withSpring(joint, settings)
end

function makers.weld(settings, a, b, ax, ay, bx, by)
    local joint = love.physics.newWeldJoint(a, b, ax, ay, bx, by, settings.collideConnected, settings.referenceAngle)
    return withSpring(joint, settings)
end

function makers.wheel(settings, a, b, ax, ay, bx, by)
    local x, y = axisOf(settings, a)
    local joint = love.physics.newWheelJoint(a, b, ax, ay, bx, by, x, y, settings.collideConnected)
    joint:setSpringFrequency(settings.frequency)
    joint:setSpringDampingRatio(settings.dampingRatio)
    return withMotor(joint, settings)
end

function makers.friction(settings, a, b, ax, ay, bx, by)
    return withEfforts(love.physics.newFrictionJoint(a, b, ax, ay, bx, by, settings.collideConnected), settings)
end

function makers.motor(settings, a, b)
    local joint = love.physics.newMotorJoint(a, b, settings.correctionFactor, settings.collideConnected)
    joint:setLinearOffset(settings.linearOffset.x, settings.linearOffset.y)
    joint:setAngularOffset(settings.referenceAngle)
    return withEfforts(joint, settings)
end

function makers.pulley(settings, a, b, ax, ay, bx, by)
    local overA, overB = settings.groundAnchorA, settings.groundAnchorB
    return love.physics.newPulleyJoint(a, b, overA.x, overA.y, overB.x, overB.y, ax, ay, bx, by, settings.ratio,
        settings.collideConnected)
end

function makers.mouse(settings, _, b, _, _, bx, by)
    local joint = love.physics.newMouseJoint(b, bx, by)
    joint:setTarget(settings.target.x, settings.target.y)
    joint:setMaxForce(settings.maxForce)
    -- LÖVE refuses a frequency of zero.
    return withSpring(joint, {frequency = math.max(settings.frequency, 1e-3), dampingRatio = settings.dampingRatio})
end

function joints.create(settings, a, b)
    local anchorA, anchorB = settings.anchorA or geometry.zero, settings.anchorB or geometry.zero
    local ax, ay = (a or b):getWorldPoint(anchorA.x, anchorA.y)
    return makers[settings.type](settings, a, b, ax, ay, b:getWorldPoint(anchorB.x, anchorB.y))
end

-- The first is nil for a mouse joint.
function joints.bodiesOf(joint)
    local a, b = joint:getBodies()
    if joint:getType() == "mouse" then return nil, a or b end
    return a, b
end

-- Each kind of joint has some of these.
local getters = {
    getReferenceAngle = "referenceAngle", getAngularOffset = "referenceAngle", areLimitsEnabled = "enableLimit",
    getLowerLimit = "lowerLimit", getUpperLimit = "upperLimit", getMaxLength = "upperLimit", getLength = "length",
    isMotorEnabled = "enableMotor", getMotorSpeed = "motorSpeed", getMaxMotorTorque = "maxTorque",
    getMaxTorque = "maxTorque", getMaxMotorForce = "maxForce", getMaxForce = "maxForce", getRatio = "ratio",
    getFrequency = "frequency", getSpringFrequency = "frequency", getDampingRatio = "dampingRatio",
    getSpringDampingRatio = "dampingRatio", getCorrectionFactor = "correctionFactor",
    getCollideConnected = "collideConnected",
}

-- The settings as they are now, with whatever the game has changed.
function joints.read(joint)
    local a, b = joints.bodiesOf(joint)
    local ax, ay, bx, by = joint:getAnchors()
    local settings = {
        type = joint:getType(), anchorA = a and point(a:getLocalPoint(ax, ay)),
        anchorB = point(b:getLocalPoint(bx, by)),
    }
    for getter, key in pairs(getters) do
        if joint[getter] then settings[key] = joint[getter](joint) end
    end
    if joint.getAxis then settings.axis = point(a:getLocalVector(joint:getAxis())) end
    if joint.getLinearOffset then settings.linearOffset = point(joint:getLinearOffset()) end
    if joint.getTarget then settings.target = point(joint:getTarget()) end
    if joint.getGroundAnchors then
        local x1, y1, x2, y2 = joint:getGroundAnchors()
        settings.groundAnchorA, settings.groundAnchorB = point(x1, y1), point(x2, y2)
    end
    if settings.type == "rope" then
        settings.type, settings.enableLimit, settings.lowerLimit, settings.frequency = "distance", true, 0, 0
    end
    return settings
end

-- A joint like this one, with the end that is on `parent` on another body. `heirAt` takes a point of the parent, and
-- gives that body and its origin in the parent's frame. Gives the joint itself if it stays, or nil if nothing holds it.
function joints.moved(joint, parent, heirAt)
    local settings, a, b = joints.read(joint), joints.bodiesOf(joint)
    local key = a == parent and "anchorA" or "anchorB"
    local heir, offset = heirAt(settings[key])
    if not heir or heir == parent then return heir and joint end
    settings[key] = geometry.minus(settings[key], offset)
    if settings.type == "motor" then
        local change = a == parent and offset or geometry.rotated(offset, settings.referenceAngle + math.pi)
        settings.linearOffset = geometry.minus(settings.linearOffset, change)
    end
    if a == parent then return joints.create(settings, heir, b) end
    return joints.create(settings, a, heir)
end

function joints.gearsOver(joint)
    -- A gear hangs on the second body of each joint that it couples.
    return geometry.filtered(select(2, joints.bodiesOf(joint)):getJoints(), function(other)
        if other:getType() ~= "gear" then return false end
        local first, second = other:getJoints()
        return first == joint or second == joint
    end)
end

function joints.destroy(joint)
    if joint:isDestroyed() then return end
    for _, gear in ipairs(joints.gearsOver(joint)) do gear:destroy() end
    joint:destroy()
end

return joints
