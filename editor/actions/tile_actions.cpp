#include "editor/actions/action_groups.h"
#include "editor/commands/cell_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/stamp_commands.h"
#include "editor/commands/tile_layer_commands.h"

namespace apsis {
namespace {

/// Gives an action for the selection another meaning, for when that is of cells.
void also_for_cells(Actions& all, const std::string& id, Command for_cells) {
    Action& action = *std::ranges::find(all, id, &Action::id);
    action.run = [for_entities = action.run, for_cells = std::move(for_cells)](EditorState& state) {
        const bool means_cells = works_on_cells(state) && !state.in_gesture() && state.screen.selected_keys.empty();
        (means_cells ? for_cells : for_entities)(state);
    };
}

Command needing_cells(Command command) {
    return [command = std::move(command)](EditorState& state) {
        if (!cells_in_hand(state)) return warn(state.notice, "No tiles are selected. Drag a box round some first.");
        command(state);
    };
}

void give_actions_to_cells(Actions& all) {
    constexpr int cells_in_long_nudge = 8;
    const auto give = [&](const std::string& id, Command command) {
        also_for_cells(all, id, needing_cells(std::move(command)));
    };
    const auto turning = [](TileTurn turn) { return [turn](EditorState& state) { turn_selected_cells(state, turn); }; };
    const auto nudging = [](Vec2 way, int cells) {
        return [way, cells](EditorState& state) { nudge_selected_cells(state, way, cells); };
    };
    also_for_cells(all, "edit.select_all", select_all_cells);
    give("edit.cut", cut_selected_cells);
    give("edit.copy", copy_selected_cells);
    give("edit.delete", delete_selected_cells);
    give("edit.duplicate", duplicate_selected_cells);
    give("arrange.flip_x", turning(TileTurn::flip_across));
    give("arrange.flip_y", turning(TileTurn::flip_down));
    give("arrange.rotate_right", turning(TileTurn::clockwise));
    give("arrange.rotate_left", turning(TileTurn::anticlockwise));
    for (const auto& [key, way] :
         {std::pair<std::string, Vec2>{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}) {
        give("nudge." + key, nudging(way, 1));
        give("nudge.grid_" + key, nudging(way, cells_in_long_nudge));
    }
}

}  // namespace

void add_tile_actions(Actions& all) {
    const auto add = [&](std::string id, std::string label, Names shortcuts, std::string help, Command run) {
        all.push_back(
            {std::move(id), std::move(label), std::move(shortcuts), std::move(help), std::move(run), When::edit});
    };
    const auto turning = [](TileTurn turn) { return [turn](EditorState& state) { turn_tiles_in_hand(state, turn); }; };
    add("level.add_tiles", "Add a tile layer from a picture…", {},
        "Cuts a picture into a palette of tiles to paint with.", browse_to_add_tiles);
    add("level.add_tile_folder", "Add a tile layer from a folder…", {},
        "Makes a palette of all the pictures in a folder, whatever their sizes.", browse_to_add_tile_folder);
    add("level.tiles_bring_in", "Bring in new tile pictures", {},
        "Adds to the palette the pictures that have since been put in its folder.", bring_in_new_tile_pictures);
    add("level.tiles_flip_x", "Flip the tiles in hand across", {"Alt+H"},
        "Mirrors the selected tiles, or what is painted next, from left to right.", turning(TileTurn::flip_across));
    add("level.tiles_flip_y", "Flip the tiles in hand down", {"Alt+V"},
        "Mirrors the selected tiles, or what is painted next, from top to bottom.", turning(TileTurn::flip_down));
    add("level.tiles_turn", "Turn the tiles in hand", {"Alt+R"},
        "Turns the selected tiles, or what is painted next, a quarter clockwise.", turning(TileTurn::clockwise));
    add("level.tiles_random", "Paint tiles at random", {"Alt+D"},
        "Gives each cell one of the tiles in hand, instead of their pattern.",
        [](EditorState& state) { state.toolbox.options.random_tiles = !state.toolbox.options.random_tiles; });
    all.back().checked = [](const EditorState& state) { return state.toolbox.options.random_tiles; };
    add("level.tiles_as_brush", "Paint with the selected tiles", {"Alt+B"}, "Takes the selected tiles as the brush.",
        paint_with_selected_cells);
    all.back().enabled = [](const EditorState& state) { return cells_in_hand(state) != nullptr; };
    add("level.tiles_keep", "Keep the tiles as a stamp", {"Alt+S"},
        "Keeps the selected tiles, or else the brush, in the level's art.", keep_stamp);
    give_actions_to_cells(all);
}

}  // namespace apsis
