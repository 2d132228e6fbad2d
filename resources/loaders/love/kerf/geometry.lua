-- A point is {x = , y = }. A ring is a flat list x1, y1, x2, y2, as LÖVE takes it.
local geometry = {}

function geometry.copy(source, changes)
    local result = {}
    for key, value in pairs(source) do result[key] = value end
    for key, value in pairs(changes or {}) do result[key] = value end
    return result
end

function geometry.map(list, change)
    local result = {}
    for i, item in ipairs(list or {}) do result[i] = change(item, i) end
    return result
end

function geometry.plus(a, b) return {x = a.x + b.x, y = a.y + b.y} end
function geometry.minus(a, b) return {x = a.x - b.x, y = a.y - b.y} end
function geometry.times(v, factor) return {x = v.x * factor, y = v.y * factor} end
function geometry.dot(a, b) return a.x * b.x + a.y * b.y end
function geometry.cross(a, b) return a.x * b.y - a.y * b.x end
function geometry.length(v) return math.sqrt(v.x * v.x + v.y * v.y) end

local plus, minus, times, dot, cross = geometry.plus, geometry.minus, geometry.times, geometry.dot, geometry.cross

geometry.zero = {x = 0, y = 0}

function geometry.rotated(v, angle)
    local cosine, sine = math.cos(angle), math.sin(angle)
    return {x = cosine * v.x - sine * v.y, y = sine * v.x + cosine * v.y}
end

function geometry.toWorld(pose, point) return plus(pose.position, geometry.rotated(point, pose.angle)) end
function geometry.toLocal(pose, point) return geometry.rotated(minus(point, pose.position), -pose.angle) end

-- The velocity at the end of an arm from the center of mass.
function geometry.velocityAt(motion, arm)
    return plus(motion.linearVelocity, times({x = -arm.y, y = arm.x}, motion.angularVelocity))
end

local function forEachEdge(piece, visit)
    for index = 0, #piece.holes do
        local ring = piece.holes[index] or piece.outline
        for i = 1, #ring, 2 do
            local j = (i + 1) % #ring + 1
            visit({x = ring[i], y = ring[i + 1]}, {x = ring[j], y = ring[j + 1]})
        end
    end
end

-- The distance to a piece or a circle, or zero inside.
function geometry.gapTo(shape, point)
    if shape.radius then return math.max(geometry.length(minus(shape.center, point)) - shape.radius, 0) end
    local gap, isInside = math.huge, false
    forEachEdge(shape, function(from, to)
        local edge, offset = minus(to, from), minus(point, from)
        local share = math.max(0, math.min(1, dot(offset, edge) / math.max(dot(edge, edge), 1e-300)))
        gap = math.min(gap, geometry.length(minus(offset, times(edge, share))))
        if (from.y > point.y) ~= (to.y > point.y) and (cross(edge, offset) > 0) == (edge.y > 0) then
            isInside = not isInside
        end
    end)
    return isInside and 0 or gap
end

-- The first of the shapes that are nearest, and its index.
function geometry.nearest(shapes, point)
    local best, least = 1, math.huge
    for i, shape in ipairs(shapes) do
        local gap = geometry.gapTo(shape, point)
        if gap < least then best, least = i, gap end
    end
    return shapes[best], best
end

-- Of a piece or a circle. The density is for a square pixel, and the inertia about the center.
function geometry.massOf(shape, density)
    if shape.radius then
        local mass = math.pi * shape.radius ^ 2 * density
        return {mass = mass, center = shape.center, inertia = mass * shape.radius ^ 2 / 2}
    end
    local origin = {x = shape.outline[1], y = shape.outline[2]}
    local area, moment, inertia = 0, geometry.zero, 0
    forEachEdge(shape, function(from, to)
        local a, b = minus(from, origin), minus(to, origin)
        local triangle = cross(a, b) / 2
        area = area + triangle
        moment = plus(moment, times(plus(a, b), triangle / 3))
        inertia = inertia + triangle * (dot(a, a) + dot(a, b) + dot(b, b)) / 6
    end)
    local center = times(moment, 1 / area)
    inertia = inertia - area * dot(center, center)
    return {mass = area * density, center = plus(origin, center), inertia = inertia * density}
end

-- The mass, center and inertia of the parts as one rigid body.
function geometry.combined(parts)
    local mass, center, inertia = 0, geometry.zero, 0
    for _, part in ipairs(parts) do mass = mass + part.mass end
    if mass == 0 then return mass, center, inertia end
    for _, part in ipairs(parts) do center = plus(center, times(part.center, part.mass / mass)) end
    for _, part in ipairs(parts) do
        inertia = inertia + part.inertia + part.mass * geometry.length(minus(part.center, center)) ^ 2
    end
    return mass, center, inertia
end

return geometry
