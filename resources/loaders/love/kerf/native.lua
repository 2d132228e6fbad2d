-- Kerf's native core, through LuaJIT's FFI. The core counts in meters with y up.
local ffi = require("ffi")

local native = {}

-- A game may have several levels, each with its own copy of this loader.
if not pcall(ffi.typeof, "KerfResult") then ffi.cdef(require("kerf.header")) end

-- The system cannot load a library from inside a .love file or a fused program, so it gets a copy in the save folder.
local function unpacked(path, name)
    local content = assert(love.filesystem.read(path))
    -- Under another name, an older copy that a running game still has open is no obstacle.
    local copy = ("kerf-%d-%s"):format(#content, name)
    if love.filesystem.read(copy) ~= content then assert(love.filesystem.write(copy, content)) end
    return love.filesystem.getSaveDirectory() .. "/" .. copy
end

local function open(folder)
    local name = "libkerf" .. (({Windows = ".dll", OSX = ".dylib"})[ffi.os] or ".so")
    local root, causes = love.filesystem.getRealDirectory(folder .. name), {}
    local function attempt(locate)
        local ok, library = pcall(function() return ffi.load(locate()) end)
        if ok then return library end
        causes[#causes + 1] = library
    end
    return root and attempt(function() return root .. "/" .. folder .. name end)
        or attempt(function() return love.filesystem.getSourceBaseDirectory() .. "/" .. name end)
        or root and attempt(function() return unpacked(folder .. name, name) end)
        -- This finds one beside the program on Windows, even in a folder whose name is not ASCII.
        or ffi.os == "Windows" and attempt(function() return name end)
        or error(("Kerf needs %s beside the level's module, but %s.\nSee the LÖVE page of Kerf's manual.\n%s")
            :format(name, root and "it cannot be loaded" or "it is not there", root and causes[1] or ""), 0)
end

-- `folder` holds the level's module. It also sets `native.library`.
function native.newCore(folder)
    native.library = native.library or open(folder)
    local library = native.library
    local core = library.kerf_create(library.KERF_VERSION)
    if core == nil then error("Kerf's library is older than this level's module; export the level again", 0) end
    -- The finalizer holds on to the library, which would otherwise be free to unload first.
    return ffi.gc(core, function(pointer) library.kerf_destroy(pointer) end)
end

local bytes = ffi.typeof("const char*")
local pointerTypes = setmetatable({}, {__index = function(known, name)
    known[name] = ffi.typeof("const " .. name .. "*")
    return known[name]
end})

function native.at(result, typeName, offset)
    return ffi.cast(pointerTypes[typeName], ffi.cast(bytes, result) + offset)
end

function native.text(result, array) return ffi.string(ffi.cast(bytes, result) + array.offset, array.count) end

function native.map(result, typeName, array, change)
    local items, list = native.at(result, typeName, array.offset), {}
    for i = 1, array.count do list[i] = change(items[i - 1]) end
    return list
end

function native.checked(result)
    if result.status ~= 0 then error("Kerf: " .. native.text(result, result.message), 0) end
    return result
end

function native.has(flags, flag) return bit.band(flags, flag) ~= 0 end

local Buffer = {}
Buffer.__index = Buffer

-- A growing C array, with `items` and `count`.
function native.buffer(typeName)
    local arrayType = ffi.typeof(typeName .. "[?]")
    return setmetatable({arrayType = arrayType, items = arrayType(16), room = 16, count = 0}, Buffer)
end

-- The new item may hold what an earlier use left there. It lasts until the next call.
function Buffer:add()
    if self.count == self.room then
        local items = self.arrayType(2 * self.room)
        ffi.copy(items, self.items, ffi.sizeof(self.items))
        self.items, self.room = items, 2 * self.room
    end
    self.count = self.count + 1
    return self.items[self.count - 1]
end

return native
