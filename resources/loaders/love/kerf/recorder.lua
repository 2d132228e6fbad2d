-- Steps LÖVE's world and notes what the core must hear of it. For that time it stands between the world and the game's
-- contact callbacks.
local bodies = require("kerf.bodies")
local joints = require("kerf.joints")
local native = require("kerf.native")

local max, sqrt, cos, sin = math.max, math.sqrt, math.cos, math.sin

-- Iterations a second. With Box2D's usual 8 and 3 in a step, fresh debris lands crushed into itself and never sleeps.
local preciseVelocityRate, precisePositionRate = 1800, 1200
local longestPreciseStep = 1 / 30
-- In m/s. Box2D lets nothing slower bounce.
local restitutionThreshold = 1

local Recorder = {}
Recorder.__index = Recorder

function Recorder.new(registry)
    return setmetatable({
        registry = registry, count = 1, meetings = {}, outlines = setmetatable({}, {__mode = "k"}),
        states = native.buffer("KerfBodyState"), contacts = native.buffer("KerfContact"),
        forces = native.buffer("KerfJointForce"),
    }, Recorder)
end

local function notePlace(record)
    local body = record.body
    local angle = body:getAngle()
    record.x, record.y = body:getPosition()
    record.centerX, record.centerY = body:getWorldCenter()
    record.vx, record.vy = body:getLinearVelocity()
    record.cos, record.sin, record.spin = cos(angle), sin(angle), body:getAngularVelocity()
end

local function unturned(record, x, y) return record.cos * x + record.sin * y, record.cos * y - record.sin * x end
local function toLocal(record, x, y) return unturned(record, x - record.x, y - record.y) end

local function speedAlong(record, x, y, nx, ny)
    return (record.vx - record.spin * (y - record.centerY)) * nx + (record.vy + record.spin * (x - record.centerX)) * ny
end

function Recorder:sight(body)
    local record = self.registry:recordOf(body)
    if record.step ~= self.count then
        record.hasJustWoken, record.step, record.isTouched = record.step ~= self.count - 1, self.count, false
        notePlace(record)
        record.beforeX, record.beforeY, record.beforeSpin = record.vx, record.vy, record.spin
        table.insert(self.sighted, record)
    end
    return record
end

function Recorder:outlineOf(fixture)
    self.outlines[fixture] = self.outlines[fixture] or bodies.outlineOf(fixture)
    return self.outlines[fixture]
end

-- How far a fixture reaches along a direction of its body's frame. For a chain that says nothing of the contact.
function Recorder:reach(fixture, x, y)
    local outline = self:outlineOf(fixture)
    if outline.kind == "chain" then return math.huge end
    local points, most = outline.points, -math.huge
    for i = 1, #points, 2 do most = max(most, points[i] * x + points[i + 1] * y) end
    return most + outline.radius
end

-- Fills `meeting` with the contact's normal and points, as the bodies stand now.
function Recorder:measure(meeting, fixtureA, fixtureB, contact)
    local a, b = meeting.a, meeting.b
    notePlace(a)
    notePlace(b)
    local nx, ny = contact:getNormal()
    local x1, y1, x2, y2 = contact:getPositions()
    local outAX, outAY = unturned(a, nx, ny)
    local outBX, outBY = unturned(b, -nx, -ny)
    local reachA, reachB = self:reach(fixtureA, outAX, outAY), self:reach(fixtureB, outBX, outBY)
    meeting.nx, meeting.ny, meeting.count, meeting.step = nx, ny, x2 and 2 or x1 and 1 or 0, self.count
    for i = 1, meeting.count do
        local x, y, point = i == 1 and x1 or x2, i == 1 and y1 or y2, meeting[i]
        point.ax, point.ay = toLocal(a, x, y)
        point.bx, point.by = toLocal(b, x, y)
        point.speed = speedAlong(a, x, y, nx, ny) - speedAlong(b, x, y, nx, ny)
        -- LÖVE gives no separation. But the point lies halfway between the surfaces, and one of them is the fixture's
        -- farthest along the normal.
        point.separation =
            2 * max(point.ax * outAX + point.ay * outAY - reachA, point.bx * outBX + point.by * outBY - reachB)
    end
end

function Recorder:meetingOf(fixtureA, fixtureB, contact)
    local meeting = self.meetings[contact] or self.earlier[contact] or {{}, {}}
    self.meetings[contact] = meeting
    meeting.a, meeting.b = self:sight(fixtureA:getBody()), self:sight(fixtureB:getBody())
    return meeting
