#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/ui/field_rows.h"
#include "editor/ui/panels.h"
#include "editor/workspace/file_commands.h"

namespace apsis::ui {
namespace {

/// An empty id is a rule.
void action_rows(Ui& ui, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        if (id.empty()) {
            gap(0);
            ImGui::Separator();
        } else {
            action_row(ui, id);
        }
    }
}

void file_rows(Ui& ui, std::string_view title, const std::vector<std::string>& files, bool are_samples) {
    if (files.empty()) return;
    action_rows(ui, {""});
    ImGui::Indent(im(ui.px(8, 0)).x);
    heading(ui, title);
    ImGui::Unindent(im(ui.px(8, 0)).x);
    for (const std::string& path : files) {
        const Row row{are_samples ? Icon::planet : Icon::recent, colors::dim, paths::stem(path),
                      are_samples ? "" : paths::file_name(paths::parent(path))};
        if (menu_row(ui, (are_samples ? "sample." : "recent.") + path, row))
            ui.later([path](Workspace& w) { open_file(w, path); });
        if (ImGui::IsItemHovered()) ui.hint = are_samples ? "Opens a copy of the sample." : path;
    }
}

void file_menu(Ui& ui) {
    action_rows(ui, {"file.new", "file.open", "", "file.save", "file.save_as", "file.export"});
    file_rows(ui, "Recent", ui.work.preferences.recent_files, false);
    file_rows(ui, "Samples", sample_levels(ui.work.folders), true);
    action_rows(ui, {"", "file.quit"});
}

void edit_menu(Ui& ui) {
    const History& history = ui.work.document.history();
    action_row(ui, "edit.undo", history.can_undo() ? "Undo " + lower_case(history.current().label) : "");
    action_row(ui, "edit.redo", history.next() ? "Redo " + lower_case(history.next()->label) : "");
    action_rows(ui, {"", "edit.duplicate", "edit.delete", "edit.select_all"});
}

void view_menu(Ui& ui) {
    action_rows(ui, {"view.frame_selection", "view.frame_all", "view.actual_size", "view.zoom_in", "view.zoom_out", "",
                     "view.gravity", "view.wires", "view.height_lines", "view.grid", "view.snap", ""});
    for (const double size : {8, 16, 32, 64}) {
        const bool chosen = size == ui.work.preferences.grid;
        const Row row{.icon = chosen ? Icon::check : Icon::none,
                      .icon_color = colors::accent,
                      .text = "Grid of " + number_text(size) + " px",
                      .indent = chosen ? 0.0 : 25.0};
        if (menu_row(ui, "grid." + number_text(size), row))
            ui.later([size](Workspace& w) { w.preferences.grid = size; });
    }
}

void level_menu(Ui& ui) {
    action_rows(ui,
                {"level.settings", "level.add_sprite", "level.add_backdrop", "level.add_foreground", "level.problems"});
}

void play_menu(Ui& ui) {
    action_rows(ui, {"play.toggle", "play.from_cursor", "play.step", "play.restart", "play.save_replay", "",
                     "play.pause", "play.debug", "play.camera_turns", "play.keys_follow_screen"});
}

void help_menu(Ui& ui) {
    action_rows(ui, {"help.shortcuts"});
}

}  // namespace

void menu_bar(Ui& ui, const Box& box) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im({0, (box.size().y - ui.theme.body.size) / 2}));
    const Panel panel("menu bar", box, ui.px(12, 0), fixed_content | ImGuiWindowFlags_MenuBar);
    ImGui::PopStyleVar();
    if (!ImGui::BeginMenuBar()) return;
    using Menu = std::pair<const char*, void (*)(Ui&)>;
    for (const auto& [title, rows] : {Menu{"File", file_menu},
                                      {"Edit", edit_menu},
                                      {"View", view_menu},
                                      {"Level", level_menu},
                                      {"Play", play_menu},
                                      {"Help", help_menu}}) {
        ImGui::SetCursorScreenPos(
            im({cursor().x, box.min.y + (box.size().y - ui.theme.body.size) / 2 - ImGui::GetStyle().FramePadding.y}));
        ui.widgets[std::string("menu.") + title] =
            box_at({cursor().x, box.min.y}, {text_width(ui.theme.body, title) + ui.px(16), box.size().y});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(ui.px(11, 10)));
        const bool open = ImGui::BeginMenu(title);
        ImGui::PopStyleVar();
        if (!open) continue;
        rows(ui);
        ImGui::EndMenu();
    }
    ImGui::EndMenuBar();
}

}  // namespace apsis::ui
