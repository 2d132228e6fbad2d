-- Draws dressed.kerf as it starts, and then from a saved game after a crater and a break.
local level = require("level")

local function savePicture(world, name)
    local canvas = love.graphics.newCanvas(800, 600)
    love.graphics.origin()
    love.graphics.setCanvas(canvas)
    love.graphics.clear(0, 0, 0)
    love.graphics.translate(400, 550)
    world:draw()
    world:drawMarkers(level.markers)
    love.graphics.setCanvas()
    local file = assert(io.open(name, "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
end

function love.run()
    love.physics.setMeter(level.pixelsPerMeter)
    local world = level.newWorld(love.physics.newWorld())
    world:load(level)
    savePicture(world, "before.png")
    world:carve({center = {x = 100, y = -150}, radius = 50})
    world:breakBody(world:bodyNamed("block"), {x = 200, y = -300})
    local later = level.newWorld(love.physics.newWorld())
    later:restore(world:save())
    savePicture(later, "after.png")
    os.exit(0)
end
