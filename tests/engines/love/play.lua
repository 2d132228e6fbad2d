-- Serves as the example's conf.lua: presses a key, plays two seconds and saves the last frame.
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
    os.exit(0)
end
