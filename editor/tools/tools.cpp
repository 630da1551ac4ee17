#include "editor/tools/tools.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/parts.h"
#include "core/level/settle.h"
#include "core/level/types.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"
#include "editor/tools/arc_tool.h"
#include "editor/tools/guides.h"
#include "editor/tools/magnets.h"
#include "editor/tools/picking.h"
#include "editor/tools/points_gesture.h"
#include "editor/tools/ruler_gesture.h"
#include "editor/tools/select_gesture.h"
#include "editor/tools/snapping.h"
#include "editor/tools/surface_placing.h"
#include "editor/tools/wire_gesture.h"
#include "editor/tools/workshop_tools.h"

namespace apsis {
namespace {

Tool placing_tool(Tool tool, const Place& place) {
    tool.press = [place, tool](const Editing& editing, const Pointer& start) -> GesturePtr {
        const auto change = [place, start, id = fresh_id(editing.document.committed())](Edit& edit, const Editing& now,
                                                                                        const Pointer& to, bool moved) {
            place_on_layer(edit, {now, id, start, to, moved}, place);
        };
        return std::make_unique<Drag>(start,
                                      Drag::Plan{"Place " + lower_case(tool.label), "Release to place it", change});
    };
    tool.adds = true;
    tool.hover = [place](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
        Edit edit{editing.document.posed()};
        place(edit, {editing, "(new)", pointer, pointer, false, {Snap(editing, pointer).point(pointer.at)}});
        const Level placed = settled(editing.document.posed(), edit.level);
        for (const Entity* entity : entities_of(placed, edit.selection)) {
            draw_tool_ghost(shapes, editing, *entity, placed);
            for (const Entity* part : parts_of(placed, entity->id)) draw_tool_ghost(shapes, editing, *part, placed);
        }
    };
    return tool;
}

void show_snapped_point(const Editing& editing, const Pointer& pointer, Shapes& shapes) {
    const Vec2 at = Snap(editing, pointer).point(pointer.at);
    shapes.emplace_back(Disc{at, 4 * pointer.pixel, palette::white});
    draw_magnet(shapes, magnet_near(editing, pointer, {&at, 1}), pointer.pixel);
}

/// A tool that is given its points click by click.
Tool drawing_tool(Tool tool, std::string step, bool closed, const Place& place) {
    tool = placing_tool(std::move(tool), place);
    tool.press = [step = std::move(step), closed, place](const Editing& editing, const Pointer& pointer) {
        return start_points(editing, pointer, step, closed, place);
    };
    if (!closed) return tool;
    tool.hover = show_snapped_point;
    tool.handles = nullptr;
    return tool;
}

using Filter = bool (*)(const Entity&);

void draw_hovered(Shapes& shapes, const Editing& editing, const Entity& entity) {
    draw_outline(shapes, editing.as_seen(entity), editing.document.shown(), {palette::white.faded(0.55), 0, 1.5});
}

/// A button is thin, so it is found from further off than a click would find it.
const Entity* wire_start_at(const Editing& editing, Pointer pointer, Filter sources) {
    constexpr double widening = 2.5;
    if (const Entity* exact = entity_at(editing, pointer, sources)) return exact;
    pointer.pixel *= widening;
    return entity_at(editing, pointer, sources);
}

/// A press on one of `sources` starts a wire or a link from it; any other does what the tool did.
Tool joining_from(Filter sources, Tool tool) {
    tool.press = [sources, usual = tool.press](const Editing& editing, const Pointer& pointer) -> GesturePtr {
        if (const Entity* source = wire_start_at(editing, pointer, sources)) return start_wire(source->id, !usual);
        return usual ? usual(editing, pointer) : nullptr;
    };
    tool.hover = [sources, usual = tool.hover](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
        if (const Entity* source = wire_start_at(editing, pointer, sources)) {
            draw_hovered(shapes, editing, *source);
        } else if (usual) {
            usual(editing, pointer, shapes);
        }
    };
    return tool;
}

bool starts_wire_or_link(const Entity& entity) {
    return gives_signal(entity) || entity.is<Pad>();
}

std::string objection_to_wire(const Editing& editing, const Pointer& pointer) {
    if (wire_start_at(editing, pointer, starts_wire_or_link)) return "";
    const Entity* other = entity_at(editing, pointer, has_place);
    if (!other) return "";
    return fmt::format("This {} gives no signal · Start a wire at {}, or a link at a pad",
                       lower_case(kind_label(*other)), signal_givers);
}

std::string objection_to_type(const Editing& editing, const Pointer&) {
    const TypeSet* types = editing.document.level().settings().types.get();
    return types && types->with_id(editing.options.type)
               ? ""
               : "This level has no such type. Choose another in the palette.";
}

constexpr std::string_view standing = "Click to stand it on the surface under the cursor · Ctrl places it freely";
constexpr std::string_view floating = "Click to place it · Ctrl inverts snapping";
constexpr std::string_view boxing = "Click, or drag out a box · Ctrl inverts snapping";

/// The tool that a kind asks for in the table of kinds.
Tool kind_tool(const Kind& defaults) {
    const KindInfo& kind = info_of(defaults);
    const auto with_hint = [&](std::string_view hint) {
        return Tool{kind.key, kind.label, kind.tool->shortcut, kind.tool->help, hint};
    };
    if (stands(kind.blank)) return placing_tool(with_hint(standing), place_standing(defaults));
    if (kind.blank.is<Marker>()) return placing_tool(with_hint(boxing), place_marker);
    if (has_exact_box(kind.blank)) return placing_tool(with_hint(boxing), place_box(defaults));
    return placing_tool(with_hint(floating), place_floating(defaults));
}

/// Those that have not been given a place in the palette come at its end.
void add_remaining_kind_tools(std::vector<Tool>& tools) {
    for (const KindInfo& kind : known_kinds()) {
        if (kind.tool && std::ranges::count(tools, kind.key, &Tool::id) == 0)
            tools.push_back(kind_tool(kind.blank.kind));
    }
}

void add_world_tools(std::vector<Tool>& tools) {
    tools.push_back(
        placing_tool({"planet", "Planet", "P",
                      "A solid well that plays well at once: a hop lands on it again, and a full jump can leave it.",
                      "Click to place a planet, or drag out its radius · Ctrl inverts snapping"},
                     place_planet));
    tools.push_back(placing_tool(
        {"well", "Well", "W", "A point that pulls by the inverse square of distance, summed with other wells.",
         "Click to place a well, or drag out its radius · Ctrl inverts snapping"},
        place_well));
    tools.push_back(drawing_tool(
        {"line_well", "Line well", "L", "Solid ground that pulls toward the nearest point between its two checkers.",
         "Drag from its left end to its right, or click along its bends · Shift holds the angle · Ctrl inverts "
         "snapping"},
        "Place line well", false, place_line_well));
    tools.push_back(
        placing_tool({.id = "ground",
                      .label = "Ground",
                      .shortcut = "G",
                      .help = "A block with the sprite that is chosen in the Sprites panel.",
                      .hint = "Click to place the sprite; it joins the end of a block nearby · Ctrl places it freely",
                      .handles = nullptr},
                     place_ground));
    tools.push_back(placing_tool(
        {.id = "brush",
         .label = "Brush",
         .shortcut = "Shift+G",
         .help = "Lays a run of blocks whose ends meet, with the sprite that is chosen in the Sprites panel.",
         .hint = "Drag left or right; a slope climbs or falls toward the cursor · Ctrl starts it freely",
         .handles = nullptr},
        place_ground_run));
    constexpr std::string_view outlining = "Click to start an outline, or drag out a box · Ctrl inverts snapping";
    tools.push_back(drawing_tool({"solid", "Solid", "S", "Ground of any shape, drawn point by point.", outlining},
                                 "Draw solid", true, place_solid));
    tools.push_back(drawing_tool(
        {"carve", "Carve", "Shift+S", "Cuts an outline out of the solids under it, for caves and tunnels.", outlining},
        "Carve", true, carve_solids));
    tools.back().adds = false;
    tools.push_back(placing_tool(
        {"zone", "Zone", "Z", "A box with a uniform gravity of its own.", "Drag out a zone · Ctrl inverts snapping"},
        place_zone));
    tools.push_back(placing_tool({"hazard", "Hazard", "H", "Kills the player on touch.",
                                  "Click to stand spikes on a surface, or drag out a box · Ctrl places them freely"},
                                 place_hazard));
}

void add_mechanism_tools(std::vector<Tool>& tools) {
    constexpr std::string_view wiring =
        "Click to stand it on the surface under the cursor · Ctrl places it freely · Drag from a button to a door to "
        "wire them";
    const Filter buttons = [](const Entity& e) { return e.is<Button>(); };
    const Filter pads = [](const Entity& e) { return e.is<Pad>(); };
    tools.push_back(joining_from(
        buttons,
        placing_tool({"button", "Button", "B", "Sinks under the player or a prop, and signals its wires.", wiring},
                     place_standing(Button{.mode = SwitchMode::timed}))));
    tools.push_back(placing_tool(
        {"trigger", "Trigger", "T", "An unseen box that signals its wires when the player enters.", boxing},
        place_box(Trigger{.mode = SwitchMode::once})));
    tools.push_back(joining_from(
        buttons,
        placing_tool({"door", "Door", "D", "Slides open while a wire to it is on.", wiring}, place_standing(Door{}))));
    tools.push_back(
        joining_from(starts_wire_or_link,
                     {.id = "wire",
                      .label = "Wire",
                      .shortcut = "E",
                      .help = "Joins a button, a trigger, a pickup or an enemy to what it works, or links two pads.",
                      .hint = "Drag from a button, a trigger, a pickup or an enemy to what it works, or click each",
                      .handles = nullptr,
                      .objection = objection_to_wire}));
    tools.push_back(joining_from(
        buttons,
        placing_tool({"ledge", "Ledge", "J", "A door laid flat: it retracts while a wire to it is on.", floating},
                     place_floating(Door{{96, 16}, {-96, 0}}))));
    tools.push_back(
        drawing_tool({"platform", "Platform", "M", "Carries its riders along a path.",
                      "Drag from where it starts to where it goes, or click along its path · Shift holds the angle"},
                     "Place platform", false, place_platform));
    tools.push_back(
        joining_from(pads, placing_tool({"pad", "Pad", "U", "Bounces, launches or teleports what lands on it.",
                                         "Click to stand it on a surface · Drag from one pad to another to make them "
                                         "teleport · Ctrl places it freely"},
                                        place_standing(Pad{}))));
}

void add_course_tools(std::vector<Tool>& tools) {
    tools.push_back(kind_tool(Enemy{}));
    tools.push_back(kind_tool(Crate{}));
    tools.push_back(kind_tool(Ball{}));
    tools.push_back(kind_tool(Pickup{}));
    tools.push_back(placing_tool(
        {"spawn", "Spawn", "A", "Where the player starts. A level has one, so this moves it.", standing}, place_spawn));
    tools.push_back(kind_tool(Checkpoint{}));
    tools.push_back(kind_tool(Goal{}));
    tools.push_back(
        placing_tool({.id = "room",
                      .label = "Room",
                      .shortcut = "R",
                      .help = "The camera keeps inside it in play, and zooms in if it is smaller than the view. Moving "
                              "a room takes along what is in it.",
                      .hint = "Click, or drag out a room; it snaps to its neighbours' edges · Ctrl places it freely",
                      .handles = nullptr},
                     place_room));
    tools.push_back(
        placing_tool({"sign", "Sign", "I", "Raised text in the level. Type its words in the inspector.", floating},
                     place_floating(Sign{"Sign"})));
    tools.push_back(
        placing_tool({"decor", "Decor", "Q", "A picture with no collision. Put it on a layer for parallax.",
                      "Click to place the picture · Choose Decor again for another · Ctrl inverts snapping"},
                     place_decor));
}

/// Those that fewer levels need, which wait on a further page of the palette.
std::vector<Tool> more_tools() {
    constexpr std::string_view surfacing =
        "Click ground to change it, and Shift+click to change it back · Drag out a new slab · Ctrl inverts snapping";
    std::vector<Tool> tools{
        placing_tool({"ladder", "Ladder", "", "Climbed with up and down. Its top can be stood on.",
                      "Click to stand it on a surface, or drag from one end to the other · Ctrl places it freely"},
                     place_ladder),
        placing_tool({"water", "Water", "", "Slows what is in it. Crates float, and a jump is a stroke.", boxing},
                     place_water),
        placing_tool(
            {"ocean", "Ocean", "", "Water all round a planet.",
             "Click a planet to give it an ocean, or drag out from it to the sea level · Ctrl inverts snapping"},
            place_ocean),
        placing_tool({"ice", "Ice", "", "Slippery ground, on which starts and stops take longer.", surfacing},
                     place_ice),
        placing_tool({"conveyor", "Conveyor", "", "Ground that carries what rests on it.",
                      "Drag out a belt the way that it runs · Click ground to make it one, or to turn it round · "
                      "Shift+click stops it"},
                     place_conveyor),
        placing_tool({"deadly", "Deadly ground", "", "Ground that kills the player on touch.", surfacing},
                     place_deadly_ground),
        placing_tool({.id = "crumbling",
                      .label = "Crumbling ledge",
                      .help = "Gives way soon after it is stood on, and then comes back.",
                      .hint = surfacing,
                      .objection = objection_to_crumbling},
                     place_crumbling_ledge),
        drawing_tool(
            {"open_solid", "Line", "", "An open solid: ground that is a line with no thickness.",
             "Drag from one end to the other, or click along it · Shift holds the angle · Ctrl inverts snapping"},
            "Draw line", false, place_line),
        placing_tool({.id = "key",
                      .label = "Key",
                      .help = "A pickup that is wired to a door, and opens it once it is taken.",
                      .hint = "Click to place a key to the nearest door, or drag from its place to its door",
                      .objection = objection_to_key},
                     place_key),
        placing_tool({"power_up", "Power-up", "",
                      "A pickup that grants one more air jump, or whatever is chosen in the inspector.", floating},
                     place_power_up),
        kind_tool(CameraZone{}),
        placing_tool({"mover", "Mover", "",
                      "An unseen point that carries its children: it spins, swings, orbits or follows a path.",
                      "Click to place one that spins, or drag out its path · Ctrl inverts snapping"},
                     place_mover),
    };
    for (Tool& tool : tools) tool.shelf = Tool::Shelf::more;
    return tools;
}

std::vector<Tool> make_tools() {
    const auto hover = [](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
        const Entity* entity = entity_at(editing, pointer, [](const Entity&) { return true; });
        if (entity) draw_hovered(shapes, editing, *entity);
    };
    std::vector<Tool> tools{{"select", "Select", "V", "Selects, moves and reshapes things.",
                             "Click selects · Shift+click adds · Alt+click reaches a covered thing · Drag on nothing "
                             "for a box · Space+drag pans",
                             start_select, hover}};
    tools.push_back({"transform", "Transform", "Shift+T", "Scales and turns whatever is selected, by a frame round it.",
                     "Drag the frame's squares to scale, and its knob to turn · Click selects", start_select, hover,
                     frame_handles});
    tools.push_back({"ruler", "Ruler", "Shift+R", "Measures a distance, its slope, and the time to run it.",
                     "Drag to measure · Shift holds 15° · Ctrl inverts snapping", start_ruler, show_snapped_point,
                     nullptr});
    tools.push_back(arc_tool());
    add_world_tools(tools);
    for (Tool& tool : tile_tools()) tools.push_back(std::move(tool));
    add_mechanism_tools(tools);
    add_course_tools(tools);
    for (Tool& tool : more_tools()) tools.push_back(std::move(tool));
    add_remaining_kind_tools(tools);
    tools.push_back(placing_tool(
        {.id = "stamp",
         .label = "Prefab",
         .help = "Stamps the prefab that is chosen in the palette.",
         .hint = "Click to stamp it; it stands on a surface nearby · Alt stamps a plain copy · Ctrl places it freely",
         .handles = nullptr,
         .shelf = Tool::Shelf::prefabs},
        place_prefab));
    tools.push_back(placing_tool({.id = "typed",
                                  .label = "Entity",
                                  .help = "Places one of the type that is chosen in the palette.",
                                  .hint = "Click to place it · Ctrl places it freely",
                                  .shelf = Tool::Shelf::types,
                                  .objection = objection_to_type},
                                 place_typed));
    for (Tool& tool : workshop_tools()) tools.push_back(std::move(tool));
    return tools;
}

}  // namespace

std::span<const Tool> all_tools() {
    static const std::vector<Tool> tools = make_tools();
    return tools;
}

const Tool& find_tool(std::string_view id) {
    const std::span<const Tool> tools = all_tools();
    const auto found = std::find_if(tools.begin(), tools.end(), [&](const Tool& tool) { return tool.id == id; });
    return found == tools.end() ? tools.front() : *found;
}

}  // namespace apsis
