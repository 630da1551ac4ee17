#include "editor/ui/panels/project_panel.h"

#include "core/base/text.h"
#include "editor/commands/move_commands.h"
#include "editor/commands/picture_commands.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/search_commands.h"
#include "editor/commands/sharing_commands.h"
#include "editor/commands/world_commands.h"
#include "editor/ui/panels/search_results.h"
#include "editor/ui/widgets/file_cards.h"

namespace apsis::ui {
namespace {

constexpr const char* dragged_files = "project files";

struct FileShelf {
    const char* label;
    const char* help;
    bool (*holds)(FileKind);
};

constexpr std::array<FileShelf, 5> file_shelves{{
    {"All", "The levels, prefabs and pictures.",
     [](FileKind kind) { return kind == FileKind::level || kind == FileKind::prefab || kind == FileKind::picture; }},
    {"Levels", "Only the levels.", [](FileKind kind) { return kind == FileKind::level; }},
    {"Prefabs", "Only the prefabs.", [](FileKind kind) { return kind == FileKind::prefab; }},
    {"Pictures", "Only the pictures.", [](FileKind kind) { return kind == FileKind::picture; }},
    {"Other", "Tunings, sprite libraries, types, worlds, replays and the game's own files.",
     [](FileKind kind) { return kind != FileKind::level && kind != FileKind::prefab && kind != FileKind::picture; }},
}};

void drop_results(EditorState& state) {
    if (state.project) state.project->results.reset();
}

std::string_view what_a_click_does(FileKind kind) {
    switch (kind) {
        case FileKind::level: return "Click opens it";
        case FileKind::prefab: return "Click takes it in hand to place · Double-click edits it";
        case FileKind::picture: return "Click takes it in hand to place";
        case FileKind::world: return "Click shows it in the World panel";
        case FileKind::project: return "Click opens the project's settings";
        default: return "Click finds where it is used";
    }
}

Command on_click(const std::string& path, bool twice) {
    return [path, twice](EditorState& state) {
        const FileKind kind = kind_of_file(path);
        if (kind == FileKind::prefab && !twice) return choose_prefab(state, path);
        if (kind == FileKind::picture) return choose_decor(state, path);
        open_in_project(state, path);
    };
}

/// The rows that a file and a folder both have.
void uses_and_move_rows(Ui& ui, const std::string& path) {
    command_row(ui, "project.uses", {.text = "Where is this used?"},
                [path](EditorState& state) { find_uses_of_file(state, path); });
    command_row(ui, "project.rename", {.text = "Rename or move…", .enabled = kind_of_file(path) != FileKind::project},
                [path](EditorState& state) { browse_to_move(state, path); });
}

void project_file_menu(Ui& ui, const std::string& path) {
    const FileKind kind = kind_of_file(path);
    if (kind == FileKind::level || kind == FileKind::prefab) {
        command_row(ui, "project.edit", {.text = kind == FileKind::level ? "Open" : "Edit the prefab"},
                    [path](EditorState& state) { open_in_project(state, path); });
    }
    if (kind == FileKind::level) {
        const bool can_be_added = ui.state.world && !lists_file(*ui.state.world, path);
        command_row(ui, "project.add_to_world", {.text = "Add to the world", .enabled = can_be_added},
                    [path](EditorState& state) { add_file_to_world(state, path); });
    }
    if (kind == FileKind::tuning || kind == FileKind::sprites || kind == FileKind::types || kind == FileKind::art) {
        command_row(ui, "project.use", {.text = "Use in this level", .enabled = ui.state.edits_level()},
                    [path](EditorState& state) { use_shared_file(state, path); });
    }
    uses_and_move_rows(ui, path);
}

bool is_in_use(const EditorState& state, const std::string& path) {
    const Toolbox& toolbox = state.toolbox;
    if (toolbox.canvas.tool().shelf == Tool::Shelf::prefabs) return path == toolbox.prefab_in_hand;
    if (toolbox.canvas.tool().id == "decor") return path == toolbox.options.decor.image;
    return path == state.document().path();
}

void draw_project_file(Ui& ui, std::size_t index, const std::string& path, const Box& box) {
    const std::string spelt = paths::relative(path, ui.state.project->file.folder);
    const FileCard card = file_card(ui, "project.file." + spelt, box, path, is_in_use(ui.state, path));
    tip(ui, spelt, card.detail);
    if (card.touched.hovered) {
        ui.hint = std::string(what_a_click_does(kind_of_file(path))) +
                  " · Drag it onto a folder to move it · Right-click to rename it, or to find its uses";
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) ui.reordering = {dragged_files, index};
    if (ui.reordering == std::pair<std::string, std::size_t>(dragged_files, index))
        paint_box(box, colors::panel.faded(0.5), ui.px(6));
    if (card.touched.clicked && !ui.reordering) ui.later(on_click(path, ui.clicks == 2));
    if (!ImGui::BeginPopupContextItem()) return;
    project_file_menu(ui, path);
    ImGui::EndPopup();
}

}  // namespace

void ProjectPanel::follow(const OpenProject& project) {
    const Names& folders = project.listing.folders;
    if (std::ranges::find(folders, filter_.folder) == folders.end()) filter_.folder = folders.front();
    if (shown_for_ == std::tie(project.path(), project.listing_version, filter_)) return;
    shown_for_ = {project.path(), project.listing_version, filter_};

    const std::string typed = folded(trimmed(filter_.typed));
    std::multimap<FileKind, std::string> by_kind;
    for (const std::string& path : project.listing.files) {
        const FileKind kind = kind_of_file(path);
        if (!file_shelves[filter_.shelf].holds(kind) || !path.starts_with(filter_.folder + '/')) continue;
        if (folded(path.substr(filter_.folder.size())).find(typed) != std::string::npos) by_kind.emplace(kind, path);
    }
    shown_.clear();
    for (const auto& [kind, path] : by_kind) shown_.push_back(path);
}

void ProjectPanel::leave_results(Ui& ui) {
    if (!ui.state.project->results) return;
    // The words were for the search, and as a filter would hide most files.
    filter_.typed.clear();
    ui.later(drop_results);
}

void ProjectPanel::draw_search_field(Ui& ui, const Box& box) {
    if (ui.state.project->wants_search_focus) {
        ui.focus_wanted = "project.search_field";
        ui.later([](EditorState& state) {
            if (state.project) state.project->wants_search_focus = false;
        });
    }
    const std::string before = filter_.typed;
    live_text(ui, "project.search_field", box, filter_.typed, "Filter, or Enter to search inside");
    tip(ui, "Search", "Typing narrows the files down by name. Enter finds the words inside every file of the project.");
    if (filter_.typed != before) ui.later(drop_results);
    const bool is_entered = ui.list_key == "Enter" && (ImGui::IsItemActive() || ImGui::IsItemDeactivated());
    if (is_entered && !trimmed(filter_.typed).empty())
        ui.later([typed = filter_.typed](EditorState& state) { find_words(state, typed); });
}

void ProjectPanel::draw_top_row(Ui& ui, Box row) {
    action_button(ui, "project.settings", take_right(ui, row, ui.px(28)), Icon::level, "", Look::quiet);
    action_button(ui, "project.undo_move", take_right(ui, row, ui.px(28)), Icon::undo, "", Look::quiet);
    draw_search_field(ui, take_right(ui, row, std::min(ui.px(260), row.size().x * 0.4)));
    // In the interface's px. With less, the buttons would cut their labels short.
    constexpr double width_for_buttons = 320;
    if (row.size().x < ui.px(width_for_buttons)) return draw_shelf_list(ui, row);
    row.max.x = std::min(row.max.x, row.min.x + ui.px(380));
    draw_shelf_buttons(ui, row);
}

void ProjectPanel::draw_shelf_buttons(Ui& ui, const Box& row) {
    for (std::size_t i = 0; i < file_shelves.size(); ++i) {
        const FileShelf& shelf = file_shelves[i];
        const Box box = part_of(ui, row, static_cast<int>(i), file_shelves.size());
        const Look look = i == filter_.shelf && !ui.state.project->results ? Look::plain : Look::quiet;
        if (button(ui, std::string("project.shelf.") + shelf.label, box, Icon::none, shelf.label, look)) {
            filter_.shelf = i;
            leave_results(ui);
        }
        tip(ui, shelf.label, shelf.help);
    }
}

void ProjectPanel::draw_shelf_list(Ui& ui, const Box& box) {
    if (!dropdown(ui, "project.shelf", box, file_shelves[filter_.shelf].label))
        return tip(ui, "Show", "Which kinds of file are shown.");
    for (std::size_t i = 0; i < file_shelves.size(); ++i) {
        const char* label = file_shelves[i].label;
        if (!menu_row(ui, std::string("project.shelf.") + label, {.text = label, .selected = i == filter_.shelf}, 130))
            continue;
        filter_.shelf = i;
        leave_results(ui);
    }
    ImGui::EndPopup();
}

void ProjectPanel::draw_folder(Ui& ui, const std::string& folder) {
    constexpr double indent_per_folder = 12;
    const Project& project = ui.state.project->file;
    const bool is_root = folder == project.folder;
    const auto depth = static_cast<double>(std::ranges::count(folder.substr(project.folder.size()), '/'));
    const Row row{.icon = is_root ? Icon::home : Icon::folder,
                  .text = is_root ? project.title() : paths::file_name(folder),
                  .selected = folder == filter_.folder,
                  .indent = indent_per_folder * depth};
    const std::string name = "project.folder." + paths::relative(folder, project.folder);
    const Box box = box_at(cursor(), {room_across(), ui.px(row_height)});
    if (list_row(ui, name, row).clicked) {
        filter_.folder = folder;
        leave_results(ui);
    }
    tip(ui, folder, "Shows what lies under it. Drop a file on it to move that here.");

    const bool drags_file =
        ui.reordering && ui.reordering->first == dragged_files && ui.reordering->second < shown_.size();
    if (drags_file && ImGui::IsMouseHoveringRect(im(box.min), im(box.max))) {
        const std::string& file = shown_[ui.reordering->second];
        const FileMove move{file, paths::join(folder, paths::file_name(file))};
        paint_frame(box, colors::accent, ui.px(5), ui.px(2));
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && move.to != move.from)
            ui.later([move](EditorState& state) { move_file(state, move); });
    }
    if (is_root || !ImGui::BeginPopupContextItem()) return;
    uses_and_move_rows(ui, folder);
    ImGui::EndPopup();
}

