#include "editor/actions/action_table.h"

#include <fmt/core.h>

#include <cassert>

#include "core/base/text.h"
#include "editor/actions/action_groups.h"

namespace apsis {
namespace {

Actions make_actions() {
    Actions all;
    for (const auto add : {add_file_actions, add_edit_actions, add_arrange_actions, add_parent_actions,
                           add_view_actions, add_level_actions, add_motion_actions, add_play_actions,
                           add_project_actions, add_type_actions, add_art_actions, add_skin_actions,
                           add_tile_set_actions, add_prefab_actions, add_git_actions, add_playtest_actions})
        add(all);
    return all;
}

bool has_shortcut(const Preferences& preferences, const Action& action, std::string_view shortcut) {
    const Names& shortcuts = shortcuts_of(preferences, action);
    return std::ranges::find(shortcuts, shortcut) != shortcuts.end();
}

/// The preferences hold only what differs from the defaults.
void set_shortcuts(Preferences& preferences, const Action& action, const Names& shortcuts) {
    if (shortcuts == action.shortcuts) {
        preferences.shortcuts.erase(action.id);
    } else {
        preferences.shortcuts[action.id] = shortcuts;
    }
}

}  // namespace

std::span<const Action> all_actions() {
    static const Actions actions = make_actions();
    return actions;
}

const Action& find_action(std::string_view id) {
    const auto found = std::ranges::find(all_actions(), id, &Action::id);
    assert(found != all_actions().end());
    return *found;
}

const Names& shortcuts_of(const Preferences& preferences, const Action& action) {
    const auto own = preferences.shortcuts.find(action.id);
    return own == preferences.shortcuts.end() ? action.shortcuts : own->second;
}

std::string shortcut_text(const Preferences& preferences, const Action& action) {
    const Names& shortcuts = shortcuts_of(preferences, action);
    return shortcuts.empty() ? "" : shortcuts.front();
}

Result<std::string> rebind(Preferences& preferences, const Action& action, const std::string& shortcut) {
    constexpr std::array<std::string_view, 12> steering{"R", "Left", "Right", "Up", "Down", "W",
                                                        "A", "S",    "D",     "E",  "Q",    "X"};
    if (shortcut == "Space") return fail("Space pans, and jumps in play.");
    if (overlap(action.when, When::play) && std::ranges::find(steering, shortcut) != steering.end())
        return fail(fmt::format("{} steers the player, and {} works in play too.", shortcut, in_quotes(action.label)));

    std::string said;
    for (const Action& other : all_actions()) {
        if (&other == &action || !overlap(other.when, action.when) || !has_shortcut(preferences, other, shortcut))
            continue;
        Names theirs = shortcuts_of(preferences, other);
        std::erase(theirs, shortcut);
        set_shortcuts(preferences, other, theirs);
        said = fmt::format("{} was taken from {}.", shortcut, in_quotes(other.label));
    }
    set_shortcuts(preferences, action, shortcut.empty() ? Names{} : Names{shortcut});
    return said;
}

const Action* action_for(const EditorState& state, std::string_view shortcut) {
    for (const Action& action : all_actions()) {
        if (fits_mode(state, action) && has_shortcut(state.preferences, action, shortcut)) return &action;
    }
    return nullptr;
}

}  // namespace apsis
