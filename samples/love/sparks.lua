-- The game's own particles, which burst from where things happen.

local Sparks = {}
Sparks.__index = Sparks

local gold, white = { 1, 0.85, 0.3 }, { 1, 1, 1 }
local colors = { collected = gold, won = gold, killed = white, hurt = { 1, 0.45, 0.4 }, bounced = white }
local count, speed, radius, lifetime = 10, 110, 3, 0.45

function Sparks.new()
    return setmetatable({ bursts = {} }, Sparks)
end

function Sparks:follow(event)
    local color = colors[event.type]
    if color then table.insert(self.bursts, { position = event.position, color = color, age = 0 }) end
end

function Sparks:update(seconds)
    for _, burst in ipairs(self.bursts) do burst.age = burst.age + seconds end
    while self.bursts[1] and self.bursts[1].age > lifetime do table.remove(self.bursts, 1) end
end

function Sparks:draw(camera)
    love.graphics.push("all")
    for _, burst in ipairs(self.bursts) do
        local x, y = camera:to_screen(burst.position.x, burst.position.y)
        local reach, size = burst.age * speed * camera.zoom, (1 - burst.age / lifetime) * radius * camera.zoom
        love.graphics.setColor(burst.color)
        for i = 1, count do
            local angle = 2 * math.pi * i / count
            love.graphics.circle("fill", x + reach * math.cos(angle), y + reach * math.sin(angle), size)
        end
    end
    love.graphics.pop()
end

return Sparks
