#include "editor/ui/dialogs/project_dialog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/project/defaults.h"
#include "core/project/run_command.h"
#include "editor/commands/notices.h"
#include "editor/commands/project_commands.h"
#include "editor/document/expression.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/inspector/folded_fields.h"

namespace apsis::ui {
namespace {

using ProjectChange = std::function<void(Project&)>;

/// A row of the dialog whose values are paths.
struct PathRow {
    std::string key;
    std::string_view label;
    std::string_view help;
    std::optional<FileKind> kind;  ///< Of the files to choose from; with none, the choice is of folders.
};

void change_later(Ui& ui, ProjectChange change) {
    ui.later([change = std::move(change)](EditorState& state) { change_project(state, change); });
}

/// Those that are named now, and then the others in the project. All are as the project's file spells them.
Names paths_on_offer(const OpenProject& project, const PathRow& row, const Names& named) {
    Names offered = named;
    for (const std::string& path : row.kind ? project.listing.of_kind(*row.kind) : project.listing.folders) {
        const auto is_same = [&](const std::string& spelt) { return project.file.resolve(spelt) == path; };
        if (std::ranges::none_of(named, is_same)) offered.push_back(paths::relative(path, project.file.folder));
    }
    return offered;
}

/// A drop-down list in which the named paths are ticked. Returns the one that is clicked.
std::optional<std::string> path_row(Ui& ui, const PathRow& row, const Names& named) {
    const Box box = begin_row(ui, row.label, row.help);
    std::string text;
    for (const std::string& path : named) text += (text.empty() ? "" : ", ") + path;
    std::optional<std::string> clicked;
    const std::string name = "project." + row.key;
    if (dropdown(ui, name, box, named.empty() ? "None" : text, named.empty() ? colors::dim : colors::text)) {
        const Names offered = paths_on_offer(*ui.state.project, row, named);
        for (std::size_t i = 0; i < offered.size(); ++i) {
            const bool is_named = i < named.size();
            const Row choice{.icon = is_named ? Icon::check : Icon::none,
                             .icon_color = colors::accent,
                             .text = offered[i] == "." ? "The project's own folder" : offered[i],
                             .indent = is_named ? 0.0 : 25.0};
            if (menu_row(ui, name + "." + offered[i], choice)) clicked = offered[i];
        }
        if (offered.empty()) menu_row(ui, name + ".none", {.text = "The project has no such file.", .enabled = false});
        ImGui::EndPopup();
    }
    end_row(box);
    tip(ui, row.label, row.help);
    return clicked;
}

void one_path_row(Ui& ui, const PathRow& row, std::string Project::*member) {
    const std::string& named = ui.state.project->file.*member;
    const std::optional<std::string> clicked = path_row(ui, row, named.empty() ? Names{} : Names{named});
    if (!clicked) return;
    change_later(ui, [member, path = *clicked == named ? "" : *clicked](Project& project) { project.*member = path; });
}

void path_list_row(Ui& ui, const PathRow& row, Names Project::*member) {
    const std::optional<std::string> clicked = path_row(ui, row, ui.state.project->file.*member);
    if (!clicked) return;
    change_later(ui, [member, path = *clicked](Project& project) {
        const std::size_t removed = std::erase(project.*member, path);
        if (removed == 0) (project.*member).push_back(path);
    });
}

void project_name_row(Ui& ui, const Project& project) {
    const auto rename = [](EditorState& state, const std::string& text) {
        change_project(state, [name = std::string(trimmed(text))](Project& changed) { changed.name = name; });
    };
    const Box box = begin_row(ui, "Name", "What the Project panel calls it.");
    text_entry(ui, "project.name", box, {project.name, "", "As its folder", rename});
    end_row(box);
}

void shared_file_rows(Ui& ui) {
    section(ui, "Shared files");
    path_list_row(ui,
                  {"tunings", "Tunings",
                   "A new level uses the first. The Project menu gives a level any of the others.", FileKind::tuning},
                  &Project::tunings);
    path_list_row(ui, {"sprite_libraries", "Sprites", "A new level uses all these libraries.", FileKind::sprites},
                  &Project::sprite_libraries);
    one_path_row(ui, {"types", "Types", "The game's own types, which a new level uses.", FileKind::types},
                 &Project::types);
    one_path_row(ui, {"art", "Art", "The look that a new level has.", FileKind::art}, &Project::art);
    path_list_row(ui,
                  {"prefabs", "Prefab folders",
                   "The palette offers the prefabs under these. A new prefab is saved in the first."},
                  &Project::prefabs);
}

void default_gravity_row(Ui& ui, Vec2 gravity) {
    const Box box = begin_row(ui, "Gravity", "A new level's uniform pull, across and down.", "px/s²");
    for (const auto part : {&Vec2::x, &Vec2::y}) {
        const auto set = [part](EditorState& state, const std::string& text) {
            const std::optional<double> pull = evaluate(text);
            if (!pull || !Range{}.contains(*pull)) return warn(state.notice, "Gravity is a number within ±1,000,000.");
            change_project(state, [part, pull](Project& project) { project.new_level.gravity.*part = *pull; });
        };
        const bool is_across = part == &Vec2::x;
        text_entry(ui, is_across ? "project.gravity.x" : "project.gravity.y", part_of(ui, box, is_across ? 0 : 1, 2),
                   {number_text(gravity.*part), "px/s²", "", set});
    }
    end_row(box);
}

std::string other_defaults_in_words(const Settings& defaults) {
    const std::size_t properties = defaults.properties.size();
    return counted(std::max<std::size_t>(defaults.layers.size(), 1), "layer") + ", " + std::to_string(properties) +
           (properties == 1 ? " property, " : " properties, ") + (defaults.bounds ? "set bounds" : "automatic bounds");
}

void new_level_rows(Ui& ui, const Settings& defaults) {
    section(ui, "A new level");
    one_path_row(ui, {"levels", "Is saved in", "The folder that is offered when a new level is first saved."},
                 &Project::levels);
    default_gravity_row(ui, defaults.gravity);

    Box box = begin_row(ui, "Reset on death", "Dying restores the world as it was at the last checkpoint.");
    const bool resets = defaults.reset_on_death;
    if (toggle(ui, "project.reset_on_death", box, resets, resets ? "Yes" : "No"))
        change_later(ui, [resets](Project& project) { project.new_level.reset_on_death = !resets; });
    end_row(box);

    box = begin_row(ui, "Also has", "Set these up in a level, and take them from it.");
    Box words = box;
    if (button(ui, "project.take_defaults", take_right(ui, words, ui.px(150)), Icon::none, "Take this level's")) {
        change_later(ui, [settings = ui.state.document().committed().settings()](Project& project) {
            take_defaults_from(project, settings);
        });
    }
    tip(ui, "Take this level's", "New levels get the shown level's gravity, bounds, reset, layers and properties.");
    paint_text(ui.theme.body, words, other_defaults_in_words(defaults), colors::dim);
    end_row(box);
}

void game_command_rows(Ui& ui, const std::string& command) {
    static const FieldInfo field{
        .label = "Game command",
        .help =
            "What Run in game starts, from the project's folder and with no shell. {bundle} is the exported "
            "folder, and {level} the level's file in it.",
        .folded = true};
    const auto set = [](EditorState& state, const std::string& text) {
        const std::string typed(trimmed(text));
        change_project(state, [typed](Project& project) { project.run = typed; });
    };
    FoldedFields folded(ui, "project.more");
    if (folded.shows(field, !command.empty())) {
        section(ui, "Run in game");
        const Box box = begin_row(ui, field.label, field.help);
        text_entry(ui, "project.run", box, {command, "", "apsis-play, or such as ./my-game {level}", set});
        end_row(box);
        const Result<Names> words = words_of_command(command);
        if (!command.empty() && !words) note(ui, words.error().message, colors::caution);
    }
    folded.draw_switch();
}

}  // namespace

void project_dialog(Ui& ui) {
    if (!begin_overlay(ui, Overlay::project, "project settings", 600)) return;
    Box title = overlay_title(ui, "Project settings");
    if (ui.state.project) {
        const Vec2 below_title = cursor();
        action_button(ui, "project.undo", take_right(ui, title, ui.px(28)), Icon::undo, "", Look::quiet);
        ImGui::SetCursorScreenPos(im(below_title));
        note(ui, "Each change is saved at once. A level that exists keeps the files that it names.");
        gap(ui.px(4));
        project_name_row(ui, ui.state.project->file);
        one_path_row(ui,
                     {"world", "World", "The levels that the game plays, in order. With none, it plays them all.",
                      FileKind::world},
                     &Project::world);
        shared_file_rows(ui);
        new_level_rows(ui, ui.state.project->file.new_level);
        game_command_rows(ui, ui.state.project->file.run);
    }
    ImGui::EndPopup();
}

}  // namespace apsis::ui
