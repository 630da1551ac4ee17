-- The methods by which a game acts on a simulation. Each acts at once, between two ticks. `fields` is a table, or the
-- JSON of one, as a level's file would hold it.

local here = (...):match("(.*%.)")
local ffi = require("ffi")
local C = require(here .. "library")
local calls = require(here .. "calls")
local files = require(here .. "files")
local json = require(here .. "json")
local views = require(here .. "views")

local check, number, text = calls.check, calls.number, calls.text

local orders = { ["false"] = C.APSIS_OFF, ["true"] = C.APSIS_ON, ["nil"] = C.APSIS_AS_LEVEL_SAYS }

return function(Simulation)
    local pointer_of = Simulation.pointer_of

    -- Commands that take the same arguments are made alike.
    local function with_id(command)
        return function(self, id) check(command(pointer_of(self), text(id, "id"))) end
    end

    local function with_vector(command)
        return function(self, id, x, y) check(command(pointer_of(self), text(id, "id"), number(x, "x"), number(y, "y"))) end
    end

    --- `on` is true, false, or nil to let the level have it back.
    local function with_order(command)
        return function(self, id, on)
            check(command(pointer_of(self), text(id, "id"), calls.choice(orders, tostring(on), "on")))
        end
    end

    --- Only an `is_taken` of false gives it back.
    local function taking_over(command, name_of_argument)
        return function(self, name, is_taken)
            check(command(pointer_of(self), text(name, name_of_argument), is_taken ~= false))
        end
    end

    --- Returns the new entity's id, which is made up unless the fields have one.
    local function spawning(command)
        return function(self, name, x, y, fields)
            return ffi.string(files.check(command, pointer_of(self), text(name, "name"), number(x, "x"), number(y, "y"),
                json.fields(fields)))
        end
    end

    Simulation.kill = with_id(C.apsis_sim_kill)
    Simulation.respawn = with_id(C.apsis_sim_respawn)
    Simulation.remove = with_id(C.apsis_sim_remove)
    Simulation.collect = with_id(C.apsis_sim_collect)
    Simulation.win = with_id(C.apsis_sim_win)

    Simulation.set_position = with_vector(C.apsis_sim_set_position)
    Simulation.set_velocity = with_vector(C.apsis_sim_set_velocity)
    Simulation.push = with_vector(C.apsis_sim_push)

    Simulation.set_signal = with_order(C.apsis_sim_set_signal)
    Simulation.set_on = with_order(C.apsis_sim_set_on)

    Simulation.take_over = taking_over(C.apsis_sim_take_over, "id")
    Simulation.take_over_kind = taking_over(C.apsis_sim_take_over_kind, "kind")
    Simulation.take_over_type = taking_over(C.apsis_sim_take_over_type, "type")

    Simulation.spawn = spawning(C.apsis_sim_spawn)
    Simulation.spawn_type = spawning(C.apsis_sim_spawn_type)
    Simulation.spawn_prefab = spawning(C.apsis_sim_spawn_prefab)

    --- Lays fields over the tuning of the player or a walker, in place of those that it was last given.
    function Simulation:tune(id, fields)
        check(C.apsis_sim_tune(pointer_of(self), text(id, "id"), json.fields(fields)))
    end

    function Simulation:set_health(id, left, most)
        check(C.apsis_sim_set_health(pointer_of(self), text(id, "id"), number(left, "left"), number(most, "most")))
    end

    --- Kills at no hit points; otherwise a knock-back becomes its velocity. While it is safe, nothing happens.
    function Simulation:hurt(id, damage, knock_x, knock_y, safe_seconds)
        check(C.apsis_sim_hurt(pointer_of(self), text(id, "id"), number(damage, "damage"),
            number(knock_x or 0, "knock_x"), number(knock_y or 0, "knock_y"), number(safe_seconds or 0, "safe_seconds")))
    end

    --- Makes a walker of a marker, with these fields over the level's tuning.
    function Simulation:add_walker(id, fields, works_switches)
        check(C.apsis_sim_add_walker(pointer_of(self), text(id, "id"), json.fields(fields), not not works_switches))
    end

    --- The walker holds this input until it is given another.
    function Simulation:steer(id, input)
        check(C.apsis_sim_steer(pointer_of(self), text(id, "id"), views.flat_input(input)))
    end
end
