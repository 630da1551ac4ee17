-- A chirp for each type of event that has one.

local sample_rate, volume = 22050, 0.2

--- A tone that glides from one pitch to another, in Hz, as it fades.
local function chirp(first_pitch, last_pitch, seconds)
    local count = math.floor(seconds * sample_rate)
    local samples = love.sound.newSoundData(count, sample_rate, 16, 1)
    local phase = 0
    for i = 0, count - 1 do
        local share = i / count
        phase = phase + 2 * math.pi * (first_pitch + (last_pitch - first_pitch) * share) / sample_rate
        samples:setSample(i, math.sin(phase) * (1 - share) * volume)
    end
    return love.audio.newSource(samples)
end

local chirps = {
    jumped = chirp(300, 520, 0.1), bounced = chirp(200, 800, 0.2), collected = chirp(880, 1500, 0.15),
    killed = chirp(500, 160, 0.12), hurt = chirp(240, 90, 0.25), opening = chirp(330, 660, 0.5),
    won = chirp(440, 1760, 0.8),
}

return {
    play = function(event_type)
        if chirps[event_type] then chirps[event_type]:clone():play() end
    end,
}
