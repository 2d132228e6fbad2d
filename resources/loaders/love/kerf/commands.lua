-- Carries out the core's commands in love.physics. Each handler takes the run, the command's id and the command.
local bodies = require("kerf.bodies")
local definitions = require("kerf.definitions")
local ffi = require("ffi")
local geometry = require("kerf.geometry")
local joints = require("kerf.joints")
local native = require("kerf.native")
local newLive = require("kerf.live")
local splits = require("kerf.splits")

local C, has = ffi.C, native.has

local handlers = {}

local function dataOf(run, command, typeName) return native.at(run.result, typeName, command.data) end
local function ownerOf(run, command) return run.registry.byId[tonumber(command.body)] end

local function adopt(run, record, made, parent)
    local registry = run.registry
    local definition = definitions.body(registry, record.id, made)
    local source = parent and parent.live and parent.live.definition
    if not parent and run.level then
        source = run.level.bodies[#run.bodies + 1]
        definition = geometry.copy(source, definition)
    end
    definition.properties = source and source.properties or definition.properties
    if parent then definition.cutFrom = definition.name:match("^(.*)#%d+$") end
    record.live = newLive(registry, record, definition)
    record.isBreakable, record.hasSeams = has(made.flags, C.KERF_BREAKABLE), has(made.flags, C.KERF_HAS_SEAMS)
    registry.watches = registry.watches or record.isBreakable or record.hasSeams
    table.insert(run.bodies, record.live)
end

handlers[C.KERF_MAKE_BODY] = function(run, id, command)
    local registry, made, parent = run.registry, dataOf(run, command, "KerfNewBody"), ownerOf(run, command)
    local settings, body = made.settings
    if parent then
        local position = registry:point(settings.pose.position)
        body = bodies.createLike(registry.physics, parent.body, bodies.types[settings.type], position.x, position.y,
            -settings.pose.angle)
    else
        body = bodies.create(registry.physics, settings, registry.meter)
    end
    adopt(run, registry:add(id, body), made, parent)
end

-- While the game is told, the parent must have a body apart from that of the child that stays: the game may give each
-- child new user data, and then free the parent's.
handlers[C.KERF_KEEP_BODY] = function(run, id, command)
    local registry, made, parent = run.registry, dataOf(run, command, "KerfNewBody"), ownerOf(run, command)
    local body = parent.body
    local standIn = bodies.createLike(registry.physics, body, body:getType(), body:getX(), body:getY(), body:getAngle())
    standIn:setMassData(body:getMassData())
    standIn:setLinearVelocity(body:getLinearVelocity())
    standIn:setAngularVelocity(body:getAngularVelocity())
    parent.body, registry.byBody[standIn] = standIn, parent
    if parent.live then parent.live.body = standIn end
    body:setType(bodies.types[made.settings.type])
    adopt(run, registry:add(id, body, parent.fixtures), made, parent)
end

handlers[C.KERF_FINISH_BODY] = function(run, id, command)
    local made, body, meter = dataOf(run, command, "KerfNewBody"), run.registry.byId[id].body, run.registry.meter
    -- Moving the center of mass changes the velocity, so the velocity comes last.
    bodies.setMass(body, made.mass, meter)
    bodies.setVelocity(body, made.settings.velocity, meter)
    body:setAwake(command.body ~= 0 or has(made.settings.flags, C.KERF_AWAKE))
end

handlers[C.KERF_REMOVE_BODY] = function(run, id)
    if run.registry.byId[id] then run.registry:remove(run.registry.byId[id]) end
end

local outlineKinds = {[C.KERF_CIRCLE] = "circle", [C.KERF_CHAIN] = "chain"}

handlers[C.KERF_ADD_FIXTURE] = function(run, id, command)
    local made, record, meter = dataOf(run, command, "KerfNewFixture"), ownerOf(run, command), run.registry.meter
    local model, given = run.parent and run.parent.fixtures[tonumber(made.model)], made.surface
    local surface = model and not model.fixture:isDestroyed() and bodies.surfaceOf(model.fixture) or {
        density = given.density, friction = given.friction, restitution = given.restitution,
        sensor = has(given.flags, C.KERF_SENSOR), given.category, given.mask, given.group,
    }
    surface[2] = bit.band(surface[2], bit.bnot(made.ignores))
    local fixture = bodies.addFixture(record.body, bodies.newShape({
        kind = outlineKinds[made.shape.kind] or "polygon", points = definitions.ring(run.result, made.points, meter),
        radius = made.radius * meter, loop = has(made.flags, C.KERF_LOOP),
    }), surface)
    record.fixtures[id] = {fixture = fixture, kind = made.shape.kind, key = made.shape.key}
    -- What was cut from a body of the game's own keeps LÖVE's two sides.
    if made.shape.kind == C.KERF_CHAIN and (not run.parent or model and run.registry.oneSided[model.fixture]) then
        run.registry.oneSided[fixture] = true
    end
    run.registry.ownFixtures[fixture] = true
end

handlers[C.KERF_REMOVE_FIXTURE] = function(run, id, command)
    local fixtures = ownerOf(run, command).fixtures
    if not fixtures[id].fixture:isDestroyed() then fixtures[id].fixture:destroy() end
    fixtures[id] = nil
end

handlers[C.KERF_REASSIGN_FIXTURE] = function(run, id, command)
    local own, shape = ownerOf(run, command).fixtures[id], dataOf(run, command, "KerfShapeRef")
    own.kind, own.key = shape.kind, shape.key
end

handlers[C.KERF_MAKE_JOINT] = function(run, id, command)
    -- One that follows a piece is made at the split, with what the game has changed in it.
    if not run.makesJoints then return end
    local registry, made = run.registry, dataOf(run, command, "KerfJoint")
    local first, second = registry.jointById[tonumber(made.joint1)], registry.jointById[tonumber(made.joint2)]
    local settings =
        definitions.joint(run.result, made, registry.meter, first and first.definition, second and second.definition)
    local source = run.level and run.level.joints[#run.joints + 1]
    if source then settings = geometry.copy(geometry.copy(source, settings), {properties = source.properties}) end
    local live = {id = id, definition = settings, coupled = {first, second}}
    setmetatable(live, {__index = function(self, key)
        if key ~= "bodies" then return nil end
        local a, b = joints.bodiesOf(self.joint)
        return {a and registry:recordOf(a).live, registry:recordOf(b).live}
    end})
    local a, b = registry.byId[tonumber(made.a)], registry.byId[tonumber(made.b)]
    registry:bind(live, first and love.physics.newGearJoint(first.joint, second.joint, settings.ratio,
        settings.collideConnected) or joints.create(settings, a and a.body or registry:ground(), b.body))
    registry.jointById[id] = live
    registry.watches = registry.watches or settings.breakForce or settings.breakTorque
    table.insert(registry.joints, live)
    table.insert(run.joints, live)
end

handlers[C.KERF_REMOVE_JOINT] = function(run, id)
    if run.registry.jointById[id] then joints.destroy(run.registry.jointById[id].joint) end
end

local function presentBody(run, id)
    local record = run.registry.byId[id]
    return record and not record.body:isDestroyed() and record.body
end

handlers[C.KERF_SET_VELOCITY] = function(run, id, command)
    local body = presentBody(run, id)
    if body then bodies.setVelocity(body, dataOf(run, command, "KerfVelocity"), run.registry.meter) end
end

-- LÖVE cannot clear a contact's impulses, so the contacts themselves go.
handlers[C.KERF_FORGET_IMPULSES] = function(run, id)
    local body = presentBody(run, id)
    if not body or not body:isActive() then return end
    body:setActive(false)
    body:setActive(true)
    run.hasLostContacts = true
end

handlers[C.KERF_SLEEP] = function(run, id)
    local body = presentBody(run, id)
    if body and body:isSleepingAllowed() and run.registry.physics:isSleepingAllowed() then body:setAwake(false) end
end

handlers[C.KERF_SET_GRAVITY] = function(run, _, command)
    local gravity = run.registry:point(dataOf(run, command, "KerfVec2"))
    run.registry.physics:setGravity(gravity.x, gravity.y)
end

handlers[C.KERF_SPLIT] = function(run, id, command)
    splits.finish(run.registry, run.result, dataOf(run, command, "KerfSplit"), run.registry.byId[id])
end

handlers[C.KERF_JOINT_BREAK] = function(run, id, command)
    local registry, event, live = run.registry, dataOf(run, command, "KerfJointBreak"), run.registry.jointById[id]
    if not live or live.joint:isDestroyed() then return end
    registry:tell("onJointBreak", {
        joint = live, cause = splits.causes[event.cause], point = registry:point(event.point),
        force = event.force * registry.meter, torque = event.torque * registry.meter ^ 2,
    })
end

handlers[C.KERF_STRAIN] = function(run, id, command)
    local registry, event = run.registry, dataOf(run, command, "KerfStrain")
    if not presentBody(run, id) then return end
    registry:tell("onStrain", {
        body = registry.byId[id].live, point = registry:point(event.point), share = event.share,
        material = definitions.material(run.result, event.material),
    })
end

handlers[C.KERF_SHRINK] = function(run, id, command)
    if presentBody(run, id) then run.registry.byId[id].live.scale = dataOf(run, command, "double")[0] end
end

handlers[C.KERF_MARKER] = function(run, _, command)
    local marker = definitions.marker(run.result, dataOf(run, command, "KerfMarker"), run.registry.meter)
    local source = run.level and run.level.markers[#run.markers + 1]
    if source then marker = geometry.copy(source, {position = marker.position, angle = marker.angle}) end
    table.insert(run.markers, marker)
end

handlers[C.KERF_IMAGE] = function(run, _, command)
    table.insert(run.images, definitions.image(run.result, dataOf(run, command, "KerfImage"), run.registry.meter))
end

handlers[C.KERF_REPORT] = function(run, _, command)
    local report = run.registry.report
    for key, amount in pairs(report) do report[key] = amount + dataOf(run, command, "KerfReport")[key] end
end

-- The game may destroy a body at any time. Then its children never come to be.
local function skipSplit(run, list, first, parentId)
    local registry, last = run.registry, first
    while list[last].type ~= C.KERF_SPLIT do last = last + 1 end
    native.map(run.result, "KerfId", dataOf(run, list[last], "KerfSplit").children, function(id)
        registry.kerf.kerf_forget_body(registry.core, id)
    end)
    if registry.byId[parentId] then registry:remove(registry.byId[parentId]) end
    return last
end

-- Only after a new fixture does Box2D look for contacts before its next step rather than after it.
local function askForContacts(physics)
    local body = love.physics.newBody(physics, 0, 0, "static")
    love.physics.newFixture(body, love.physics.newCircleShape(1), 0)
    body:destroy()
end

local function parentIdOf(command)
    if command.type == C.KERF_SPLIT then return tonumber(command.id) end
    return (command.type == C.KERF_MAKE_BODY or command.type == C.KERF_KEEP_BODY) and tonumber(command.body) or 0
end

-- `making` is given for a spawn, a join or a restore, with the `level` table if there is one. Gives the new `bodies`,
-- `joints`, `markers` and `images`.
return function(registry, result, making)
    local run = {
        registry = registry, result = native.checked(result), makesJoints = making, level = making and making.level,
        bodies = {}, joints = {}, markers = {}, images = {},
    }
    local list, i = native.at(result, "KerfCommand", result.items.offset), 0
    while i < result.items.count do
        local command, parentId = list[i], parentIdOf(list[i])
        run.parent = registry.byId[parentId] or run.parent
        if parentId ~= 0 and (not presentBody(run, parentId) or run.parent.isDoomed) then
            i = skipSplit(run, list, i, parentId)
        elseif handlers[command.type] then
            handlers[command.type](run, tonumber(command.id), command)
        end
        i = i + 1
    end
    if run.hasLostContacts then askForContacts(registry.physics) end
    return {bodies = run.bodies, joints = run.joints, markers = run.markers, images = run.images}
end
