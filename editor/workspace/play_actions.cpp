#include "editor/workspace/action_table.h"
#include "editor/workspace/play_commands.h"

namespace apsis {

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
                           "Pauses or resumes.",
                           [](Workspace& w) { w.play->paused = !w.play->paused; },
                           Mode::play,
                           {},
                           [](const Workspace& w) { return w.play && w.play->paused; }}));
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
