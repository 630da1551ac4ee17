#include "editor/commands/mode_commands.h"

#include "editor/document/cell_selection.h"
#include "editor/tools/tile_tools.h"

namespace apsis {

void choose_tool(EditorState& state, std::string_view id) {
    state.toolbox.canvas.choose(state.editing(), find_tool(id));
}

void cancel_gesture(EditorState& state) {
    state.toolbox.canvas.cancel(state.editing());
}

void stop_play(EditorState& state) {
    const Play* run = state.live_run();
    if (!run) return;
    Tab& tab = state.tab();
    if (!run->recording().inputs.empty()) {
        tab.kept_run = Playback{"The last run", std::make_shared<const Replay>(run->recording()), run->trail()};
    } else if (tab.held()) {
        tab.kept_run = std::monostate{};
    }
    if (state.play()) state.mode = EditMode{};
}

void close_workshop(EditorState& state) {
    if (!state.workshop()) return;
    choose_tool(state, "select");
    state.mode = EditMode{};
}

void return_to_editing(EditorState& state) {
    if (state.play()) stop_play(state);
    close_workshop(state);
    state.mode = EditMode{};
    cancel_gesture(state);
    state.screen.selected_keys.clear();
    state.screen.renaming.reset();
}

void back_out(EditorState& state) {
    if (state.asks_place()) {
        state.mode = EditMode{};
    } else if (state.in_gesture()) {
        cancel_gesture(state);
    } else if (state.play()) {
        stop_play(state);
    } else if (state.workshop() && state.workshop()->picks_background) {
        state.workshop()->picks_background = false;
    } else if (state.workshop()) {
        close_workshop(state);
    } else if (is_tile_tool(state.toolbox.canvas.tool()) &&
               selected_cells(state.document().level(), state.document().selection())) {
        state.document().select(without_cells(state.document().selection()));
    } else if (state.toolbox.canvas.tool().id != "select") {
        choose_tool(state, "select");
    } else {
        state.document().select({});
        state.screen.selected_keys.clear();
    }
}

}  // namespace apsis
