#include "editor/ui/dialogs/import_dialog.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/import_choosing.h"
#include "editor/commands/import_commands.h"
#include "editor/commands/import_finishing.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/ui/dialogs/import_choice_list.h"
#include "editor/ui/dialogs/import_levels.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

/// A world that has several sources takes them one at a time.
void import_source_list(Ui& ui, const Importing& importing, Box& row) {
    const Names sources = import_sources(ui.state);
    if (sources.size() < 2 || !dropdown(ui, "import.source", take_right(ui, row, ui.px(150)), "Another source")) return;
    for (const std::string& source : sources) {
        command_row(ui, "import.source." + paths::file_name(source),
                    {.text = paths::file_name(source), .selected = source == importing.order.source},
                    [source](EditorState& state) { import_source_again(state, source); });
    }
    ImGui::EndPopup();
}

void import_title(Ui& ui, const Importing& importing) {
    const std::string_view title = importing.is_again ? "Import again" : "Import";
    Box row = overlay_title(ui, title);
    const Vec2 below = cursor();
    if (importing.is_again) import_source_list(ui, importing, row);
    row.min += Vec2{std::round(text_width(ui.theme.figure, title)) + ui.px(14), ui.px(3)};
    const ForeignGame& game = *importing.order.game;
    std::string text = paths::file_name(importing.order.source);
    if (!is_own_export(game)) {
        text += "  ·  " + counted(game.maps.size(), "map") + ", " + counted(game.tiles, "tile") + " and " +
                counted(game.objects, "object");
    }
    paint_text(ui.theme.body, row, text, colors::dim);
    ImGui::SetCursorScreenPos(im(below));
}

void import_report_lines(Ui& ui, std::string_view title, const Names& lines, Color color) {
    if (lines.empty()) return;
    heading(ui, title);
    // Each is laid out in every frame, and a broken map can have a complaint about each of its objects.
    constexpr std::size_t most_lines = 1000;
    for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) note(ui, "• " + lines[i], color);
    if (lines.size() > most_lines)
        note(ui, "And " + std::to_string(lines.size() - most_lines) + " more, which `apsis import --list` prints.");
}

void import_report(Ui& ui, const ImportPreview* preview) {
    shim::begin_child("report", {0, 0});
    if (preview && preview->error.empty()) {
        import_report_lines(ui, "Warnings", preview->warnings, colors::caution);
        import_report_lines(ui, "Left out", preview->dropped, mix(colors::text, colors::dim, 0.5));
        if (preview->dropped.empty()) note(ui, "Nothing is left out.", colors::good);
    }
    ImGui::EndChild();
}

std::string import_report_label(const ImportPreview* preview) {
    Names parts;
    if (preview && !preview->warnings.empty()) parts.push_back(counted(preview->warnings.size(), "warning"));
    if (preview && !preview->dropped.empty()) parts.push_back(std::to_string(preview->dropped.size()) + " left out");
    if (parts.empty()) return "Report";
    return "Report: " + parts.front() + (parts.size() > 1 ? ", " + parts.back() : "");
}

void import_tabs(Ui& ui, const Importing& importing) {
    Box row = box_at(cursor(), {room_across(), ui.px(28)});
    const bool shows_report = importing.view.shows_report;
    const Box report = take_right(ui, row, std::round(row.size().x * 0.7));
    if (button(ui, "import.choices", row, Icon::none, "Choices", shows_report ? Look::plain : Look::on))
        ui.later(changing_import_view([](ImportView& view) { view.shows_report = false; }));
    if (button(ui, "import.report", report, Icon::none, import_report_label(importing.preview.get()),
               shows_report ? Look::on : Look::plain))
        ui.later(changing_import_view([](ImportView& view) { view.shows_report = true; }));
}

/// Returns the row of the choices that is under the pointer.
std::optional<std::size_t> import_side(Ui& ui, const Importing& importing, const Box& box) {
    ImGui::SetCursorScreenPos(im(box.min));
    shim::begin_child("side", im(box.size()), fixed_content);
    import_tabs(ui, importing);
    std::optional<std::size_t> pointed_at;
    if (importing.view.shows_report) {
        import_report(ui, importing.preview.get());
    } else {
        if (is_own_export(*importing.order.game))
            note(ui,
                 "Apsis exported this map. The level comes back as it was, with the edits that were made in Tiled.");
        pointed_at = import_choice_list(ui, importing);
    }
    ImGui::EndChild();
    return pointed_at;
}

