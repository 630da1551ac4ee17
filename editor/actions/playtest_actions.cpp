#include "editor/actions/action_groups.h"
#include "editor/commands/playtest_commands.h"
#include "editor/commands/playtest_files.h"

namespace apsis {

void add_playtest_actions(Actions& all) {
    const Action::Test has_playtests = [](const EditorState& state) { return state.playtests.returns != nullptr; };
    all.push_back({"playtests.open",
                   "Open playtests…",
                   {},
                   "Reads what testers have sent back: one file, or a folder of them. They can be dropped on the "
                   "window too.",
                   browse_for_playtests,
                   When::not_play});
    all.push_back({"playtests.clear",
                   "Clear the playtests",
                   {},
                   "Takes all of them out of the editor. Their files stay as they are.",
                   clear_playtests,
                   When::not_play,
                   has_playtests});
    const auto add_switch = [&](const char* id, const char* label, const char* help, bool Preferences::*flag) {
        all.push_back(preference({.id = id, .label = label, .help = help, .enabled = has_playtests}, flag));
    };
    add_switch("playtests.trails", "Testers' trails", "Shows where each attempt went, with a colour for each tester.",
               &Preferences::show_playtest_trails);
    add_switch("playtests.deaths", "Where testers died",
               "Shows a heat map of deaths. Its numbers run from one up to the count of the hottest spot.",
               &Preferences::show_playtest_deaths);
    add_switch("playtests.give_ups", "Where testers gave up",
               "Shows a heat map of where they left the level, or stopped playing.",
               &Preferences::show_playtest_give_ups);
    add_switch("playtests.restarts", "Where testers started again",
               "Shows a heat map of where they went back to the level's start.", &Preferences::show_playtest_restarts);
    add_switch("playtests.notes", "Testers' notes", "Shows each note where it was written. Point at a pin to read it.",
               &Preferences::show_playtest_notes);
}

}  // namespace apsis
