-- Reads what the core describes into tables like those of a level: pixels, y down, and indices from 1.
local bodies = require("kerf.bodies")
local ffi = require("ffi")
local geometry = require("kerf.geometry")
local joints = require("kerf.joints")
local json = require("kerf.json")
local native = require("kerf.native")

local C, at, has, map, point = ffi.C, native.at, native.has, native.map, geometry.point

local definitions = {}

local function text(result, array) return array.count > 0 and native.text(result, array) or nil end
local function finite(number) return number < math.huge and number or nil end
local function place(vec, meter) return point(vec.x * meter, -vec.y * meter) end

local taggedTypes = {[C.KERF_COLOR] = "color", [C.KERF_FILE] = "file", [C.KERF_REFERENCE] = "reference"}

local function valueOf(result, property)
    if property.type == C.KERF_NUMBER then return property.number end
    if property.type == C.KERF_FLAG then return property.flag ~= 0 end
    local words = native.text(result, property.text)
    if property.type == C.KERF_JSON then return json.decode(words) end
    return taggedTypes[property.type] and {type = taggedTypes[property.type], value = words} or words
end

local function propertiesOf(result, array)
    local properties, items = {}, at(result, "KerfProperty", array.offset)
    for i = 0, array.count - 1 do properties[native.text(result, items[i].name)] = valueOf(result, items[i]) end
    return properties
end

local function tagged(result, tags, object)
    object.name, object.properties = native.text(result, tags.name), propertiesOf(result, tags.properties)
    object.id, object.class = text(result, tags.id), text(result, tags.className)
    object.layer, object.instance = text(result, tags.layer), text(result, tags.instance)
    return object
end

local function posed(pose, meter) return {position = place(pose.position, meter), angle = -pose.angle} end

-- Mirroring turns a ring's winding, so its order is turned too.
function definitions.ring(result, array, meter)
    local points, flat = at(result, "KerfVec2", array.offset), {}
    for i = 1, array.count do
        flat[2 * i - 1], flat[2 * i] = points[array.count - i].x * meter, -points[array.count - i].y * meter
    end
    return flat
end

function definitions.material(result, array)
    local material = at(result, "KerfMaterial", array.offset)
    return {
        material = text(result, material.name), color = text(result, material.color), density = material.density,
        friction = material.friction, restitution = material.restitution, toughness = material.toughness,
        tensileStrength = finite(material.tensileStrength), compressiveStrength = finite(material.compressiveStrength),
        debrisLife = finite(material.debrisLife), debrisIgnores = material.debrisIgnores,
    }
end

local function meshOf(result, source, meter)
    local count, uvs = source.vertices.count, definitions.ring(result, source.uvs, 1)
    for i = 2, #uvs, 2 do uvs[i] = -uvs[i] end
    return {
        vertices = definitions.ring(result, source.vertices, meter), uvs = uvs,
        triangles = map(result, "int32_t", source.triangles, function(i) return count - i end),
    }
end

local function shapeOf(result, source, meter)
    local function ring(array) return definitions.ring(result, array, meter) end
    local shape, surface, kind = definitions.material(result, source.material), source.surface, source.ref.kind
    shape.categoryBits, shape.maskBits, shape.groupIndex = surface.category, surface.mask, surface.group
    shape.sensor = has(surface.flags, C.KERF_SENSOR)
    shape.class, shape.properties = text(result, source.className), propertiesOf(result, source.properties)
    if kind == C.KERF_CHAIN then
        shape.points, shape.loop = ring(source.points), has(source.flags, C.KERF_LOOP)
    elseif kind == C.KERF_CIRCLE then
        shape.center, shape.radius = point(unpack(ring(source.points))), source.radius * meter
    else
        shape.outline, shape.anchor = ring(source.points), has(source.flags, C.KERF_ANCHOR)
        shape.holes = map(result, "KerfArray", source.holes, ring)
        shape.fixtures = map(result, "KerfArray", source.fixtures, ring)
        shape.mesh = source.triangles.count > 0 and meshOf(result, source, meter) or nil
    end
    shape.texture = map(result, "KerfImage", source.texture, function(item)
        return definitions.image(result, item, meter)
    end)[1]
    return shape
end

function definitions.marker(result, source, meter)
    local marker = tagged(result, source.tags, posed(source.pose, meter))
    marker.image = text(result, source.file)
    return marker
end

function definitions.image(result, source, meter)
    local image = tagged(result, source.tags, posed(source.pose, meter))
    image.file, image.size = text(result, source.file), point(source.size.x * meter, source.size.y * meter)
    image.opacity, image.drawOrder, image.tiled = source.opacity, source.drawOrder, has(source.flags, C.KERF_TILED)
    image.sourceOrigin = point(source.sourceOrigin.x, source.sourceOrigin.y)
    image.sourceSize = source.sourceSize.x > 0 and point(source.sourceSize.x, source.sourceSize.y) or nil
    return image
