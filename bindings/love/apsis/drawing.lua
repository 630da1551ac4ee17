-- Holds one frame, as parts or as triangles. Keep it, and draw each frame into it.

local here = (...):match("(.*%.)")
local ffi = require("ffi")
local C = require(here .. "library")
local calls = require(here .. "calls")
local views = require(here .. "views")

local Drawing = calls.class("drawing", C.apsis_drawing_free)
local check, pointer_of = calls.check, Drawing.pointer_of

local frame = calls.sized("apsis_triangles")
local size = ffi.new("apsis_vec2")

local ways_to_name = {
    role = C.APSIS_BY_ROLE, entity = C.APSIS_BY_ENTITY, kind = C.APSIS_BY_KIND, type = C.APSIS_BY_TYPE,
    layer = C.APSIS_BY_LAYER,
}

function Drawing.new()
    return Drawing.own(check(C.apsis_drawing_new()))
end

--- Leaves the parts with this name out of all later triangles; a `hidden` of false puts them back.
function Drawing:hide(by, name, hidden)
    check(C.apsis_drawing_hide(pointer_of(self), calls.choice(ways_to_name, by, "by"), calls.text(name, "name"),
        hidden ~= false))
end

--- Returns the batches back to front, a pointer to the vertices, and how many those are. The pointer is the one thing
--- that is not a copy: it lasts until the drawing is next used, or is released or collected.
function Drawing:triangles()
    check(C.apsis_drawing_triangles(pointer_of(self), frame))
    return calls.list(frame.batches, frame.batch_count, views.batch), frame.vertices, frame.vertex_count
end

--- The frame's shapes, back to front, in groups that say what they show.
function Drawing:parts()
    local out = ffi.new("const apsis_part*[1]")
    return calls.fetched(out, C.apsis_drawing_parts(pointer_of(self), out), views.part)
end

--- In px, from the file's header; zero if that cannot be read.
function Drawing:picture_size(path)
    check(C.apsis_drawing_picture_size(pointer_of(self), calls.text(path, "path"), size))
    return size.x, size.y
end

return Drawing
