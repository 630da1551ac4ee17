-- What the game adds to its level, by events and commands. It needs nothing of LÖVE.

local apsis = require("apsis")

local Rules = { hearts = 3, stars_needed = 10 }
Rules.__index = Rules

local safe_seconds = 1.2
local knock_speed, knock_lift = 260, 340 -- In px/s, as are the next two.
local stomp_lift = 480
local hop_lift = 300
local least_stomp = 0.5 -- How nearly the fox must be above a beetle: the cosine of 60 degrees.
local star_height = 56 -- Above the beetle that it comes from, and so in the way of the fox's bounce.
local hop_ticks, hop_range = 100, 160 -- Beetles this near to the fox hop this often.

--- The simulation must be at its start.
function Rules.new(sim)
    sim:set_health(apsis.PLAYER, Rules.hearts, Rules.hearts)
    sim:take_over_kind("enemy")
    sim:take_over_kind("hazard")
    return setmetatable({ sim = sim, stars = 0 }, Rules)
end

local function stomp(sim, beetle, fox)
    sim:kill(beetle.id)
    sim:spawn("pickup", beetle.position.x + fox.up.x * star_height, beetle.position.y + fox.up.y * star_height)
    sim:set_velocity(apsis.PLAYER, fox.up.x * stomp_lift, fox.up.y * stomp_lift)
end

local function meet(sim, event)
    local fox, thing, away = sim:player(), sim:entity(event.entity), event.normal
    if thing.gone then return end
    local up = fox.up
    if thing.kind == "enemy" and away.x * up.x + away.y * up.y > least_stomp then return stomp(sim, thing, fox) end

    local sideways = (away.y * up.x - away.x * up.y < 0 and -1 or 1) * knock_speed
    sim:hurt(apsis.PLAYER, 1, up.x * knock_lift - up.y * sideways, up.y * knock_lift + up.x * sideways, safe_seconds)
end

local function startle_beetles(sim)
    local fox = sim:player()
    for _, near in ipairs(sim:find_overlaps({ centre = fox.position, radius = hop_range }, { categories = { "enemy" } })) do
        sim:push(near.entity, fox.up.x * hop_lift, fox.up.y * hop_lift)
    end
end

local function take_star(rules)
    rules.stars = rules.stars + 1
    if rules.stars < Rules.stars_needed then return end
    for _, gate in ipairs(rules.sim:entities_of_type("Gate")) do rules.sim:set_on(gate.id, true) end
end

--- Call after each tick, with its events.
function Rules:follow(events)
    local sim = self.sim
    if sim:won() then return end
    for _, event in ipairs(events) do
        if event.type == "touched" then meet(sim, event) end
        if event.type == "collected" then take_star(self) end
    end
    if sim:tick() % hop_ticks == 0 then startle_beetles(sim) end
end

return Rules
