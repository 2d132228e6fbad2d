-- Cuts, saves and adds to the level of a hanging crate, as a game would.
local level = require("level")

local crate, meter = level.bodies[2], level.pixelsPerMeter
love.physics.setMeter(meter)

local function near(a, b, tolerance) assert(math.abs(a - b) <= tolerance, ("%g is not %g"):format(a, b)) end
local function at(x, y) return {x = x * meter, y = -y * meter} end

local function newWorld(options)
    local physics = love.physics.newWorld()
    return level.newWorld(physics, options), physics
end

local function massOf(world)
    local mass = 0
    for _, live in ipairs(world:bodies()) do mass = mass + live.body:getMass() end
    return mass
end

local function covers(body, point)
    for _, fixture in ipairs(body:getFixtures()) do
        if not fixture:isSensor() and fixture:testPoint(point.x, point.y) then return true end
    end
    return false
end

local divisions = {
    function(world, live) world:breakBody(live, at(0, 0)) end,
    function(world) world:slice(at(0, -2), at(0, 2)) end,
    function(world) world:carve({-4, -2 * meter, 4, -2 * meter, 4, 2 * meter, -4, 2 * meter}) end,
    function(world) world:explode({center = at(0, 0), energy = 1e6, speed = 0}) end,
}

for _, divide in ipairs(divisions) do -- What the game has added or changed follows the pieces.
    local world, physics = newWorld()
    local live = world:spawnBody(crate, {})
    local post, places = love.physics.newBody(physics, 0, -9 * meter, "static"), {at(-0.8, 0.7), at(0.8, -0.7)}
    live.body:setUserData("cargo")
    live.body:setGravityScale(0.5)
    for _, fixture in ipairs(live.body:getFixtures()) do
        fixture:setUserData("wood")
        fixture:setFriction(0.75)
    end
    for number, place in ipairs(places) do
        local hinge = love.physics.newRevoluteJoint(post, live.body, place.x, place.y)
        hinge:setUserData(number)
        hinge:setMotorSpeed(number)
        local sensor = love.physics.newFixture(live.body, love.physics.newCircleShape(place.x, place.y, 2), 0)
        sensor:setSensor(true)
        sensor:setUserData(number)
    end
    divide(world, live)

    local sensors = 0
    assert(#world:bodies() >= 2 and physics:getBodyCount() == 1 + #world:bodies() and #post:getJoints() == 2)
    for _, child in ipairs(world:bodies()) do
        assert(child.body:getUserData() == "cargo" and child.body:getGravityScale() == 0.5)
        for _, fixture in ipairs(child.body:getFixtures()) do
            if fixture:isSensor() then
                local place = places[fixture:getUserData()]
                assert(fixture:testPoint(place.x, place.y) and covers(child.body, place))
                sensors = sensors + 1
            else
                assert(fixture:getUserData() == "wood" and fixture:getFriction() == 0.75)
            end
        end
    end
    assert(sensors == 2)
    for _, hinge in ipairs(post:getJoints()) do
        local place, _, _, x, y = places[hinge:getUserData()], hinge:getAnchors()
        assert(covers(select(2, hinge:getBodies()), place) and hinge:getMotorSpeed() == hinge:getUserData())
        near(math.abs(x - place.x) + math.abs(y - place.y), 0, 1e-3)
    end
end

do -- A slice and a blade keep the mass, and a crater takes its own.
    local events = {}
    local world = newWorld({onSlice = function(event) events[#events + 1] = event end})
    world:spawnBody(crate, {})
    world:slice(at(-2, 0.1), at(2, 0.1))
    for y = -2, 2, 0.25 do world:moveBlade(at(0.1, y)) end
    world:liftBlade()
    assert(#world:bodies() == 4 and #events == 3 and events[1].cause == "slice" and events[1].freshEdges[1])
    near(massOf(world), crate.mass, 1e-4)
    world:carve({center = at(-1, -1), radius = meter / 2})
    near(events[4].removedArea / meter ^ 2, math.pi / 16, 0.005)
    near(massOf(world), crate.mass - 2 * math.pi / 16, 0.01)
end

do -- A body of the game's own is cut too, unless the filter spares it.
    local world, physics = newWorld()
    local own = love.physics.newBody(physics, 0, 0, "dynamic")
    love.physics.newFixture(own, love.physics.newRectangleShape(meter, meter), 3)
    world:slice(at(-2, 0), at(2, 0), {filter = function(body) return body ~= own end})
    assert(#world:bodies() == 0)
    world:slice(at(-2, 0), at(2, 0))
    assert(#world:bodies() == 2 and physics:getBodyCount() == 2)
    near(massOf(world), 3, 1e-4)
end

do -- A saved game comes back in a new world, and a damaged one changes nothing.
    local world = newWorld()
    world:breakBody(world:load(level).bodies[2], at(0, 3), 10)
    for _ = 1, 20 do world:step(1 / 60) end
    world:joints()[1].joint:setMotorSpeed(3)
    local state, other = world:save(), newWorld()
    assert(#other:restore(state).bodies == #world:bodies() and #world:bodies() > 2)
    for _, live in ipairs(world:bodies()) do
        near(other:bodyNamed(live.definition.name).body:getY(), live.body:getY(), 1e-3)
    end
    assert(other:joints()[1].joint:getMotorSpeed() == 3)
    assert(not pcall(other.restore, other, state:sub(1, -20)) and #other:bodies() == #world:bodies())
end

do -- A joint that the game asks for breaks at its force.
    local broken
    local world, physics = newWorld({onJointBreak = function(event) broken = event end})
    physics:setGravity(0, 10 * meter)
    world:join({type = "revolute", breakForce = 5 * crate.mass * meter}, nil, world:spawnBody(crate, {}))
    for _ = 1, 5 do world:step(1 / 60) end
    assert(broken.cause == "load" and #world:joints() == 0)
    near(broken.force, 10 * crate.mass * meter, 1)
end

do -- An error in a callback reaches the game, and leaves the world whole.
    local world = newWorld({onBreak = function() error("the game's own") end})
    local ok, problem = pcall(world.breakBody, world, world:spawnBody(crate, {}), at(0, 0))
    assert(not ok and problem:find("the game's own") and #world:bodies() == #crate.pieces)
    world:step(1 / 60)
end
os.exit(0)
