#include "core/level/kind_table.h"
#include "core/sim/tick.h"
#include "editor/actions/action_groups.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/time_commands.h"
#include "editor/document/mover_edits.h"
#include "editor/tools/orbit_gesture.h"

namespace apsis {
namespace {

bool can_pose(const EditorState& state) {
    return state.has_time_slider();
}

bool can_pose_wires(const EditorState& state) {
    const Level& level = state.document().committed();
    return state.tab().time_slider.has_motion(level) && level.entities().first_of(kinds_of<Wire>) != nullptr;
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

/// Whether the test holds for any entity that is selected.
template <class Test>
bool selects_any(const EditorState& state, Test test) {
    const Document& document = state.document();
    return std::ranges::any_of(document.selection(), [&](const EntityKey& key) {
        const Entity* entity = document.level().entities().find(key);
        return entity && test(*entity);
    });
}

bool can_be_given_motion(const EditorState& state) {
    return selects_any(state, [](const Entity& entity) { return has_place(entity); });
}

bool can_be_stopped(const EditorState& state) {
    const Level& level = state.document().level();
    if (!level.entities().first_of(kinds_of<Mover>)) return false;
    const Family& family = state.tab().spatial_cache.family(level);
    return selects_any(state, [&](const Entity& entity) { return !movers_of(entity, family).empty(); });
}

/// The Select tool is taken up, since it shows the motion's handles.
void add_mover_actions(Actions& all) {
    const auto editing_with = [](const char* label, void (*change)(Edit&)) {
        return [=](EditorState& state) {
            choose_tool(state, "select");
            edit_level(state.document(), label, change);
        };
    };
    const auto ask_what_to_orbit = [](EditorState& state) {
        choose_tool(state, "select");
        state.toolbox.canvas.begin(start_orbit());
    };
    all.push_back({"motion.spin",
                   "Make it spin",
                   {},
                   "Turns the selection about its middle, with all that it carries.",
                   editing_with("Make it spin", make_spin),
                   When::edit,
                   can_be_given_motion});
    all.push_back({"motion.orbit",
                   "Make it orbit…",
                   {},
                   "Sends the selection round a planet or a point that you click.",
                   ask_what_to_orbit,
                   When::edit,
                   can_be_given_motion});
    all.push_back({"motion.swing",
                   "Make it swing",
                   {},
                   "Rocks the selection to and fro. Drag its pivot away for a pendulum.",
                   editing_with("Make it swing", make_swing),
                   When::edit,
                   can_be_given_motion});
    all.push_back({"motion.path",
                   "Make it follow a path",
                   {},
                   "Sends the selection along a path, as a platform goes.",
                   editing_with("Make it follow a path", make_follow_path),
                   When::edit,
                   can_be_given_motion});
    all.push_back({"motion.drawbridge",
                   "Make it a drawbridge",
                   {},
                   "Hinges the selection at one end. A wire to it then sends it across, and back.",
                   editing_with("Make it a drawbridge", make_drawbridge),
                   When::edit,
                   can_be_given_motion});
    all.push_back({"motion.stop",
                   "Stop it moving",
                   {},
                   "Takes the selection off its movers, and leaves it where it starts.",
                   editing_with("Stop it moving", stop_moving),
                   When::edit,
                   can_be_stopped});
}

}  // namespace

void add_motion_actions(Actions& all) {
    add_mover_actions(all);
    add_time_actions(all);
}

}  // namespace apsis
