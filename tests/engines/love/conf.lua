-- For a run without a window or sound, which ends at an error.
function love.conf(settings)
    for name in pairs(settings.modules) do settings.modules[name] = name == "physics" or name == "event" end
    settings.modules.data = true
end

function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message)), "\n")
    os.exit(1)
end
