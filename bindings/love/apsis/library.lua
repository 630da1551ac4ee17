-- Finds the shared library, and returns its functions.

local here = (...):match("(.*%.)")
local ffi = require("ffi")

ffi.cdef(require(here .. "declarations"))

local file_name = ({ Windows = "apsis_c.dll", OSX = "libapsis_c.1.dylib" })[ffi.os] or "libapsis_c.so.1"

local function places()
    local chosen = os.getenv("APSIS_LIBRARY")
    if chosen and chosen ~= "" then return { chosen } end

    local paths = {}
    if love and love.filesystem then
        table.insert(paths, love.filesystem.getSource() .. "/" .. file_name)
        table.insert(paths, love.filesystem.getSourceBaseDirectory() .. "/" .. file_name)
    end
    -- Only an installed module has this file, which gives the way from its folder to the library's.
    local folder = debug.getinfo(1, "S").source:match("^@(.*[/\\])")
    local installed = folder and loadfile(folder .. "installed.lua")
    if installed then table.insert(paths, folder .. installed() .. "/" .. file_name) end
    table.insert(paths, file_name) -- Wherever the system keeps libraries.
    return paths
end

local failures = {}
for _, path in ipairs(places()) do
    local is_loaded, result = pcall(ffi.load, path)
    if is_loaded then return result end
    table.insert(failures, result)
end
error(("Apsis cannot load %s. Put it beside the game, or give its path in APSIS_LIBRARY.\n%s")
    :format(file_name, table.concat(failures, "\n")), 0)
