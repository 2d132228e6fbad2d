-- JSON, in which the core takes a level and keeps properties.
local json = {}

local deepest = 100

local function encode(value, depth)
    if type(value) == "string" then
        return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
    elseif type(value) == "number" and value * 0 == 0 then
        return ("%.17g"):format(value)
    elseif type(value) == "boolean" then
        return tostring(value)
    elseif type(value) ~= "table" then
        return "null"
    end
    if depth > deepest then error("Kerf: a table in the level holds itself, or is nested too deeply", 0) end
    local items = {}
    for i, item in ipairs(value) do items[i] = encode(item, depth + 1) end
    if items[1] or next(value) == nil then return "[" .. table.concat(items, ",") .. "]" end
    for key, item in pairs(value) do items[#items + 1] = encode(tostring(key)) .. ":" .. encode(item, depth + 1) end
    table.sort(items)
    return "{" .. table.concat(items, ",") .. "}"
end

-- An empty table becomes a list, and what JSON has no word for becomes null.
function json.encode(value) return encode(value, 0) end

local escapes = {b = "\b", f = "\f", n = "\n", r = "\r", t = "\t"}

local function decodeString(text, at)
    local parts = {}
    while true do
        local plain, stop, after = text:match('^([^"\\]*)(.)()', at)
        parts[#parts + 1] = plain
        if stop == '"' then return table.concat(parts), after end
        local escape = text:sub(after, after)
        if escape == "u" then
            parts[#parts + 1], at = require("utf8").char(tonumber(text:sub(after + 1, after + 4), 16)), after + 5
        else
            parts[#parts + 1], at = escapes[escape] or escape, after + 1
        end
    end
end

local function decode(text, start)
    local first, at = text:match("^[%s,:]*(.)()", start)
    if first == '"' then return decodeString(text, at) end
    if first ~= "[" and first ~= "{" then
        local word, after = text:match("^([%w.+-]+)()", at - 1)
        return tonumber(word) or ({["true"] = true, ["false"] = false})[word], after
    end
    local result, key = {}, 0
    while not text:find("^%s*[%]}]", at) do
        if first == "{" then key, at = decode(text, at) else key = key + 1 end
        result[key], at = decode(text, at)
    end
    return result, text:match("^%s*.()", at)
end

-- Only for text that is known to be sound, such as the core's.
function json.decode(text) return (decode(text, 1)) end

return json
