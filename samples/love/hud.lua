-- Hearts, stars, the clock, and the card at the end.

local apsis = require("apsis")

local hud = {}

local ink, paper, shade = { 0.15, 0.26, 0.37 }, { 1, 1, 1, 0.85 }, { 0.15, 0.26, 0.37, 0.25 }
local red, gold = { 0.9, 0.2, 0.3 }, { 1, 0.75, 0.15 }
local small, large = love.graphics.newFont(20), love.graphics.newFont(40)
local blink_ticks = 4

--- The triangles of an outline that `corner(angle)` gives.
local function figure(count, corner)
    local points = {}
    for i = 1, count do points[2 * i - 1], points[2 * i] = corner(2 * math.pi * i / count, i) end
    return love.math.triangulate(points)
end

local heart = figure(24, function(angle)
    local height = 13 * math.cos(angle) - 5 * math.cos(2 * angle) - 2 * math.cos(3 * angle) - math.cos(4 * angle)
    return 12 * math.sin(angle) ^ 3, -0.75 * height - 2
end)

local star = figure(10, function(angle, i)
    local radius = i % 2 == 0 and 14 or 6.5
    return radius * math.sin(angle), -radius * math.cos(angle)
end)

local function draw_figure(triangles, x, y, color)
    love.graphics.push()
    love.graphics.translate(x, y)
    love.graphics.setColor(color)
    for _, triangle in ipairs(triangles) do love.graphics.polygon("fill", triangle) end
    love.graphics.pop()
end

local function draw_panel(x, y, width, height)
    love.graphics.setColor(paper)
    love.graphics.rectangle("fill", x, y, width, height, 14)
    love.graphics.setColor(ink)
end

--- The fox blinks while it cannot be hurt.
function hud.is_blinking(sim)
    return not sim:won() and sim:health(apsis.PLAYER).safe_seconds > 0 and sim:tick() % (2 * blink_ticks) < blink_ticks
end

function hud.draw(sim, rules)
    local width, height = love.graphics.getDimensions()
    local clock = ("%.1f s"):format(sim:tick() / apsis.ticks_per_second)
    love.graphics.push("all")

    draw_panel(12, 12, 236, 44)
    love.graphics.print(("%d / %d"):format(rules.stars, rules.stars_needed), small, 162, 22)
    local hearts_left = sim:health(apsis.PLAYER).left
    for i = 1, rules.hearts do draw_figure(heart, 8 + 30 * i, 34, i <= hearts_left and red or shade) end
    draw_figure(star, 140, 34, gold)

    draw_panel(width - 122, 12, 110, 44)
    love.graphics.printf(clock, small, width - 122, 22, 110, "center")

    if sim:won() then
        local left, top = width / 2 - 200, height - 160
        draw_panel(left, top, 400, 136)
        love.graphics.printf("Home!", large, left, top + 14, 400, "center")
        local score = ("%d stars in %s\nR plays again"):format(rules.stars, clock)
        love.graphics.printf(score, small, left, top + 70, 400, "center")
    end
    love.graphics.pop()
end

return hud
