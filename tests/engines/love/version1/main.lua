local level = require("yard")

local world
local lag = 0

local function named(objects, name)
    for _, object in ipairs(objects) do
        if object.name == name then return object end
    end
end

function love.load()
    love.physics.setMeter(level.pixelsPerMeter)
    world = level.newWorld(love.physics.newWorld(), {
        onBreak = function(event) print(("crack: %s, %d J"):format(event.parent.definition.name, event.energy)) end,
    })
    world:load(level)
end

function love.keypressed()
    world:spawnBody(named(level.bodies, "crate"), {position = named(level.markers, "chute").position})
end

function love.update(seconds)
    lag = math.min(lag + seconds, 0.1)
    while lag >= 1 / 60 do
        world:step(1 / 60) -- In place of the physics world's update.
        lag = lag - 1 / 60
    end
end

function love.draw()
    love.graphics.translate(400, 550)
    world:draw()
end
