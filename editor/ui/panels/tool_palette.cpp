#include "editor/ui/panels/tool_palette.h"

#include "core/base/paths.h"
#include "editor/actions/action_table.h"
#include "editor/commands/prefab_commands.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

void tool_tiles(Ui& ui, Tool::Shelf shelf) {
    // In a small window the labels go, so that the outliner keeps some room.
    constexpr Vec2 least_for_labels{232, 700};  // Four tools across, and a window this tall.
    const bool has_room =
        room_across() >= ui.px(least_for_labels.x) && ImGui::GetWindowHeight() >= ui.px(least_for_labels.y);
    const bool labelled = shelf == Tool::Shelf::workshop || has_room;
    Grid grid(ui, labelled ? Vec2{52, 40} : Vec2{30, 30}, 3);
    for (const Tool& tool : all_tools()) {
        if (tool.shelf != shelf) continue;
        const Box box = grid.next();
        const Action& action =
            find_action((shelf == Tool::Shelf::workshop ? "workshop." : "tool.") + std::string(tool.id));
        const Touch touched = touch(ui, action.id, box);
        tip(ui, action);
        const bool enabled = is_available(ui.state, action);
        const bool chosen = enabled && action.checked(ui.state);
        const Color idle = touched.hovered && enabled ? colors::raised : colors::sunken;
        const Color ink = enabled ? colors::text : colors::faint;
        paint_box(box, chosen ? colors::chosen : idle, ui.px(6));
        paint_icon(ui.theme.large_icons, box.centre() - ui.px(0, labelled ? 6 : 0), icon_of_tool(tool.id),
                   chosen ? colors::accent : ink);
        if (touched.clicked) ui.later(performing(action));
        if (!labelled) continue;
        paint_text(ui.theme.tiny, {{box.min.x - ui.px(1), box.max.y - ui.px(15)}, box.max + ui.px(1, -1)}, tool.label,
                   chosen || !enabled ? ink : colors::dim, Align::centre);
    }
}

void prefab_tiles(Ui& ui) {
    const Toolbox& toolbox = ui.state.toolbox;
    const Names& added = ui.state.preferences.prefabs;
    constexpr double share_of_height = 0.39;  // About what the tools take, so that the outliner stays put.
    shim::begin_child("prefabs", im({0, std::round(ImGui::GetWindowHeight() * share_of_height)}));
    Grid grid(ui, {110, 92}, 4);
    for (const std::string& path : toolbox.prefabs) {
        const Result<Level>* prefab = level_on_disk(ui, path);
        const std::string name = name_or(prefab, paths::stem(path));
        const bool chosen = toolbox.canvas.tool().id == "stamp" && path == toolbox.prefab_in_hand;
        const Touch touched = level_card(ui, "prefab." + path, grid.next(), prefab, name, chosen);
        const bool is_unreadable = prefab && !*prefab;
        tip(ui, name, is_unreadable ? prefab->error().message : "Click, then click in the level to stamp it.\n" + path);
        if (touched.clicked) ui.later([path](EditorState& state) { choose_prefab(state, path); });
        if (std::ranges::find(added, path) != added.end() && ImGui::BeginPopupContextItem()) {
            command_row(ui, "prefab.forget", {.text = "Show only beside its levels"},
                        [path](EditorState& state) { forget_prefab(state, path); });
            ImGui::EndPopup();
        }
    }
    ImGui::EndChild();
    action_buttons(
        ui, {{"edit.save_prefab", Icon::none, "From selection…"}, {"level.add_prefab", Icon::none, "From a file…"}});
}

}  // namespace

void ToolPalette::draw(Ui& ui) {
    if (ui.state.workshop()) {
        heading(ui, "Sprite workshop");
        return tool_tiles(ui, Tool::Shelf::workshop);
    }
    const Tool& tool = ui.state.toolbox.canvas.tool();
    if (in_hand_ != &tool) shows_prefabs_ = tool.shelf == Tool::Shelf::prefabs;
    in_hand_ = &tool;
    const Box row = take_row(ui.px(24));
    for (const bool prefabs : {false, true}) {
        if (button(ui, prefabs ? "palette.prefabs" : "palette.tools", part_of(ui, row, prefabs ? 1 : 0, 2), Icon::none,
                   prefabs ? "Prefabs" : "Tools", shows_prefabs_ == prefabs ? Look::plain : Look::quiet))
            shows_prefabs_ = prefabs;
    }
    if (shows_prefabs_) {
        prefab_tiles(ui);
    } else {
        tool_tiles(ui, Tool::Shelf::palette);
    }
}

}  // namespace apsis::ui
