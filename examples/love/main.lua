local level = require("yard")

local world
local lag = 0
local origin = {x = 400, y = 550}

local function named(objects, name)
    for _, object in ipairs(objects) do
        if object.name == name then return object end
    end
end

local function inLevel(x, y) return {x = x - origin.x, y = y - origin.y} end

local function stamp()
    local file = love.filesystem.getInfo("yard.lua")
    return file and file.modtime .. " " .. file.size
end

local loaded = stamp()

-- Starts over when the level has been exported again.
local function reloadIfChanged()
    if stamp() == loaded or not stamp() then return end
    loaded, package.loaded.yard = stamp(), nil
    level = require("yard")
    love.load()
end

function love.load()
    love.physics.setMeter(level.pixelsPerMeter)
    world = level.newWorld(love.physics.newWorld(), {
        debris = {maxCount = 300},
        onBreak = function(event) print(("crack: %s, by %s"):format(event.parent.definition.name, event.cause)) end,
        onSlice = function(event) print(("%s: %d parts"):format(event.cause, #event.children)) end,
    })
    world:load(level)
end

function love.keypressed()
    world:spawnBody(named(level.bodies, "crate"), {position = named(level.markers, "chute").position})
end

function love.mousepressed(x, y, button)
    local meter = level.pixelsPerMeter
    if button == 2 then world:explode({center = inLevel(x, y), radius = 3 * meter, craterRadius = meter / 2}) end
end

function love.mousemoved(x, y)
    if love.mouse.isDown(1) then world:moveBlade(inLevel(x, y), {push = 20}) end
end

function love.mousereleased() world:liftBlade() end

function love.update(seconds)
    reloadIfChanged()
    lag = math.min(lag + seconds, 0.1)
    while lag >= 1 / 60 do
        world:step(1 / 60) -- In place of the physics world's update.
        lag = lag - 1 / 60
    end
end

function love.draw()
    love.graphics.translate(origin.x, origin.y)
    world:draw()
    world:drawMarkers(level.markers)
end
