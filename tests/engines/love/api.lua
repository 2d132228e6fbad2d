-- Uses the loader as a game would, on the level of a hanging crate.
local level = require("level")

local function near(a, b, tolerance) assert(math.abs(a - b) <= tolerance, ("%g is not %g"):format(a, b)) end

local function fails(work, words)
    local ok, problem = pcall(work)
    assert(not ok and problem:find(words, 1, true), problem)
end

local function momentumOf(world)
    local x, y = 0, 0
    for _, live in ipairs(world:bodies()) do
        local vx, vy = live.body:getLinearVelocity()
        x, y = x + vx * live.body:getMass(), y + vy * live.body:getMass()
    end
    return x, y
end

local function newWorld(options)
    local physics = love.physics.newWorld()
    return level.newWorld(physics, options), physics
end

local crate, meter = level.bodies[2], level.pixelsPerMeter
fails(function() newWorld():load(level) end, "setMeter(32)")
love.physics.setMeter(meter)

do -- A spawned level goes to its pose, and stays as it was for the next time.
    local world = newWorld()
    local spawned = world:spawn(level, {position = {x = 100, y = 0}, angle = math.pi / 2})
    near(spawned.markers[1].position.x, 100 + 2 * meter, 1e-6)
    near(spawned.markers[1].position.y, meter, 1e-6)
    near(spawned.bodies[2].body:getX(), 100 + 4 * meter, 1e-3)
    world:breakBody(spawned.bodies[2], {x = 0, y = 0})
    assert(#world:bodies() == 1 + #crate.pieces and #crate.bonds > 0 and level.markers[1].position.x == meter)
    assert(#world:joints() == 1 and world:joints()[1].bodies[2].definition.cutFrom == "crate")
    fails(function() world:spawnBody(crate, {position = {1, 2}}) end, "finite")
end

do -- A break keeps momentum, and tells of itself while the parent is still there.
    local events, removed, world = {}, {}
    world = newWorld({
        onBreak = function(event) events[#events + 1] = world:has(event.parent) and event end,
        onRemove = function(live) removed[#removed + 1] = live end,
    })
    local live = world:spawnBody(crate, {angle = 1, linearVelocity = {x = 64, y = -32}, angularVelocity = 3})
    world:breakBody(live, {x = 0, y = 0})
    local x, y = momentumOf(world)
    near(x, 64 * crate.mass, 0.01)
    near(y, -32 * crate.mass, 0.01)
    assert(#events == 1 and #events[1].children == #crate.pieces and events[1].surface.density == 2)
    assert(removed[1] == live and not world:has(live) and world:bodyNamed("crate#1"))
    world:destroy(live)
    world:destroy(events[1].children[1])
    events[1].children[2].body:destroy()
    world:step(1 / 60)
    assert(#removed == 3 and #world:bodies() == #crate.pieces - 2)
end

do -- The game keeps its callbacks, and may destroy in them but not spawn.
    local world, physics = newWorld()
    world:load(level)
    local live = world:spawnBody(crate, {position = {x = 5 * meter, y = -2 * meter}})
    local function touch()
        fails(function() world:spawnBody(crate, {}) end, "contact callback")
        world:destroy(live)
    end
    physics:setCallbacks(nil, nil, touch)
    for _ = 1, 60 do world:step(1 / 60) end
    assert(not world:has(live) and select(3, physics:getCallbacks()) == touch)
end

do -- Rounds of spawn, break and destroy leave nothing behind.
    local world, physics = newWorld()
    for _ = 1, 100 do
        world:breakBody(world:spawn(level).bodies[2], {x = 0, y = 0})
        for _, live in ipairs(world:bodies()) do world:destroy(live) end
        world:step(1 / 60)
    end
    assert(physics:getBodyCount() == 0 and physics:getJointCount() == 0)
    assert(#world.registry.records + #world.registry.joints == 0)
end
os.exit(0)
