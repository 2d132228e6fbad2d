-- Serves as the tutorial's conf.lua: plays three seconds with an early and a late click, and saves the last frame.
function love.conf(settings)
    settings.modules.audio = false
end

function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message)), "\n")
    os.exit(1)
end

function love.run()
    local physics = love.physics.newWorld()
    love.physics.newWorld = function() return physics end -- luacheck: ignore 122
    love.load()
    for frame = 1, 180 do
        if frame == 1 then love.mousepressed(600, 180) end
        if frame == 150 then love.mousepressed(200, 220) end
        love.update(1 / 60)
    end
    assert(physics:getBodyCount() > 20, "the first crate has not burst")
    local canvas = love.graphics.newCanvas(800, 600)
    love.graphics.setCanvas(canvas)
    love.draw()
    love.graphics.setCanvas()
    local file = assert(io.open("frame.png", "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
    os.exit(0)
end
