-- Serves as the example's conf.lua: presses a key, plays two seconds, saves the last frame and then uses the mouse.
local configure = love.conf

function love.conf(settings)
    configure(settings)
    for _, name in ipairs({"window", "graphics", "image", "font"}) do settings.modules[name] = true end
end

function love.run()
    love.load()
    love.keypressed()
    local canvas = love.graphics.newCanvas(800, 600)
    for frame = 1, 120 do
        love.update(1 / 60)
        if frame % 30 == 0 then
            love.graphics.origin()
            love.graphics.setCanvas(canvas)
            love.graphics.clear(0.1, 0.1, 0.1)
            love.draw()
            love.graphics.setCanvas()
        end
    end
    local file = assert(io.open("frame.png", "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
    if love.mousemoved then
        rawset(love, "mouse", {isDown = function(button) return button == 1 end})
        for x = 0, 800, 20 do love.mousemoved(x, 530) end
        love.mousereleased()
        love.mousepressed(400, 530, 2)
        love.update(1 / 60)
        love.draw()
    end
    os.exit(0)
end
