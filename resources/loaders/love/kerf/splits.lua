-- Passes on to a body's children what the game has put on it, and tells the game of the split.
local bodies = require("kerf.bodies")
local definitions = require("kerf.definitions")
local ffi = require("ffi")
local geometry = require("kerf.geometry")
local joints = require("kerf.joints")
local native = require("kerf.native")

local C = ffi.C

local splits = {causes = {[0] = "impact", "request", "explosion", "slice", "load", "carve"}}

local function moveJoints(registry, body, heirAt)
    local moves, newOf = {}, {}
    local function note(from, to)
        moves[#moves + 1], newOf[from] = {from = from, to = to}, to or false
        if not to then return end
        to:setUserData(from:getUserData())
        if registry.byJoint[from] then registry:bind(registry.byJoint[from], to) end
    end
    for _, joint in ipairs(body:getJoints()) do
        if joint:getType() ~= "gear" then
            local moved = joints.moved(joint, body, heirAt)
            if moved ~= joint then note(joint, moved) end
        end
    end
    for i = 1, #moves do
        for _, gear in ipairs(joints.gearsOver(moves[i].from)) do
            if newOf[gear] == nil then
                local first, second = gear:getJoints()
                note(gear, newOf[first] ~= false and newOf[second] ~= false and love.physics.newGearJoint(
                    newOf[first] or first, newOf[second] or second, gear:getRatio(), gear:getCollideConnected()) or nil)
            end
        end
    end
    return moves
end

local function moveFixture(fixture, heirAt)
    local outline, middle = bodies.outlineOf(fixture), geometry.point(0, 0)
    local points = outline.points
    for i = 1, #points, 2 do
        middle.x, middle.y = middle.x + 2 * points[i] / #points, middle.y + 2 * points[i + 1] / #points
    end
    local heir, offset = heirAt(middle)
    if heir == fixture:getBody() then return end
    if heir then
        for i = 1, #points, 2 do points[i], points[i + 1] = points[i] - offset.x, points[i + 1] - offset.y end
        bodies.addFixture(heir, bodies.newShape(outline), bodies.surfaceOf(fixture))
    end
    bodies.keepingMass(fixture:getBody(), function() fixture:destroy() end)
end

-- `body` is the one that the parent had, and that the child which stays may have now.
local function passOn(registry, parent, body)
    local function heirAt(point)
        local meter = registry.meter
        local result = registry.kerf.kerf_heir(registry.core, parent.id, point.x / meter, -point.y / meter)
        local heir = registry.byId[tonumber(result.id)]
        if heir then return heir.body, registry:point(native.at(result, "KerfVec2", result.items.offset)) end
    end
    -- The fixtures of a guest have themselves been cut into the children's.
    for _, fixture in ipairs(parent.live and body:getFixtures() or {}) do
        if not registry.ownFixtures[fixture] then moveFixture(fixture, heirAt) end
    end
    return moveJoints(registry, body, heirAt)
end

local function eventOf(registry, result, split, parent)
    local striker, meter = registry.byId[tonumber(split.striker)], registry.meter
    local function liveOf(id) return registry.byId[tonumber(id)].live end
    local event = {
        parent = parent.live or {body = parent.body, definition = {name = "", properties = {}}, images = {}},
        children = native.map(result, "KerfId", split.children, liveOf),
        stays = split.stays ~= 0 and liveOf(split.stays) or nil,
        cause = splits.causes[split.cause], striker = striker and striker.body, point = registry:point(split.point),
        normal = geometry.point(split.normal.x, -split.normal.y), speed = split.speed * meter, energy = split.energy,
        brokenBonds = split.brokenBonds, removedArea = split.removedArea * meter ^ 2,
        material = definitions.material(result, split.material),
        freshEdges = native.map(result, "KerfSegment", split.freshEdges, function(edge)
            return {from = registry:point(edge.from), to = registry:point(edge.to)}
        end),
    }
    local hit = geometry.point(parent.body:getLocalPoint(event.point.x, event.point.y))
    return setmetatable(event, {__index = function(_, key)
        if key ~= "surface" then return nil end
        local solids = geometry.copy(event.parent.definition.pieces or {})
        for _, circle in ipairs(event.parent.definition.circles or {}) do solids[#solids + 1] = circle end
        event.surface = geometry.nearest(solids, hit) or event.material
        return event.surface
    end})
end

-- The children exist by now.
function splits.finish(registry, result, split, parent)
    local keeper = registry.byId[tonumber(split.stays)]
    local moves = split.children.count > 0 and passOn(registry, parent, keeper and keeper.body or parent.body) or {}
    if parent.live and split.children.count == 0 then parent.redescribe() end
    local callback = (split.cause == C.KERF_BY_SLICE or split.cause == C.KERF_BY_CARVE) and "onSlice" or "onBreak"
    if registry.options[callback] then
        local event = eventOf(registry, result, split, parent)
        event.joints = moves
        registry:tell(callback, event)
    end
    -- Gears come last in the list, and must go before the joints that they couple.
    for i = #moves, 1, -1 do joints.destroy(moves[i].from) end
    if keeper then registry:remove(parent) end
end

return splits
