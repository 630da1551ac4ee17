#include "editor/actions/action_groups.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/document/booleans.h"
#include "editor/document/edits.h"
#include "editor/document/transforms.h"

namespace apsis {
namespace {

/// A side of the selection, or its middle: a share of the way along an axis.
struct Side {
    const char* name;
    Axis axis;
    double share;
};

constexpr std::array<Side, 6> sides{{{"left", Axis::x, 0},
                                     {"centre", Axis::x, 0.5},
                                     {"right", Axis::x, 1},
                                     {"top", Axis::y, 0},
                                     {"middle", Axis::y, 0.5},
                                     {"bottom", Axis::y, 1}}};

Action::Test selects_at_least(std::size_t count) {
    return [count](const EditorState& state) { return state.document().selection().size() >= count; };
}

Action::Test selects_solids(int least) {
    return [least](const EditorState& state) {
        const EntityList& entities = state.document().level().entities();
        const Selection& selection = state.document().selection();
        if (!entities.first_of(kinds_of<Solid>)) return false;
        EntityList::Hint hint;
        int count = 0;
        for (const EntityKey& key : selection) {
            const Entity* entity = entities.find(key, hint);
            if (entity && entity->is<Solid>()) ++count;
            if (count == least) return true;
        }
        return false;
    };
}

void turn_about_middle(Edit& edit, double degrees) {
    const Box box = bounds_of(edit.level, edit.selection);
    if (!box.empty()) rotate_selection(edit, box.centre(), degrees);
}

void toggle_smooth(Edit& edit) {
    const Level before = edit.level;
    const std::vector<const Entity*> solids = selected_solids(before, edit.selection);
    for (const Entity* solid : solids)
        change_entity(edit.level, solid->key(),
                      [&](Entity& e) { e.as<Solid>()->smooth = !solids.front()->as<Solid>()->smooth; });
}

}  // namespace

void add_arrange_actions(Actions& all) {
    const auto add = [&](const std::string& id, const std::string& label, Names shortcuts, std::string help,
                         std::function<void(Edit&)> change, Action::Test enabled = has_selection) {
        all.push_back(
            {"arrange." + id, label, std::move(shortcuts), std::move(help),
             [label, change = std::move(change)](EditorState& state) { edit_as_seen(state.document(), label, change); },
             When::edit, std::move(enabled)});
    };
    add(
        "group", "Group", {"Ctrl+G"}, "Makes the selection one thing to a click. Alt+click reaches a part.",
        [](Edit& e) { group_selection(e, true); }, selects_at_least(2));
    add("ungroup", "Ungroup", {"Ctrl+Shift+G"}, "Takes the selection out of its groups.",
        [](Edit& e) { group_selection(e, false); });
    add("rotate_left", "Rotate left", {"["}, "Turns the selection a quarter turn anticlockwise.",
        [](Edit& e) { turn_about_middle(e, -90); });
    add("rotate_right", "Rotate right", {"]"}, "Turns the selection a quarter turn clockwise.",
        [](Edit& e) { turn_about_middle(e, 90); });
    add("flip_x", "Flip across", {"Shift+H"}, "Mirrors the selection from left to right.",
        [](Edit& e) { flip_selection(e, Axis::x); });
    add("flip_y", "Flip down", {"Shift+V"}, "Mirrors the selection from top to bottom.",
        [](Edit& e) { flip_selection(e, Axis::y); });
    add("to_front", "Bring to the front", {"Ctrl+]"}, "Draws the selection over all else on its layer.",
        [](Edit& e) { restack_selection(e, true); });
    add("to_back", "Send to the back", {"Ctrl+["}, "Draws the selection under all else on its layer.",
        [](Edit& e) { restack_selection(e, false); });

    for (const Side& side : sides) {
        const std::string name = side.name;
        add(
            "align_" + name, "Align " + name, {}, "Lines each thing up with the " + name + " of the selection.",
            [side](Edit& e) { align_selection(e, side.axis, side.share); }, selects_at_least(2));
    }
    add(
        "distribute_x", "Distribute across", {}, "Makes the gaps from left to right equal.",
        [](Edit& e) { distribute_selection(e, Axis::x); }, selects_at_least(3));
    add(
        "distribute_y", "Distribute down", {}, "Makes the gaps from top to bottom equal.",
        [](Edit& e) { distribute_selection(e, Axis::y); }, selects_at_least(3));
    const auto add_boolean = [&](const std::string& id, const std::string& label, const std::string& shortcut,
                                 std::string help, void (*change)(Edit&), const char* if_none) {
        add(id, label, {shortcut}, std::move(help), change, selects_solids(2));
        all.back().run = [run = all.back().run, if_none](EditorState& state) {
            const int version = state.document().version();
            run(state);
            if (state.document().version() == version) warn(state.notice, if_none);
        };
    };
    add_boolean(
        "unite", "Unite solids", "Ctrl+U",
        "Makes the selected solids that touch and have the same surface one, with the largest's name and properties.",
        unite_selection, "None of these solids touches another that has the same surface. Lines are not united.");
    add_boolean("subtract", "Subtract solids", "Ctrl+Shift+U", "Cuts the other selected solids out of the largest.",
                subtract_selection, "None of the others overlaps the largest solid.");
    add("smooth", "Smooth or sharpen", {}, "Rounds off the selected solids' corners, or brings them back.",
        toggle_smooth, selects_solids(1));
}

}  // namespace apsis
