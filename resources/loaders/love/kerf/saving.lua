-- Saved games. The core holds the state, once it has heard of all that the game has changed in LÖVE.
local bodies = require("kerf.bodies")
local carryOut = require("kerf.commands")
local definitions = require("kerf.definitions")
local ffi = require("ffi")
local joints = require("kerf.joints")
local native = require("kerf.native")

local checked = native.checked

local saving = {}

local function tellSurfaces(registry, record)
    local surface, shape = ffi.new("KerfSurface"), ffi.new("KerfShapeRef")
    local ids = {}
    for id in pairs(record.fixtures) do ids[#ids + 1] = id end
    table.sort(ids)
    for _, id in ipairs(ids) do
        local own = record.fixtures[id]
        if not own.fixture:isDestroyed() then
            shape.kind, shape.key = own.kind, own.key
            checked(registry.kerf.kerf_update_surface(registry.core, record.id, shape,
                bodies.writeSurface(surface, own.fixture)))
        end
    end
end

local function tellJoint(registry, live)
    local known = registry.kerf.kerf_describe_joint(registry.core, live.id)
    if known.status ~= ffi.C.KERF_OK or live.definition.type == "gear" then return end
    local settings = ffi.new("KerfJointSettings", native.at(known, "KerfJoint", known.items.offset).settings)
    definitions.writeJoint(settings, joints.read(live.joint), registry.meter)
    checked(registry.kerf.kerf_update_joint(registry.core, live.id, settings))
end

function saving.save(registry)
    registry:tellGravity()
    for _, record in ipairs(registry.records) do
        if record.live then
            local settings = bodies.settingsOf(record.body, registry.meter)
            checked(registry.kerf.kerf_update_body(registry.core, record.id, settings))
            tellSurfaces(registry, record)
        end
    end
    registry:tellStates()
    for _, live in ipairs(registry.joints) do tellJoint(registry, live) end
    local result = checked(registry.kerf.kerf_save(registry.core))
    return native.text(result, result.items)
end

function saving.restore(registry, state)
    checked(registry.kerf.kerf_check_state(registry.core, state, #state))
    -- The saved ids come back, so nothing may be left under the present ones. That goes for the guests too.
    for _, record in ipairs(registry.records) do
        if record.live then registry:remove(record) end
    end
    registry:sweep()
    registry.records, registry.byId, registry.byBody = {}, {}, {}
    return carryOut(registry, registry.kerf.kerf_restore(registry.core, state, #state), {})
end

return saving
