-- Bodies in love.physics.
local geometry = require("kerf.geometry")

local bodies = {}

local function addFixture(body, shape, surface)
    local fixture = love.physics.newFixture(body, shape, 0)
    -- Set afterward, the density does not make Box2D sum the mass again for each fixture.
    fixture:setDensity(surface.density)
    fixture:setFriction(surface.friction)
    fixture:setRestitution(surface.restitution)
    fixture:setSensor(surface.sensor or false)
    fixture:setFilterData(surface.categoryBits or 1, surface.maskBits or 0xFFFF, surface.groupIndex or 0)
end

function bodies.create(physics, definition)
    local body = love.physics.newBody(physics, definition.position.x, definition.position.y, definition.type)
    body:setAngle(definition.angle)
    body:setLinearDamping(definition.linearDamping or 0)
    body:setAngularDamping(definition.angularDamping or 0)
    body:setGravityScale(definition.gravityScale or 1)
    body:setBullet(definition.bullet or false)
    body:setFixedRotation(definition.fixedRotation or false)
    body:setSleepingAllowed(definition.allowSleep ~= false)

    local isIntact = definition.intact and #definition.intact > 0
    for _, piece in ipairs(isIntact and definition.intact or definition.pieces) do
        for _, ring in ipairs(piece.fixtures) do addFixture(body, love.physics.newPolygonShape(ring), piece) end
    end
    for _, circle in ipairs(definition.circles or {}) do
        addFixture(body, love.physics.newCircleShape(circle.center.x, circle.center.y, circle.radius), circle)
    end
    for _, chain in ipairs(definition.chains or {}) do
        addFixture(body, love.physics.newChainShape(chain.loop, chain.points), chain)
    end

    local mass, center, inertia = definition.mass, definition.center, definition.inertia
    body:setMassData(center.x, center.y, mass, inertia > 0 and inertia + mass * geometry.dot(center, center) or 0)
    bodies.setMotion(body, definition)
    if definition.awake == false then body:setAwake(false) end
    if definition.enabled == false then body:setActive(false) end
    return body
end

function bodies.setMotion(body, motion)
    body:setLinearVelocity(motion.linearVelocity.x, motion.linearVelocity.y)
    body:setAngularVelocity(motion.angularVelocity)
end

local function point(x, y) return {x = x, y = y} end

-- The body as it is now, under a definition's keys. Mass and inertia are zero where an impulse has no effect.
function bodies.stateOf(body)
    local center = point(body:getLocalCenter())
    local mass = body:getType() == "dynamic" and body:getMass() or 0
    local turns = mass > 0 and not body:isFixedRotation()
    return {
        type = body:getType(),
        position = point(body:getPosition()),
        angle = body:getAngle(),
        linearVelocity = point(body:getLinearVelocity()),
        angularVelocity = body:getAngularVelocity(),
        linearDamping = body:getLinearDamping(),
        angularDamping = body:getAngularDamping(),
        gravityScale = body:getGravityScale(),
        mass = mass,
        center = center,
        inertia = turns and body:getInertia() - mass * geometry.dot(center, center) or 0,
    }
end

return bodies
