-- Turns a level's table, as the game may have changed it, into the layout file that the core reads.
local geometry = require("kerf.geometry")
local joints = require("kerf.joints")
local json = require("kerf.json")

local map = geometry.map

local function pair(point) return point and {point.x, point.y} end
local function place(point, meter) return point and {point.x / meter, -point.y / meter} end
local function index(number) return number and number - 1 end
local function listOf(items, change, meter) return map(items, function(item) return change(item, meter) end) end

-- Mirroring turns a ring's winding, so its order is turned too.
local function ring(flat, meter)
    local points = {}
    for i = #flat - 1, 1, -2 do points[#points + 1] = {flat[i] / meter, -flat[i + 1] / meter} end
    return points
end

-- The members that need no change.
local function plain(source)
    local result = {}
    for key, value in pairs(source) do
        if type(value) == "number" or type(value) == "string" or type(value) == "boolean" then result[key] = value end
    end
    result.properties = next(source.properties or {}) and source.properties or nil
    return result
end

local function posed(source, meter)
    local result = plain(source)
    result.position, result.angle = place(source.position, meter), source.angle and -source.angle
    return result
end

local function image(source, meter)
    local result = posed(source, meter)
    result.size, result.body = {source.size.x / meter, source.size.y / meter}, index(source.body)
    result.sourceOrigin, result.sourceSize = pair(source.sourceOrigin), pair(source.sourceSize)
    return result
end

local function shape(source, meter)
    local result = plain(source)
    result.texture = source.texture and image(source.texture, meter)
    if source.outline then
        result.outline = ring(source.outline, meter)
        result.holes, result.fixtures = listOf(source.holes, ring, meter), listOf(source.fixtures, ring, meter)
    elseif source.points then
        result.points = ring(source.points, meter)
    else
        result.center, result.radius = place(source.center, meter), source.radius / meter
    end
    return result
end

-- It is in the core's units already.
local function edging(source)
    local function art(item) return geometry.copy(item, {size = pair(item.size)}) end
    local function edge(item) return geometry.copy(item, {from = pair(item.from), to = pair(item.to)}) end
    return {arts = map(source.arts, art), fresh = map(source.fresh, art), edges = map(source.edges, edge)}
end

local function body(source, meter)
    local result = posed(source, meter)
    for _, key in ipairs({"linearVelocity", "center", "originShift"}) do result[key] = place(source[key], meter) end
    for _, key in ipairs({"pieces", "intact", "circles", "chains"}) do
        result[key] = listOf(source[key], shape, meter)
    end
    result.angularVelocity, result.inertia = -source.angularVelocity, source.inertia / meter ^ 2
    result.texture = source.texture and image(source.texture, meter)
    result.onImpact, result.edging = source.onImpact, source.edging and edging(source.edging)
    result.bonds = map(source.bonds, function(bond) return geometry.copy(bond, {a = bond.a - 1, b = bond.b - 1}) end)
    return result
end

local function joint(source, all, meter)
    local settings = joints.mirrored(source, 1 / meter, all[source.joint1], all[source.joint2])
    local result = plain(settings)
    for _, key in ipairs(joints.pointKeys) do result[key] = pair(settings[key]) end
    for _, key in ipairs({"bodyA", "bodyB", "joint1", "joint2"}) do result[key] = index(source[key]) end
    return result
end

return function(level, meter)
    return json.encode({
        format = "kerf-layout", version = 1, gravity = place(level.gravity, meter),
        pixelArt = level.pixelArt, layers = level.layers,
        bodies = listOf(level.bodies, body, meter),
        joints = map(level.joints, function(source) return joint(source, level.joints, meter) end),
        markers = map(level.markers, function(marker)
            return {position = place(marker.position, meter), angle = -marker.angle}
        end),
        images = listOf(level.images, image, meter),
    })
end
