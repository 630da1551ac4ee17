-- The levels of a bundle or a world. `levels` lists them in playing order, each with its `id` and its `path`.

local here = (...):match("(.*%.)")
local C = require(here .. "library")
local Simulation = require(here .. "simulation")
local calls = require(here .. "calls")
local files = require(here .. "files")

local Campaign = calls.class("campaign", C.apsis_campaign_free)

local function with_levels(campaign, message)
    if not campaign then return nil, message end
    local pointer = Campaign.pointer_of(campaign)
    campaign.levels = {}
    for i = 1, calls.check(C.apsis_campaign_count(pointer)) do
        campaign.levels[i] = {
            id = calls.check_text(C.apsis_campaign_id(pointer, i - 1)),
            path = calls.check_text(C.apsis_campaign_path(pointer, i - 1)),
        }
    end
    return campaign
end

function Campaign.open(path, reader)
    return with_levels(files.load(Campaign, C.apsis_campaign_open, C.apsis_campaign_open_with, path, reader))
end

--- Reads a text as if it were the manifest or the world at `path`, whose name says which.
function Campaign.from_text(text, path)
    calls.bytes(text, "text")
    local pointer, message = files.try(C.apsis_campaign_from_text, text, #text, calls.text(path, "path"))
    return with_levels(pointer and Campaign.own(pointer), message)
end

--- The place in `levels` to go to once the level at `index` is won; nil after the last.
function Campaign:after(index, won)
    local pointer = Campaign.pointer_of(self)
    if not self.levels[index] then calls.raise(("The campaign has no level %s."):format(tostring(index))) end
    local next_index = calls.check(C.apsis_campaign_after(pointer, index - 1, Simulation.pointer_of(won))) + 1
    return self.levels[next_index] and next_index
end

return Campaign
