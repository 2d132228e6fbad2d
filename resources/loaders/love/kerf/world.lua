-- Runs levels in the game's own physics world. Units are pixels, kilograms, seconds and radians, with y down; energy
-- is in joules. `destroy` and `breakBody` act at once, or at the end of the step when called from one of its callbacks.
local Painter = require("kerf.drawing")
local bodies = require("kerf.bodies")
local bonds = require("kerf.bonds")
local createJoint = require("kerf.joints")
local fragments = require("kerf.fragments")
local geometry = require("kerf.geometry")
local impacts = require("kerf.impacts")
local launch = require("kerf.launch")

local copy, minus = geometry.copy, geometry.minus

local World = {}
World.__index = World

local function emptyReport() return {impactEnergy = 0, spentEnergy = 0, brokenBonds = 0} end

local function filtered(list, keeps)
    local result = {}
    for _, item in ipairs(list) do
        if keeps(item) then result[#result + 1] = item end
    end
    return result
end

local function request(self, change)
    table.insert(self.requests, change)
    if self.isBusy then return end
    self.isBusy = true
    local ok, problem = xpcall(function()
        while self.requests[1] do table.remove(self.requests, 1)() end
    end, debug.traceback)
    self.isBusy = false
    if not ok then error(problem, 0) end
end

local function add(self, definition, family)
    local live = {body = bodies.create(self.physics, definition), definition = definition, images = {}, family = family}
    self.liveOf[live.body] = live
    table.insert(self.allBodies, live)
    return live
end

local function remove(self, live)
    if self.liveOf[live.body] ~= live then return end
    if self.options.onRemove then self.options.onRemove(live) end
    self.liveOf[live.body] = nil
    if not live.body:isDestroyed() then live.body:destroy() end
end

local function dropDeadJoints(self)
    self.allJoints = filtered(self.allJoints, function(live)
        for _, other in ipairs(live.coupled) do
            if other.joint:isDestroyed() and not live.joint:isDestroyed() then live.joint:destroy() end
        end
        return not live.joint:isDestroyed()
    end)
end

local function moveJoints(self, parent, heirAt)
    dropDeadJoints(self)
    local function hangsOn(live) return live.bodies[1] == parent or live.bodies[2] == parent end
    local moving = filtered(self.allJoints, function(live)
        return hangsOn(live) or #filtered(live.coupled, hangsOn) > 0
    end)
    -- A gear comes after the joints that it couples, and must go before them.
    for i = #moving, 1, -1 do moving[i].joint:destroy() end
    for _, live in ipairs(moving) do
        local joint, side = live.definition, live.bodies[1] == parent and 1 or 2
        if joint.type == "gear" then
            live.bodies = {live.coupled[1].bodies[2], live.coupled[2].bodies[2]}
        else
            local key = side == 1 and "anchorA" or "anchorB"
            local child, offset = heirAt(joint[key] or geometry.zero)
            live.bodies[side] = child
            joint[key] = joint[key] and minus(joint[key], offset)
            if joint.type == "motor" then
                local change = side == 1 and offset or geometry.rotated(offset, joint.referenceAngle + math.pi)
                joint.linearOffset = minus(joint.linearOffset, change)
            end
        end
        live.joint = createJoint(live)
    end
end

local function addChildren(self, parent, parts, partAt)
    local family = parent.family
    local children = geometry.map(parts, function(part)
        family.children = family.children + 1
        part.name, part.cutFrom = family.name .. "#" .. family.children, family.name
        return add(self, part, family)
    end)
    local function heirAt(point)
        local index, offset = partAt(point)
        return children[index], offset
    end
    for _, image in ipairs(parent.images) do
        local child, offset = heirAt(image.position)
        table.insert(child.images, copy(image, {position = minus(image.position, offset)}))
    end
    moveJoints(self, parent, heirAt)
    return children
end

local function targetOn(live, state, point)
    local isFixed = state.type ~= "dynamic"
    return {live = live, body = live.definition, point = geometry.toLocal(state, point), isFixed = isFixed}
end

-- Takes bonds away at once, and lists in `wounds` the bodies that may have to split.
local function spend(self, wounds, targets, energy, keptShare)
    local damages, spent, gaveWay = bonds.spend(targets, energy, keptShare)
    for _, target in ipairs(filtered(targets, function(target) return damages[target] end)) do
        local damage, live = damages[target], target.live
        if not wounds[live] then
            wounds[live] = {point = target.point, energy = 0, brokenBonds = 0, formerClusters = damage.formerClusters}
            table.insert(wounds, live)
        end
        local wound = wounds[live]
        wound.energy, wound.brokenBonds = wound.energy + damage.energy, wound.brokenBonds + damage.brokenBonds
        self.report.brokenBonds = self.report.brokenBonds + damage.brokenBonds
        live.definition.bonds = damage.holding
    end
    self.report.spentEnergy = self.report.spentEnergy + spent
    return spent, gaveWay
end

local function split(self, parent, wound)
    if not self:has(parent) then return end
    local body = copy(parent.definition, bodies.stateOf(parent.body))
    local grouping = bonds.regroup(body, body.bonds, wound.formerClusters, body.type ~= "dynamic")
    local children = grouping.count > 1 and addChildren(self, parent, fragments.of(body, grouping)) or {}
    if self.options.onBreak then
        self.options.onBreak({
            parent = parent, children = children, point = geometry.toWorld(body, wound.point), energy = wound.energy,
            brokenBonds = wound.brokenBonds, surface = (geometry.nearest(fragments.solidsOf(body), wound.point)),
        })
    end
    if children[1] then remove(self, parent) end
end

local function breakable(self, body)
    local live = self.liveOf[body]
    return live and live.definition.toughness and live.definition.bonds[1] and live
end

-- Gives the meetings of breakable bodies. The game's own callbacks hear all that they would have.
local function stepPhysics(self, seconds)
    local meetings = {}
    local beginContact, endContact, preSolve, postSolve = self.physics:getCallbacks()
    self.physics:setCallbacks(beginContact, endContact, function(fixtureA, fixtureB, contact)
        if preSolve then preSolve(fixtureA, fixtureB, contact) end
        local a, b = fixtureA:getBody(), fixtureB:getBody()
        if contact:isEnabled() and (breakable(self, a) or breakable(self, b)) then
            impacts.note(meetings, a, b, contact)
        end
    end, postSolve)
    self.physics:update(seconds, self.options.velocityIterations or 8, self.options.positionIterations or 3)
    self.physics:setCallbacks(beginContact, endContact, preSolve, postSolve)
    return filtered(meetings, function(meeting)
        return not meeting.bodies[1]:isDestroyed() and not meeting.bodies[2]:isDestroyed()
    end)
end

local function strike(self, meetings)
    local wounds = {}
    for _, impact in ipairs(impacts.of(meetings)) do
        self.report.impactEnergy = self.report.impactEnergy + impact.energy
        local targets = {}
        for side, body in ipairs(impact.bodies) do
            local live = breakable(self, body)
            if live then table.insert(targets, targetOn(live, impact.states[side], impact.point)) end
        end
        local spent, gaveWay = spend(self, wounds, targets, impact.energy, impacts.keptShare)
        if spent > 0 or gaveWay then impacts.carryOn(impact, impact.energy - spent, gaveWay) end
    end
    for _, live in ipairs(wounds) do split(self, live, wounds[live]) end
end

function World.new(physics, options, folder)
    return setmetatable({
        physics = physics, options = options or {}, painter = Painter.new(folder), report = emptyReport(),
        allBodies = {}, allJoints = {}, liveOf = {}, requests = {}, images = {},
    }, World)
end

-- Spawns the level where it is and sets the gravity.
function World:load(level)
    local spawned = self:spawn(level)
    self.physics:setGravity(level.gravity.x, level.gravity.y)
    return spawned
end

-- The level's origin goes to the launch's pose. Gives the new `bodies`, `joints`, `markers` and `images`.
function World:spawn(level, motion)
    if self.physics:isLocked() then error("nothing can be spawned inside a contact callback", 2) end
    local meter = level.pixelsPerMeter or love.physics.getMeter()
    if math.abs(meter / love.physics.getMeter() - 1) > 1e-6 then
        error(("this level needs love.physics.setMeter(%.9g) before the world is made"):format(meter), 2)
    end
    local placed = launch.applied(level, launch.completed(motion))
    local spawned = {markers = placed.markers, joints = {}, images = {}}
    spawned.bodies = geometry.map(placed.bodies, function(body)
        return add(self, body, {name = body.name, children = 0})
    end)
    for i, joint in ipairs(placed.joints) do
        local live = {
            definition = joint,
            bodies = {spawned.bodies[joint.bodyA], spawned.bodies[joint.bodyB]},
            coupled = {spawned.joints[joint.joint1], spawned.joints[joint.joint2]},
        }
        live.joint = createJoint(live)
        spawned.joints[i] = live
        table.insert(self.allJoints, live)
    end
    for _, image in ipairs(placed.images) do
        table.insert(image.body and spawned.bodies[image.body].images or spawned.images, copy(image))
    end
    for _, image in ipairs(spawned.images) do table.insert(self.images, image) end
    return spawned
end

-- The launch takes the place of the body's own pose and velocities.
function World:spawnBody(definition, motion)
    return self:spawn({bodies = {copy(definition, launch.completed(motion))}}).bodies[1]
end

-- Call this in place of the physics world's update. The report counts `breakBody` since the last step too.
function World:step(seconds)
    if self.isBusy then return emptyReport() end
    request(self, function()
        for _, live in ipairs(self.allBodies) do
            if live.body:isDestroyed() then remove(self, live) end
        end
        self.allBodies = filtered(self.allBodies, function(live) return self.liveOf[live.body] end)
        dropDeadJoints(self)
        if seconds > 0 then strike(self, stepPhysics(self, seconds)) end
    end)
    local report = self.report
    self.report = emptyReport()
    return report
end

function World:destroy(live)
    request(self, function() remove(self, live) end)
end

-- Spends the energy, or all that it takes, on the body's bonds, outward from a point of the world.
function World:breakBody(live, point, energy)
    request(self, function()
        if not self:has(live) or not breakable(self, live.body) then return end
        local wounds = {}
        spend(self, wounds, {targetOn(live, bodies.stateOf(live.body), point)}, energy or math.huge, 0)
        if wounds[live] then split(self, live, wounds[live]) end
    end)
end

function World:has(live) return self.liveOf[live.body] == live and not live.body:isDestroyed() end

-- `body` is one of LÖVE's.
function World:find(body) return self.liveOf[body] end

-- Oldest first.
function World:bodies()
    return filtered(self.allBodies, function(live) return self:has(live) end)
end

function World:joints()
    return filtered(self.allJoints, function(live) return not live.joint:isDestroyed() end)
end

-- The pieces of "crate" are named "crate#1" and so on.
function World:bodyNamed(name)
    return filtered(self:bodies(), function(live) return live.definition.name == name end)[1]
end

function World:draw() self.painter:draw(self:bodies(), self.images) end

return World
