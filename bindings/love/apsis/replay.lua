-- The inputs of a replay's file, and the commands of the game that recorded it.

local here = (...):match("(.*%.)")
local C = require(here .. "library")
local Simulation = require(here .. "simulation")
local calls = require(here .. "calls")
local files = require(here .. "files")
local views = require(here .. "views")

local Replay = calls.class("replay", C.apsis_replay_free)
local check, pointer_of = calls.check, Replay.pointer_of

local input = calls.sized("apsis_sized_input")

function Replay.load(path, reader)
    return files.load(Replay, C.apsis_replay_load, C.apsis_replay_load_with, path, reader)
end

function Replay.from_text(text)
    local pointer, message = files.try(C.apsis_replay_from_text, calls.bytes(text, "text"), #text)
    if not pointer then return nil, message end
    return Replay.own(pointer)
end

function Replay:ticks()
    return check(C.apsis_replay_ticks(pointer_of(self)))
end

--- What to step with when the simulation is at this tick. Past the replay's end, nothing is pressed.
function Replay:input(tick)
    check(C.apsis_replay_input_sized(pointer_of(self), calls.whole(tick, "tick"), input))
    return views.input(input)
end

--- Restarts the simulation where the replay starts.
function Replay:begin(sim)
    check(C.apsis_replay_begin(pointer_of(self), Simulation.pointer_of(sim)))
end

--- Gives the simulation the commands of the tick that it is at, and steps it with that tick's input. Returns true, or
--- nil and a message if one of them would be refused, as on an edited level.
function Replay:step(sim)
    local result, message = files.try(C.apsis_replay_step, pointer_of(self), Simulation.pointer_of(sim))
    if not result then return nil, message end
    return true
end

return Replay