end

function Recorder:isOnSeamOf(record, x, y, nx, ny, separation)
    if not record.hasSeams then return false end
    local registry, outX, outY = self.registry, unturned(record, nx, ny)
    local meter = registry.meter
    return registry.kerf.kerf_is_on_seam(registry.core, record.id, x / meter, -y / meter, outX, -outY,
        separation / meter) ~= 0
end

function Recorder:isOnSeam(meeting)
    -- One that has already borne something was let through before.
    if meeting.hasBorne then return false end
    for i = 1, meeting.count do
        local point, nx, ny = meeting[i], meeting.nx, meeting.ny
        if not self:isOnSeamOf(meeting.a, point.ax, point.ay, nx, ny, point.separation)
            and not self:isOnSeamOf(meeting.b, point.bx, point.by, -nx, -ny, point.separation) then
            return false
        end
    end
    return true
end

-- LÖVE's chains are solid on both sides. As in Box2D 2.4, Kerf's let a fixture pass whose middle is behind the edge.
function Recorder:isBehindChain(chain, other, contact)
    if not self.registry.oneSided[chain] then return false end
    local corners, x, y = self:outlineOf(other).points, 0, 0
    for i = 1, #corners, 2 do x, y = x + 2 * corners[i] / #corners, y + 2 * corners[i + 1] / #corners end
    x, y = chain:getBody():getLocalPoint(other:getBody():getWorldPoint(x, y))
    local points, from = self:outlineOf(chain).points, 2 * contact:getChildren() - 1
    local to, fromX, fromY = (from + 1) % #points + 1, points[from], points[from + 1]
    return (x - fromX) * (points[to + 1] - fromY) < (y - fromY) * (points[to] - fromX)
end

function Recorder:noteContact(fixtureA, fixtureB, contact, normal1, tangent1, normal2, tangent2)
    local meeting, meter = self:meetingOf(fixtureA, fixtureB, contact), self.registry.meter
    meeting.a.isTouched, meeting.b.isTouched = true, true
    meeting.hasBorne = (normal1 or 0) + (normal2 or 0) > 0
    if not meeting.hasBorne then return end
    -- Box2D solves the contacts of a heap that has just woken without looking at them first.
    if meeting.step ~= self.count then self:measure(meeting, fixtureA, fixtureB, contact) end
    local noted = self.contacts:add()
    noted.a, noted.b, noted.normal.x, noted.normal.y = meeting.a.id, meeting.b.id, meeting.nx, -meeting.ny
    noted.pointCount, noted.restitution = meeting.count, 0
    for i = 1, meeting.count do
        local point, out = meeting[i], noted.points[i - 1]
        out.onA.x, out.onA.y = point.ax / meter, -point.ay / meter
        out.onB.x, out.onB.y = point.bx / meter, -point.by / meter
        out.approachSpeed, out.separation = point.speed / meter, point.separation / meter
        out.normalImpulse = (i == 1 and normal1 or normal2 or 0) / meter
        out.tangentImpulse = -(i == 1 and tangent1 or tangent2 or 0) / meter
        if out.approachSpeed > restitutionThreshold then noted.restitution = contact:getRestitution() end
    end
end

local function setAlong(out, x, y, length)
    local factor = length / max(sqrt(x * x + y * y), 1e-9)
    out.x, out.y = x * factor, -y * factor
end

function Recorder:noteJoint(joint, a, b, seconds)
    local meter, out, live = self.registry.meter, self.forces:add(), self.registry.byJoint[joint]
    local ax, ay, bx, by = joint:getAnchors()
    local x, y = joint:getReactionForce(1 / seconds)
    local function noteEnd(body, anchor, worldX, worldY)
        if not body then return 0 end
        local record, localX, localY = self:sight(body), body:getLocalPoint(worldX, worldY)
        record.isTouched, anchor.x, anchor.y = true, localX / meter, -localY / meter
        return record.id
    end
    out.id, out.a, out.b = live and live.id or 0, noteEnd(a, out.anchorA, ax, ay), noteEnd(b, out.anchorB, bx, by)
    out.forceA.x, out.forceA.y, out.forceB.x, out.forceB.y = -x / meter, y / meter, x / meter, -y / meter
    out.torque = -joint:getReactionTorque(1 / seconds) / meter ^ 2
    if joint:getType() == "pulley" then
        -- Box2D gives the rope's tension on side A along the rope of side B.
        local tension, x1, y1, x2, y2 = sqrt(x * x + y * y) / meter, joint:getGroundAnchors()
        setAlong(out.forceA, x1 - ax, y1 - ay, tension)
        setAlong(out.forceB, x2 - bx, y2 - by, tension * joint:getRatio())
    end
