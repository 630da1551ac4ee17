#include "editor/workspace/action_table.h"
#include "editor/workspace/jump_commands.h"
#include "editor/workspace/play_commands.h"
#include "editor/workspace/solver_commands.h"

namespace apsis {

namespace {

bool has_review(const Workspace& w) {
    return w.tab().review && !w.tab().held;
}

void add_timeline_actions(Actions& all) {
    const auto has_run = [](const Workspace& w) { return present_trail(w) != nullptr; };
    const auto stepping = [](int by) { return [by](Workspace& w) { seek_to(w, present_tick(w) + by); }; };
    const auto watch = [](Workspace& w) {
        w.tab().review->set_running(!w.tab().review->running());
        w.bottom_panel = BottomPanel::timeline;
    };
    all.push_back({"timeline.watch",
                   "Watch the run",
                   {"/"},
                   "Plays or pauses the Timeline's run as a ghost.",
                   watch,
                   Mode::edit,
                   has_review,
                   [](const Workspace& w) { return has_review(w) && w.tab().review->running(); }});
    all.push_back(repeating(
        {"timeline.back", "A tick back", {","}, "Steps back through the run.", stepping(-1), Mode::any, has_run}));
    all.push_back(repeating(
        {"timeline.forward", "A tick on", {"."}, "Steps on through the run.", stepping(1), Mode::any, has_run}));
    all.push_back({"timeline.start",
                   "To the run's start",
                   {"Shift+,"},
                   "Goes to the first tick.",
                   stepping(-Replay::max_ticks),
                   Mode::any,
                   has_run});
    all.push_back({"timeline.end",
                   "To the run's end",
                   {"Shift+."},
                   "Goes to the last tick.",
                   stepping(Replay::max_ticks),
                   Mode::any,
                   has_run});
    all.push_back({"timeline.play_on",
                   "Play on from the playhead",
                   {"Shift+F6"},
                   "Takes over the run at that tick.",
                   play_from_playhead,
                   Mode::edit,
                   has_review});
    all.push_back({"timeline.keep",
                   "Save as the level's replay",
                   {"Ctrl+Shift+R"},
                   "Saves the run beside the level. If an edit stops it from winning, that is listed as a problem.",
                   save_as_own_replay,
                   Mode::any,
                   [](const Workspace& w) { return latest_run(w) != nullptr; }});
    all.push_back({"timeline.load_own",
                   "Show the level's replay",
                   {},
                   "Shows the replay that is saved beside the level in the Timeline.",
                   open_own_replay,
                   Mode::any,
                   [](const Workspace& w) { return !own_replay_path(w).empty(); }});
    all.push_back(
        {"timeline.load", "Load a replay…", {}, "Shows a replay's file in the Timeline.", browse_to_open_replay});
    all.push_back({"timeline.clear",
                   "Clear the run",
                   {},
                   "Takes its trail away.",
                   [](Workspace& w) { w.tab().review.reset(); },
                   Mode::edit,
                   has_review});
}

void add_jump_actions(Actions& all) {
    const auto has_pins = [](const Workspace& w) { return !w.tab().pins.empty(); };
    all.push_back({"jump.switch",
                   "Switch between A and B",
                   {"Ctrl+B"},
                   "Swaps the tuning for another, and shows the one left as a ghost. B starts as a copy of A.",
                   switch_tuning});
    all.push_back({"jump.forget_other",
                   "Stop comparing",
                   {},
                   "Keeps the tuning that is in use, and forgets the other.",
                   [](Workspace& w) { w.tab().comparison = {}; },
                   Mode::any,
                   [](const Workspace& w) { return w.tab().comparison.other.has_value(); }});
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
                   accept_landings,
                   Mode::edit,
                   has_pins});
    all.push_back({"jump.unpin",
                   "Unpin every arc",
                   {},
                   "A right click on an arc's handle unpins that one.",
                   [](Workspace& w) { w.tab().pins.clear(); },
                   Mode::edit,
                   has_pins});
}

