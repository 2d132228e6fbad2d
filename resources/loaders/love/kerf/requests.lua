-- What a game asks of the destruction. Each takes its arguments now, and gives a function that asks the core later.
local ffi = require("ffi")
local geometry = require("kerf.geometry")
local native = require("kerf.native")

local requests = {}

local function inMeters(registry, point) return {point.x / registry.meter, -point.y / registry.meter} end
local function everyBody() return true end

local function sliceSettings(registry, options)
    return ffi.new("KerfSliceSettings", {
        push = (options.push or 0) / registry.meter, flags = options.cutsRopes and ffi.C.KERF_CUTS_ROPES or 0,
    })
end

-- Spends the energy, or all that it takes, on the body's bonds, outward from a point of the world.
function requests.breakBody(registry, live, point, energy)
    local x, y = unpack(inMeters(registry, point))
    return function()
        local record = registry.byId[live.id]
        if not record or record.live ~= live then return nil end
        registry:tellStates({record})
        return registry.kerf.kerf_break(registry.core, live.id, x, y, energy or math.huge)
    end
end

function requests.slice(registry, from, to, options)
    options = geometry.copy(options or {})
    local ends = {from.x, from.y, to.x, to.y}
    local line = ffi.new("KerfSegment", {inMeters(registry, from), inMeters(registry, to)})
    return function()
        if options.cutsRopes then registry:tellStates() end
        return registry.kerf.kerf_slice(registry.core, line, sliceSettings(registry, options),
            registry:scope(ends, 0, options.filter or everyBody))
    end
end

function requests.moveBlade(registry, point, options)
    options = geometry.copy(options or {})
    local to, blade = geometry.copy(point), options.blade or 0
    return function()
        registry:tellStates()
        local place = registry.kerf.kerf_place_of_blade(registry.core, blade)
        local from = native.map(place, "KerfVec2", place.items, function(vec) return registry:point(vec) end)[1] or to
        local x, y = unpack(inMeters(registry, to))
        return registry.kerf.kerf_move_blade(registry.core, blade, x, y, sliceSettings(registry, options),
            registry:scope({from.x, from.y, to.x, to.y}, 0, options.filter or everyBody))
    end
end

function requests.liftBlade(registry, blade)
    return function() return registry.kerf.kerf_lift_blade(registry.core, blade or 0) end
end

-- The polygon that Kerf takes for a circle everywhere: of the same area, with edges that sag by 5 mm at most.
local function circleOutline(center, radius, meter)
    local corners = 4 * math.max(2, math.min(256, math.ceil(math.pi * math.sqrt(radius / meter / 0.01) / 4)))
    local step, outline = 2 * math.pi / corners, {}
    local reach = radius * math.sqrt(step / math.sin(step))
    for i = 1, corners do
        outline[2 * i - 1] = center.x + reach * math.cos(step * (i - 1))
        outline[2 * i] = center.y - reach * math.sin(step * (i - 1))
    end
    return outline
end

-- `area` is a ring, or has a `center` and a `radius`.
function requests.carve(registry, area, options)
    options = geometry.copy(options or {})
    if area.radius and area.radius <= 0 then return function() end end
    local outline = area.radius and circleOutline(area.center, area.radius, registry.meter) or geometry.copy(area)
    local points = native.buffer("KerfVec2")
    for i = 1, #outline, 2 do
        local point = points:add()
        point.x, point.y = outline[i] / registry.meter, -outline[i + 1] / registry.meter
    end
    return function()
        -- The game's own are not carved, but a static one may hold up what is.
        return registry.kerf.kerf_carve(registry.core, points.items, points.count, options.rubble or 0,
            registry:scope(outline, 0, function(body)
                local record = registry.byBody[body]
                if record and record.live then return (options.filter or everyBody)(body) end
                return body:getType() == "static"
            end))
    end
end

function requests.explode(registry, blast)
    local meter, center = registry.meter, {blast.center.x, blast.center.y}
    local explosion = ffi.new("KerfExplosion", {
        center = inMeters(registry, blast.center), radius = (blast.radius or 3 * meter) / meter,
        energy = blast.energy or 1000, speed = (blast.speed or 10 * meter) / meter, impulse = blast.impulse or 0,
        craterRadius = (blast.craterRadius or 0) / meter, rubble = blast.rubble or 0,
    })
    return function()
        local reach = math.max(explosion.radius, explosion.craterRadius) * meter
        return registry.kerf.kerf_explode(registry.core, explosion, registry:scope(center, reach, everyBody))
    end
end

return requests
