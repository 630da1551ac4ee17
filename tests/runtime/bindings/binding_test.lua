-- binding_test.lua SOURCE_FOLDER runs each function of `tests`.

local apsis = require("apsis")

local PLAYER = apsis.PLAYER
local tests = {}

local function same(seen, wanted)
    if seen ~= wanted then error(("%s, and not %s."):format(tostring(seen), tostring(wanted)), 2) end
end

--- The error must also name this file, as the one whose call was wrong.
local function refused(words, call, ...)
    local went_well, message = pcall(function(...) call(...) end, ...)
    if went_well then error("It was not refused.", 2) end
    if not message:find(words, 1, true) or not message:find("binding_test.lua", 1, true) then error(message, 2) end
end

local function fails(words, result, message)
    if result ~= nil or not message:find(words, 1, true) then error(tostring(message), 2) end
end

local function fixture(name) return arg[1] .. "/tests/fixtures/" .. name end
local function cave() return assert(apsis.load(fixture("types/cave.level.json"))) end
local function evergreen() return assert(apsis.load(arg[1] .. "/samples/levels/evergreen.level.json")) end

local function read_fixture(name)
    local file = io.open(fixture(name), "rb")
    local bytes = file and file:read("*a")
    if file then file:close() end
    return bytes
end

local function level_named(name)
    return ('{"format": "apsis-level", "version": 1, "name": "%s", "properties": {"par": 12, "dark": false},'
        .. '"entities": [{"id": "start", "kind": "spawn"}]}'):format(name)
end

local function first_with(list, key, value)
    for _, item in ipairs(list) do
        if item[key] == value then return item end
    end
end

function tests.reads_entities_and_types()
    local sim = cave()
    same(sim:name(), "Cave")
    assert(sim:extent().max.x >= 900)
    same(sim:entity("slime").position.x, 300)
    same(sim:entities()[1].id, "flag")
    same(sim:entities_of_type("Slime")[2].id, "slime")
    same(sim:entities_of_kind("goal")[1].size.y, 48)
    same(sim:has("ghost"), false)
    same(table.concat(sim:field("rich-chest", "guards"), " "), "slime quick-slime")
    same(sim:field("quick-slime", "route")[2].y, -16)
    same(sim:field("rich-chest", "gold")[1], 10)
    same(sim:field("rich-chest", "secret")[1], false)
    same(sim:properties("rich-chest").owner, "king")
    same(sim:kind_field("quick-slime", "speed")[1], 60)
    assert(table.concat(sim:kind_keys("slime"), " "):find("weak_to"))
    assert(table.concat(apsis.tuning_keys(), " "):find("jump.height"))
    local chest = sim:types()[1]
    same(first_with(chest.fields, "name", "lock").values[2], "iron")
    same(chest.color[2], 216 / 255)
    same(sim:outlines()[1].type, "solid")
    same(select(2, sim:gravity_at(0, 0)), 1500)
end

function tests.writes_tables_as_fields()
    local sim = cave()
    local name = 'a "b"\\\n洞'
    local id = sim:spawn("marker", 0, 0, { name = name, points = { { 1, 2 }, { x = 1 / 3, y = 4 } } })
    same(sim:entity(id).name, name)
    same(sim:entity(id).points[2].x, 1 / 3)
    sim:tune(PLAYER, { jump = { height = 50 }, guns = {}, grapple = false, fast_fall_speed = apsis.null })
    same(sim:tuning_field(PLAYER, "jump.height")[1], 50)
    same(sim:tuning_field(PLAYER, "grapple")[1], false)
    sim:tune(PLAYER, {})
    same(sim:tuning_field(PLAYER, "jump.height")[1], 96)
end

function tests.reads_walkers()
    local sim = cave()
    sim:add_walker("plain-chest")
    sim:steer("plain-chest", { move = -1 })
    sim:step()
    same(sim:walkers()[1], "plain-chest")
    same(sim:walker_moves("plain-chest").facing, -1)
    same(sim:moves().facing, 1)
    sim:set_health("plain-chest", 2, 3)
    same(sim:health("plain-chest").most, 3)
    sim:hurt("plain-chest", 2)
    same(sim:walker("plain-chest").dead, true)
