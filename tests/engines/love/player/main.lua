-- Plays a layout as `kerf-cli simulate` plays a level: LAYOUT --seconds S [--rate N] [--actions FILE] [--pieces]
local level = require("level")
local json = require("json")

local meter = level.pixelsPerMeter

local function read(path) return assert(io.open(path, "rb")):read("*a") end
local function point(pair) return {x = pair[1] * meter, y = -pair[2] * meter} end
local function pair(x, y) return {x / meter, -y / meter} end
local function scaled(length) return length and length * meter end

local flags = {}
for i = 3, #arg do flags[arg[i]] = arg[i + 1] or true end
local rate = tonumber(flags["--rate"] or 60)
local report = {brokenBonds = 0, spentEnergy = 0, impactEnergy = 0, joints = {}, bodies = {}}

love.physics.setMeter(meter)
local world = level.newWorld(love.physics.newWorld())
world:load(read(arg[2]))

local function step(seconds)
    for key, amount in pairs(world:step(seconds)) do report[key] = report[key] + amount end
end

local function styleOf(action) return {push = scaled(action.push), cutsRopes = action.cutsRopes} end

local perform = {}

function perform.slice(action) world:slice(point(action.line[1]), point(action.line[2]), styleOf(action)) end
function perform.blade(action) world:moveBlade(point(action.point), styleOf(action)) end
function perform.lift() world:liftBlade() end

function perform.explode(action)
    world:explode({
        center = point(action.center), radius = scaled(action.radius), energy = action.energy, rubble = action.rubble,
        speed = scaled(action.speed), impulse = action.impulse, craterRadius = scaled(action.craterRadius),
    })
end

function perform.carve(action)
    local area = action.center and {center = point(action.center), radius = scaled(action.radius)} or {}
    for i, corner in ipairs(action.outline or {}) do area[2 * i - 1], area[2 * i] = point(corner).x, point(corner).y end
    world:carve(area, {rubble = action.rubble})
end

function perform.destroy(action)
    step(0)
    for _, live in ipairs(world:bodies()) do
        if live.definition.name == action.body or live.definition.cutFrom == action.body then world:destroy(live) end
    end
end

function perform.reload()
    step(0)
    local state = world:save()
    world = level.newWorld(love.physics.newWorld())
    world:restore(state)
end

local due = {}
for _, action in ipairs(flags["--actions"] and json.decode(read(flags["--actions"])) or {}) do
    local number = math.ceil(action.at * rate - 1e-6)
    due[number] = due[number] or {}
    table.insert(due[number], action)
end
for number = 0, math.floor(flags["--seconds"] * rate + 0.5) - 1 do
    for _, action in ipairs(due[number] or {}) do perform[action["do"]](action) end
    step(1 / rate)
end
step(0)

local function worldRings(body, rings)
    local result = {}
    for number, ring in ipairs(rings) do
        local x, y, cos, sin = body:getX(), body:getY(), math.cos(body:getAngle()), math.sin(body:getAngle())
        result[number] = {}
        for i = #ring - 1, 1, -2 do
            local localX, localY = ring[i], ring[i + 1]
            table.insert(result[number], pair(x + cos * localX - sin * localY, y + sin * localX + cos * localY))
        end
    end
    return result
end

for i, live in ipairs(world:joints()) do report.joints[i] = live.definition.name end
for i, live in ipairs(world:bodies()) do
    local body, definition = live.body, live.definition
    local isDynamic = body:getType() == "dynamic"
    local center = isDynamic and pair(body:getWorldCenter())
        or pair(body:getWorldPoint(definition.center.x, definition.center.y))
    report.bodies[i] = {
        name = definition.name, type = body:getType(), center = center, angle = -body:getAngle(),
        mass = isDynamic and body:getMass() or definition.mass, linearVelocity = pair(body:getLinearVelocity()),
        angularVelocity = -body:getAngularVelocity(), awake = body:isAwake() and body:getType() ~= "static",
        pieces = {},
    }
    for number, piece in ipairs(flags["--pieces"] and definition.pieces or {}) do
        report.bodies[i].pieces[number] = {
            outline = worldRings(body, {piece.outline})[1], holes = worldRings(body, piece.holes),
            fixtures = worldRings(body, piece.fixtures),
        }
    end
end
report.hash = love.data.encode("string", "hex", love.data.hash("md5", json.encode(report))):sub(1, 16)
print(json.encode(report))
os.exit(0)
