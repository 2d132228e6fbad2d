-- Draws bodies with their textures or colors and their edge art, and images.
local geometry = require("kerf.geometry")

local circleSides = 48

local Painter = {}
Painter.__index = Painter

-- `folder` is what the level's paths are relative to: empty, or ending in a slash.
function Painter.new(folder, level)
    local painter = setmetatable({folder = folder, ranks = {}, rankCount = 0}, Painter)
    painter:follow(level)
    return painter
end

function Painter:follow(level)
    self.files, self.isPixelArt, self.layers = {}, level.pixelArt, {}
    for rank, name in ipairs(level.layers or {}) do self.layers[name] = rank end
end

-- The two wraps are LÖVE's, for across and down.
function Painter:imageOf(file, across, down)
    local key = ("%s %s %s"):format(across, down, file)
    if not self.files[key] then
        -- LÖVE's file system knows no "..".
        local path, count = self.folder .. file, 1
        while count > 0 do path, count = path:gsub("[^/]+/%.%./", "", 1) end
        local image = love.graphics.newImage(path, {mipmaps = across == "repeat" and not self.isPixelArt})
        image:setWrap(across, down)
        if self.isPixelArt then image:setFilter("nearest") end
        self.files[key] = image
    end
    return self.files[key]
end

local function meshWith(vertices, image)
    local mesh = love.graphics.newMesh(vertices, "triangles", "static")
    mesh:setTexture(image)
    return mesh
end

local function addShape(vertices, shape, texture)
    local function add(x, y)
        local point = geometry.toLocal(texture, {x = x, y = y})
        vertices[#vertices + 1] = {x, y, 0.5 + point.x / texture.size.x, 0.5 + point.y / texture.size.y}
    end
    for _, i in ipairs(shape.outline and shape.mesh and shape.mesh.triangles or {}) do
        add(shape.mesh.vertices[2 * i - 1], shape.mesh.vertices[2 * i])
    end
    for side = 1, shape.radius and circleSides or 0 do
        add(shape.center.x, shape.center.y)
        for corner = side, side + 1 do
            local spoke = geometry.rotated({x = shape.radius, y = 0}, 2 * math.pi * corner / circleSides)
            add(shape.center.x + spoke.x, shape.center.y + spoke.y)
        end
    end
end

-- One for each image among the textures of the body's shapes.
function Painter:fillsOf(body)
    local images, verticesOf, meshes = {}, {}, {}
    for _, shapes in ipairs({body.pieces, body.circles or {}}) do
        for _, shape in ipairs(shapes) do
            local texture = body.texture or shape.texture
            local wrap = texture and texture.tiled and "repeat" or "clamp"
            local image = texture and self:imageOf(texture.file, wrap, wrap)
            if image and not verticesOf[image] then images[#images + 1], verticesOf[image] = image, {} end
            if image then addShape(verticesOf[image], shape, texture) end
        end
    end
    for _, image in ipairs(images) do
        if verticesOf[image][1] then meshes[#meshes + 1] = meshWith(verticesOf[image], image) end
    end
    return meshes
end

function Painter:stripsOf(body)
    return geometry.map(body.strips, function(strip)
        local points, uvs = strip.mesh.vertices, strip.mesh.uvs
        local vertices = geometry.map(strip.mesh.triangles, function(i)
            return {points[2 * i - 1], points[2 * i], uvs[2 * i - 1], uvs[2 * i]}
        end)
        return meshWith(vertices, self:imageOf(strip.file, "repeat", "clamp"))
    end)
end

local function drawMeshes(meshes)
    love.graphics.setColor(1, 1, 1)
    for _, mesh in ipairs(meshes) do love.graphics.draw(mesh) end
end

local function useColor(surface)
    local hex = (surface.color or "#9aa3ad") .. "ff"
    local function channel(at) return tonumber(hex:sub(at, at + 1), 16) / 255 end
    love.graphics.setColor(channel(2), channel(4), channel(6), surface.sensor and 0 or channel(8))
end

function Painter:drawBody(live)
    local body = live.definition
    live.meshes = live.meshes or {fills = self:fillsOf(body), strips = self:stripsOf(body)}
    for _, piece in ipairs(body.intact and body.intact[1] and body.intact or body.pieces) do
        if not body.texture and not piece.texture then
            useColor(piece)
            for _, ring in ipairs(piece.fixtures) do love.graphics.polygon("fill", ring) end
        end
    end
    for _, circle in ipairs(body.circles or {}) do
        if not body.texture and not circle.texture then
            useColor(circle)
            love.graphics.circle("fill", circle.center.x, circle.center.y, circle.radius)
        end
    end
    drawMeshes(live.meshes.fills)
    for _, chain in ipairs(body.chains or {}) do
        useColor(chain)
        if chain.loop then love.graphics.polygon("line", chain.points) else love.graphics.line(chain.points) end
    end
    drawMeshes(live.meshes.strips)
end

function Painter:drawMarker(marker)
    local image = self:imageOf(marker.image, "clamp", "clamp")
    love.graphics.push("all")
    love.graphics.setColor(1, 1, 1)
    love.graphics.draw(image, marker.position.x, marker.position.y, marker.angle, 1, 1,
        image:getWidth() / 2, image:getHeight() / 2)
    love.graphics.pop()
end

function Painter:drawImage(sprite)
    local image = self:imageOf(sprite.file, "clamp", "clamp")
    local width, height = image:getDimensions()
    local origin, size = sprite.sourceOrigin or geometry.zero, sprite.sourceSize or {x = width, y = height}
    sprite.quad = sprite.quad or love.graphics.newQuad(origin.x, origin.y, size.x, size.y, width, height)
    love.graphics.setColor(1, 1, 1, sprite.opacity or 1)
    love.graphics.draw(image, sprite.quad, sprite.position.x, sprite.position.y, sprite.angle,
        sprite.size.x / size.x, sprite.size.y / size.y, size.x / 2, size.y / 2)
end

local function shrink(live)
    local x, y = live.body:getLocalCenter()
    love.graphics.translate(x * (1 - live.scale), y * (1 - live.scale))
    love.graphics.scale(live.scale)
end

local function isBehind(a, b)
    if a.depth ~= b.depth then return a.depth < b.depth end
    if a.layer ~= b.layer then return a.layer < b.layer end
    if a.rank ~= b.rank then return a.rank < b.rank end
    return a.order < b.order
end

function Painter:draw(bodies, images)
    local items = {}
    -- What is left of a body stays where it was in the stack, between the images behind it and those before it.
    local function rankOf(live)
        local id = live.definition.id or ""
        if not self.ranks[id] then
            self.rankCount = self.rankCount + 1
            self.ranks[id] = self.rankCount
        end
        return self.ranks[id]
    end
    local function add(live, image)
        local layer = self.layers[(image or live.definition).layer or ""] or 0
        items[#items + 1] = {live = live, image = image, depth = image and image.drawOrder or -0.5, layer = layer,
            rank = image and 0 or rankOf(live), order = #items}
    end
    for _, image in ipairs(images) do add(nil, image) end
    for _, live in ipairs(bodies) do
        add(live)
        for _, image in ipairs(live.images) do add(live, image) end
    end
    table.sort(items, isBehind)
    for _, item in ipairs(items) do
        love.graphics.push("all")
        if item.live then
            love.graphics.translate(item.live.body:getPosition())
            love.graphics.rotate(item.live.body:getAngle())
            if item.live.scale then shrink(item.live) end
        end
        if item.image then self:drawImage(item.image) else self:drawBody(item.live) end
        love.graphics.pop()
    end
end

return Painter
