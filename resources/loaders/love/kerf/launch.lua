-- Placing a level or a body in the world.
local geometry = require("kerf.geometry")

local copy, map, toWorld = geometry.copy, geometry.map, geometry.toWorld

local launch = {}

function launch.completed(given)
    local zero = geometry.zero
    local all = copy({position = zero, angle = 0, linearVelocity = zero, angularVelocity = 0}, given)
    local position, velocity = all.position, all.linearVelocity
    local sum = (position.x or 0 / 0) + (position.y or 0 / 0) + (velocity.x or 0 / 0) + (velocity.y or 0 / 0)
    -- Only a finite number gives zero here.
    if (sum + all.angle + all.angularVelocity) * 0 ~= 0 then
        error("a launch takes finite numbers, and points as {x = , y = }", 3)
    end
    return all
end

-- A copy of the level's objects with its origin at the pose, moving as one body about it.
function launch.applied(level, motion)
    local function placed(object)
        return copy(object, {position = toWorld(motion, object.position), angle = motion.angle + object.angle})
    end
    return {
        bodies = map(level.bodies, function(source)
            local body = placed(source)
            if body.type == "static" then return body end
            local center = body.type == "dynamic" and toWorld(body, body.center) or body.position
            local carried = geometry.velocityAt(motion, geometry.minus(center, motion.position))
            body.linearVelocity = geometry.plus(geometry.rotated(body.linearVelocity, motion.angle), carried)
            body.angularVelocity = body.angularVelocity + motion.angularVelocity
            return body
        end),
        joints = map(level.joints, function(source)
            local joint = copy(source)
            for _, key in ipairs({"target", "groundAnchorA", "groundAnchorB"}) do
                joint[key] = joint[key] and toWorld(motion, joint[key])
            end
            return joint
        end),
        markers = map(level.markers, placed),
        images = map(level.images, function(image) return image.body and image or placed(image) end),
    }
end

return launch
