-- The library's structs as plain tables, and tables as its structs. A member of a struct does not keep that alive, so
-- the structs that the library fills in are each made once, and kept.

local here = (...):match("(.*%.)")
local bit = require("bit")
local ffi = require("ffi")
local C = require(here .. "library")
local calls = require(here .. "calls")

local views = {}
local text = ffi.string

function views.vec2(flat)
    return { x = flat.x, y = flat.y }
end
local vec2 = views.vec2

function views.box(flat)
    return { min = vec2(flat.min), max = vec2(flat.max) }
end

--- Red, green, blue and alpha from 0 to 1, as love.graphics.setColor takes them.
function views.color(packed)
    local function channel(shift) return bit.band(bit.rshift(packed, shift), 255) / 255 end
    return { channel(24), channel(16), channel(8), channel(0) }
end

function views.flat_vec2(point, name)
    calls.table(point, name)
    return ffi.new("apsis_vec2", calls.number(point.x, name .. ".x"), calls.number(point.y, name .. ".y"))
end

function views.flat_box(box, name)
    calls.table(box, name)
    return ffi.new("apsis_box", views.flat_vec2(box.min, name .. ".min"), views.flat_vec2(box.max, name .. ".max"))
end

--- Sets a struct's members from a table, by a setter for each name. Any other name is taken for a slip.
function views.filled(struct, setters, values, name)
    for key, value in pairs(calls.table(values, name)) do
        struct[key] = calls.choice(setters, key, "a key of " .. name)(value, key)
    end
    return struct
end

local function flag(value, name)
    if type(value) ~= "boolean" then calls.raise(('The argument "%s" must be true or false.'):format(name)) end
    return value
end

local guns = { red = C.APSIS_GUN_RED, blue = C.APSIS_GUN_BLUE }
local input_setters = {
    move = calls.number, climb = calls.number, aim = calls.number,
    jump = flag, dash = flag, grab = flag, fire = flag, resync = flag,
    gun = function(word, name) return calls.choice(guns, word, name) end,
}
local controls_setters = {
    stick = views.flat_vec2, aim = views.flat_vec2, jump = flag, dash = flag, grab = flag, fire = flag, swap = flag,
}

function views.flat_input(input)
    return views.filled(calls.sized("apsis_sized_input"), input_setters, input, "input")
end

function views.flat_controls(controls)
    return views.filled(calls.sized("apsis_sized_controls"), controls_setters, controls, "controls")
end

function views.gun(flat)
    return flat == C.APSIS_GUN_BLUE and "blue" or "red"
end

function views.input(flat)
    return {
        move = flat.move, climb = flat.climb, aim = flat.aim, gun = views.gun(flat.gun),
        jump = flat.jump ~= 0, dash = flat.dash ~= 0, grab = flat.grab ~= 0, fire = flat.fire ~= 0,
        resync = flat.resync ~= 0,
    }
end

function views.walker(flat, dead)
    return {
        position = vec2(flat.position), velocity = vec2(flat.velocity), up = vec2(flat.up),
        radius = flat.radius, height = flat.height, grounded = flat.grounded ~= 0, dead = dead,
        source = text(flat.source), room = text(flat.room), holding = text(flat.holding),
    }
end

function views.moves(flat)
    return {
        facing = flat.facing, wall_side = flat.wall_side,
        wall_sliding = flat.wall_sliding ~= 0, dashing = flat.dashing ~= 0,
        climbing = flat.climbing ~= 0, swimming = flat.swimming ~= 0,
        air_jumps_left = flat.air_jumps_left, air_dashes_left = flat.air_dashes_left,
        can_dash = flat.can_dash ~= 0, can_climb = flat.can_climb ~= 0, can_fall_fast = flat.can_fall_fast ~= 0,
    }
end

function views.brief_event(flat)
    return { type = text(flat.type), entity = text(flat.entity), prop = text(flat.prop) }
end

function views.event(flat)
    return {
        type = text(flat.type), entity = text(flat.entity), walker = text(flat.walker), prop = text(flat.prop),
        position = vec2(flat.position), normal = vec2(flat.normal), strength = flat.strength,
    }
end

function views.entity(flat)
    return {
        id = text(flat.id), kind = text(flat.kind), name = text(flat.name), type = text(flat.type),
        position = vec2(flat.position), size = vec2(flat.size), angle = flat.angle,
        points = calls.list(flat.points, flat.point_count, vec2), on = flat.on ~= 0, gone = flat.gone ~= 0,
    }
