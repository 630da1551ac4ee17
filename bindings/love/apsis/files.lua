-- The game's own way to its files. A reader is a table with `read(path)`, which gives a whole file or nil, and may have
-- `stamp(path)`, which gives any number that changes when the file does.

local here = (...):match("(.*%.)")
local ffi = require("ffi")
local C = require(here .. "library")
local calls = require(here .. "calls")

local files = {}

--- In place of a reader, it has the library read the disk by itself.
files.disk = {}

local fresh_stamp = -1

local love_files = {
    read = function(path)
        return love.filesystem.getInfo(path, "file") and love.filesystem.read(path)
    end,
    stamp = function(path)
        local info = love.filesystem.getInfo(path, "file")
        if not info then return -1 end
        local time = info.modtime or 0
        if math.abs(os.time() - time) > 1 then return time + (info.size or 0) end
        -- Times are in whole seconds, so a fresh file may change unseen. Each look at it gets a new stamp.
        fresh_stamp = fresh_stamp - 1
        return fresh_stamp
    end,
}

-- The FFI has few callbacks to give, so these two serve all readers. A context is a key of this table.
local sources = setmetatable({}, { __mode = "v" })
local source_count = 0
local thrown -- No error may cross the library, so one from a reader waits here until the call returns.

local function guarded(callback)
    return function(context, path, file)
        local reader = sources[tonumber(ffi.cast("intptr_t", context))].reader
        local went_well, result = pcall(callback, reader, ffi.string(path), file)
        if went_well then return result end
        thrown = tostring(result)
        return 0
    end
end

local read_callback = ffi.cast("apsis_read_function", guarded(function(reader, path, file)
    local bytes = reader.read(path)
    if not bytes then return 0 end
    C.apsis_file_write(file, calls.bytes(bytes, "the file"), #bytes)
    return 1
end))

local stamp_callback = ffi.cast("apsis_stamp_function", guarded(function(reader, path)
    return calls.number(reader.stamp(path), "the stamp")
end))

--- Such a path is on the disk, as the one is that the editor's Run in game gives.
function files.is_absolute(path)
    return path:find("^/") ~= nil or path:find("^%a:[/\\]") ~= nil
end

--- What the library needs of a reader, in `flat`; or nil for the disk. Keep it for as long as what is loaded with it.
--- With no reader, it is love.filesystem where there is one, unless the path is absolute.
function files.source(reader, path)
    local is_among_games_files = love and love.filesystem and not (path and files.is_absolute(path))
    reader = reader or (is_among_games_files and love_files) or files.disk
    if reader == files.disk then return nil end
    if not calls.table(reader, "reader").read then calls.raise('The argument "reader" has no read function.') end

    source_count = source_count + 1
    local flat = calls.sized("apsis_reader")
    flat.context = ffi.cast("void*", source_count)
    flat.read = read_callback
    flat.stamp = reader.stamp and stamp_callback or nil
    local source = { reader = reader, flat = flat }
    sources[source_count] = source
    return source
end

--- Calls a function of the library that may use a reader. Returns its result, or nil and a message.
function files.try(library_function, ...)
    thrown = nil
    local result = library_function(...)
    if not calls.has_failed(result) then return result end
    return nil, calls.last_error() .. (thrown and " The reader failed: " .. thrown or "")
end
jit.off(files.try) -- Compiled code cannot be called back.

--- The same, but a failure is an error.
function files.check(library_function, ...)
    local result, message = files.try(library_function, ...)
    if not result then calls.raise(message) end
    return result
end

--- Loads an object of a class by one of a pair of the library's functions. Returns it, or nil and a message.
function files.load(class, from_disk, through_reader, path, reader)
    calls.text(path, "path")
    local source = files.source(reader, path)
    local pointer, message
    if source then
        pointer, message = files.try(through_reader, source.flat, path)
    else
        pointer, message = files.try(from_disk, path)
    end
    if not pointer then return nil, message end
    return class.own(pointer, { source = source })
end

return files
