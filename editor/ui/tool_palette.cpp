#include "editor/ui/tool_palette.h"
#include "core/base/paths.h"
#include "editor/ui/field_rows.h"
#include "editor/workspace/clip_commands.h"

namespace apsis::ui {
namespace {

void tool_tiles(Ui& ui, Tool::Shelf shelf) {
    // In a small window the labels go, so that the outliner keeps some room.
    const bool labelled =
        shelf == Tool::Shelf::workshop || (ImGui::GetWindowHeight() >= ui.px(700) && room_across() >= ui.px(232));
    Grid grid(ui, labelled ? Vec2{52, 40} : Vec2{30, 30}, 3);
    for (const Tool& tool : all_tools()) {
        if (tool.shelf != shelf) continue;
        const Box box = grid.next();
        const Action& action =
            find_action((shelf == Tool::Shelf::workshop ? "workshop." : "tool.") + std::string(tool.id));
        const Touch touched = touch(ui, action.id, box);
        tip(ui, action);
        const bool enabled = is_available(ui.work, action);
        const bool chosen = enabled && action.checked(ui.work);
        const Color idle = touched.hovered && enabled ? colors::raised : colors::sunken;
        const Color ink = enabled ? colors::text : colors::faint;
        paint_box(box, chosen ? colors::chosen : idle, ui.px(6));
        paint_icon(ui.theme.large_icons, box.centre() - ui.px(0, labelled ? 6 : 0), icon_named(tool.id),
                   chosen ? colors::accent : ink);
        if (touched.clicked) ui.later([&action](Workspace& w) { perform(w, action); });
        if (!labelled) continue;
        paint_text(ui.theme.tiny, {{box.min.x - ui.px(1), box.max.y - ui.px(15)}, box.max + ui.px(1, -1)}, tool.label,
                   chosen || !enabled ? ink : colors::dim, Align::centre);
    }
}

void prefab_tiles(Ui& ui) {
    Workspace& work = ui.work;
    shim::begin_child("prefabs", im({0, std::round(ImGui::GetWindowHeight() * 0.39)}));
    Grid grid(ui, {110, 92}, 4);
    for (const std::string& path : work.prefabs) {
        const Result<Level>& prefab = work.cache.level(path);
        const std::string name =
            prefab && !prefab->settings().name.empty() ? prefab->settings().name : paths::stem(path);
        const bool chosen = work.canvas.tool().id == "stamp" && path == work.prefab_in_hand;
        const Touch touched = level_card(ui, "prefab." + path, grid.next(), prefab, name, chosen);
        tip(ui, name, prefab ? "Click, then click in the level to stamp it.\n" + path : prefab.error().message);
        if (touched.clicked) ui.later([path](Workspace& w) { choose_prefab(w, path); });
        if (std::ranges::find(work.preferences.prefabs, path) != work.preferences.prefabs.end() &&
            ImGui::BeginPopupContextItem()) {
            command_row(ui, "prefab.forget", {.text = "Show only beside its levels"},
                        [path](Workspace& w) { forget_prefab(w, path); });
            ImGui::EndPopup();
        }
    }
    ImGui::EndChild();
    action_buttons(
        ui, {{"edit.save_prefab", Icon::none, "From selection…"}, {"level.add_prefab", Icon::none, "From a file…"}});
}

}  // namespace

void ToolPalette::draw(Ui& ui) {
    if (ui.work.workshop) {
        heading(ui, "Sprite workshop");
        return tool_tiles(ui, Tool::Shelf::workshop);
    }
    const Tool& tool = ui.work.canvas.tool();
    if (std::exchange(in_hand_, &tool) != &tool) shows_prefabs_ = tool.shelf == Tool::Shelf::prefabs;
    const Box row = take_row(ui.px(24));
    for (const bool prefabs : {false, true}) {
        if (button(ui, prefabs ? "palette.prefabs" : "palette.tools", part_of(ui, row, prefabs ? 1 : 0, 2), Icon::none,
                   prefabs ? "Prefabs" : "Tools", shows_prefabs_ == prefabs ? Look::plain : Look::quiet))
            shows_prefabs_ = prefabs;
    }
    shows_prefabs_ ? prefab_tiles(ui) : tool_tiles(ui, Tool::Shelf::palette);
}

}  // namespace apsis::ui
