-- Runs level.lua for STEPS steps and writes report.json, in meters with y up.
local level = require("level")

local meter = level.pixelsPerMeter

local function json(value)
    if type(value) == "string" then
        return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
    elseif type(value) == "number" then
        return ("%.17g"):format(value)
    elseif type(value) ~= "table" then
        return tostring(value)
    end
    local items = {}
    for i, item in ipairs(value) do items[i] = json(item) end
    if items[1] then return "[" .. table.concat(items, ",") .. "]" end
    for key, item in pairs(value) do items[#items + 1] = json(key) .. ":" .. json(item) end
    return "{" .. table.concat(items, ",") .. "}"
end

local function point(x, y) return {x / meter, -y / meter} end

local function bodiesOf(world)
    local bodies = {}
    for i, live in ipairs(world:bodies()) do
        local body, definition = live.body, live.definition
        local x, y, mass, inertia = body:getMassData()
        bodies[i] = {
            name = definition.name, class = definition.class, properties = definition.properties,
            type = body:getType(), center = point(body:getWorldCenter()), angle = -body:getAngle(), mass = mass,
            inertia = (inertia - mass * (x * x + y * y)) / meter ^ 2, linearVelocity = point(body:getLinearVelocity()),
        }
    end
    return bodies
end

love.physics.setMeter(meter)
local world = level.newWorld(love.physics.newWorld())
local report = {markers = {}, brokenBonds = 0, impactEnergy = 0, spentEnergy = 0}
for i, marker in ipairs(world:load(level).markers) do
    local position = point(marker.position.x, marker.position.y)
    report.markers[i] = {name = marker.name, class = marker.class, properties = marker.properties, position = position}
end
report.start = bodiesOf(world)
for _ = 1, tonumber(os.getenv("STEPS")) do
    for key, amount in pairs(world:step(1 / 60)) do report[key] = report[key] + amount end
end
report["end"] = bodiesOf(world)

local file = assert(io.open("report.json", "wb"))
file:write(json(report))
file:close()
os.exit(0)