void import_into_list(Ui& ui, const Importing& importing, const Box& box) {
    const bool is_world = !importing.open_target.ends_with(project_file_name);
    const bool is_new =
        importing.into != ImportInto::new_project || !importing.is_previewed() || importing.preview->makes_project;
    std::vector<std::tuple<ImportInto, std::string, std::string>> all{
        {ImportInto::new_project, "new", is_new ? "As a new project" : "Into another project"},
        {ImportInto::level, "level", "As one untitled level"}};
    if (!importing.open_target.empty())
        all.insert(all.begin(), {ImportInto::open_project, "open", is_world ? "Into this world" : "Into this project"});
    const auto chosen =
        std::ranges::find_if(all, [&](const auto& each) { return std::get<0>(each) == importing.into; });
    if (!dropdown(ui, "import.into", box, std::get<2>(*chosen))) return;
    for (const auto& [into, name, label] : all) {
        command_row(ui, "import.into." + name, {.text = label, .selected = into == importing.into},
                    [wanted = into](EditorState& state) { choose_import_into(state, wanted); });
    }
    ImGui::EndPopup();
}

/// The end of a path says most, so it is cut from its start.
std::string path_within_width(const Ui& ui, const std::string& path, double width) {
    std::string shown = path;
    for (std::size_t from = 0; from != std::string::npos && text_width(ui.theme.body, shown) > width;) {
        from = path.find('/', from + 1);
        if (from != std::string::npos) shown = "…" + path.substr(from);
    }
    return shown;
}

void import_destination(Ui& ui, const Importing& importing, Box row) {
    import_into_list(ui, importing, box_at(row.min, {ui.px(204), row.size().y}));
    row.min.x += ui.px(216);
    if (!importing.order.makes_world())
        return paint_text(ui.theme.body, row, "It opens in a new tab, and nothing is written until you save it.",
                          colors::dim);
    const bool can_change = importing.into == ImportInto::new_project;
    const double button_room = can_change ? ui.px(108) : 0;
    const std::string folder = paths::parent(importing.order.out);
    const std::string shown = path_within_width(ui, folder, row.size().x - button_room);
    row.max.x = std::min(row.max.x - button_room, row.min.x + std::ceil(text_width(ui.theme.body, shown)));
    touch(ui, "import.folder", row);
    tip(ui, folder, "The pictures stay where they are, and the levels name them.");
    paint_text(ui.theme.body, row, shown, colors::dim);
    const Box change = box_at({row.max.x + ui.px(12), row.min.y}, {ui.px(88), row.size().y});
    if (can_change && button(ui, "import.folder.change", change, Icon::none, "Change…"))
        ui.later(browse_for_import_folder);
}

void import_foot(Ui& ui, const Importing& importing, Box row) {
    const Names unsaved = unsaved_before_import(ui.state);
    const std::string_view verb = unsaved.empty() ? "Import" : "Save and import";
    const Box main = take_right(ui, row, std::max(button_width(ui, Icon::none, verb), ui.px(96)));
    if (button(ui, "import.accept", main, Icon::none, verb, Look::main, !importing.is_refused()))
        ui.later(finish_import);
    if (!unsaved.empty()) tip(ui, verb, "First saves " + file_names(unsaved) + ".", "Enter");
    row.max.x -= ui.px(4);
    if (button(ui, "import.cancel", take_right(ui, row, ui.px(96)), Icon::none, "Cancel")) ui.later(close_overlay);
    import_destination(ui, importing, row);
}

}  // namespace

void import_dialog(Ui& ui) {
    const bool is_wanted = ui.state.dialogs.overlay == Overlay::import && ui.state.dialogs.importing;
    if (!begin_modal(ui, "import", is_wanted && ui.state.dialogs.prompts.empty(), 1320)) return;
    const Importing& importing = *ui.state.dialogs.importing;
    import_title(ui, importing);
    const double height = std::min(ui.px(680), std::round(ImGui::GetIO().DisplaySize.y * 0.9) - ui.px(134));
    Box body = box_at(cursor() + ui.px(0, 4), {room_across(), height});
    const Box foot = box_at({body.min.x, body.max.y + ui.px(14)}, {body.size().x, ui.px(30)});
    if (importing.is_again) {
        paint_text(ui.theme.body, box_at(body.min, {body.size().x, ui.px(20)}),
                   "What has changed in the source comes in, and what was done here is kept. The preview and the "
                   "verdicts are of the source alone.",
                   colors::accent);
        body.min.y += ui.px(30);
    }
    const Box side = take_right(ui, body, std::round(std::min(ui.px(400), body.size().x * 0.4)));
    body.max.x -= ui.px(12);
    const std::optional<std::size_t> pointed_at = import_side(ui, importing, side);
    import_levels(ui, importing, body, pointed_at);
    import_foot(ui, importing, foot);
    ImGui::EndPopup();
}

}  // namespace apsis::ui
