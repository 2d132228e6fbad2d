-- The energy of each impact, and the motion that is left: steps 1, 2 and 4 of Kerf's breaking rule.
local bodies = require("kerf.bodies")
local geometry = require("kerf.geometry")

local plus, minus, times, cross = geometry.plus, geometry.minus, geometry.times, geometry.cross

local impacts = {keptShare = 0.5}

-- A meter a second, in pixels.
local function minSpeed() return love.physics.getMeter() end

local function inverse(value) return value > 0 and 1 / value or 0 end

local function approachSpeed(impact, states)
    local a, b = geometry.velocityAt(states[1], impact.arms[1]), geometry.velocityAt(states[2], impact.arms[2])
    return geometry.dot(impact.normal, minus(a, b))
end

local function reducedMass(impact, states)
    local sum = 0
    for side, state in ipairs(states) do
        sum = sum + inverse(state.mass) + inverse(state.inertia) * cross(impact.arms[side], impact.normal) ^ 2
    end
    return inverse(sum)
end

-- In joules.
local function energyOf(impact, speed)
    return reducedMass(impact, impact.states) * (speed / love.physics.getMeter()) ^ 2 / 2
end

-- By equal and opposite impulses along the normal.
local function changeApproachSpeed(impact, states, change)
    local size = reducedMass(impact, states) * change
    for side, state in ipairs(states) do
        local impulse = times(impact.normal, side == 1 and size or -size)
        state.linearVelocity = plus(state.linearVelocity, times(impulse, inverse(state.mass)))
        state.angularVelocity = state.angularVelocity + cross(impact.arms[side], impulse) * inverse(state.inertia)
    end
end

local function meetingOf(meetings, a, b)
    for _, meeting in ipairs(meetings) do
        local first, second = meeting.bodies[1], meeting.bodies[2]
        if (first == a and second == b) or (first == b and second == a) then return meeting end
    end
    meetings[#meetings + 1] = {
        bodies = {a, b}, states = {bodies.stateOf(a), bodies.stateOf(b)},
        points = geometry.zero, normals = geometry.zero, weight = 0,
    }
    return meetings[#meetings]
end

-- Adds a contact's points to the meeting of its two bodies.
function impacts.note(meetings, a, b, contact)
    local nx, ny = contact:getNormal()
    local positions = {contact:getPositions()}
    for i = 1, #positions, 2 do
        local x, y = positions[i], positions[i + 1]
        local ax, ay = a:getLinearVelocityFromWorldPoint(x, y)
        local bx, by = b:getLinearVelocityFromWorldPoint(x, y)
        local speed = nx * (ax - bx) + ny * (ay - by)
        if speed >= minSpeed() then
            local meeting = meetingOf(meetings, a, b)
            meeting.points = plus(meeting.points, times({x = x, y = y}, speed))
            meeting.normals = plus(meeting.normals, times({x = nx, y = ny}, meeting.bodies[1] == a and speed or -speed))
            meeting.weight = meeting.weight + speed
        end
    end
end

-- The impacts from the strongest down, each with the `energy` that the stronger ones have left it.
function impacts.of(meetings)
    for order, impact in ipairs(meetings) do
        impact.point = times(impact.points, 1 / impact.weight)
        impact.normal = times(impact.normals, inverse(geometry.length(impact.normals)))
        impact.arms = geometry.map(impact.states, function(state)
            return minus(impact.point, geometry.toWorld(state, state.center))
        end)
        impact.energy, impact.order = energyOf(impact, approachSpeed(impact, impact.states)), order
    end
    table.sort(meetings, function(a, b) return a.energy > b.energy or (a.energy == b.energy and a.order < b.order) end)

    local unspent, result = {}, {}
    for _, impact in ipairs(meetings) do
        local copies = geometry.map(impact.bodies, function(body, side)
            unspent[body] = unspent[body] or geometry.copy(impact.states[side])
            return unspent[body]
        end)
        local speed = math.min(approachSpeed(impact, copies), approachSpeed(impact, impact.states))
        if speed >= minSpeed() then
            changeApproachSpeed(impact, copies, -speed)
            impact.energy = energyOf(impact, speed)
            result[#result + 1] = impact
        end
    end
    return result
end

-- Box2D has stopped or bounced the pair as if nothing broke. This leaves them the energy that was not spent: to carry
-- on with if something gave way, and otherwise as the most that they may bounce with.
function impacts.carryOn(impact, energy, gaveWay)
    local states = geometry.map(impact.bodies, bodies.stateOf)
    local speed = math.sqrt(2 * math.max(energy, 0) * inverse(reducedMass(impact, states))) * love.physics.getMeter()
    local present = approachSpeed(impact, states)
    if not gaveWay and present >= -speed then return end
    changeApproachSpeed(impact, states, (gaveWay and speed or -speed) - present)
    for side, state in ipairs(states) do bodies.setMotion(impact.bodies[side], state) end
end

return impacts
