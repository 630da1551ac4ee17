#include "editor/ui/dialogs/welcome_screen.h"
#include "core/base/paths.h"
#include "editor/actions/action_table.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/commands/templates.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

void recent_project_rows(Ui& ui) {
    for (const RecentProject& project : ui.state.preferences.recent_projects) {
        const std::string folder = paths::parent(project.path);
        if (list_row(ui, "recent." + project.path, {Icon::folder, colors::accent, paths::file_name(folder), "project"})
                .clicked)
            ui.later([path = project.path](EditorState& state) { open_file(state, path); });
        tip(ui, folder, "Opens the project, with the tabs that you last had open in it.");
    }
}

void recent_rows(Ui& ui) {
    const Box buttons = take_row(ui.px(30));
    action_button(ui, "project.new", part_of(ui, buttons, 0, 2), Icon::none, "New project…");
    action_button(ui, "file.open", part_of(ui, buttons, 1, 2), Icon::folder, "Open…");
    gap(ui.px(4));
    heading(ui, "Recent");
    recent_project_rows(ui);
    const Names& recent = ui.state.preferences.recent_files;
    if (recent.empty()) note(ui, "Projects and levels that you open are listed here.");
    for (const std::string& path : recent) {
        const Row row{Icon::recent, colors::dim, paths::stem(path), paths::file_name(paths::parent(path))};
        if (list_row(ui, "recent." + path, row).clicked)
            ui.later([path](EditorState& state) { open_file(state, path); });
        tip(ui, path, "");
    }
    gap(ui.px(8));
    heading(ui, "Good to know");
    for (const char* id : {"play.toggle", "help.palette", "help.shortcuts"}) {
        const Action& action = find_action(id);
        const Box box = take_row(ui.px(18));
        paint_text(ui.theme.small, box, action.label, colors::text);
        paint_text(ui.theme.small, box, shortcut_text(ui.state.preferences, action), colors::accent, Align::right);
    }
}

}  // namespace

void WelcomeScreen::draw_starts(Ui& ui) {
    heading(ui, "Start a level");
    Grid starts(ui, {160, 122}, 8);
    for (std::size_t i = 0; i < all_templates().size(); ++i) {
        const Template& start = all_templates()[i];
        if (i == templates_.size()) templates_.emplace_back(level_from(start, ui.state.toolbox.options));
        if (level_card(ui, "template." + std::string(start.name), starts.next(), &templates_[i], start.name).clicked)
            ui.later([i, &start](EditorState& state) {
                if (i == 0) return new_file(state);
                open_tab(state, Document({level_from(start, state.toolbox.options, state.project)}));
            });
        tip(ui, start.name, start.help);
    }
    gap(ui.px(4));
    heading(ui, "Or look at a sample");
    Grid samples(ui, {160, 122}, 8);
    for (const std::string& path : ui.state.files.samples) {
        const Result<Level>* level = level_on_disk(ui, path);
        const std::string name = name_or(level, paths::stem(path));
        if (level_card(ui, "sample." + paths::stem(path), samples.next(), level, name).clicked)
            ui.later([path](EditorState& state) { open_file(state, path); });
    }
}

void WelcomeScreen::draw(Ui& ui) {
    if (!begin_overlay(ui, Overlay::welcome, "welcome", 1020)) return;
    overlay_title(ui, "Welcome to Apsis");
    note(ui, "A level editor for platformers in which gravity can point anywhere.");
    const Box body = box_at(cursor() + ui.px(0, 6),
                            {room_across(), std::min(ui.px(446), ImGui::GetIO().DisplaySize.y * 0.9 - ui.px(160))});
    Box starts = body;
    const Box side = take_right(ui, starts, std::min(ui.px(250), body.size().x * 0.3));
    ImGui::SetCursorScreenPos(im(starts.min));
    shim::begin_child("starts", im(starts.size() - ui.px(20, 0)));
    draw_starts(ui);
    ImGui::EndChild();
    ImGui::SetCursorScreenPos(im(side.min));
    shim::begin_child("recent", im(side.size()));
    recent_rows(ui);
    ImGui::EndChild();
    if (toggle(ui, "welcome.show", box_at({body.min.x, body.max.y + ui.px(8)}, ui.px(260, 24)),
               ui.state.preferences.show_welcome, "Show this at the start"))
        ui.later([](EditorState& state) { state.preferences.show_welcome = !state.preferences.show_welcome; });
    ImGui::EndPopup();
}

}  // namespace apsis::ui