end

function views.motion(flat)
    return {
        parent = text(flat.parent), origin = vec2(flat.origin), turn = flat.turn,
        velocity = vec2(flat.velocity), spin = flat.spin,
    }
end

function views.property_value(flat)
    local type_name = text(flat.type)
    if type_name == "number" or type_name == "int" then return flat.number end
    if type_name == "bool" then return flat.number ~= 0 end
    return text(flat.text)
end

function views.item(flat)
    local item_type = C.apsis_item_type(flat)
    if item_type == C.APSIS_ITEM_NUMBER then return flat.number end
    if item_type == C.APSIS_ITEM_BOOL then return flat.number ~= 0 end
    if item_type == C.APSIS_ITEM_POINT then return vec2(flat.point) end
    return text(flat.text)
end

function views.field(flat)
    return {
        name = text(flat.name), type = text(flat.type), is_list = flat.is_list ~= 0,
        values = calls.list(flat.values, flat.value_count, text),
    }
end

function views.type(flat)
    return { name = text(flat.name), kind = text(flat.kind), image = text(flat.image), color = views.color(flat.color) }
end

local outline_types = {
    [C.APSIS_OUTLINE_SOLID] = "solid", [C.APSIS_OUTLINE_HOLE] = "hole", [C.APSIS_OUTLINE_ONE_WAY] = "one_way",
}

function views.outline(flat)
    return { type = outline_types[flat.type], points = calls.list(flat.points, flat.point_count, vec2) }
end

function views.carried_outlines(flat)
    return { id = text(flat.id), outlines = calls.list(flat.outlines, flat.outline_count, views.outline) }
end

local shape_types = {
    [C.APSIS_SHAPE_DISC] = "disc", [C.APSIS_SHAPE_RING] = "ring", [C.APSIS_SHAPE_BOX] = "box",
    [C.APSIS_SHAPE_LINE] = "line", [C.APSIS_SHAPE_FILL] = "fill", [C.APSIS_SHAPE_PICTURE] = "picture",
    [C.APSIS_SHAPE_TEXT] = "text", [C.APSIS_SHAPE_LABEL] = "label",
}

function views.shape(flat)
    return {
        type = shape_types[flat.type] or "unknown", style = flat.style, color = views.color(flat.color),
        points = calls.list(flat.points, flat.point_count, vec2),
        ring_sizes = calls.list(flat.ring_sizes, flat.ring_count, tonumber),
        text = text(flat.text), centre = vec2(flat.centre), size = vec2(flat.size), angle = flat.angle,
        radius = flat.radius, pen_width = flat.pen_width, pen_pixels = flat.pen_pixels, pen_dash = flat.pen_dash,
        region = views.box(flat.region),
    }
end

function views.part(flat)
    return {
        role = text(flat.role), entity = text(flat.entity), kind = text(flat.kind), type = text(flat.type),
        layer = text(flat.layer), depth = flat.depth, shapes = calls.list(flat.shapes, flat.shape_count, views.shape),
        grid = calls.list(flat.grid, flat.grid_columns * flat.grid_rows, views.color),
        grid_columns = flat.grid_columns, grid_rows = flat.grid_rows,
    }
end

--- Each kind has only the members that it uses. `first` counts from 1, as a Mesh does.
function views.batch(flat)
    local batch = { kind = "unknown", role = text(flat.role), depth = flat.depth }
    if flat.kind == C.APSIS_BATCH_TRIANGLES then
        batch.kind, batch.first, batch.count = "triangles", flat.first + 1, flat.count
        batch.picture, batch.crisp = text(flat.picture), flat.crisp ~= 0
    elseif flat.kind == C.APSIS_BATCH_TEXT then
        batch.kind, batch.entity, batch.layer = "text", text(flat.entity), text(flat.layer)
        batch.text, batch.centre, batch.angle = text(flat.text), vec2(flat.centre), flat.angle
        batch.line_height, batch.color, batch.framed = flat.line_height, views.color(flat.color), flat.framed ~= 0
    elseif flat.kind == C.APSIS_BATCH_GAP then
        batch.kind, batch.entity, batch.layer = "gap", text(flat.entity), text(flat.layer)
    end
    return batch
end

return views
