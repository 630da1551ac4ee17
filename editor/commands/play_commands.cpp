#include "editor/commands/play_commands.h"

#include "core/sim/actors/moves.h"
#include "core/sim/actors/power_ups.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/playback_commands.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

void resume_held_run(EditorState& state) {
    return_to_editing(state);
    if (!require_no_errors(state, "playing on")) return;
    Tab& tab = state.tab();
    state.mode = PlayMode{std::move(*tab.held())};
    tab.kept_run = std::monostate{};
    Play& run = *state.play();
    run.carry_over(tab.document.committed());
    run.camera = tab.camera;
    run.paused = false;
}

}  // namespace

PlayOptions play_options(const Preferences& preferences) {
    return {.camera_turns = preferences.camera_turns, .keys_follow_screen = preferences.keys_follow_screen};
}

MovesView moves_to_name(const EditorState& state) {
    if (const Play* run = state.play()) return moves_in(run->compiled(), run->state());
    const CompiledLevel* compiled = state.tab().spatial_cache.compiled(state.document().level());
    if (!compiled) return {};
    std::vector<int> power_ups;
    for (int i = 0; i < std::ssize(compiled->landmarks); ++i) {
        const auto* pickup = compiled->landmarks[i].entity->as<Pickup>();
        if (pickup && pickup->grants) power_ups.push_back(i);
    }
    State with_all;
    with_all.dynamic.granted = granted_by(*compiled, std::move(power_ups));
    return moves_in(*compiled, with_all);
}

void start_play(EditorState& state, std::optional<Vec2> from) {
    cancel_gesture(state);
    if (!require_no_errors(state, "playing")) return;
    close_workshop(state);
    Camera view = state.view();
    view.zoom = state.screen.scale;
    stop_play(state);
    if (from) from = tidy(*from);
    state.mode = PlayMode{Play(state.document().committed(), from, view)};
    if (state.screen.bottom_panel == BottomPanel::sprites) state.screen.bottom_panel = BottomPanel::jump;
}

void hold_play(EditorState& state) {
    Tab& tab = state.tab();
    tab.camera.centre = state.play()->camera.centre;
    tab.camera.zoom = state.play()->camera.zoom;
    tab.kept_run = std::move(*state.play());
    state.mode = EditMode{};
}

void toggle_pause(EditorState& state) {
    if (Play* run = state.play()) {
        run->paused = !run->paused;
    } else if (state.tab().held()) {
        resume_held_run(state);
    }
}

void play_on_from(EditorState& state, const Replay& replay, int tick) {
    const bool game_has_acted = !replay.commands.empty() && replay.commands.front().tick < tick;
    if (game_has_acted)
        return warn(state.notice, "A game's own code has acted in this run, so it cannot be played on in the editor.");
    start_play(state, replay.start);
    if (state.play()) state.play()->follow(replay, tick);
}

void play_from_playhead(EditorState& state) {
    const std::shared_ptr<const Replay> replay = state.tab().playback()->replay;
    play_on_from(state, *replay, state.tab().playback()->tick());
}

void seek_to(EditorState& state, int tick) {
    if (Play* run = state.live_run()) {
        run->paused = true;
        run->seek(tick);
    } else if (Playback* playback = state.tab().playback()) {
        seek(*playback, tick);
        state.screen.bottom_panel = BottomPanel::timeline;
    }
}

}  // namespace apsis
