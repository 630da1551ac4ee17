-- The methods by which a game asks what is where. They see the world as it is now, and never change the run.
--
-- A filter may have `categories`, a list of words; `ignore`, an id; and `type`. With none, all that is solid counts.
-- A probe is all that lies within `radius` of a box: a table of `centre`, and of `size`, `angle` and `radius` if needed.

local here = (...):match("(.*%.)")
local bit = require("bit")
local ffi = require("ffi")
local C = require(here .. "library")
local calls = require(here .. "calls")
local views = require(here .. "views")

local check, number = calls.check, calls.number

local single_bits = {
    ground = C.APSIS_CATEGORY_GROUND, one_way = C.APSIS_CATEGORY_ONE_WAY, mechanism = C.APSIS_CATEGORY_MECHANISM,
    prop = C.APSIS_CATEGORY_PROP, enemy = C.APSIS_CATEGORY_ENEMY, walker = C.APSIS_CATEGORY_WALKER,
    player = C.APSIS_CATEGORY_PLAYER, hazard = C.APSIS_CATEGORY_HAZARD, pickup = C.APSIS_CATEGORY_PICKUP,
    goal = C.APSIS_CATEGORY_GOAL, checkpoint = C.APSIS_CATEGORY_CHECKPOINT, area = C.APSIS_CATEGORY_AREA,
    water = C.APSIS_CATEGORY_WATER, ladder = C.APSIS_CATEGORY_LADDER, pad = C.APSIS_CATEGORY_PAD,
}
local category_bits = { solid = C.APSIS_CATEGORY_SOLID, all = C.APSIS_CATEGORY_ALL }
for word, value in pairs(single_bits) do category_bits[word] = value end

local hit = calls.sized("apsis_hit")
local shot = calls.sized("apsis_shot")

local function bits_of(words)
    local bits = 0
    for _, word in ipairs(calls.table(words, "categories")) do
        bits = bit.bor(bits, calls.choice(category_bits, word, "categories"))
    end
    return bits
end

--- A set, so that a game can ask `hit.categories.hazard`.
local function words_of(bits)
    local words = {}
    for word, value in pairs(single_bits) do
        if bit.band(bits, value) ~= 0 then words[word] = true end
    end
    return words
end

local filter_setters = { categories = bits_of, ignore = calls.text, type = calls.text }
local probe_setters = { centre = views.flat_vec2, size = views.flat_vec2, angle = number, radius = number }

local function flat_filter(filter)
    if filter == nil then return nil end
    calls.in_use.filter = filter -- The struct does not keep alive the strings that it points to.
    local flat = calls.sized("apsis_filter")
    flat.categories = C.APSIS_CATEGORY_SOLID
    return views.filled(flat, filter_setters, filter, "filter")
end

local function flat_probe(probe)
    calls.table(calls.table(probe, "probe").centre, "probe.centre")
    return views.filled(ffi.new("apsis_probe"), probe_setters, probe, "probe")
end

local function hit_or_nil(count)
    if check(count) == 0 then return nil end
    return {
        entity = ffi.string(hit.entity), categories = words_of(hit.categories),
        point = views.vec2(hit.point), normal = views.vec2(hit.normal), fraction = hit.fraction,
    }
end

local function overlap_of(flat)
    return { entity = ffi.string(flat.entity), categories = words_of(flat.categories) }
end

return function(Simulation)
    local pointer_of = Simulation.pointer_of

    --- The first surface that a ray goes into, or nil. It passes out of whatever it starts in.
    function Simulation:cast_ray(x, y, move_x, move_y, filter)
        return hit_or_nil(C.apsis_sim_cast_ray(pointer_of(self), number(x, "x"), number(y, "y"),
            number(move_x, "move_x"), number(move_y, "move_y"), flat_filter(filter), hit))
    end

    --- The first thing that stops a probe, or nil. What it overlaps as it starts does so at once.
    function Simulation:sweep(probe, move_x, move_y, filter)
        return hit_or_nil(C.apsis_sim_sweep(pointer_of(self), flat_probe(probe),
            number(move_x, "move_x"), number(move_y, "move_y"), flat_filter(filter), hit))
    end

    --- Each entity once, in order of id.
    function Simulation:find_overlaps(probe, filter)
        local sim, area, wanted = pointer_of(self), flat_probe(probe), flat_filter(filter)
        local function fill(out, capacity) return C.apsis_sim_find_overlaps(sim, area, wanted, out, capacity) end
        return calls.filled("apsis_overlap[?]", fill, overlap_of)
    end

    --- The shots in flight, oldest first.
    function Simulation:shots()
        local sim, shots = pointer_of(self), {}
        for i = 1, check(C.apsis_sim_shot_count(sim)) do
            check(C.apsis_sim_shot(sim, i - 1, shot))
            shots[i] = {
                position = views.vec2(shot.position), velocity = views.vec2(shot.velocity),
                gun = views.gun(shot.gun), age = shot.age,
            }
        end
        return shots
    end
end