void ProjectPanel::draw_files(Ui& ui) {
    clipped_cards(ui, shown_.size(), [&](std::size_t i, const Box& box) { draw_project_file(ui, i, shown_[i], box); });
    if (!shown_.empty()) return;
    const char* text = filter_.typed.empty() ? "There is nothing of this kind in this folder."
                                             : "No file here has that in its name. Enter searches inside the files.";
    paint_text(ui.theme.body, take_row(ui.px(80)), text, colors::dim, Align::centre);
}

void ProjectPanel::draw(Ui& ui, const Box& box) {
    if (!ui.state.project) return;
    const OpenProject& project = *ui.state.project;
    follow(project);
    const double folders_width = std::round(std::min(ui.px(180), box.size().x * 0.22));
    const Box right{{box.min.x + folders_width + ui.px(10), box.min.y}, box.max};
    draw_top_row(ui, box_at(right.min, {right.size().x, ui.px(26)}));

    ImGui::SetCursorScreenPos(im(box.min));
    shim::begin_child("project folders", im({folders_width, box.size().y}));
    const Names& folders = project.listing.folders;
    clipped_rows(ui, folders.size(), [&](std::size_t i) { draw_folder(ui, folders[i]); });
    ImGui::EndChild();

    const Box body{right.min + ui.px(0, 32), right.max};
    if (project.results) {
        const bool is_closed = search_results(ui, body, *project.results);
        if (is_closed) leave_results(ui);
        return;
    }
    ImGui::SetCursorScreenPos(im(body.min));
    shim::begin_child("project files", im(body.size()));
    draw_files(ui);
    ImGui::EndChild();
}

}  // namespace apsis::ui
