#include "editor/commands/stamp_commands.h"

#include "core/base/text.h"
#include "core/level/links.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/cell_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/tile_commands.h"

namespace apsis {
namespace {

const ByName<KeptStamp>& kept_stamps(const EditorState& state) {
    return art_of(state.document().level().settings()).stamps;
}

void tell_if_stamp_stays(EditorState& state, const std::string& name) {
    if (!kept_stamps(state).contains(name)) return;
    warn(state.notice, "The shared art file still has a stamp called " + in_quotes(name) + ".");
}

}  // namespace

void keep_stamp(EditorState& state) {
    const TileMap tiles =
        cells_in_hand(state) ? selected_tiles(state.document().draft()) : state.toolbox.options.tiles.map;
    if (tiles.tiles().empty()) return warn(state.notice, "The selected cells are empty.");
    const bool has_art = require_art_of_its_own(state);
    if (!has_art) return;
    int number = 1;
    while (kept_stamps(state).contains("Stamp " + std::to_string(number))) ++number;
    const std::string name = "Stamp " + std::to_string(number);
    edit_art(state, "Keep stamp", [&](Art& art) { art.stamps[name] = {TileStamp::around(tiles).map}; });
    state.screen.bottom_panel = BottomPanel::tiles;
    tell(state.notice, "Kept as " + in_quotes(name) + ". Double-click it in the Tiles panel to name it.");
}

void choose_kept_stamp(EditorState& state, const std::string& name) {
    const KeptStamp* kept = find_named(kept_stamps(state), name);
    if (!kept) return;
    if (kept->map.tiles().empty()) return warn(state.notice, "The stamp " + in_quotes(name) + " has no tiles.");
    const Settings& settings = state.document().level().settings();
    const TileMap map = with_paths(kept->map, [&](const std::string& path) { return settings.resolve(path); });
    choose_tiles(state, TileStamp::around(map));
}

void rename_stamp(EditorState& state, const std::string& name, const std::string& new_name) {
    const std::string wanted(trimmed(new_name));
    if (wanted.empty() || wanted == name || !kept_stamps(state).contains(name)) return;
    if (kept_stamps(state).contains(wanted))
        return warn(state.notice, "There is already a stamp called " + in_quotes(wanted) + ".");
    edit_art(state, "Rename stamp", [&](Art& art) {
        art.stamps[wanted] = art.stamps.at(name);
        art.stamps.erase(name);
    });
    tell_if_stamp_stays(state, name);
}

void remove_stamp(EditorState& state, const std::string& name) {
    edit_art(state, "Remove stamp", [&](Art& art) { art.stamps.erase(name); });
    tell_if_stamp_stays(state, name);
}

}  // namespace apsis
