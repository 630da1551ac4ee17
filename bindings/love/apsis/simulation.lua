-- One run of one level: loading it, stepping it, keeping it and drawing it. Its other methods are in commands.lua,
-- contents.lua and questions.lua.

local here = (...):match("(.*%.)")
local bit = require("bit")
local ffi = require("ffi")
local C = require(here .. "library")
local Camera = require(here .. "camera")
local Drawing = require(here .. "drawing")
local calls = require(here .. "calls")
local files = require(here .. "files")
local views = require(here .. "views")

local Simulation = calls.class("simulation", C.apsis_sim_free)
local check, pointer_of = calls.check, Simulation.pointer_of

require(here .. "commands")(Simulation)
require(here .. "contents")(Simulation)
require(here .. "questions")(Simulation)

--- Reads a level, or the first level of a world or a bundle.
function Simulation.load(path, reader)
    return files.load(Simulation, C.apsis_sim_load, C.apsis_sim_load_with, path, reader)
end

--- Reads a level's text as if it were the file at `path`. With neither a path nor a reader, it stands alone.
function Simulation.from_text(text, path, reader)
    calls.bytes(text, "text")
    calls.optional_text(path, "path")
    local source = (path or reader) and files.source(reader, path)
    local pointer, message = files.try(C.apsis_sim_from_text, text, #text, path, source and source.flat)
    if not pointer then return nil, message end
    return Simulation.own(pointer, { source = source })
end

function Simulation:copy()
    return Simulation.own(check(C.apsis_sim_copy(pointer_of(self))), { source = self.source })
end

local function reloaded(flags, message)
    if not flags then return nil, message end
    return {
        level = bit.band(flags, C.APSIS_RELOADED_LEVEL) ~= 0,
        pictures = bit.band(flags, C.APSIS_RELOADED_PICTURES) ~= 0,
    }
end

function Simulation:reload()
    return reloaded(files.try(C.apsis_sim_reload, pointer_of(self)))
end

function Simulation:reload_from_text(text)
    return reloaded(files.try(C.apsis_sim_reload_from_text, pointer_of(self), calls.bytes(text, "text"), #text))
end

--- For each frame. It gives each failure once.
function Simulation:reload_if_changed()
    return reloaded(files.try(C.apsis_sim_reload_if_changed, pointer_of(self)))
end

-- The run

--- Runs one tick; once the level is won, nothing. What the input leaves out is not pressed.
function Simulation:step(input)
    check(C.apsis_sim_step_sized(pointer_of(self), views.flat_input(input or {})))
end

--- Goes back to tick 0, with the player at the spawn or at x, y.
function Simulation:restart(x, y)
    local from = (x or y) and ffi.new("apsis_vec2", calls.number(x, "x"), calls.number(y, "y"))
    check(C.apsis_sim_restart(pointer_of(self), from))
end

local status = ffi.new("apsis_status")

local function status_of(sim)
    check(C.apsis_sim_status(pointer_of(sim), status))
    return status
end

function Simulation:tick() return status_of(self).tick end
function Simulation:won() return status_of(self).won ~= 0 end
function Simulation:deaths() return status_of(self).deaths end
function Simulation:pickups_left() return status_of(self).pickups_left end
function Simulation:name() return ffi.string(status_of(self).name) end
function Simulation:next_level() return ffi.string(status_of(self).next_level) end
function Simulation:extent() return views.box(status_of(self).extent) end
function Simulation:revision() return check(C.apsis_sim_revision(pointer_of(self))) end
function Simulation:hash() return calls.check_text(C.apsis_sim_hash(pointer_of(self))) end

local event = calls.sized("apsis_event_detail")

--- Of the last tick.
function Simulation:events()
    local sim, events = pointer_of(self), {}
    for i = 1, check(C.apsis_sim_event_detail_count(sim)) do
        check(C.apsis_sim_event_detail(sim, i - 1, event))
        events[i] = views.event(event)
    end
    return events
end

-- Keeping

--- The whole run, as a string of bytes. The note is any string of the game's own, such as the level's id.
function Simulation:save(note)
    note = note or ""
    local out = ffi.new("const void*[1]")
    local size = check(C.apsis_sim_save_with_note(pointer_of(self), calls.bytes(note, "note"), #note, out))
    return ffi.string(out[0], size)
end

--- It needs no level. Returns nil and a message for bytes that are damaged.
function Simulation.note_in(bytes)
    calls.bytes(bytes, "bytes")
    local note = ffi.new("char[?]", #bytes + 1)
    local size, message = files.try(C.apsis_note_in, bytes, #bytes, note, #bytes)
    if not size then return nil, message end
    return ffi.string(note, size)
end

--- Returns true, or nil and a message for bytes that are damaged or were saved on another level.
function Simulation:restore(bytes)
    local result, message = files.try(C.apsis_sim_restore, pointer_of(self), calls.bytes(bytes, "bytes"), #bytes)
    if not result then return nil, message end
    return true
end

function Simulation:start_recording()
    check(C.apsis_sim_start_recording(pointer_of(self)))
end

--- The text of a replay's file; or nil and a message if the run is not recorded, or has been restored or reloaded.
function Simulation:replay()
    local text, message = files.try(C.apsis_sim_replay, pointer_of(self))
    if not text then return nil, message end
    return ffi.string(text)
end

-- Drawing

function Simulation:layers()
    local sim, layers = pointer_of(self), {}
    for i = 1, check(C.apsis_sim_layer_count(sim)) do layers[i] = calls.check_text(C.apsis_sim_layer(sim, i - 1)) end
    return layers
end

function Simulation:sky_color()
    local out = ffi.new("uint32_t[1]")
    check(C.apsis_sim_sky_color(pointer_of(self), out))
    return views.color(out[0])
end

local function blend_meant(blend)
    return calls.number(blend or 1, "blend")
end

--- Puts all that a camera sees into the drawing. `blend` goes from 0 at the last tick but one to 1 at the last.
function Simulation:draw(drawing, camera, blend)
    check(C.apsis_sim_draw_parts(pointer_of(self), Camera.flat(camera), blend_meant(blend), Drawing.pointer_of(drawing)))
end

--- The same for an area, which gives parts but no triangles.
function Simulation:draw_area(drawing, area, blend)
    check(C.apsis_sim_draw_parts_in(pointer_of(self), views.flat_box(area, "area"), blend_meant(blend),
        Drawing.pointer_of(drawing)))
end

--- The shapes of an area with no names, back to front.
function Simulation:scene(area, blend)
    local out = ffi.new("const apsis_shape*[1]")
    local count = C.apsis_sim_draw(pointer_of(self), views.flat_box(area, "area"), blend_meant(blend), out)
    return calls.fetched(out, count, views.shape)
end

--- The sky and the far pictures of the level's art, to go behind a scene.
function Simulation:backdrop(camera)
    local out = ffi.new("const apsis_shape*[1]")
    return calls.fetched(out, C.apsis_sim_draw_backdrop(pointer_of(self), Camera.flat(camera), out), views.shape)
end

return Simulation
