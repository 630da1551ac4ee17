-- windfall_test.lua GAME_FOLDER plays the sample game's level by its rules, with no window.

package.path = arg[1] .. "/?.lua;" .. package.path
local apsis = require("apsis")
local Rules = require("rules")

--- Runs right for a minute at most, and jumps where `wants_jump(sim, x)` says. Returns how often each event came.
local function play(wants_jump)
    local sim = assert(apsis.load(arg[1] .. "/level"))
    local rules, counts, jump_ticks = Rules.new(sim), setmetatable({}, { __index = function() return 0 end }), 0
    while not sim:won() and sim:tick() < 60 * apsis.ticks_per_second do
        local fox = sim:player()
        jump_ticks = jump_ticks - 1
        if fox.grounded and jump_ticks < 0 and wants_jump(sim, fox.position.x) then jump_ticks = 24 end
        sim:step({ move = 1, jump = jump_ticks > 0 })
        rules:follow(sim:events())
        for _, event in ipairs(sim:events()) do counts[event.type] = counts[event.type] + 1 end
    end
    return counts
end

local careless = play(function() return false end)
assert(careless.hurt >= Rules.hearts and careless.died > 0, "Beetles take hearts.")
assert(careless.opened == 0 and careless.won == 0, "The gate stays shut.")

local skilful = play(function(sim, x)
    local fox = sim:player()
    local beetle = sim:cast_ray(x, fox.position.y, 115, 0, { categories = { "enemy" } })
    return beetle or (x > 1070 and x < 1100) or (x > 1310 and x < 1400) or (x > 2300 and fox.source == "")
end)
assert(skilful.killed > 0, "A beetle can be stomped.")
assert(skilful.collected >= Rules.stars_needed and skilful.opened == 1, "Stars open the gate.")
assert(skilful.won == 1, "The game can be won.")
