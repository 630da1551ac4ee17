#include "editor/workspace/actions.h"

#include <fmt/core.h>
#include <cassert>
#include "core/base/text.h"
#include "editor/workspace/action_table.h"

namespace apsis {
namespace {

Actions make_actions() {
    Actions all;
    for (const auto add : {add_file_actions, add_edit_actions, add_arrange_actions, add_view_actions, add_level_actions,
                           add_play_actions})
        add(all);
    return all;
}

bool overlap(Mode a, Mode b) {
    return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0;
}

bool fits_mode(const Workspace& workspace, const Action& action) {
    if (workspace.play) return overlap(action.mode, Mode::play);
    return overlap(action.mode, workspace.workshop ? Mode::workshop : Mode::edit);
}

}  // namespace

bool has_selection(const Workspace& workspace) {
    return !workspace.document().selection().empty();
}

Action sparing(Action action) {
    action.spares_gesture = true;
    return action;
}

Action repeating(Action action) {
    action.repeats = true;
    return action;
}

Action preference(Action action, bool Preferences::*flag) {
    action.run = [flag](Workspace& w) { w.preferences.*flag = !(w.preferences.*flag); };
    action.checked = [flag](const Workspace& w) { return w.preferences.*flag; };
    return sparing(std::move(action));
}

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
    constexpr std::array<std::string_view, 11> steering{"R", "Left", "Right", "Up", "Down", "W",
                                                        "A", "S",    "D",     "E",  "Q"};
    if (shortcut == "Space") return fail("Space pans, and jumps in play.");
    if (overlap(action.mode, Mode::play) && std::ranges::find(steering, shortcut) != steering.end())
        return fail(fmt::format("{} steers the player, and {} works in play too.", shortcut, in_quotes(action.label)));

    const auto give = [&](const Action& to, const Names& shortcuts) {
        preferences.shortcuts[to.id] = shortcuts;
        if (shortcuts == to.shortcuts) preferences.shortcuts.erase(to.id);
    };
    std::string said;
    for (const Action& other : all_actions()) {
        Names theirs = shortcuts_of(preferences, other);
        if (&other == &action || !overlap(other.mode, action.mode) || std::erase(theirs, shortcut) == 0) continue;
        give(other, theirs);
        said = fmt::format("{} was taken from {}.", shortcut, in_quotes(other.label));
    }
    give(action, shortcut.empty() ? Names{} : Names{shortcut});
    return said;
}

const Action* action_for(const Workspace& workspace, std::string_view shortcut) {
    for (const Action& action : all_actions()) {
        const Names& shortcuts = shortcuts_of(workspace.preferences, action);
        if (fits_mode(workspace, action) && std::ranges::find(shortcuts, shortcut) != shortcuts.end()) return &action;
    }
    return nullptr;
}

bool is_available(const Workspace& workspace, const Action& action) {
    return fits_mode(workspace, action) && (!action.enabled || action.enabled(workspace));
}

void perform(Workspace& workspace, const Action& action) {
    if (!is_available(workspace, action)) return;
    if (!action.spares_gesture) workspace.canvas.cancel(workspace.editing());
    // A gesture may have been all that made it available.
    if (is_available(workspace, action)) action.run(workspace);
}

}  // namespace apsis
