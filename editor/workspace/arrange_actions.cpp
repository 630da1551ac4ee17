#include "editor/document/booleans.h"
#include "editor/document/edits.h"
#include "editor/document/transforms.h"
#include "editor/workspace/action_table.h"
#include "editor/workspace/edit_commands.h"

namespace apsis {
namespace {

Action::Test selects_at_least(std::size_t count) {
    return [count](const Workspace& w) { return w.document().selection().size() >= count; };
}

Action::Test selects_solids(int least) {
    return [least](const Workspace& w) {
        const EntityList& entities = w.document().level().entities();
        const Selection& selection = w.document().selection();
        EntityList::Hint hint;
        int count = 0;
        return entities.first_of(kinds_of<Solid>) && std::ranges::any_of(selection, [&](const EntityKey& key) {
                   const Entity* entity = entities.find(key, hint);
                   return entity && entity->is<Solid>() && ++count == least;
               });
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
        all.push_back({"arrange." + id, label, std::move(shortcuts), std::move(help),
                       [label, change = std::move(change)](Workspace& w) { edit_level(w, label, change); }, Mode::edit,
                       std::move(enabled)});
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

    constexpr std::array<const char*, 6> sides{"left", "centre", "right", "top", "middle", "bottom"};
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const std::string side = sides[i];
        add(
            "align_" + side, "Align " + side, {}, "Lines each thing up with the " + side + " of the selection.",
            [i](Edit& e) { align_selection(e, i < 3 ? Axis::x : Axis::y, static_cast<double>(i % 3) / 2); },
            selects_at_least(2));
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
        all.back().run = [run = all.back().run, if_none](Workspace& w) {
            const int version = w.document().version();
            run(w);
            if (w.document().version() == version) w.warn(if_none);
        };
    };
    add_boolean("unite", "Unite solids", "Ctrl+U",
                "Makes the selected solids that touch one, with the largest's name and properties.", unite_selection,
                "None of these solids touches another.");
    add_boolean("subtract", "Subtract solids", "Ctrl+Shift+U", "Cuts the other selected solids out of the largest.",
                subtract_selection, "None of the others overlaps the largest solid.");
    add("smooth", "Smooth or sharpen", {}, "Rounds off the selected solids' corners, or brings them back.",
        toggle_smooth, selects_solids(1));
}

}  // namespace apsis
