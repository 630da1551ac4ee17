#include "core/sim/tick.h"
#include "editor/actions/action_groups.h"
#include "editor/commands/time_commands.h"

namespace apsis {
namespace {

bool can_pose(const EditorState& state) {
    return state.has_time_slider();
}

bool can_pose_wires(const EditorState& state) {
    return can_pose(state) && state.document().committed().entities().first_of(kinds_of<Wire>) != nullptr;
}

bool poses_wires_on(const EditorState& state) {
    return state.document().wires() == Forecast::Wires::all_on;
}

void switch_posed_wires(EditorState& state) {
    state.document().set_wires(poses_wires_on(state) ? Forecast::Wires::as_they_start : Forecast::Wires::all_on);
}

void add_time_steps(Actions& all) {
    constexpr int stride = ticks_per_second / 4;  // Far enough to see a change, and near enough to find a moment.
    const auto add = [&](const char* id, const char* label, const char* shortcut, int ticks) {
        all.push_back(repeating({id,
                                 label,
                                 {shortcut},
                                 "Steps the time slider.",
                                 [ticks](EditorState& state) { step_pose(state.tab(), ticks); },
                                 When::edit,
                                 can_pose}));
    };
    add("time.earlier", "Pose a little earlier", "Alt+,", -stride);
    add("time.later", "Pose a little later", "Alt+.", stride);
    add("time.tick_earlier", "Pose a tick earlier", "Ctrl+,", -1);
    add("time.tick_later", "Pose a tick later", "Ctrl+.", 1);
}

void add_time_actions(Actions& all) {
    all.push_back({"time.run",
                   "Preview the motion",
                   {"Shift+K"},
                   "Runs the time slider, or pauses it, without playing.",
                   [](EditorState& state) { state.tab().time_slider.running = !state.tab().time_slider.running; },
                   When::edit,
                   can_pose,
                   [](const EditorState& state) { return state.tab().time_slider.running; }});
    all.push_back({"time.rest",
                   "Back to time zero",
                   {"Alt+K"},
                   "Shows the level as it starts, which is how its file holds it.",
                   [](EditorState& state) { pose_at(state.tab(), 0); },
                   When::edit,
                   can_pose});
    add_time_steps(all);
    all.push_back({"time.wires_on",
                   "Pose with every wire on",
                   {},
                   "Shows wired doors, platforms and movers as if they were switched on at time zero.",
                   switch_posed_wires,
                   When::edit,
                   can_pose_wires,
                   poses_wires_on});
}

}  // namespace

void add_motion_actions(Actions& all) {
    add_time_actions(all);
}

}  // namespace apsis
