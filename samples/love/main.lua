-- Windfall: a fox gathers ten stars, to open the gate on its way home to the moon.

-- A game of your own holds a copy of the folder `apsis`. This one uses the one that is installed beside it.
local bindings = love.filesystem.getSource() .. "/../bindings/love/"
package.path = ("%s?.lua;%s?/init.lua;%s"):format(bindings, bindings, package.path)

local apsis = require("apsis")
local Rules = require("rules")
local Sparks = require("sparks")
local hud = require("hud")
local sounds = require("sounds")

local view_height = 400 -- In the level's px, whatever the window's size.

local sim, pilot, drawing, renderer, rules, sparks
local held = {} -- The keys that are down.

local function start()
    sim:restart()
    rules, sparks = Rules.new(sim), Sparks.new()
    pilot:settle()
end

--- The pilot hears of each press and release, so a tap counts even if it is shorter than a frame.
local function give_controls()
    local left, right = held.left or held.a, held.right or held.d
    pilot:control({ stick = { x = (right and 1 or 0) - (left and 1 or 0), y = 0 }, jump = held.space or held.up or held.w })
end

--- Export the level over the game's bundle, and it changes as you play.
local function take_edits()
    local reloaded, message = sim:reload_if_changed()
    if not reloaded then return print(message) end
    if reloaded.pictures then renderer:drop_pictures() end
end

--- The editor's Run in game can give it another bundle.
function love.load(arguments)
    sim = assert(apsis.load(arguments[1] or "level"))
    sim:start_recording()
    local width, height = love.graphics.getDimensions()
    pilot = apsis.new_pilot(sim, width, height, height / view_height)
    drawing, renderer = apsis.new_drawing(), apsis.new_renderer()
    start()
end

function love.resize(width, height)
    pilot:set_view(width, height, height / view_height)
end

function love.keypressed(key)
    if key == "escape" then love.event.quit() end
    if key == "r" then start() end
    held[key] = true
    give_controls()
end

function love.keyreleased(key)
    held[key] = nil
    give_controls()
end

function love.update(seconds)
    take_edits()
    pilot:give_time(seconds)
    while pilot:step() do
        local events = sim:events()
        rules:follow(events)
        for _, event in ipairs(events) do
            sounds.play(event.type)
            sparks:follow(event)
        end
    end
    sparks:update(seconds)
end

function love.draw()
    love.graphics.clear(sim:sky_color())
    drawing:hide("role", "player", hud.is_blinking(sim))
    pilot:draw(drawing)
    renderer:draw(drawing)
    sparks:draw(pilot:camera())
    hud.draw(sim, rules)
end

--- Leaves the last run in the save folder, for `apsis simulate` or the editor to play again.
function love.quit()
    local replay = sim:replay()
    if replay then love.filesystem.write("last-run.replay.json", replay) end
end
