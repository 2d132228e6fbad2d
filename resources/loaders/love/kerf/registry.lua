-- Knows which of LÖVE's objects each of the core's ids stands for. A body of the game's own is on record as a guest.
local bodies = require("kerf.bodies")
local ffi = require("ffi")
local geometry = require("kerf.geometry")
local joints = require("kerf.joints")
local native = require("kerf.native")

local C, checked = ffi.C, native.checked

local Registry = {}
Registry.__index = Registry

function Registry.new(physics, options, folder)
    local core = native.newCore(folder)
    return setmetatable({
        physics = physics, options = options, core = core, kerf = native.library, meter = love.physics.getMeter(),
        records = {}, byId = {}, byBody = {}, joints = {}, jointById = {}, byJoint = {},
        ownFixtures = setmetatable({}, {__mode = "k"}), oneSided = setmetatable({}, {__mode = "k"}),
        states = native.buffer("KerfBodyState"),
    }, Registry)
end

function Registry:point(vec) return {x = vec.x * self.meter, y = -vec.y * self.meter} end

-- Calls the game back. An error in there waits until the core's commands are all carried out.
function Registry:tell(name, argument)
    if not self.options[name] then return end
    local ok, problem = xpcall(self.options[name], debug.traceback, argument)
    self.problem = self.problem or not ok and problem
end

-- `fixtures` has a `fixture` and its shape's `kind` and `key` for each of the core's fixture ids.
function Registry:add(id, body, fixtures)
    local record = {id = id, body = body, fixtures = fixtures or {}}
    self.byId[id], self.byBody[body] = record, record
    -- The child that keeps its parent's body is made before its elder siblings.
    local place = #self.records + 1
    while place > 1 and self.records[place - 1].id > id do place = place - 1 end
    table.insert(self.records, place, record)
    return record
end

function Registry:recordOf(body)
    return self.byBody[body] or self:add(tonumber(checked(self.kerf.kerf_add_guest(self.core)).id), body)
end

function Registry:holds(record) return self.byId[record.id] == record and not record.body:isDestroyed() end

function Registry:remove(record)
    if self.byId[record.id] ~= record then return end
    if record.live then self:tell("onRemove", record.live) end
    self.byId[record.id], self.byBody[record.body] = nil, nil
    -- It fails, harmlessly, if the core gave the order.
    self.kerf.kerf_forget_body(self.core, record.id)
    if record.body:isDestroyed() then return end
    for _, joint in ipairs(record.body:getJoints()) do joints.destroy(joint) end
    record.body:destroy()
end

function Registry:bind(live, joint)
    if live.joint then self.byJoint[live.joint] = nil end
    live.joint, self.byJoint[joint] = joint, live
end

-- Notices what has been destroyed.
function Registry:sweep()
    for _, live in ipairs(self.joints) do
        for _, other in ipairs(live.coupled) do
            if other.joint:isDestroyed() and not live.joint:isDestroyed() then live.joint:destroy() end
        end
    end
    for _, record in ipairs(self.records) do
        if record.body:isDestroyed() then self:remove(record) end
    end
    self.records = geometry.filtered(self.records, function(record) return self.byId[record.id] == record end)
    self.joints = geometry.filtered(self.joints, function(live)
        if not live.joint:isDestroyed() then return true end
        self.kerf.kerf_forget_joint(self.core, live.id)
        self.jointById[live.id], self.byJoint[live.joint] = nil, nil
    end)
end

-- For joints to the fixed world.
function Registry:ground()
    if not self.groundBody or self.groundBody:isDestroyed() then
        self.groundBody = love.physics.newBody(self.physics, 0, 0, "static")
    end
    return self.groundBody
end

function Registry:tellGravity()
    local x, y = self.physics:getGravity()
    checked(self.kerf.kerf_set_gravity(self.core, x / self.meter, -y / self.meter))
end

-- Tells the core where these bodies of Kerf's are now, or all of them.
function Registry:tellStates(records)
    local states = self.states
    states.count = 0
    for _, record in ipairs(records or self.records) do
        if record.live and self:holds(record) then
            bodies.writeState(states:add(), record.id, record.body, self.meter)
        end
    end
    checked(self.kerf.kerf_update_states(self.core, states.items, states.count))
end

local shapeKinds = {polygon = C.KERF_PIECE, circle = C.KERF_CIRCLE, chain = C.KERF_CHAIN, edge = C.KERF_CHAIN}

-- Gives whether the core could take the guest's shapes.
function Registry:lend(record)
    local meter, shapes, points = self.meter, native.buffer("KerfGuestShape"), native.buffer("KerfVec2")
    for _, fixture in ipairs(record.body:getFixtures()) do
        local outline, shape = bodies.outlineOf(fixture), shapes:add()
        shape.kind, shape.flags = shapeKinds[outline.kind], outline.loop and C.KERF_LOOP or 0
        shape.firstPoint, shape.pointCount, shape.radius = points.count, #outline.points / 2, outline.radius / meter
        bodies.writeSurface(shape.surface, fixture)
        for i = #outline.points - 1, 1, -2 do
            local point = points:add()
            point.x, point.y = outline.points[i] / meter, -outline.points[i + 1] / meter
        end
    end
    local state = bodies.writeState(ffi.new("KerfBodyState"), record.id, record.body, meter)
    return self.kerf.kerf_lend(self.core, record.id, bodies.settingsOf(record.body, meter), state.mass,
        C.KERF_CUTTABLE, shapes.items, shapes.count, points.items, points.count).status == C.KERF_OK
end

-- Tells the core of the bodies that have a fixture near the box around some points, and that `keeps` accepts. Gives the
-- last two arguments of a request.
function Registry:scope(points, reach, keeps)
    -- More than an outline can reach past its fixtures.
    local margin = reach + 0.1 * self.meter
    local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
    for i = 1, #points, 2 do
        left, right = math.min(left, points[i]), math.max(right, points[i])
        top, bottom = math.min(top, points[i + 1]), math.max(bottom, points[i + 1])
    end
    local found = {}
    self.physics:queryBoundingBox(left - margin, top - margin, right + margin, bottom + margin, function(fixture)
        local body = fixture:getBody()
        if not found[body] then found[body], found[#found + 1] = true, body end
        return true
    end)
    local records = geometry.map(geometry.filtered(found, keeps), function(body) return self:recordOf(body) end)
    table.sort(records, function(a, b) return a.id < b.id end)
    self:tellStates(records)
    local ids = native.buffer("KerfId")
    for _, record in ipairs(records) do
        if record.live or self:lend(record) then
            ids:add()
            ids.items[ids.count - 1] = record.id
        end
    end
    return ids.items, ids.count
end

return Registry
