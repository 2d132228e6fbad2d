-- Joints in love.physics. Each maker takes the definition, the two bodies and their anchors in the world.
local makers = {}

local function withLimit(joint, settings)
    joint:setLimits(settings.lowerLimit, math.max(settings.lowerLimit, settings.upperLimit))
    joint:setLimitsEnabled(settings.enableLimit)
    return joint
end

local function withMotor(joint, settings)
    joint:setMotorEnabled(settings.enableMotor)
    joint:setMotorSpeed(settings.motorSpeed)
    if settings.maxTorque then joint:setMaxMotorTorque(settings.maxTorque) end
    if settings.maxForce then joint:setMaxMotorForce(settings.maxForce) end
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

-- `live` has a `definition`, two `bodies` and, for a gear, the two joints that are `coupled`.
return function(live)
    local settings, a, b = live.definition, live.bodies[1].body, live.bodies[2].body
    if settings.type == "gear" then
        local first, second = live.coupled[1].joint, live.coupled[2].joint
        return love.physics.newGearJoint(first, second, settings.ratio, settings.collideConnected)
    end
    local anchorA, anchorB = settings.anchorA or {x = 0, y = 0}, settings.anchorB or {x = 0, y = 0}
    local ax, ay = a:getWorldPoint(anchorA.x, anchorA.y)
    return makers[settings.type](settings, a, b, ax, ay, b:getWorldPoint(anchorB.x, anchorB.y))
end