end

function tests.reads_a_moving_world_and_a_replay()
    local sim = assert(apsis.load(fixture("motion/fair.level.json")))
    local replay = assert(apsis.replay_from_text(read_fixture("motion/fair.replay.json")))
    same(sim:motion("spoke").parent, "wheel")
    assert(#sim:carried_outlines()[1].outlines[1].points > 1)
    while sim:tick() < replay:ticks() and not sim:won() do sim:step(replay:input(sim:tick())) end
    assert(first_with(sim:events(), "type", "won"))
    sim:restart(700, -100)
    same(sim:player().position.x, 700)
end

function tests.asks()
    local sim = cave()
    local hit = sim:cast_ray(50, -100, 0, 200)
    same(hit.entity, "floor")
    same(hit.fraction, 0.5)
    same(hit.categories.ground, true)
    same(sim:cast_ray(50, -100, 0, -200), nil)
    local others = { categories = { "enemy" }, ignore = "slime", type = "Slime" }
    same(sim:sweep({ centre = { x = 0, y = -20 }, radius = 5 }, 500, 0, others).entity, "quick-slime")
    for x = 1, 40 do sim:spawn("pickup", x, -500) end
    same(#sim:find_overlaps({ centre = { x = 0, y = -500 }, size = { x = 99, y = 9 } }, { categories = { "all" } }), 40)
    sim:step({ fire = true, gun = "blue", aim = -90 })
    same(sim:shots()[1].gun, "blue")
end

function tests.pilots_and_draws()
    local sim, drawing = evergreen(), apsis.new_drawing()
    local pilot = apsis.new_pilot(sim, 640, 360)
    pilot:advance(0.1)
    pilot:control({ stick = { x = 1, y = 0 }, jump = true })
    assert(first_with(pilot:advance(0.1), "type", "jumped"))
    assert(sim:player().velocity.x > 0)
    same(select(3, pilot:drawn_pose("thorns")), 180)

    pilot:set_view(960, 720)
    drawing:hide("role", "player")
    pilot:draw(drawing)
    local batches, vertices, count = drawing:triangles()
    same(batches[1].first, 1)
    assert(vertices[count - 1].a > 0)
    same(first_with(batches, "kind", "text").text, "Fetch the key")
    same(first_with(batches, "kind", "gap").role, "player")
    local picture = first_with(drawing:parts(), "role", "player").shapes[1]
    assert(drawing:picture_size(picture.text) > 0)
    assert(#pilot:scene() > #sim:scene(pilot:camera():visible()))
    assert(first_with(sim:backdrop(pilot:camera()), "type", "picture"))
    sim:draw_area(drawing, sim:extent())
    assert(first_with(drawing:parts(), "entity", "moon"))
    same(sim:sky_color()[1], 0x5f / 255)
    same(#sim:layers(), 1)
end

function tests.moves_cameras()
    local camera = apsis.new_camera(400, 200, 2)
    camera.centre.x = 100
    same(camera:to_screen(110, 0), 220)
    camera:pan(20, 0)
    same(camera:to_world(200, 100), 90)
    same(camera:zoom_within({ min = { x = 0, y = 0 }, max = { x = 100, y = 100 } }), 4)
    camera:follow({ x = 5000, y = 0 }, { x = 0, y = -1 }, false, 0.1)
    assert(camera.centre.x > 90)
    local pilot = apsis.new_pilot(cave(), 640, 360)
    pilot:set_camera(camera)
    same(pilot:camera().centre.x, camera.centre.x)
end

function tests.loads_through_a_reader_that_only_a_copy_keeps_alive()
    local copy = assert(apsis.load("types/cave.level.json", { read = read_fixture })):copy()
    collectgarbage()
    collectgarbage()
    assert(copy:has(copy:spawn_prefab("vault", 0, -300) .. "/chest"))
    same(copy:reload().level, true)
end

function tests.reloads_from_a_loop_that_is_compiled()
    local text = level_named("Höhle")
    local reader = { read = function(path) return path == "a.level.json" and text end, stamp = function() return #text end }
    local sim = assert(apsis.load("a.level.json", reader))
    same(sim:properties().dark, false)
    local reloads = 0
    for i = 1, 2000 do
        if i == 1500 then text = level_named("🌙") end
        if sim:reload_if_changed().level then reloads = reloads + 1 end
    end
    same(reloads, 1)
    fails("", sim:reload_from_text("{"))
    same(sim:name(), "🌙")
    fails("The disc is out.", apsis.load("a.level.json", { read = function() error("The disc is out.") end }))
    fails("absent", apsis.load("absent.level.json"))
    same(apsis.from_text(level_named("Alone")):name(), "Alone")
end

function tests.follows_a_campaign()
    local campaign = assert(apsis.open_campaign(arg[1] .. "/samples/levels/campaign.world.json"))
    local sim = assert(apsis.load(campaign.levels[1].path))
    same(campaign:after(1, sim), 2)
    same(campaign:after(#campaign.levels, sim), nil)
    refused("no level 0", campaign.after, campaign, 0, sim)
    assert(apsis.campaign_from_text(read_fixture("project/game.world.json"), "game.world.json").levels[1].id)
end

function tests.refuses_bad_arguments_and_changes_nothing()
    local sim = cave()
    local stale = sim:spawn("enemy", 50, -20)
    sim:remove(stale)
    sim:step()
    local before = sim:save()
    local loop = {}
    loop.points = loop

    refused('"id" must be a string', sim.kill, sim, nil)
    refused('"y" must be a number', sim.push, sim, PLAYER, 1)
    refused("dot for a colon", sim.kill, "slime")
    refused("simulation is needed", apsis.new_pilot, apsis.new_drawing(), 640, 360)
    refused("zero byte", sim.kill, sim, "slime\0y")
    refused("not finite", sim.push, sim, PLAYER, 0 / 0, 0)
    refused("finite", sim.cast_ray, sim, 0 / 0, 0, 0, 0)
    refused("not finite", sim.tune, sim, PLAYER, { run_speed = math.huge })
    refused("holds itself", sim.spawn, sim, "marker", 0, 0, loop)
    refused("radiuz", sim.spawn, sim, "pickup", 0, 0, { radiuz = 3 })
    refused("jmup", sim.step, sim, { jmup = true })
    refused("true or false", sim.step, sim, { jump = 0 })
    refused("groud", sim.cast_ray, sim, 0, 0, 1, 1, { categories = { "groud" } })
    refused('"on"', sim.set_on, sim, "slime", 0)
    refused(stale, sim.hurt, sim, stale, 1)
    refused(stale, sim.entity, sim, stale)
    refused("add_walker", sim.steer, sim, "plain-chest", {})
    refused("before", sim.start_recording, sim)
    fails("record", sim:replay())
    same(apsis.note_in(sim:save("a\0b")), "a\0b")
    fails("damaged", apsis.note_in(before:sub(1, -2)))
    fails("damaged", sim:restore(before:sub(1, -2)))
    same(sim:save(), before)
end

function tests.refuses_what_is_released()
    local sim, drawing = evergreen(), apsis.new_drawing()
    local pilot = apsis.new_pilot(sim, 640, 360)
    pilot:draw(drawing)
    sim:release()
    sim:release()
    collectgarbage()
    refused("released", sim.step, sim)
    refused("released", pilot.step, pilot)
    assert(#drawing:parts() > 0)
end

function tests.collects_what_is_dropped()
    local sim, dropped = cave(), setmetatable({}, { __mode = "v" })
    for i = 1, 10 do dropped[i] = sim:copy().pointer end
    collectgarbage()
    collectgarbage()
    same(next(dropped), nil)
end

local failures = 0
for name, test in pairs(tests) do
    local went_well, message = pcall(test)
    if not went_well then
        io.stderr:write(name, ": ", message, "\n")
        failures = failures + 1
    end
end
os.exit(failures)
