-- The Lua program of same_run_test.py.

local apsis = require("apsis")

local half_time, full_time = 120, 240
local friend = "zoë"
local sim = assert(apsis.load(arg[2]))

local timed_commands = {
    [0] = function()
        sim:set_health(apsis.PLAYER, 5, 5)
        sim:take_over_kind("enemy")
        sim:take_over_type("Slime")
        sim:tune(apsis.PLAYER, { run_speed = 200.5 })
        sim:spawn("marker", 60, -17, { id = friend })
        sim:add_walker(friend, { run_speed = 120 }, true)
    end,
    [10] = function()
        sim:spawn("door", 850, -48, { id = "door", size = { 20, 96 } })
        sim:spawn("button", -100, -3, { id = "button" })
        sim:spawn("crate", -50, -200, '{"id":"crate"}')
        sim:spawn("pickup", 0, -300, { id = "coin" })
        sim:spawn_type("Slime", 500, -16)
        sim:spawn_prefab("vault", 750, 0)
    end,
    [20] = function()
        sim:set_on("door", true)
        sim:set_signal("button", false)
        sim:take_over("quick-slime", false)
        sim:push("crate", -50, -100)
        sim:set_velocity(friend, 10, -300)
        sim:collect("coin")
        sim:kill("quick-slime")
    end,
    [150] = function()
        sim:set_on("door", nil)
        sim:respawn("quick-slime")
        sim:remove("spawned-1")
        sim:set_position("crate", 100, -100)
        sim:spawn("pickup", 0, -200)
    end,
    [full_time - 1] = function() sim:win("flag") end,
}

local function play_until(last_tick)
    while sim:tick() < last_tick and not sim:won() do
        local tick = sim:tick()
        if timed_commands[tick] then timed_commands[tick]() end
        local hero = sim:player().position
        sim:steer(friend, { move = sim:walker(friend).position.x < hero.x and 1 or -1 })
        local ahead = sim:cast_ray(hero.x, hero.y, 400, 0, { categories = { "enemy" } })
        sim:step({ move = 0.5 + (ahead and ahead.fraction or 1) / 2, jump = tick % 200 < 5, resync = tick == half_time })
        for _, event in ipairs(sim:events()) do
            if event.type == "touched" and not sim:won() then
                sim:hurt(event.walker, 0.25, event.normal.x * 200, -200, 0.5)
            end
        end
    end
end

local function write(path, bytes)
    local file = assert(io.open(path, "wb"))
    assert(file:write(bytes))
    file:close()
end

if arg[1] == "replay" then
    local replay = assert(apsis.load_replay(arg[3]))
    replay:begin(sim)
    while sim:tick() < replay:ticks() and not sim:won() do assert(replay:step(sim)) end
elseif arg[1] == "script" then
    sim:start_recording()
    play_until(half_time)
    write(arg[4], sim:save())
    play_until(full_time)
    write(arg[3], assert(sim:replay()))
else
    assert(sim:restore(assert(io.open(arg[3], "rb")):read("*a")))
    play_until(full_time)
end
print(sim:hash())