end

function Recorder:noteJoints(seconds)
    local function wasSolved(body)
        return body and body:getType() == "dynamic"
            and (body:isAwake() or self.registry:recordOf(body).step == self.count)
    end
    for _, joint in ipairs(self.registry.physics:getJoints()) do
        local a, b = joints.bodiesOf(joint)
        if (not a or a:isActive()) and b:isActive() and (wasSolved(a) or wasSolved(b)) then
            self:noteJoint(joint, a, b, seconds)
        end
    end
end

-- From the box around its first fixtures.
function Recorder:roughWidth(body)
    local mostMeasured, left, top, right, bottom = 8, math.huge, math.huge, -math.huge, -math.huge
    for number, fixture in ipairs(body:getFixtures()) do
        if number > mostMeasured then break end
        if not fixture:isSensor() then
            local x1, y1, x2, y2 = fixture:getShape():computeAABB(0, 0, 0)
            left, top, right, bottom = math.min(left, x1), math.min(top, y1), max(right, x2), max(bottom, y2)
        end
    end
    local width, height = max(right - left, 0), max(bottom - top, 0)
    -- A floor is thin, but as wide as whatever lands on it.
    return sqrt(body:getType() == "static" and width ^ 2 + height ^ 2 or width * height) / self.registry.meter
end

function Recorder:noteBodies()
    local meter = self.registry.meter
    for _, record in ipairs(self.sighted) do
        local body = record.body
        if not body:isDestroyed()
            and (record.isTouched or (body:isAwake() and (record.hasJustWoken or record.isBreakable))) then
            local state = bodies.writeState(self.states:add(), record.id, body, meter)
            state.before.linear.x, state.before.linear.y = record.beforeX / meter, -record.beforeY / meter
            state.before.angular = -record.beforeSpin
            if not record.live then state.width = self:roughWidth(body) end
        end
    end
end

-- Without `notes`, it only keeps the chains one-sided.
function Recorder:watch(update, notes)
    local physics = self.registry.physics
    for _, body in ipairs(notes and physics:getBodies() or {}) do
        if body:isAwake() and body:getType() ~= "static" and body:isActive() then self:sight(body) end
    end
    local beginContact, endContact, preSolve, postSolve = physics:getCallbacks()
    local function beforeSolving(fixtureA, fixtureB, contact)
        -- Box2D names the chain first.
        if self:isBehindChain(fixtureA, fixtureB, contact) then return contact:setEnabled(false) end
        if notes then
            local meeting = self:meetingOf(fixtureA, fixtureB, contact)
            self:measure(meeting, fixtureA, fixtureB, contact)
            if self:isOnSeam(meeting) then contact:setEnabled(false) end
        end
        if preSolve then preSolve(fixtureA, fixtureB, contact) end
    end
    local function afterSolving(...)
        if postSolve then postSolve(...) end
        self:noteContact(...)
    end
    physics:setCallbacks(beginContact, endContact, beforeSolving, notes and afterSolving or postSolve)
    update()
    -- The game may have set others meanwhile.
    if select(3, physics:getCallbacks()) == beforeSolving then
        physics:setCallbacks(beginContact, endContact, preSolve, postSolve)
    end
end

-- Gives the arguments of kerf_step that follow the time. Until something can break, it notes nothing.
function Recorder:step(seconds)
    local registry = self.registry
    local isPrecise = registry.kerf.kerf_needs_precision(registry.core) ~= 0
    local preciseSeconds = isPrecise and math.min(seconds, longestPreciseStep) or 0
    local function update()
        registry.physics:update(seconds,
            max(registry.options.velocityIterations or 8, math.floor(preciseVelocityRate * preciseSeconds + 0.5)),
            max(registry.options.positionIterations or 3, math.floor(precisePositionRate * preciseSeconds + 0.5)))
    end
    self.count, self.sighted, self.earlier, self.meetings = self.count + 1, {}, self.meetings, {}
    local states, contacts, forces = self.states, self.contacts, self.forces
    states.count, contacts.count, forces.count = 0, 0, 0
    if registry.watches or next(registry.oneSided) then self:watch(update, registry.watches) else update() end
    if self.sighted[1] then
        self:noteJoints(seconds)
        self:noteBodies()
    end
    return states.items, states.count, contacts.items, contacts.count, forces.items, forces.count
end

return Recorder
