-- Plays one simulation in real time, with the editor's controls and camera.

local here = (...):match("(.*%.)")
local ffi = require("ffi")
local C = require(here .. "library")
local Camera = require(here .. "camera")
local Drawing = require(here .. "drawing")
local Simulation = require(here .. "simulation")
local calls = require(here .. "calls")
local views = require(here .. "views")

local Pilot = calls.class("pilot", C.apsis_pilot_free)
local check, number, pointer_of = calls.check, calls.number, Pilot.pointer_of

local event = ffi.new("apsis_event")
local position, angle = ffi.new("apsis_vec2"), ffi.new("double[1]")

local function view_meant(width, height, zoom)
    return number(width, "width"), number(height, "height"), number(zoom or 1, "zoom")
end

--- The pilot's pointer, and its simulation's.
local function pointers_of(pilot)
    return pointer_of(pilot), Simulation.pointer_of(pilot.sim)
end

--- The view's size is in screen px. The camera starts on the player.
function Pilot.new(sim, width, height, zoom)
    return Pilot.own(check(C.apsis_pilot_new(Simulation.pointer_of(sim), view_meant(width, height, zoom))), { sim = sim })
end

--- `camera_turns` keeps the player upright on screen, and not the level.
function Pilot:set_view(width, height, zoom, camera_turns)
    width, height, zoom = view_meant(width, height, zoom)
    check(C.apsis_pilot_view(pointer_of(self), width, height, zoom, not not camera_turns))
end

--- A copy.
function Pilot:camera()
    return Camera.of_pilot(pointer_of(self))
end

function Pilot:set_camera(camera)
    check(C.apsis_pilot_set_camera(pointer_of(self), Camera.flat(camera)))
end

--- Puts the camera on the player at once, as after a restart.
function Pilot:settle()
    check(C.apsis_pilot_settle(pointers_of(self)))
end

--- A tap that falls between two ticks still counts for one.
function Pilot:control(controls)
    local pilot, sim = pointers_of(self)
    check(C.apsis_pilot_control_sized(pilot, sim, views.flat_controls(controls)))
end

--- The mouse, in the view's px. It aims once it has moved.
function Pilot:point(x, y, firing)
    check(C.apsis_pilot_point(pointer_of(self), number(x, "x"), number(y, "y"), not not firing))
end

--- Give it the frame's time, and then call `step` until that returns false.
function Pilot:give_time(seconds)
    check(C.apsis_pilot_give_time(pointer_of(self), number(seconds, "seconds")))
end

function Pilot:step()
    return check(C.apsis_pilot_step(pointers_of(self))) == 1
end

--- Runs all the ticks of a frame. Returns their events, each with only its `type`, `entity` and `prop`.
function Pilot:advance(seconds)
    local pilot, sim = pointers_of(self)
    local events = {}
    for i = 1, check(C.apsis_pilot_advance(pilot, sim, number(seconds, "seconds"))) do
        check(C.apsis_sim_event(sim, i - 1, event))
        events[i] = views.brief_event(event)
    end
    return events
end

--- The x, y and angle at which it draws an entity or the player, which is between the last two ticks.
function Pilot:drawn_pose(id)
    local pilot, sim = pointers_of(self)
    check(C.apsis_pilot_drawn_pose(pilot, sim, calls.text(id, "id"), position, angle))
    return position.x, position.y, angle[0]
end

--- Puts all that its camera sees into the drawing.
function Pilot:draw(drawing)
    local pilot, sim = pointers_of(self)
    check(C.apsis_pilot_draw_parts(pilot, sim, Drawing.pointer_of(drawing)))
end

--- The same as shapes with no names, back to front.
function Pilot:scene()
    local pilot, sim = pointers_of(self)
    local out = ffi.new("const apsis_shape*[1]")
    return calls.fetched(out, C.apsis_pilot_draw(pilot, sim, out), views.shape)
end

return Pilot