void add_solver_actions(Actions& all) {
    const auto is_unknown = [](const Workspace& w) {
        return verdict_text(w).mood == VerdictText::Mood::unsure ||
               verdict_text(w, true).mood == VerdictText::Mood::unsure;
    };
    all.push_back({"solver.show",
                   "Show the solver's route",
                   {"Ctrl+F5"},
                   "Plays it as a ghost in the Timeline. If there is none, it shows how far the player can get.",
                   show_verdict,
                   Mode::edit});
    all.push_back({"solver.longer",
                   "Search ten times as long",
                   {},
                   "For the level as it is now.",
                   search_longer,
                   Mode::edit,
                   is_unknown});
    all.push_back({"solver.ask",
                   "Can the player get here?",
                   {"Shift+Q"},
                   "Has the solver look for a way to the cursor, or to where you click next, now and after each edit.",
                   [](Workspace& w) {
                       w.picking_place = true;
                       if (w.cursor) ask_about(w, *w.cursor);
                   },
                   Mode::edit});
    all.push_back({"solver.forget",
                   "Stop asking about that place",
                   {},
                   "Takes the mark and its route away.",
                   [](Workspace& w) { w.tab().asked_place.reset(); },
                   Mode::edit,
                   [](const Workspace& w) { return w.tab().asked_place.has_value(); }});
    all.push_back(preference(
        {"solver.reach",
         "Reach",
         {"Shift+E"},
         "Shows the ground that the solver has stood on in blue and the rest in red, and what it has not touched."},
        &Preferences::show_reach));
    all.push_back(preference(
        {"solver.auto", "Solve after each edit", {}, "Keeps the verdict in the top bar up to date, in the background."},
        &Preferences::auto_solve));
}

}  // namespace

void add_play_actions(Actions& all) {
    const auto from_cursor = [](Workspace& w) {
        if (w.cursor) return start_play(w, w.cursor);
        start_play(w, w.view().centre);
    };
    all.push_back({"play.toggle",
                   "Play or stop",
                   {"F5"},
                   "Plays from the spawn. Stopping leaves the level as it was.",
                   [](Workspace& w) { w.play ? stop_play(w) : start_play(w); }});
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
                           Mode::any,
                           [](const Workspace& w) { return w.play || w.tab().held; },
                           [](const Workspace& w) { return w.play ? w.play->paused : w.tab().held.has_value(); }}));
    all.push_back({"play.edit",
                   "Edit, and go on afterward",
                   {"Shift+F7"},
                   "Returns to editing with the run held. So does a click in the level while paused.",
                   hold_play,
                   Mode::play});
    all.push_back({"play.end_held",
                   "End the held run",
                   {},
                   "Puts it in the Timeline.",
                   stop_play,
                   Mode::edit,
                   [](const Workspace& w) { return w.tab().held.has_value(); }});
    add_timeline_actions(all);
    add_jump_actions(all);
    add_solver_actions(all);
    all.push_back(repeating(sparing({"play.step",
                                     "One tick",
                                     {"F10"},
                                     "Pauses, and runs 1/60 s with the keys that are held.",
                                     [](Workspace& w) { w.play->step_once(w.preferences); },
                                     Mode::play})));
    all.push_back(sparing({"play.restart",
                           "Restart",
                           {"F8"},
                           "Starts the run again.",
                           [](Workspace& w) { w.play->restart(); },
                           Mode::play}));
    all.push_back({"play.save_replay",
                   "Save the run as a replay…",
                   {"Ctrl+R"},
                   "Saves the inputs of this run, or of the last one.",
                   browse_to_save_replay,
                   Mode::any,
                   [](const Workspace& w) { return latest_run(w) != nullptr; }});
    all.push_back(
        preference({"play.debug",
                    "Debug overlay",
                    {"F3"},
                    "Shows contacts, the foot sensor's count, velocities, the dominant source and button travel."},
                   &Preferences::show_debug));
    all.push_back(preference({"play.camera_turns",
                              "Camera turns with the player",
                              {"F9"},
                              "Keeps the player upright on screen, or the level."},
                             &Preferences::camera_turns));
    all.push_back(preference(
        {"play.keys_follow_screen", "Keys follow the screen", {}, "When off, right is always the player's own right."},
        &Preferences::keys_follow_screen));
}

}  // namespace apsis
