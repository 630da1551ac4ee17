-- What every call of the library needs: handles, checked arguments, and errors.

local here = (...):match("(.*%.)")
local ffi = require("ffi")
local C = require(here .. "library")

local calls = {}

local own_folder = debug.getinfo(1, "S").source:match("^(.*[/\\])") or "@"

--- Raises an error at the line of the game that called the module.
function calls.raise(message)
    local level = 2
    local caller = debug.getinfo(level, "S")
    while caller and caller.source:sub(1, #own_folder) == own_folder do
        level = level + 1
        caller = debug.getinfo(level, "S")
    end
    error(message, level)
end

function calls.last_error()
    return ffi.string(C.apsis_error())
end

--- Whether a function of the library has returned null or -1. A null pointer equals nil, but counts as true.
function calls.has_failed(result)
    return result == nil or (type(result) == "number" and result < 0)
end

function calls.check(result)
    if calls.has_failed(result) then calls.raise(calls.last_error()) end
    return result
end

function calls.check_text(result)
    return ffi.string(calls.check(result))
end

local function of_type(wanted)
    return function(value, name)
        if type(value) == wanted then return value end
        calls.raise(('The argument "%s" must be a %s, and not %s.'):format(name, wanted, type(value)))
    end
end

--- Each of these returns the argument that it checks.
calls.number = of_type("number")
calls.bytes = of_type("string")
calls.table = of_type("table")

function calls.text(value, name)
    if calls.bytes(value, name):find("\0", 1, true) then
        calls.raise(('The argument "%s" holds a zero byte.'):format(name))
    end
    return value
end

function calls.optional_text(value, name)
    if value == nil then return nil end
    return calls.text(value, name)
end

function calls.whole(value, name)
    if calls.number(value, name) % 1 ~= 0 or math.abs(value) >= 2 ^ 31 then
        calls.raise(('The argument "%s" must be a whole number, and not %s.'):format(name, value))
    end
    return value
end

--- The value that a word stands for in a table of them.
function calls.choice(choices, word, name)
    if choices[word] then return choices[word] end
    local words = {}
    for each in pairs(choices) do table.insert(words, each) end
    table.sort(words)
    calls.raise(('The argument "%s" must be one of %s, and not %s.')
        :format(name, table.concat(words, ", "), tostring(word)))
end

--- A struct that begins with its size.
function calls.sized(name)
    local struct = ffi.new(name)
    struct.size = ffi.sizeof(struct)
    return struct
end

--- Makes a list of `convert(item)` from a C array.
function calls.list(first, count, convert)
    local list = {}
    for i = 1, count do list[i] = convert(first[i - 1]) end
    return list
end

--- Makes a list from a function that sets its last argument to an array, and returns the length. `out` is that argument.
function calls.fetched(out, count, convert)
    return calls.list(out[0], calls.check(count), convert)
end

--- Makes a list from `fill(array, capacity)`, which writes as many items as fit and returns how many there are.
function calls.filled(array_type, fill, convert)
    local usual_most = 16
    local array = ffi.new(array_type, usual_most)
    local count = calls.check(fill(array, usual_most))
    if count > usual_most then
        array = ffi.new(array_type, count)
        calls.check(fill(array, count))
    end
    return calls.list(array, count, convert)
end

-- The collector may free an object as soon as no variable holds it, even while text that it handed out is being read.
-- So the one that was used last is held here.
calls.in_use = {}

--- Makes a class whose objects each own a pointer, which `free` frees on their release or their collection.
function calls.class(name, free)
    local class = {}
    class.__index = class

    function class.own(pointer, object)
        object = object or {}
        object.pointer = ffi.gc(pointer, free)
        return setmetatable(object, class)
    end

    --- Also checks the object.
    function class.pointer_of(object)
        if getmetatable(object) ~= class then
            calls.raise(("A %s is needed here, and not %s. Is there a dot for a colon?"):format(name, type(object)))
        end
        if not object.pointer then calls.raise(("The %s has been released."):format(name)) end
        calls.in_use[class] = object
        return object.pointer
    end

    --- Frees it at once. Doing so twice does nothing.
    function class:release()
        if getmetatable(self) == class and not self.pointer then return end
        free(ffi.gc(class.pointer_of(self), nil))
        self.pointer = nil
    end

    return class
end

return calls
