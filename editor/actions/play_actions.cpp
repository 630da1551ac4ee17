#include "editor/actions/action_groups.h"
#include "editor/commands/audit_commands.h"
#include "editor/commands/jump_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/play_commands.h"
#include "editor/commands/playback_commands.h"
#include "editor/commands/replay_commands.h"
#include "editor/commands/solver_commands.h"

namespace apsis {

namespace {

bool has_playback(const EditorState& state) {
    return state.tab().playback() != nullptr;
}

void add_timeline_actions(Actions& all) {
    const auto has_run = [](const EditorState& state) { return state.present_trail() != nullptr; };
    const auto stepping = [](int by) {
        return [by](EditorState& state) { seek_to(state, state.present_tick() + by); };
    };
    const auto watch = [](EditorState& state) {
        Playback& playback = *state.tab().playback();
        set_running(playback, !playback.running);
        state.screen.bottom_panel = BottomPanel::timeline;
    };
    all.push_back({"timeline.watch",
                   "Watch the run",
                   {"/"},
                   "Plays or pauses the Timeline's run as a ghost.",
                   watch,
                   When::edit,
                   has_playback,
                   [](const EditorState& state) { return has_playback(state) && state.tab().playback()->running; }});
    all.push_back(repeating(
        {"timeline.back", "A tick back", {","}, "Steps back through the run.", stepping(-1), When::any, has_run}));
    all.push_back(repeating(
        {"timeline.forward", "A tick on", {"."}, "Steps on through the run.", stepping(1), When::any, has_run}));
    all.push_back({"timeline.start",
                   "To the run's start",
                   {"Shift+,"},
                   "Goes to the first tick.",
                   stepping(-Replay::max_ticks),
                   When::any,
                   has_run});
    all.push_back({"timeline.end",
                   "To the run's end",
                   {"Shift+."},
                   "Goes to the last tick.",
                   stepping(Replay::max_ticks),
                   When::any,
                   has_run});
    all.push_back({"timeline.play_on",
                   "Play on from the playhead",
                   {"Shift+F6"},
                   "Takes over the run at that tick.",
                   play_from_playhead,
                   When::edit,
                   has_playback});
    all.push_back({"timeline.keep",
                   "Save as the level's replay",
                   {"Ctrl+Shift+R"},
                   "Saves the run beside the level. If an edit stops it from winning, that is listed as a problem.",
                   save_as_own_replay,
                   When::any,
                   [](const EditorState& state) { return state.latest_replay() != nullptr; }});
    all.push_back({"timeline.load_own",
                   "Show the level's replay",
                   {},
                   "Shows the replay that is saved beside the level in the Timeline.",
                   open_own_replay,
                   When::any,
                   [](const EditorState& state) { return !state.tab().beside.replay.empty(); }});
    all.push_back(
        {"timeline.load", "Load a replay…", {}, "Shows a replay's file in the Timeline.", browse_to_open_replay});
    all.push_back({"timeline.clear",
                   "Clear the run",
                   {},
                   "Takes its trail away.",
                   [](EditorState& state) { state.tab().kept_run = std::monostate{}; },
                   When::edit,
                   has_playback});
}

void add_jump_actions(Actions& all) {
    const auto has_pins = [](const EditorState& state) { return !state.tab().pins.empty(); };
    all.push_back({"jump.switch",
                   "Switch between A and B",
                   {"Ctrl+B"},
                   "Swaps the tuning for another, and shows the one left as a ghost. B starts as a copy of A.",
                   [](EditorState& state) { switch_tuning(state.editing(), state.tab().comparison); }});
    all.push_back({"jump.forget_other",
                   "Stop comparing",
                   {},
                   "Keeps the tuning that is in use, and forgets the other.",
                   [](EditorState& state) { state.tab().comparison = {}; },
                   When::any,
                   [](const EditorState& state) { return state.tab().comparison.other.has_value(); }});
    all.push_back(
        preference({"jump.speed", "Plot the speed", {}, "Adds how fast the player rises and falls to the plot."},
                   &Preferences::plot_speed));
    all.push_back(preference(
        {"jump.tall_panel", "Tall bottom panel", {"Ctrl+J"}, "Gives the panel under the view most of the window."},
        &Preferences::tall_panel));
    all.push_back({"jump.accept_landings",
                   "Accept where the pinned arcs land",
                   {},
                   "A red arc turns green again.",
                   [](EditorState& state) { accept_landings(state.editing()); },
                   When::edit,
                   has_pins});
    all.push_back({"jump.unpin",
                   "Unpin every arc",
                   {},
                   "A right click on an arc's handle unpins that one.",
                   [](EditorState& state) { state.tab().pins.clear(); },
                   When::edit,
                   has_pins});
}

void add_solver_actions(Actions& all) {
    all.push_back({"solver.show",
                   "Show the solver's route",
                   {"Ctrl+F5"},
                   "Plays it as a ghost in the Timeline. If there is none, it shows how far the player can get.",
                   show_route,
                   When::edit});
    all.push_back({"solver.findings",
                   "Show the audit",
                   {},
                   "Lists the traps, the skips, what cannot be reached, the difficulty and any advice.",
                   show_audit,
                   When::edit});
    all.push_back({"solver.longer",
                   "Search ten times as long",
                   {},
                   "For the verdict and the audit of the level as it is now.",
                   search_longer,
                   When::edit,
                   could_search_longer});
    all.push_back({"solver.ask",
                   "Can the player get here?",
                   {"Shift+Q"},
                   "Has the solver look for a way to the cursor, or to where you click next, now and after each edit.",
                   [](EditorState& state) {
                       state.mode = AskPlaceMode{};
                       if (state.screen.cursor) ask_about(state, *state.screen.cursor);
                   },
                   When::edit});
    all.push_back({"solver.forget",
                   "Stop asking about that place",
                   {},
                   "Takes the mark and its route away.",
                   [](EditorState& state) { state.tab().questions.place.reset(); },
                   When::edit,
                   [](const EditorState& state) { return state.tab().questions.place.has_value(); }});
    all.push_back(preference(
        {"solver.reach",
         "Reach",
         {"Shift+E"},
         "Shows the ground that the solver has stood on in blue and the rest in red, and what it has not touched."},
        &Preferences::show_reach));
    all.push_back(preference(
        {"solver.auto", "Solve after each edit", {}, "Keeps the verdict in the top bar up to date, in the background."},
        &Preferences::auto_solve));
    all.push_back(preference({"solver.audit",
                              "Audit after each verdict",
                              {},
                              "Looks for traps, skips and advice in the background, and rates the level."},
                             &Preferences::auto_audit));
}

}  // namespace

void add_play_actions(Actions& all) {
    const auto from_cursor = [](EditorState& state) {
        start_play(state, state.screen.cursor.value_or(state.view().centre));
    };
    all.push_back({"play.toggle",
                   "Play or stop",
                   {"F5"},
                   "Plays from the spawn. Stopping leaves the level as it was.",
                   [](EditorState& state) {
                       if (state.play()) return stop_play(state);
                       start_play(state);
                   }});
    all.push_back({"play.from_cursor",
                   "Play from the cursor",
                   {"F6"},
                   "Plays from under the cursor, or from the middle of the view.",
                   from_cursor});
    all.push_back(sparing({"play.pause",
                           "Pause",
                           {"F7"},
                           "Pauses or resumes. A run that is held for editing goes on from where the player is.",
                           toggle_pause,
                           When::any,
                           [](const EditorState& state) { return state.play() || state.tab().held(); },
                           [](const EditorState& state) {
                               return state.play() ? state.play()->paused : state.tab().held() != nullptr;
                           }}));
    all.push_back({"play.edit",
                   "Edit, and go on afterward",
                   {"Shift+F7"},
                   "Returns to editing with the run held. So does a click in the level while paused.",
                   hold_play,
                   When::play});
    all.push_back({"play.end_held",
                   "End the held run",
                   {},
                   "Puts it in the Timeline.",
                   stop_play,
                   When::edit,
                   [](const EditorState& state) { return state.tab().held() != nullptr; }});
    add_timeline_actions(all);
    add_jump_actions(all);
    add_solver_actions(all);
    all.push_back(
        repeating(sparing({"play.step",
                           "One tick",
                           {"F10"},
                           "Pauses, and runs 1/60 s with the keys that are held.",
                           [](EditorState& state) { state.play()->step_once(play_options(state.preferences)); },
                           When::play})));
    all.push_back(sparing({"play.restart",
                           "Restart",
                           {"F8"},
                           "Starts the run again.",
                           [](EditorState& state) { state.play()->restart(); },
                           When::play}));
    all.push_back({"play.save_replay",
                   "Save the run as a replay…",
                   {"Ctrl+R"},
                   "Saves the inputs of this run, or of the last one.",
                   browse_to_save_replay,
                   When::any,
                   [](const EditorState& state) { return state.latest_replay() != nullptr; }});
    all.push_back(preference({"play.debug",
                              "Debug overlay",
                              {"F3"},
                              "Shows contacts, the foot sensor's count, velocities, the dominant source, the player's "
                              "moves and button travel."},
                             &Preferences::show_debug));
    all.push_back(preference({"play.camera_turns",
                              "Camera turns with the player",
                              {"F9"},
                              "Keeps the player upright on screen, or the level."},
                             &Preferences::camera_turns));
    all.push_back(
        preference({"play.camera_guides",
                    "Camera guides",
                    {},
                    "Where the camera is tuned, shows its dead zone, look-ahead, held height and zone in play."},
                   &Preferences::show_camera_guides));
    all.push_back(preference({"play.keys_follow_screen",
                              "Keys follow the screen",
                              {},
                              "When off, right and up are always the player's own."},
                             &Preferences::keys_follow_screen));
}

}  // namespace apsis
