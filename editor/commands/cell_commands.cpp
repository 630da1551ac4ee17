#include "editor/commands/cell_commands.h"

#include "core/level/art/level_art.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/tile_commands.h"
#include "editor/document/art_clip.h"
#include "editor/document/edits.h"
#include "editor/tools/tile_tools.h"

namespace apsis {
namespace {

/// A clip of cells has this before its document's identity.
constexpr const char* mark_of_cell_clips = "cells of ";
constexpr const char* past_layer_limits =
    "That would pass a tile layer's limits: 400,000 tiles and 16,384 faces, within 1,000,000 cells of its corner.";

void edit_cells(EditorState& state, std::string label, const std::function<bool(Edit&)>& change, bool merge = false) {
    Edit edit = state.document().draft();
    const bool fits = change(edit);
    if (!fits) return warn(state.notice, past_layer_limits);
    state.document().commit(std::move(label), std::move(edit), merge);
}

/// On a layer that lies on its side, a flip across the view is a flip down the layer.
TileTurn turn_as_seen(EditorState& state, TileTurn turn) {
    const Entity* layer = tile_layer_in_hand(state.editing());
    const bool is_on_its_side = layer && step_towards(*layer, {1, 0}).column == 0;
    if (is_on_its_side && turn == TileTurn::flip_across) return TileTurn::flip_down;
    if (is_on_its_side && turn == TileTurn::flip_down) return TileTurn::flip_across;
    return turn;
}

void take_up_cell_selecting(EditorState& state) {
    if (!selects_tiles(state.toolbox.canvas.tool())) choose_tool(state, "tile_select");
    state.screen.bottom_panel = BottomPanel::tiles;
}

/// Returns whether there was anything to copy.
bool put_cells_on_clipboard(EditorState& state) {
    const Tiles& layer = *state.document().selected()->as<Tiles>();
    const Tiles copied{.cell = layer.cell, .solid = layer.solid, .map = selected_tiles(state.document().draft())};
    if (copied.map.tiles().empty()) {
        warn(state.notice, "The selected cells are empty.");
        return false;
    }
    const Document& document = state.document();
    const Level clip = clip_of(Level(document.level().settings(), {{"tiles", copied}}), {{"tiles"}});
    state.effects.emplace_back(WriteClipboard{write_clip(clip, mark_of_cell_clips + document.identity())});
    return true;
}

}  // namespace

const CellSelection* cells_in_hand(const EditorState& state) {
    if (!state.edits_level() || !is_tile_tool(state.toolbox.canvas.tool())) return nullptr;
    return selected_cells(state.document().level(), state.document().selection());
}

bool works_on_cells(const EditorState& state) {
    return cells_in_hand(state) || (state.edits_level() && selects_tiles(state.toolbox.canvas.tool()));
}

void select_all_cells(EditorState& state) {
    const Entity* layer = tile_layer_in_hand(state.editing());
    if (!layer) return;
    state.document().select(selection_of_cells(layer->key(), cells_of(layer->as<Tiles>()->map)));
    take_up_cell_selecting(state);
}

void copy_selected_cells(EditorState& state) {
    put_cells_on_clipboard(state);
}

void cut_selected_cells(EditorState& state) {
    const bool is_copied = put_cells_on_clipboard(state);
    if (is_copied) edit_level(state.document(), "Cut tiles", delete_cells);
}

void delete_selected_cells(EditorState& state) {
    edit_level(state.document(), "Delete tiles", delete_cells);
}

void duplicate_selected_cells(EditorState& state) {
    const Cell beside{0, CellBox::around(cells_in_hand(state)->cells).size().column};
    edit_cells(state, "Duplicate tiles", [&](Edit& edit) { return move_cells(edit, beside, true); });
}

void nudge_selected_cells(EditorState& state, Vec2 way, int cells) {
    const Cell step = step_towards(*state.editing().selected(), way);
    const Cell by{step.row * cells, step.column * cells};
    const bool goes_on = state.document().history().current().edit.selection.cells().get() == cells_in_hand(state);
    edit_cells(
        state, "Nudge tiles", [&](Edit& edit) { return move_cells(edit, by); }, goes_on);
}

void turn_selected_cells(EditorState& state, TileTurn turn) {
    const bool is_flip = turn == TileTurn::flip_across || turn == TileTurn::flip_down;
    edit_cells(state, is_flip ? "Flip tiles" : "Turn tiles",
               [own_turn = turn_as_seen(state, turn)](Edit& edit) { return turn_cells(edit, own_turn); });
}

void paint_with_selected_cells(EditorState& state) {
    TileStamp stamp = TileStamp::around(selected_tiles(state.document().draft()));
    if (stamp.empty()) return warn(state.notice, "The selected cells are empty.");
    state.document().select(without_cells(state.document().selection()));
    choose_tiles(state, std::move(stamp));
}

void turn_tiles_in_hand(EditorState& state, TileTurn turn) {
    if (cells_in_hand(state) && selects_tiles(state.toolbox.canvas.tool())) return turn_selected_cells(state, turn);
    state.toolbox.options.tiles = turned(state.toolbox.options.tiles, turn_as_seen(state, turn));
}

bool is_clip_of_cells(const Clip& clip) {
    return clip.source.starts_with(mark_of_cell_clips) && clip.level.entities().first_of(kinds_of<Tiles>);
}

Result<> paste_clip_of_cells(EditorState& state, const Clip& clip, std::optional<Vec2> at) {
    Edit edit = state.document().draft();
    const bool is_at_home = clip.source == mark_of_cell_clips + state.document().identity();
    const ArtRenames renames = bring_art(edit.level, own_art_of(clip.level.settings()), is_at_home);
    const Entity held = with_art_renamed(*clip.level.entities().first_of(kinds_of<Tiles>), renames);
    const Tiles& copied = *held.as<Tiles>();
    const TileStamp stamp = TileStamp::around(copied.map);
    if (stamp.empty()) return fail("The clipboard holds no tiles.");
    const Editing editing = state.editing();
    if (const std::string objection = objection_to_tiles(editing, {}); !objection.empty()) return fail(objection);

    Entity layer = layer_to_paint(editing);
    if (!tile_layer_in_hand(editing)) {
        if (!editing.can_place()) return fail("The active layer is hidden or locked.");
        layer.kind = Tiles{.cell = copied.cell, .solid = copied.solid};
        add_entity(edit, layer);
    }
    const Cell corner = at ? cell_under(editing, layer, *at) - Cell{stamp.size.row / 2, stamp.size.column / 2}
                           : CellBox::around(cells_of(copied.map)).first;
    const bool fits = paste_cells(edit, layer.key(), stamp, corner);
    if (!fits) return fail(past_layer_limits);
    take_up_cell_selecting(state);
    state.document().commit("Paste tiles", std::move(edit));
    return {};
}

}  // namespace apsis