end

-- What a body's tags and its KerfNewBody tell.
function definitions.body(registry, id, made)
    local result, meter = native.checked(registry.kerf.kerf_tags(registry.core, id)), registry.meter
    local body = tagged(result, at(result, "KerfTags", result.items.offset), posed(made.settings.pose, meter))
    local settings, flags = made.settings, made.settings.flags
    body.type, body.gravityScale = bodies.types[settings.type], settings.gravityScale
    body.linearVelocity, body.angularVelocity = place(settings.velocity.linear, meter), -settings.velocity.angular
    body.linearDamping, body.angularDamping = settings.linearDamping, settings.angularDamping
    body.bullet, body.fixedRotation = has(flags, C.KERF_BULLET), has(flags, C.KERF_FIXED_ROTATION)
    body.allowSleep = has(flags, C.KERF_ALLOW_SLEEP)
    body.mass, body.center, body.inertia = made.mass.mass, place(made.mass.center, meter), made.mass.inertia * meter ^ 2
    return body
end

-- The keys of a body's definition that only `definitions.details` gives.
definitions.detailKeys = {
    pieces = true, intact = true, circles = true, chains = true, bonds = true, cracks = true, texture = true,
    toughness = true, cuttable = true, originShift = true, cutFrom = true, strips = true,
}

-- Gives those keys, and the images that ride on the body. Both are empty once the core has forgotten it.
function definitions.details(registry, id)
    local result, meter = registry.kerf.kerf_describe(registry.core, id, 0), registry.meter
    if result.status ~= C.KERF_OK then return {}, {} end
    local source = at(result, "KerfDescription", result.items.offset)
    local function image(item) return definitions.image(result, item, meter) end
    local details = {
        texture = map(result, "KerfImage", source.texture, image)[1], toughness = finite(source.toughness),
        cuttable = has(source.flags, C.KERF_CUTTABLE), originShift = place(source.originShift, meter),
        cutFrom = text(result, source.cutFrom),
        strips = map(result, "KerfStrip", source.strips, function(strip)
            local isFresh = has(strip.flags, C.KERF_FRESH)
            return {file = text(result, strip.file), mesh = meshOf(result, strip, meter), fresh = isFresh}
        end),
    }
    for _, key in ipairs({"pieces", "intact", "circles", "chains"}) do
        details[key] = map(result, "KerfShape", source[key], function(shape) return shapeOf(result, shape, meter) end)
    end
    for _, key in ipairs({"bonds", "cracks"}) do
        details[key] = map(result, "KerfBond", source[key], function(bond)
            return {a = bond.a + 1, b = bond.b + 1, length = bond.length, strength = bond.strength,
                unbreakable = has(bond.flags, C.KERF_UNBREAKABLE)}
        end)
    end
    return details, map(result, "KerfImage", source.images, image)
end

local jointNumbers = {
    "referenceAngle", "lowerLimit", "upperLimit", "motorSpeed", "maxForce", "maxTorque", "length", "frequency",
    "dampingRatio", "correctionFactor", "ratio", "breakForce", "breakTorque",
}
local jointFlags = {
    collideConnected = C.KERF_COLLIDE_CONNECTED, enableLimit = C.KERF_ENABLE_LIMIT, enableMotor = C.KERF_ENABLE_MOTOR,
}

-- `first` and `second` are the definitions of the joints that a gear couples.
function definitions.joint(result, source, meter, first, second)
    local settings = tagged(result, source.tags, {type = joints.types[source.settings.type]})
    for _, key in ipairs(jointNumbers) do settings[key] = finite(source.settings[key]) end
    for _, key in ipairs(joints.pointKeys) do settings[key] = point(source.settings[key].x, source.settings[key].y) end
    for key, flag in pairs(jointFlags) do settings[key] = has(source.settings.flags, flag) end
    return joints.mirrored(settings, meter, first, second)
end

-- Changes those members of a KerfJointSettings that `settings` has.
function definitions.writeJoint(out, settings, meter)
    settings = joints.mirrored(settings, 1 / meter)
    for _, key in ipairs(jointNumbers) do out[key] = settings[key] or out[key] end
    for _, key in ipairs(joints.pointKeys) do out[key] = settings[key] or out[key] end
    for key, flag in pairs(jointFlags) do
        if settings[key] ~= nil then out.flags = bit.band(out.flags, bit.bnot(flag)) + (settings[key] and flag or 0) end
    end
    return out
end

return definitions
