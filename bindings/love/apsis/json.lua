-- Writes the tables that a game gives as fields or a tuning. The same table always gives the same text.

local here = (...):match("(.*%.)")
local calls = require(here .. "calls")

local json = {}

--- JSON's null, which a table cannot hold as nil.
json.null = setmetatable({}, { __tostring = function() return "null" end })

local deepest = 32 -- Far more than any field has, so a table that goes deeper holds itself.

local function write_text(text)
    local escaped = text:gsub('[%z\1-\31"\\]', function(letter) return ("\\u%04x"):format(letter:byte()) end)
    return '"' .. escaped .. '"'
end

local function write_number(number)
    if number ~= number or math.abs(number) == math.huge then calls.raise("A number of the fields is not finite.") end
    local short = ("%.14g"):format(number)
    return tonumber(short) == number and short or ("%.17g"):format(number)
end

local function count_keys(value)
    local count = 0
    for _ in pairs(value) do count = count + 1 end
    return count
end

local write_value

local function write_list(list, depth)
    local items = {}
    for i = 1, #list do items[i] = write_value(list[i], depth + 1) end
    return "[" .. table.concat(items, ",") .. "]"
end

local function write_object(object, depth)
    local members = {}
    for key, value in pairs(object) do
        if type(key) ~= "string" then calls.raise("A table of the fields must be a list, or have only names as keys.") end
        table.insert(members, write_text(key) .. ":" .. write_value(value, depth + 1))
    end
    table.sort(members)
    return "{" .. table.concat(members, ",") .. "}"
end

function write_value(value, depth)
    if value == json.null or type(value) == "boolean" then return tostring(value) end
    if type(value) == "string" then return write_text(value) end
    if type(value) == "number" then return write_number(value) end
    if type(value) ~= "table" then calls.raise(("The fields cannot hold a %s."):format(type(value))) end
    if depth > deepest then calls.raise("A table of the fields holds itself.") end

    local key_count = count_keys(value)
    if key_count == #value then return write_list(value, depth) end
    local is_point = key_count == 2 and type(value.x) == "number" and type(value.y) == "number"
    if is_point then return write_list({ value.x, value.y }, depth) end
    return write_object(value, depth)
end

--- The text of an argument that may be a table, JSON already, or nil for none.
function json.fields(fields)
    if type(fields) == "table" then return write_object(fields, 1) end
    return calls.optional_text(fields, "fields")
end

return json
