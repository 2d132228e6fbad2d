-- Serves as the tutorial's conf.lua: plays three seconds with one late click, and saves the last frame.
function love.conf(settings)
    settings.modules.audio = false
end

function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message)), "\n")
    os.exit(1)
end

function love.run()
    love.load()
    for frame = 1, 180 do
        if frame == 150 then love.mousepressed(240, 180) end
        love.update(1 / 60)
    end
    local canvas = love.graphics.newCanvas(800, 600)
    love.graphics.setCanvas(canvas)
    love.draw()
    love.graphics.setCanvas()
    local file = assert(io.open("frame.png", "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
    os.exit(0)
end
