-- Runs levels in the game's own physics world. Units are pixels, kilograms, seconds and radians, with y down; energy
-- is in joules. A request acts at once, or at the end of the step when it is made from one of the step's callbacks.
local Painter = require("kerf.drawing")
local Recorder = require("kerf.recorder")
local Registry = require("kerf.registry")
local carryOut = require("kerf.commands")
local definitions = require("kerf.definitions")
local ffi = require("ffi")
local geometry = require("kerf.geometry")
local joints = require("kerf.joints")
local layoutOf = require("kerf.layout")
local native = require("kerf.native")
local requests = require("kerf.requests")
local saving = require("kerf.saving")

local checked, copy, filtered = native.checked, geometry.copy, geometry.filtered

-- The core takes no shorter step, in seconds.
local shortestStep = 1e-6

local World = {}
World.__index = World

local function emptyReport() return {impactEnergy = 0, spentEnergy = 0, brokenBonds = 0} end

local function serve(self)
    local registry = self.registry
    self.isBusy = true
    local ok, problem = xpcall(function()
        while self.requests[1] do
            registry:sweep()
            local result = table.remove(self.requests, 1)()
            if result then carryOut(registry, result) end
        end
        registry:sweep()
    end, debug.traceback)
    problem = not ok and problem or registry.problem
    self.isBusy, registry.problem = false, nil
    if problem then error(problem, 0) end
end

-- `change` may give a result with commands.
local function request(self, change)
    table.insert(self.requests, change)
    if not self.isBusy and not self.physics:isLocked() then serve(self) end
end

for name, prepare in pairs(requests) do
    World[name] = function(self, ...) request(self, prepare(self.registry, ...)) end
end

local function setDebrisLimits(registry, limits)
    local rules, square = ffi.new("KerfRules"), registry.meter ^ 2
    registry.kerf.kerf_default_rules(rules)
    rules.maxDebris = math.min(limits.maxCount or math.huge, rules.maxDebris)
    rules.maxDebrisAge = limits.maxAge or math.huge
    rules.minDebrisArea, rules.keepArea = (limits.minArea or 0) / square, (limits.keepArea or math.huge) / square
    checked(registry.kerf.kerf_set_rules(registry.core, rules))
end

function World.new(physics, options, folder, level)
    local registry = Registry.new(physics, options or {}, folder)
    registry.report = emptyReport()
    return setmetatable({
        physics = physics, options = registry.options, registry = registry, recorder = Recorder.new(registry),
        painter = Painter.new(folder, level or {}), requests = {}, images = {},
    }, World)
end

local function completed(launch)
    local zero = geometry.zero
    local all = copy({position = zero, angle = 0, linearVelocity = zero, angularVelocity = 0}, launch)
    local position, velocity = all.position, all.linearVelocity
    local sum = (position.x or 0 / 0) + (position.y or 0 / 0) + (velocity.x or 0 / 0) + (velocity.y or 0 / 0)
    -- Only a finite number gives zero here.
    if (sum + all.angle + all.angularVelocity) * 0 ~= 0 then
        error("a launch takes finite numbers, and points as {x = , y = }", 3)
    end
    return all
end

-- A game may set the meter after it has made the world, as long as nothing is in it.
local function prepareToMake(self)
    if self.physics:isLocked() then error("nothing can be made inside a contact callback", 4) end
    self.registry.meter = love.physics.getMeter()
    setDebrisLimits(self.registry, self.options.debris or {})
end

-- The game's own static bodies, on which a static breakable of the level may stand.
local function lendGround(registry)
    for _, body in ipairs(registry.physics:getBodies()) do
        local record = body:getType() == "static" and registry:recordOf(body)
        if record and not record.live then registry:lend(record) end
    end
end

