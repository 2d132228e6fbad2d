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

function geometry.filtered(list, keeps)
    local result = {}
    for _, item in ipairs(list) do
        if keeps(item) then result[#result + 1] = item end
    end
    return result
end

function geometry.point(x, y) return {x = x, y = y} end
function geometry.minus(a, b) return {x = a.x - b.x, y = a.y - b.y} end
function geometry.times(v, factor) return {x = v.x * factor, y = v.y * factor} end
function geometry.dot(a, b) return a.x * b.x + a.y * b.y end
function geometry.cross(a, b) return a.x * b.y - a.y * b.x end
function geometry.length(v) return math.sqrt(v.x * v.x + v.y * v.y) end

local minus, times, dot, cross = geometry.minus, geometry.times, geometry.dot, geometry.cross

geometry.zero = {x = 0, y = 0}

function geometry.rotated(v, angle)
    local cosine, sine = math.cos(angle), math.sin(angle)
    return {x = cosine * v.x - sine * v.y, y = sine * v.x + cosine * v.y}
end

function geometry.toLocal(pose, point) return geometry.rotated(minus(point, pose.position), -pose.angle) end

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

-- The first of the shapes that are nearest.
function geometry.nearest(shapes, point)
    local best, least = 1, math.huge
    for i, shape in ipairs(shapes) do
        local gap = geometry.gapTo(shape, point)
        if gap < least then best, least = i, gap end
    end
    return shapes[best]
end

return geometry
