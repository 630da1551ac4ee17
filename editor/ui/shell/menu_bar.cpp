#include "editor/ui/shell/menu_bar.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/import_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/sharing_commands.h"
#include "editor/commands/undo_commands.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/inspector/look_rows.h"

namespace apsis::ui {
namespace {

void recent_file_rows(Ui& ui) {
    const Names& recent = ui.state.preferences.recent_files;
    const std::vector<RecentProject>& projects = ui.state.preferences.recent_projects;
    for (const RecentProject& project : projects) {
        const std::string folder = paths::parent(project.path);
        command_row(ui, "recent." + project.path, {Icon::folder, colors::accent, paths::file_name(folder), "project"},
                    [path = project.path](EditorState& state) { open_file(state, path); });
        if (ImGui::IsItemHovered()) ui.hint = folder;
    }
    if (!recent.empty() && !projects.empty()) action_rows(ui, {""});
    for (const std::string& path : recent) {
        command_row(ui, "recent." + path,
                    {Icon::recent, colors::dim, paths::stem(path), paths::file_name(paths::parent(path))},
                    [path](EditorState& state) { open_file(state, path); });
        if (ImGui::IsItemHovered()) ui.hint = path;
    }
}

void submenu(Ui& ui, const std::string& name, const char* label, bool enabled, void (*rows)(Ui&)) {
    const Box row = box_at(cursor(), {room_across(), ui.px(row_height)});
    ui.widgets[name] = row;
    // ImGui's own row is as tall as its text and the spacing, and has no margin.
    const double spacing = row.size().y - ui.theme.body.size;
    ImGui::SetCursorScreenPos(im(row.min + Vec2{ui.px(8), std::round(spacing / 2)}));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im({ui.px(8), spacing}));
    const bool is_open = ImGui::BeginMenu(label, enabled);
    ImGui::PopStyleVar();
    if (is_open) {
        rows(ui);
        ImGui::EndMenu();
    }
    ImGui::SetCursorScreenPos(im({row.min.x, row.max.y}));
}

void file_menu(Ui& ui) {
    action_rows(ui, {"file.new", "file.open"});
    const Preferences& preferences = ui.state.preferences;
    submenu(ui, "menu.recent", "Open recent", !preferences.recent_files.empty() || !preferences.recent_projects.empty(),
            recent_file_rows);
    action_row(ui, "help.welcome", "Templates and samples…");
    action_rows(ui, {"", "project.new", "project.open", "project.adopt"});
    action_rows(ui, {"", "file.save", "file.save_as", "file.save_all", "file.previous", "", "file.import"});
    if (can_import_again(ui.state)) action_row(ui, "file.import_again");
    action_rows(ui, {"jump.paste_unity", "", "file.share", "file.export", "file.export_world", "file.export_tiled",
                     "file.export_picture", "file.export_curve", "jump.copy_unity"});
    // With a project, these are in its menu.
    if (!ui.state.project && is_available(ui.state, find_action("git.set_up")))
        action_rows(ui, {"", "git.set_up", "git.conflicts"});
    action_rows(ui, {"", "file.close", "file.quit"});
}

/// With only one tuning there is nothing to choose.
void project_tuning_rows(Ui& ui, const Project& project) {
    if (project.tunings.size() < 2) return;
    const Settings& settings = ui.state.document().level().settings();
    for (const std::string& tuning : project.tunings) {
        const std::string path = project.resolve(tuning);
        const bool is_used = path == settings.resolve(settings.player_base.path);
        const Row row{.icon = is_used ? Icon::check : Icon::none,
                      .icon_color = colors::accent,
                      .text = "Use the tuning " + in_quotes(paths::stem(path)),
                      .enabled = ui.state.edits_level(),
                      .indent = is_used ? 0.0 : 25.0};
        command_row(ui, "project.tuning." + tuning, row, [path](EditorState& state) { use_shared_file(state, path); });
        if (ImGui::IsItemHovered()) ui.hint = "Makes this level follow " + tuning + ".";
    }
}

void project_menu(Ui& ui) {
    action_rows(
        ui, {"project.search", "project.find_uses", "", "project.move", "project.undo_move", "", "project.use_files"});
    project_tuning_rows(ui, ui.state.project->file);
    action_rows(ui, {"", "git.set_up", "git.conflicts", "", "project.settings", "project.close"});
}

void edit_menu(Ui& ui) {
    const std::optional<ListedStep> done = step_to_undo(ui.state);
    const std::optional<ListedStep> undone = step_to_redo(ui.state);
    action_row(ui, "edit.undo", done ? "Undo " + lower_case(done->mark.label) : "");
    action_row(ui, "edit.redo", undone ? "Redo " + lower_case(undone->mark.label) : "");
    action_rows(ui, {"edit.history", "", "edit.cut", "edit.copy", "edit.paste", "edit.paste_in_place", "edit.duplicate",
                     "edit.delete", "edit.delete_alone", "", "edit.select_all", "edit.rename", "", "edit.save_prefab",
                     "prefab.edit", "prefab.unpack"});
}

void arrange_menu(Ui& ui) {
    action_rows(ui, {"arrange.group",
                     "arrange.ungroup",
                     "arrange.to_front",
                     "arrange.to_back",
                     "",
                     "arrange.make_child",
                     "arrange.release",
                     "arrange.select_children",
                     "",
                     "arrange.rotate_left",
                     "arrange.rotate_right",
                     "arrange.flip_x",
                     "arrange.flip_y",
                     "",
                     "arrange.align_left",
                     "arrange.align_centre",
                     "arrange.align_right",
                     "arrange.align_top",
                     "arrange.align_middle",
                     "arrange.align_bottom",
                     "arrange.distribute_x",
                     "arrange.distribute_y",
                     "",
                     "arrange.unite",
                     "arrange.subtract",
                     "arrange.smooth"});
}

void view_menu(Ui& ui) {
    action_rows(ui, {"view.frame_selection", "view.frame_all", "view.actual_size", "view.zoom_in", "view.zoom_out", "",
                     "view.gravity", "view.wires", "view.height_lines", "view.grid", "view.minimap", "view.arcs",
                     "view.trail", "view.animate", "", "view.snap", "view.snap_points", "view.snap_surfaces", ""});
    for (const double size : {8, 16, 32, 64}) {
        const bool chosen = size == ui.state.preferences.grid;
        const Row row{.icon = chosen ? Icon::check : Icon::none,
                      .icon_color = colors::accent,
                      .text = "Grid of " + number_text(size) + " px",
                      .indent = chosen ? 0.0 : 25.0};
        if (menu_row(ui, "grid." + number_text(size), row))
            ui.later([size](EditorState& state) { state.preferences.grid = size; });
    }
    action_rows(ui, {"", "view.larger", "view.smaller", "view.reset_layout"});
}

void level_menu(Ui& ui) {
    action_rows(ui, {"level.settings", "level.problems"});
    submenu(ui, "menu.look", "Look", true, look_menu_rows);
    action_rows(ui, {"",
                     "level.add_layer",
                     "level.add_backdrop",
                     "level.add_foreground",
                     "",
                     "level.add_sprite",
                     "level.workshop",
                     "level.add_tiles",
                     "level.add_tile_folder",
                     "art.add_style",
                     "art.add_tile_set",
                     "art.bake_tiles",
                     "level.add_prefab",
                     "",
                     "level.share_player",
                     "level.use_player",
                     "level.own_player",
                     "level.share_sprites",
                     "level.use_sprites",
                     "",
                     "type.new",
                     "type.use_file",
                     "",
                     "world.new",
                     "world.open",
                     "world.add_current"});
}

void motion_menu(Ui& ui) {
    action_rows(ui, {"motion.spin", "motion.orbit", "motion.swing", "motion.path", "motion.drawbridge", "motion.stop",
                     "", "time.rest", "time.earlier", "time.later", "", "time.run", "time.wires_on"});
}

void play_menu(Ui& ui) {
    action_rows(ui, {"play.toggle",
                     "play.from_cursor",
                     "play.in_game",
                     "play.step",
                     "play.restart",
                     "play.edit",
                     "",
                     "timeline.watch",
                     "timeline.play_on",
                     "timeline.keep",
                     "play.save_replay",
                     "timeline.load_own",
                     "timeline.load",
                     "playtests.open",
                     "",
                     "jump.switch",
                     "jump.accept_landings",
                     "jump.unpin",
                     "",
                     "play.pause",
                     "play.debug",
                     "play.camera_turns",
                     "play.camera_guides",
                     "play.keys_follow_screen"});
}

void solve_menu(Ui& ui) {
    action_rows(ui, {"solver.show", "solver.findings", "solver.longer", "solver.ask", "solver.forget", "",
                     "solver.reach", "solver.auto", "solver.audit"});
}

void help_menu(Ui& ui) {
    action_rows(ui, {"help.palette", "help.shortcuts", "help.welcome"});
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
                                      {"Arrange", arrange_menu},
                                      {"View", view_menu},
                                      {"Level", level_menu},
                                      {"Motion", motion_menu},
                                      {"Project", project_menu},
                                      {"Play", play_menu},
                                      {"Solve", solve_menu},
                                      {"Help", help_menu}}) {
        if (rows == project_menu && !ui.state.project) continue;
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