local function spawn(self, level, launch, setsGravity)
    prepareToMake(self)
    local registry, isText = self.registry, type(level) == "string"
    local kerf, core, meter = registry.kerf, registry.core, registry.meter
    if not isText and math.abs((level.pixelsPerMeter or meter) / meter - 1) > 1e-6 then
        error(("this level needs love.physics.setMeter(%.9g) before the world is made"):format(level.pixelsPerMeter), 3)
    end
    local text = isText and level or layoutOf(level, meter)
    local loaded = checked(kerf.kerf_load(core, text, #text))
    if setsGravity then
        local info = native.at(loaded, "KerfLayoutInfo", loaded.items.offset)
        local gravity = registry:point(info.gravity)
        self.physics:setGravity(gravity.x, gravity.y)
        self.painter:follow({
            pixelArt = native.has(info.flags, kerf.KERF_PIXEL_ART),
            layers = native.map(loaded, "KerfArray", info.layers, function(name) return native.text(loaded, name) end),
        })
    end
    -- What is drawn is reinforced for its own weight as it is spawned.
    registry:tellGravity()
    if isText or filtered(level.bodies, function(body) return body.type == "static" and body.toughness end)[1] then
        lendGround(registry)
    end
    local position, velocity = launch.position, launch.linearVelocity
    local result = kerf.kerf_spawn(core, loaded.id,
        ffi.new("KerfPose", {{position.x / meter, -position.y / meter}, -launch.angle}),
        ffi.new("KerfVelocity", {{velocity.x / meter, -velocity.y / meter}, -launch.angularVelocity}))
    kerf.kerf_unload(core, loaded.id)
    local spawned = carryOut(registry, result, {level = not isText and level})
    for _, image in ipairs(spawned.images) do table.insert(self.images, image) end
    return spawned
end

-- Spawns the level where it is and sets the gravity. A level is a module's table, or the text of a layout file.
function World:load(level) return (spawn(self, level, completed(), true)) end

-- The level's origin goes to the launch's pose. Gives the new `bodies`, `joints`, `markers` and `images`.
function World:spawn(level, launch) return (spawn(self, level, completed(launch))) end

-- The launch takes the place of the body's own pose and velocities.
function World:spawnBody(definition, launch)
    -- Reading a live definition's pieces fills it in.
    local body = copy(definition, copy(completed(launch), {pieces = definition.pieces, bonds = definition.bonds}))
    return spawn(self, {bodies = {body}}, completed()).bodies[1]
end

-- Gives a live joint that is saved and can break. `settings` has the keys of a level's joint, and `a` may be nil for
-- the fixed world.
function World:join(settings, a, b)
    prepareToMake(self)
    local registry, out = self.registry, ffi.new("KerfJointSettings")
    registry.kerf.kerf_default_joint(out)
    out.type = -1
    for number, name in pairs(joints.types) do out.type = name == settings.type and number or out.type end
    definitions.writeJoint(out, settings, registry.meter)
    return carryOut(registry, registry.kerf.kerf_join(registry.core, out, a and a.id or 0, b.id), {}).joints[1]
end

local function finishCuts(self)
    local registry = self.registry
    if registry.kerf.kerf_has_pending_cuts(registry.core) == 0 then return nil end
    registry:tellStates()
    table.insert(self.requests, function() return finishCuts(self) end)
    return registry.kerf.kerf_finish_cuts(registry.core)
end

-- Call this in place of the physics world's update. The report counts the requests since the last step too. With no
-- time, it only finishes the cuts that were too much work for one frame.
function World:step(seconds)
    if self.isBusy or self.physics:isLocked() then return emptyReport() end
    local registry = self.registry
    request(self, function()
        if seconds < shortestStep then return finishCuts(self) end
        registry:tellGravity()
        local states, stateCount, contacts, contactCount, forces, forceCount = self.recorder:step(seconds)
        if registry.kerf.kerf_has_pending_cuts(registry.core) ~= 0 then registry:tellStates() end
        return registry.kerf.kerf_step(registry.core, seconds, states, stateCount, contacts, contactCount, forces,
            forceCount)
    end)
    local report = registry.report
    registry.report = emptyReport()
    return report
end

function World:destroy(live)
    if not self:has(live) then return end
    local registry, record = self.registry, self.registry.byId[live.id]
    -- It must not turn into children before the request is served.
    record.isDoomed = true
    registry.kerf.kerf_set_unbreakable(registry.core, live.id, 1)
    registry.kerf.kerf_set_cuttable(registry.core, live.id, 0)
    request(self, function() registry:remove(record) end)
end

local function control(self, live, name, value)
    if self:has(live) then checked(self.registry.kerf[name](self.registry.core, live.id, value)) end
end

-- These three hold for the body's children too.
function World:setToughness(live, toughness) control(self, live, "kerf_set_toughness", toughness) end
function World:setUnbreakable(live, isOn) control(self, live, "kerf_set_unbreakable", isOn and 1 or 0) end
function World:setCuttable(live, isOn) control(self, live, "kerf_set_cuttable", isOn and 1 or 0) end

local function requireCalm(self)
    if self.isBusy or self.physics:isLocked() then error("a game cannot be saved or restored inside a callback", 3) end
end

-- Gives all of Kerf's bodies and joints as text.
function World:save()
    requireCalm(self)
    request(self, function() return finishCuts(self) end)
    return saving.save(self.registry)
end

-- Takes the place of all of Kerf's bodies and joints, and gives the new ones.
function World:restore(state)
    requireCalm(self)
    prepareToMake(self)
    local restored
    request(self, function() restored = saving.restore(self.registry, state) end)
    return restored
end

function World:has(live)
    local record = self.registry.byId[live.id]
    return record ~= nil and record.live == live and not live.body:isDestroyed()
end

-- `body` is one of LÖVE's.
function World:find(body)
    local record = self.registry.byBody[body]
    return record and record.live
end

-- Oldest first.
function World:bodies()
    local found = {}
    for _, record in ipairs(self.registry.records) do
        if record.live and self.registry:holds(record) then found[#found + 1] = record.live end
    end
    return found
end

function World:joints()
    return filtered(self.registry.joints, function(live) return not live.joint:isDestroyed() end)
end

-- The pieces of "crate" are named "crate#1" and so on.
function World:bodyNamed(name)
    return filtered(self:bodies(), function(live) return live.definition.name == name end)[1]
end

function World:draw() self.painter:draw(self:bodies(), self.images) end

-- Draws the images of those markers that have one, as the editor does.
function World:drawMarkers(markers)
    for _, marker in ipairs(markers) do
        if marker.image then self.painter:drawMarker(marker) end
    end
end

return World
