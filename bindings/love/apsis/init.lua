-- Apsis for LÖVE and LuaJIT, over the shared library apsis_c. Copy this folder into a game. docs/runtime/love.md is its
-- manual, and the comments of the C++ headers say in full what each value means.
--
-- What depends on a file or on saved bytes returns nil and a message if it fails. Any other failure is an error. Either
-- way, nothing changes. All that it hands out is plain Lua data, which stays as it is.

local here = (...):gsub("%.init$", "") .. "."
local ffi = require("ffi")
local C = require(here .. "library")
local Campaign = require(here .. "campaign")
local Replay = require(here .. "replay")
local Simulation = require(here .. "simulation")
local files = require(here .. "files")

return {
    version = ffi.string(C.apsis_version()),
    ticks_per_second = 60,
    PLAYER = "", -- The id by which commands and questions name the player.
    null = require(here .. "json").null,
    disk = files.disk,
    tuning_keys = Simulation.tuning_keys,

    load = Simulation.load,
    from_text = Simulation.from_text,
    note_in = Simulation.note_in,
    open_campaign = Campaign.open,
    campaign_from_text = Campaign.from_text,
    load_replay = Replay.load,
    replay_from_text = Replay.from_text,

    new_camera = require(here .. "camera").new,
    new_pilot = require(here .. "pilot").new,
    new_drawing = require(here .. "drawing").new,
    new_renderer = require(here .. "renderer").new,
}
