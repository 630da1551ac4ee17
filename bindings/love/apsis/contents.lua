-- The methods of a simulation that say what it holds: walkers, entities, types and ground.

local here = (...):match("(.*%.)")
local ffi = require("ffi")
local C = require(here .. "library")
local calls = require(here .. "calls")
local views = require(here .. "views")

local check, text = calls.check, calls.text

local walker = ffi.new("apsis_player")
local moves = calls.sized("apsis_moves")
local health = calls.sized("apsis_health")
local entity = ffi.new("apsis_entity")
local motion = calls.sized("apsis_motion")
local property = ffi.new("apsis_property")
local gravity = ffi.new("apsis_vec2")

local function index_of(sim, id)
    return check(C.apsis_sim_find(sim, text(id, "id")))
end

local function entity_at(sim, index)
    check(C.apsis_sim_entity(sim, index, entity))
    return views.entity(entity)
end

local function entities_found(find, sim, name)
    local function fill(out, capacity) return find(sim, name, out, capacity) end
    return calls.filled("int32_t[?]", fill, function(index) return entity_at(sim, index) end)
end

return function(Simulation)
    local pointer_of = Simulation.pointer_of

    function Simulation:player()
        check(C.apsis_sim_player(pointer_of(self), walker))
        return views.walker(walker, false)
    end

    function Simulation:moves()
        check(C.apsis_sim_moves(pointer_of(self), moves))
        return views.moves(moves)
    end

    --- The ids of the game's own walkers, in order.
    function Simulation:walkers()
        local sim, ids = pointer_of(self), {}
        for i = 1, check(C.apsis_sim_walker_count(sim)) do ids[i] = calls.check_text(C.apsis_sim_walker_id(sim, i - 1)) end
        return ids
    end

    function Simulation:walker(id)
        local is_dead = check(C.apsis_sim_walker(pointer_of(self), text(id, "id"), walker)) == 0
        return views.walker(walker, is_dead)
    end

    function Simulation:walker_moves(id)
        check(C.apsis_sim_walker_moves(pointer_of(self), text(id, "id"), moves))
        return views.moves(moves)
    end

    --- Of the player, a walker or an enemy.
    function Simulation:health(id)
        check(C.apsis_sim_health(pointer_of(self), text(id, "id"), health))
        return { left = health.left, most = health.most, safe_seconds = health.safe_seconds }
    end

    function Simulation:has(id)
        return check(C.apsis_sim_has(pointer_of(self), text(id, "id"))) == 1
    end

    function Simulation:entity(id)
        local sim = pointer_of(self)
        return entity_at(sim, index_of(sim, id))
    end

    --- These three are in order of id.
    function Simulation:entities()
        local sim, entities = pointer_of(self), {}
        for i = 1, check(C.apsis_sim_entity_count(sim)) do entities[i] = entity_at(sim, i - 1) end
        return entities
    end

    function Simulation:entities_of_kind(kind)
        return entities_found(C.apsis_sim_entities_of_kind, pointer_of(self), text(kind, "kind"))
    end

    function Simulation:entities_of_type(name)
        return entities_found(C.apsis_sim_entities_of_type, pointer_of(self), text(name, "type"))
    end

    function Simulation:motion(id)
        local sim = pointer_of(self)
        check(C.apsis_sim_motion(sim, index_of(sim, id), motion))
        return views.motion(motion)
    end

    --- An entity's by name, or with no id the level's own. A point or a list is JSON here, and `field` gives its value.
    function Simulation:properties(id)
        local sim, values = pointer_of(self), {}
        for index = 0, check(C.apsis_sim_property_count(sim, calls.optional_text(id, "id"))) - 1 do
            check(C.apsis_sim_property(sim, id, index, property))
            values[ffi.string(property.name)] = views.property_value(property)
        end
        return values
    end

    local function field_reader(read)
        return function(self, id, name)
            local out = ffi.new("const apsis_item*[1]")
            return calls.fetched(out, read(pointer_of(self), text(id, "id"), text(name, "name"), out), views.item)
        end
    end

    --- Each gives a list of items, of which a field that is not a list has one: from a field of an entity's type or any
    --- other property, from a built-in field of its kind, and from the tuning that the player or a walker has now.
    Simulation.field = field_reader(C.apsis_sim_field)
    Simulation.kind_field = field_reader(C.apsis_sim_kind_field)
    Simulation.tuning_field = field_reader(C.apsis_sim_tuning_field)

    function Simulation:kind_keys(id)
        local sim = pointer_of(self)
        text(id, "id")
        local function fill(out, capacity) return C.apsis_sim_kind_keys(sim, id, out, capacity) end
        return calls.filled("const char*[?]", fill, ffi.string)
    end

    function Simulation.tuning_keys()
        return calls.filled("const char*[?]", C.apsis_tuning_keys, ffi.string)
    end

    --- The game's own types that the level knows, used or not.
    function Simulation:types()
        local sim, out, fields = pointer_of(self), ffi.new("const apsis_type*[1]"), ffi.new("const apsis_field*[1]")
        local types = calls.fetched(out, C.apsis_sim_types(sim, out), views.type)
        for i, each in ipairs(types) do
            each.fields = calls.fetched(fields, C.apsis_sim_type_fields(sim, i - 1, fields), views.field)
        end
        return types
    end

    --- The fixed ground, merged.
    function Simulation:outlines()
        local out = ffi.new("const apsis_outline*[1]")
        return calls.fetched(out, C.apsis_sim_outlines(pointer_of(self), out), views.outline)
    end

    function Simulation:carried_outlines()
        local out = ffi.new("const apsis_carried_outlines*[1]")
        return calls.fetched(out, C.apsis_sim_carried_outlines(pointer_of(self), out), views.carried_outlines)
    end

    function Simulation:gravity_at(x, y)
        check(C.apsis_sim_gravity(pointer_of(self), calls.number(x, "x"), calls.number(y, "y"), gravity))
        return gravity.x, gravity.y
    end
end
