#include "editor/tools/tools.h"

#include <algorithm>

#include "core/scene/palette.h"
#include "editor/document/edits.h"
#include "editor/tools/guides.h"
#include "editor/tools/picking.h"
#include "editor/tools/placing.h"
#include "editor/tools/snapping.h"

namespace apsis {
namespace {

Tool placing_tool(Tool tool, const Place& place) {
    tool.press = [place, tool](const Editing& editing, const Pointer& start) -> GesturePtr {
        const auto change = [place, start, id = fresh_id(editing.document.committed())](Edit& edit, const Editing& now,
                                                                                        const Pointer& to, bool moved) {
            place(edit, {now, id, start, to, moved});
        };
        const bool spans = tool.id == "line_well";
        return std::make_unique<Drag>(
            start, Drag::Plan{"Place " + std::string(tool.label),
                              spans ? "Release or click where the right checker goes · Shift holds the angle"
                                    : "Release to place it",
                              change, spans});
    };
    tool.hover = [place](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
        Edit edit{editing.document.committed()};
        place(edit, {editing, "(new)", pointer, pointer, false});
        for (const EntityKey& key : edit.selection) draw_ghost(shapes, *edit.level.entities().find(key), edit.level);
    };
    return tool;
}

void hover_over(const Editing& editing, const Pointer& pointer, Shapes& shapes, bool (*wanted)(const Entity&)) {
    const Entity* entity = entity_at(editing, pointer, wanted);
    if (entity) draw_outline(shapes, *entity, editing.document.level(), {palette::white.faded(0.55), 0, 1.5});
}

GesturePtr wire_from_button(const Editing& editing, const Pointer& pointer, bool takes_two_clicks) {
    const Entity* button = entity_at(editing, pointer, gives_signal);
    return button ? start_wire(button->id, takes_two_clicks) : nullptr;
}

/// A press on a button that is already there starts a wire, and not a second button on top of it.
Tool wiring_from_buttons(Tool tool) {
    tool.press = [place = tool.press](const Editing& editing, const Pointer& pointer) {
        GesturePtr wire = wire_from_button(editing, pointer, false);
        return wire ? std::move(wire) : place(editing, pointer);
    };
    tool.hover = [ghost = tool.hover](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
        if (entity_at(editing, pointer, gives_signal)) {
            hover_over(editing, pointer, shapes, gives_signal);
        } else {
            ghost(editing, pointer, shapes);
        }
    };
    return tool;
}

std::vector<Tool> make_tools() {
    constexpr std::string_view standing = "Click to stand it on the surface under the cursor · Ctrl places it freely";
    constexpr std::string_view wiring =
        "Click to stand it on the surface under the cursor · Ctrl places it freely · Drag from a button to a door to "
        "wire them";
    return {
        {"select", "Select", "V", "Selects, moves and reshapes things.",
         "Click selects · Shift+click adds · Alt+click reaches a covered thing · Drag on nothing for a box · "
         "Space+drag pans",
         start_select,
         [](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
             hover_over(editing, pointer, shapes, [](const Entity&) { return true; });
         }},
        placing_tool(
            {"planet", "Planet", "P", "A solid well that plays well at once: a running jump lands on it again.",
             "Click to place a planet, or drag out its radius · Ctrl inverts snapping"},
            place_planet),
        placing_tool(
            {"well", "Well", "W", "A point that pulls by the inverse square of distance, summed with other wells.",
             "Click to place a well, or drag out its radius · Ctrl inverts snapping"},
            place_well),
        placing_tool(
            {"line_well", "Line well", "L",
             "Solid ground that pulls toward the nearest point between its two checkers.",
             "Drag from its left end to its right, or click each · Shift holds the angle · Ctrl inverts snapping"},
            place_line_well),
        placing_tool({.id = "ground",
                      .label = "Ground",
                      .shortcut = "G",
                      .help = "A block with the sprite that is chosen in the Sprites panel.",
                      .hint = "Click to place the sprite; it joins the end of a block nearby · Ctrl places it freely",
                      .uses_handles = false},
                     place_ground),
        {"solid", "Solid", "S", "Ground of any shape, drawn point by point.",
         "Click to start an outline · Ctrl inverts snapping", start_polygon,
         [](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
             shapes.emplace_back(
                 Disc{Snap(editing.options, pointer).point(pointer.at), 4 * pointer.pixel, palette::white});
         },
         false},
        placing_tool({"zone", "Zone", "Z", "A box with a uniform gravity of its own.",
                      "Drag out a zone · Ctrl inverts snapping"},
                     place_zone),
        placing_tool({"hazard", "Hazard", "H", "Kills the player on touch.",
                      "Click to stand spikes on a surface, or drag out a box · Ctrl places them freely"},
                     place_hazard),
        wiring_from_buttons(
            placing_tool({"button", "Button", "B", "Sinks under the player, and signals its wires.", wiring},
                         place_standing(Button{.mode = SwitchMode::timed}))),
        wiring_from_buttons(placing_tool({"door", "Door", "D", "Slides open while a wire to it is on.", wiring},
                                         place_standing(Door{}))),
        {"wire", "Wire", "E", "Joins a button to a door, a well or a zone.",
         "Drag from a button to a door, a well or a zone, or click each",
         [](const Editing& editing, const Pointer& pointer) { return wire_from_button(editing, pointer, true); },
         [](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
             hover_over(editing, pointer, shapes, gives_signal);
         },
         false},
        placing_tool({"pickup", "Pickup", "K", "A star to collect. A goal can wait for all of them.",
                      "Click to place a pickup · Ctrl inverts snapping"},
                     place_pickup),
        placing_tool({"spawn", "Spawn", "A", "Where the player starts. A level has one, so this moves it.", standing},
                     place_spawn),
        placing_tool(
            {"checkpoint", "Checkpoint", "C", "Where the player returns after dying, once it is touched.", standing},
            place_standing(Checkpoint{})),
        placing_tool({"goal", "Goal", "O", "Touching it wins the level.", standing}, place_standing(Goal{})),
    };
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
