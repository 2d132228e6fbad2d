-- A live body, as the game sees it. Its shapes and images are asked of the core only once they are read, so that a chip
-- off a large body stays cheap.
local definitions = require("kerf.definitions")

-- Also gives `record.redescribe`, for when the body has cracked.
return function(registry, record, definition)
    local images
    local function describe()
        if images then return images end
        local details
        details, images = definitions.details(registry, record.id)
        for key, value in pairs(details) do
            if rawget(definition, key) == nil then definition[key] = value end
        end
        return images
    end
    function record.redescribe() images, definition.bonds, definition.cracks = nil, nil, nil end
    setmetatable(definition, {__index = function(_, key)
        if definitions.detailKeys[key] then describe() end
        return rawget(definition, key)
    end})
    return setmetatable({id = record.id, body = record.body, definition = definition}, {__index = function(live, key)
        if key == "images" then live.images = describe() end
        return rawget(live, key)
    end})
end
