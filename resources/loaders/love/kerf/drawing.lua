-- Draws bodies with their textures or colors, and images.
local geometry = require("kerf.geometry")

local circleSides = 48

local Painter = {}
Painter.__index = Painter

-- `folder` is what the level's paths are relative to: empty, or ending in a slash.
function Painter.new(folder)
    return setmetatable({folder = folder, files = {}, ranks = {}, rankCount = 0}, Painter)
end

function Painter:imageOf(file, isTiled)
    local key = (isTiled and "tiled " or "plain ") .. file
    if not self.files[key] then
        -- LÖVE's file system knows no "..".
        local path, count = self.folder .. file, 1
        while count > 0 do path, count = path:gsub("[^/]+/%.%./", "", 1) end
        self.files[key] = love.graphics.newImage(path)
        self.files[key]:setWrap(isTiled and "repeat" or "clamp")
    end
    return self.files[key]
end

function Painter:meshOf(body)
    local texture, vertices = body.texture, {}
    local function add(x, y)
        local point = geometry.toLocal(texture, {x = x, y = y})
        vertices[#vertices + 1] = {x, y, 0.5 + point.x / texture.size.x, 0.5 + point.y / texture.size.y}
    end
    for _, piece in ipairs(body.pieces) do
        for _, i in ipairs(piece.mesh.triangles) do add(piece.mesh.vertices[2 * i - 1], piece.mesh.vertices[2 * i]) end
    end
    for _, circle in ipairs(body.circles or {}) do
        for side = 1, circleSides do
            add(circle.center.x, circle.center.y)
            for corner = side, side + 1 do
                local spoke = geometry.rotated({x = circle.radius, y = 0}, 2 * math.pi * corner / circleSides)
                add(circle.center.x + spoke.x, circle.center.y + spoke.y)
            end
        end
    end
    local mesh = love.graphics.newMesh(vertices, "triangles", "static")
    mesh:setTexture(self:imageOf(texture.file, texture.tiled))
    return mesh
end

local function useColor(surface)
    local hex = (surface.color or "#9aa3ad") .. "ff"
    local function channel(at) return tonumber(hex:sub(at, at + 1), 16) / 255 end
    love.graphics.setColor(channel(2), channel(4), channel(6), surface.sensor and 0 or channel(8))
end

function Painter:drawBody(live)
    local body = live.definition
    if body.texture and #body.pieces + #(body.circles or {}) > 0 then
        live.mesh = live.mesh or self:meshOf(body)
        love.graphics.setColor(1, 1, 1)
        love.graphics.draw(live.mesh)
    else
        for _, piece in ipairs(body.intact and body.intact[1] and body.intact or body.pieces) do
            useColor(piece)
            for _, ring in ipairs(piece.fixtures) do love.graphics.polygon("fill", ring) end
        end
        for _, circle in ipairs(body.circles or {}) do
            useColor(circle)
            love.graphics.circle("fill", circle.center.x, circle.center.y, circle.radius)
        end
    end
    for _, chain in ipairs(body.chains or {}) do
        useColor(chain)
        if chain.loop then love.graphics.polygon("line", chain.points) else love.graphics.line(chain.points) end
    end
end

function Painter:drawImage(sprite)
    local image = self:imageOf(sprite.file)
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

function Painter:draw(bodies, images)
    local items = {}
    -- What is left of a body stays where it was in the stack, between the images behind it and those before it.
    local function depthOf(live)
        local id = live.definition.id or ""
        if not self.ranks[id] then
            self.rankCount = self.rankCount + 1
            self.ranks[id] = self.rankCount
        end
        return -1 / (self.ranks[id] + 1)
    end
    local function add(live, image)
        local depth = image and image.drawOrder or depthOf(live)
        items[#items + 1] = {live = live, image = image, depth = depth, order = #items}
    end
    for _, image in ipairs(images) do add(nil, image) end
    for _, live in ipairs(bodies) do
        add(live)
        for _, image in ipairs(live.images) do add(live, image) end
    end
    table.sort(items, function(a, b) return a.depth < b.depth or (a.depth == b.depth and a.order < b.order) end)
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
