-- A level exported by Kerf, with its loader. Kerf writes this file anew at each export. The loader is MIT-licensed.
-- Units are pixels, kilograms, seconds and radians, with y down. It needs Kerf's library, libkerf, beside it.
-- luacheck: no max line length, ignore gather sources

local sources, modules = {}, {}

local requireFromLove = require

local function require(name)
    modules[name] = modules[name] or (sources[name] or requireFromLove)(name)
    return modules[name]
end

local function gather(parts)
    local list = {}
    for _, part in ipairs(parts) do
        for _, item in ipairs(part()) do list[#list + 1] = item end
    end
    return list
end

-- MODULES
local level = {--[[LEVEL]]}

level.pixelsPerMeter = level.pixelsPerMeter or 32
for _, key in ipairs({"properties", "joints", "markers", "images", "instances"}) do level[key] = level[key] or {} end

local folder = tostring((...)):gsub("%.", "/"):match("^.*/") or ""

function level.newWorld(physics, options)
    if not pcall(requireFromLove, "ffi") then error("Kerf needs a LÖVE that was built with LuaJIT", 2) end
    return require("kerf.world").new(physics, options, folder, level)
end

return level
