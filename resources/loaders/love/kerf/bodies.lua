-- Bodies and fixtures in love.physics, to and from the core's structs. `meter` is the pixels in one.
local ffi = require("ffi")
local native = require("kerf.native")

local C, has = ffi.C, native.has

local bodies = {types = {[0] = "static", "kinematic", "dynamic"}}

local typeNumbers = {static = 0, kinematic = 1, dynamic = 2}

-- Box2D takes mass x distance^2 from the inertia about the origin, in floats. At least this share must be left.
local leastInertiaShare = 1e-5

function bodies.create(physics, settings, meter)
    local position, flags = settings.pose.position, settings.flags
    local body = love.physics.newBody(physics, position.x * meter, -position.y * meter, bodies.types[settings.type])
    body:setAngle(-settings.pose.angle)
    body:setLinearDamping(settings.linearDamping)
    body:setAngularDamping(settings.angularDamping)
    body:setGravityScale(settings.gravityScale)
    body:setBullet(has(flags, C.KERF_BULLET))
    body:setFixedRotation(has(flags, C.KERF_FIXED_ROTATION))
    body:setSleepingAllowed(has(flags, C.KERF_ALLOW_SLEEP))
    body:setActive(has(flags, C.KERF_ENABLED))
    return body
end

-- A body with the present settings of another.
function bodies.createLike(physics, model, bodyType, x, y, angle)
    local body = love.physics.newBody(physics, x, y, bodyType)
    body:setAngle(angle)
    body:setLinearDamping(model:getLinearDamping())
    body:setAngularDamping(model:getAngularDamping())
    body:setGravityScale(model:getGravityScale())
    body:setBullet(model:isBullet())
    body:setFixedRotation(model:isFixedRotation())
    body:setSleepingAllowed(model:isSleepingAllowed())
    body:setActive(model:isActive())
    body:setUserData(model:getUserData())
    return body
end

function bodies.setVelocity(body, velocity, meter)
    body:setLinearVelocity(velocity.linear.x * meter, -velocity.linear.y * meter)
    body:setAngularVelocity(-velocity.angular)
end

function bodies.setMass(body, mass, meter)
    local x, y = mass.center.x * meter, -mass.center.y * meter
    local offCenter = mass.mass * (x * x + y * y)
    local inertia = math.max(mass.inertia * meter ^ 2, leastInertiaShare * offCenter) + offCenter
    body:setMassData(x, y, mass.mass, mass.mass > 0 and mass.inertia > 0 and inertia or 0)
end

-- Box2D sums the fixtures' masses whenever one goes, in place of the exact figures.
function bodies.keepingMass(body, change)
    local x, y, mass, inertia = body:getMassData()
    change()
    body:setMassData(x, y, mass, inertia)
end

-- `surface` has the arguments of setFilterData as its first three items.
function bodies.addFixture(body, shape, surface)
    local fixture = love.physics.newFixture(body, shape, 0)
    shape:release()
    -- Set afterward, the density does not make Box2D sum the mass again for each fixture.
    fixture:setDensity(surface.density)
    fixture:setFriction(surface.friction)
    fixture:setRestitution(surface.restitution)
    fixture:setSensor(surface.sensor)
    fixture:setFilterData(surface[1], surface[2], surface[3])
    if surface.userData ~= nil then fixture:setUserData(surface.userData) end
    return fixture
end

function bodies.surfaceOf(fixture)
    return {
        density = fixture:getDensity(), friction = fixture:getFriction(), restitution = fixture:getRestitution(),
        sensor = fixture:isSensor(), userData = fixture:getUserData(), fixture:getFilterData(),
    }
end

-- A fixture's `kind`, `points` as a flat list, `radius` and `loop`.
function bodies.outlineOf(fixture)
    local shape = fixture:getShape()
    local kind = shape:getType()
    local points = kind == "circle" and {shape:getPoint()} or {shape:getPoints()}
    local count = #points
    local loop = kind == "chain" and count > 6 and points[1] == points[count - 1] and points[2] == points[count]
    if loop then points[count - 1], points[count] = nil, nil end
    return {kind = kind, points = points, radius = shape:getRadius(), loop = loop}
end

function bodies.newShape(outline)
    local points = outline.points
    if outline.kind == "circle" then return love.physics.newCircleShape(points[1], points[2], outline.radius) end
    if outline.kind == "polygon" then return love.physics.newPolygonShape(points) end
    if outline.kind == "edge" then return love.physics.newEdgeShape(unpack(points)) end
    return love.physics.newChainShape(outline.loop, points)
end

local function writeMotion(out, body, meter)
    local x, y = body:getPosition()
    local vx, vy = body:getLinearVelocity()
    out.type = typeNumbers[body:getType()]
    out.pose.position.x, out.pose.position.y, out.pose.angle = x / meter, -y / meter, -body:getAngle()
    out.velocity.linear.x, out.velocity.linear.y = vx / meter, -vy / meter
    out.velocity.angular = -body:getAngularVelocity()
    out.gravityScale = body:getGravityScale()
    out.flags = (out.type == C.KERF_STATIC or body:isAwake()) and C.KERF_AWAKE or 0
end

function bodies.writeState(out, id, body, meter)
    writeMotion(out, body, meter)
    local x, y, mass, inertia = body:getMassData()
    out.id, out.before, out.width = id, out.velocity, 0
    out.mass.mass, out.mass.center.x, out.mass.center.y = mass, x / meter, -y / meter
    out.mass.inertia = body:isFixedRotation() and 0 or math.max(inertia - mass * (x * x + y * y), 0) / meter ^ 2
    return out
end

function bodies.settingsOf(body, meter)
    local out = ffi.new("KerfBodySettings")
    writeMotion(out, body, meter)
    out.linearDamping, out.angularDamping = body:getLinearDamping(), body:getAngularDamping()
    out.flags = out.flags + (body:isBullet() and C.KERF_BULLET or 0) + (body:isActive() and C.KERF_ENABLED or 0)
        + (body:isFixedRotation() and C.KERF_FIXED_ROTATION or 0)
        + (body:isSleepingAllowed() and C.KERF_ALLOW_SLEEP or 0)
    return out
end

function bodies.writeSurface(out, fixture)
    out.density, out.friction, out.restitution = fixture:getDensity(), fixture:getFriction(), fixture:getRestitution()
    out.category, out.mask, out.group = fixture:getFilterData()
    out.flags = fixture:isSensor() and C.KERF_SENSOR or 0
    return out
end

return bodies
