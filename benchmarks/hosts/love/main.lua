-- The LÖVE host of benchmarks/hosts/compare, which describes the arguments, and exports level.lua beside it.
local ffi = require("ffi")
local level = require("level")

local layoutFile, kind, requestsFile, rounds = unpack(arg, 2)
local layout, requests = assert(io.open(layoutFile, "rb")):read("*a"), {}
for line in io.lines(requestsFile) do
    local numbers = {}
    for word in line:gmatch("%S+") do numbers[#numbers + 1] = tonumber(word) end
    requests[#requests + 1] = numbers
end

local function at(result, typeName, offset) return ffi.cast(typeName, ffi.cast("const char*", result) + offset) end

local function ask(kerf, core, struck, numbers)
    if kind == "chip" then return kerf.kerf_break(core, struck, unpack(numbers)) end
    local points, everyBody = ffi.new("double[?]", #numbers, numbers), kerf.KERF_EVERY_BODY
    if kind == "slice" then return kerf.kerf_slice(core, ffi.cast("KerfSegment*", points), nil, nil, everyBody) end
    return kerf.kerf_carve(core, ffi.cast("KerfVec2*", points), #numbers / 2, 0, nil, everyBody)
end

local function round()
    local registry = level.newWorld(love.physics.newWorld()).registry
    local kerf, core, count = registry.kerf, registry.core, 0
    local commandType, vecType = ffi.typeof("const KerfCommand*"), ffi.typeof("const KerfVec2*")
    local fixtureType = ffi.typeof("const KerfNewFixture*")
    local spawned = kerf.kerf_spawn(core, kerf.kerf_load(core, layout, #layout).id, nil, nil)
    local struck = at(spawned, commandType, spawned.items.offset).id
    -- The adapter reads the rest in place, but copies each fixture's points into a table.
    local function read(result)
        assert(result.status == kerf.KERF_OK)
        local commands = at(result, commandType, result.items.offset)
        for i = 0, result.items.count - 1 do
            local command = commands[i]
            if command.type == kerf.KERF_KEEP_BODY then struck = command.id end
            if command.type == kerf.KERF_ADD_FIXTURE then
                local array, ring = at(result, fixtureType, command.data).points, {}
                local points = at(result, vecType, array.offset)
                for j = 1, array.count do ring[2 * j - 1], ring[2 * j] = points[j - 1].x, -points[j - 1].y end
                registry.lastRing = ring
            end
        end
        count = count + result.items.count
    end
    collectgarbage()
    local start = os.clock()
    for _, numbers in ipairs(requests) do
        read(ask(kerf, core, struck, numbers))
        repeat read(kerf.kerf_finish_cuts(core)) until kerf.kerf_has_pending_cuts(core) == 0
    end
    return os.clock() - start, count
end

local least, commandCount = math.huge, 0
for _ = 1, tonumber(rounds) do
    local seconds
    seconds, commandCount = round()
    least = math.min(least, seconds)
end
print(least, commandCount)
os.exit(0)
