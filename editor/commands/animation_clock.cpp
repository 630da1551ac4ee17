#include "editor/commands/animation_clock.h"

#include "core/sim/tick.h"

namespace apsis {

bool view_animates(const EditorState& state) {
    if (!state.preferences.animate || !state.edits_level() || state.document().moment() > 0) return false;
    const Tab& tab = state.tab();
    return !tab.shows_run(state.screen.shows_playback()) && tab.stage().is_animated();
}

void run_animation_clock(EditorState& state, double seconds) {
    if (!state.preferences.animate) state.art_editing.seconds = 0;
    if (view_animates(state)) state.art_editing.seconds += seconds;
}

void set_view_clock(EditorState& state) {
    const int moment = state.document().moment();
    const double own_seconds = state.preferences.animate ? state.art_editing.seconds : 0;
    state.tab().spatial_cache.set_clock(moment > 0 ? moment * tick_seconds : own_seconds);
}

}  // namespace apsis
