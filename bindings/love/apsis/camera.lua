-- A view of the world: a plain table of `centre`, `size`, `zoom` and `angle`, which a game may change as it likes.

local here = (...):match("(.*%.)")
local ffi = require("ffi")
local C = require(here .. "library")
local calls = require(here .. "calls")
local views = require(here .. "views")

local Camera = {}
Camera.__index = Camera

local check, number = calls.check, calls.number

local struct = ffi.new("apsis_camera")
local point = ffi.new("apsis_vec2")
local box = ffi.new("apsis_box")

--- The size is in screen px. It looks at the origin.
function Camera.new(width, height, zoom)
    local size = { x = number(width, "width"), y = number(height, "height") }
    return setmetatable({ centre = { x = 0, y = 0 }, size = size, zoom = number(zoom or 1, "zoom"), angle = 0 }, Camera)
end

--- The library's struct, which lasts until this is next called.
function Camera.flat(camera)
    calls.table(camera, "camera")
    struct.centre = views.flat_vec2(camera.centre, "camera.centre")
    struct.size = views.flat_vec2(camera.size, "camera.size")
    struct.zoom, struct.angle = number(camera.zoom, "camera.zoom"), number(camera.angle, "camera.angle")
    return struct
end

--- Makes the camera what the struct holds, after a call that has set that.
local function take(camera, result)
    check(result)
    camera.centre, camera.size = views.vec2(struct.centre), views.vec2(struct.size)
    camera.zoom, camera.angle = struct.zoom, struct.angle
    return camera
end

function Camera.of_pilot(pointer)
    return take(setmetatable({}, Camera), C.apsis_pilot_camera(pointer, struct))
end

function Camera:to_screen(x, y)
    check(C.apsis_camera_to_screen(Camera.flat(self), number(x, "x"), number(y, "y"), point))
    return point.x, point.y
end

function Camera:to_world(x, y)
    check(C.apsis_camera_to_world(Camera.flat(self), number(x, "x"), number(y, "y"), point))
    return point.x, point.y
end

function Camera:visible()
    check(C.apsis_camera_visible(Camera.flat(self), box))
    return views.box(box)
end

--- The least zoom at which the view fits inside the room.
function Camera:zoom_within(room)
    local out = ffi.new("double[1]")
    check(C.apsis_camera_zoom_within(Camera.flat(self), views.flat_box(room, "room"), out))
    return out[0]
end

function Camera:pan(x, y)
    take(self, C.apsis_camera_pan(Camera.flat(self), number(x, "x"), number(y, "y")))
end

function Camera:zoom_about(x, y, zoom)
    take(self, C.apsis_camera_zoom_about(Camera.flat(self), number(x, "x"), number(y, "y"), number(zoom, "zoom")))
end

function Camera:frame(area, max_zoom)
    take(self, C.apsis_camera_frame(Camera.flat(self), views.flat_box(area, "area"), number(max_zoom, "max_zoom")))
end

--- Eases toward a body, within a room if there is one. With `turning`, it also turns until the body's up is the screen's.
function Camera:follow(position, up, turning, seconds, room)
    take(self, C.apsis_camera_follow(Camera.flat(self), views.flat_vec2(position, "position"), views.flat_vec2(up, "up"),
        not not turning, number(seconds, "seconds"), room and views.flat_box(room, "room")))
end

return Camera
