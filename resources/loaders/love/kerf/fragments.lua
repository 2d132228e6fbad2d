-- The bodies that replace one that has come apart.
local geometry = require("kerf.geometry")

local copy, map, minus = geometry.copy, geometry.map, geometry.minus

-- Box2D would give a fragment without mass a kilogram, which its parent never had.
local tokenDensity = 1e-3

local fragments = {}

-- The pieces, then the circles.
function fragments.solidsOf(body)
    local solids = copy(body.pieces)
    for _, circle in ipairs(body.circles or {}) do solids[#solids + 1] = circle end
    return solids
end

local function weigh(body, leastDensity)
    body.mass, body.center, body.inertia = geometry.combined(map(fragments.solidsOf(body), function(shape)
        return geometry.massOf(shape, math.max(shape.density, leastDensity) / love.physics.getMeter() ^ 2)
    end))
end

local function moveOrigin(body, to)
    local function moved(ring)
        return map(ring, function(value, i) return value - (i % 2 == 1 and to.x or to.y) end)
    end
    body.position, body.center = geometry.toWorld(body, to), minus(body.center, to)
    body.originShift = geometry.plus(body.originShift or geometry.zero, to)
    body.texture = body.texture and copy(body.texture, {position = minus(body.texture.position, to)})
    body.circles = map(body.circles, function(circle) return copy(circle, {center = minus(circle.center, to)}) end)
    body.chains = map(body.chains, function(chain) return copy(chain, {points = moved(chain.points)}) end)
    body.pieces = map(body.pieces, function(piece)
        return copy(piece, {
            outline = moved(piece.outline),
            holes = map(piece.holes, moved),
            fixtures = map(piece.fixtures, moved),
            mesh = piece.mesh and copy(piece.mesh, {vertices = moved(piece.mesh.vertices)}),
        })
    end)
end

local function shareOut(parent, grouping)
    local parts, groupOfShape, newIndex = {}, {}, {}
    for group = 1, grouping.count do
        local isMain = group == grouping.main
        parts[group] = copy(parent, {
            type = isMain and grouping.isAnchored and parent.type or "dynamic",
            chains = isMain and parent.chains or {},
            awake = true, pieces = {}, circles = {}, bonds = {}, intact = {},
        })
    end
    for i, piece in ipairs(parent.pieces) do
        groupOfShape[piece] = grouping.groupOf[i]
        local pieces = parts[grouping.groupOf[i]].pieces
        newIndex[i] = #pieces + 1
        pieces[newIndex[i]] = piece
    end
    for _, bond in ipairs(parent.bonds) do
        table.insert(parts[grouping.groupOf[bond.a]].bonds, copy(bond, {a = newIndex[bond.a], b = newIndex[bond.b]}))
    end
    for _, circle in ipairs(parent.circles or {}) do
        groupOfShape[circle] = groupOfShape[geometry.nearest(parent.pieces, circle.center)]
        table.insert(parts[groupOfShape[circle]].circles, circle)
    end
    return parts, groupOfShape
end

-- `parent` is in its present state. Gives the definitions, which together keep its mass and momentum, and a function
-- from a point of its frame to the index of the nearest one and where that one's origin lies in this frame.
function fragments.of(parent, grouping)
    local parts, groupOfShape = shareOut(parent, grouping)
    for _, part in ipairs(parts) do
        weigh(part, 0)
        if part.mass == 0 then weigh(part, tokenDensity) end
    end
    -- The game may have given the parent a mass of its own.
    local scale = parent.mass > 0 and parent.mass / geometry.combined(parts) or 1
    local offsets = map(parts, function(part)
        part.mass, part.inertia = part.mass * scale, part.inertia * scale
        -- A kinematic body must go on turning about the same point.
        if part.type == "kinematic" then return geometry.zero end
        local center = part.center
        part.linearVelocity = geometry.velocityAt(parent, geometry.rotated(minus(center, parent.center), parent.angle))
        moveOrigin(part, center)
        return center
    end)
    return parts, function(point)
        local group = groupOfShape[geometry.nearest(fragments.solidsOf(parent), point)]
        return group, offsets[group]
    end
end

return fragments
