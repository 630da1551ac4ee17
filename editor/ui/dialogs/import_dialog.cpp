#include "editor/ui/dialogs/import_dialog.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/import_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/document/expression.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

Command changing_import(std::function<void(ImportChoices&)> change) {
    return [change = std::move(change)](EditorState& state) { change_import(state, change); };
}

/// A name at the left of a row, and the box for its choice at the right.
Box choice_row(Ui& ui, const std::string& name, const std::string& aside = "") {
    Box row = box_at(cursor(), {room_across(), ui.px(25)});
    const Box choice = take_right(ui, row, ui.px(136));
    paint_text(ui.theme.small, take_right(ui, row, text_width(ui.theme.small, aside) + 1), aside, colors::dim);
    paint_text(ui.theme.body, row, name, colors::text);
    return choice;
}

void tile_row(Ui& ui, std::size_t index, const TileChoice& choice) {
    const std::string name = "import.tiles." + choice.name;
    const Box box = choice_row(ui, choice.name, "×" + std::to_string(choice.count));
    if (dropdown(ui, name, box, choice_label(name_of(choice.role)))) {
        for (const TileRole role : roles_for(choice)) {
            if (menu_row(ui, name + "." + std::string(name_of(role)),
                         {.text = choice_label(name_of(role)), .selected = role == choice.role}, 140))
                ui.later(changing_import([=](ImportChoices& choices) { choices.tiles.at(index).role = role; }));
        }
        ImGui::EndPopup();
    }
    end_row(box);
}

void kind_row(Ui& ui, std::size_t index, const KindChoice& choice) {
    const std::string name = "import.kind." + choice.type;
    const Box box = choice_row(ui, choice.type, "×" + std::to_string(choice.count));
    if (dropdown(ui, name, box, choice_label(choice.kind),
                 choice.kind == import_kinds.front() ? colors::dim : colors::text)) {
        for (const std::string_view kind : import_kinds) {
            if (menu_row(ui, name + "." + std::string(kind),
                         {.text = choice_label(kind), .selected = kind == choice.kind}, 140))
                ui.later(changing_import([=](ImportChoices& choices) { choices.kinds.at(index).kind = kind; }));
        }
        ImGui::EndPopup();
    }
    end_row(box);
}

void choice_rows(Ui& ui, const Importing& importing) {
    // Every row is laid out in each frame.
    constexpr std::size_t most_rows = 500;
    const ImportChoices& choices = importing.choices;
    if (is_own_export(*importing.map)) {
        note(ui, "Apsis exported this map. The level comes back as it was, with the edits that were made in Tiled.");
    } else {
        const Box box = choice_row(ui, "Scale");
        text_entry(ui, "import.scale", box,
                   {number_text(choices.scale), "×", "", [](EditorState& state, const std::string& text) {
                        const std::optional<double> scale = evaluate(text);
                        if (!scale || !ImportChoices::scales.contains(*scale))
                            return warn(state.notice, "The scale is a number from 0.01 to 100.");
                        change_import(state, [&](ImportChoices& changed) { changed.scale = *scale; });
                    }});
        tip(ui, "Scale", "The level's px to one of the map. The player is about 30 px tall, and jumps 96.");
        end_row(box);
    }
    // The named types come first, since they matter most.
    const auto untyped = static_cast<std::size_t>(
        std::ranges::find_if(choices.kinds, [](const KindChoice& c) { return c.type.starts_with('('); }) -
        choices.kinds.begin());
    const auto kind_rows = [&](std::string_view title, std::size_t first, std::size_t end) {
        if (first == end) return;
        heading(ui, title);
        if (first == 0)
            note(ui,
                 "Automatic: a picture is decor, text a sign, a shape in a solid layer ground, and the rest markers.");
        for (std::size_t i = first; i < std::min(end, first + most_rows); ++i) kind_row(ui, i, choices.kinds[i]);
    };
    kind_rows("What objects become", 0, untyped);
    if (!choices.tiles.empty()) heading(ui, "What tiles become");
    for (std::size_t i = 0; i < std::min(choices.tiles.size(), most_rows); ++i) tile_row(ui, i, choices.tiles[i]);
    kind_rows("Objects with no type, by layer", untyped, choices.kinds.size());
}

void report_rows(Ui& ui, const Importing& importing) {
    // A broken map can repeat one complaint without end.
    constexpr std::size_t most_notes = 200;
    if (!importing.result) return note(ui, importing.result.error().message, colors::bad);
    const auto& [level, dropped, warnings] = *importing.result;
    for (std::size_t i = 0; i < std::min(warnings.size(), most_notes); ++i) note(ui, warnings[i], colors::caution);
    if (dropped.empty()) return note(ui, "Nothing is left out.", colors::good);
    heading(ui, "Left out");
    for (std::size_t i = 0; i < std::min(dropped.size(), most_notes); ++i) note(ui, "• " + dropped[i]);
}

}  // namespace

void import_dialog(Ui& ui) {
    const bool is_wanted = ui.state.dialogs.overlay == Overlay::import && ui.state.dialogs.importing;
    if (!begin_modal(ui, "import", is_wanted && ui.state.dialogs.prompts.empty(), 1120)) return;
    const Importing& importing = *ui.state.dialogs.importing;
    const ForeignGame& map = *importing.map;
    const Box title = overlay_title(ui, "Import");
    paint_text(ui.theme.body, {title.min + ui.px(90, 3), title.max}, paths::file_name(map.path), colors::dim);
    Box left = box_at(cursor() + ui.px(0, 6),
                      {room_across(), std::min(ui.px(560), ImGui::GetIO().DisplaySize.y * 0.9 - ui.px(130))});
    Box foot = box_at({left.min.x, left.max.y + ui.px(12)}, {left.size().x, ui.px(30)});
    const Box right = take_right(ui, left, std::min(ui.px(360), left.size().x * 0.45));
    left.max.x -= ui.px(16);
    const Box preview = box_at(left.min, {left.size().x, std::round(left.size().y * 0.7)});
    paint_box(preview, colors::sunken, ui.px(6));
    if (importing.result)
        ui.pictures.paint_thumbnail("import", {.level = importing.result->level, .marks_ground = true}, preview,
                                    ui.px(6));

    ImGui::SetCursorScreenPos(im({left.min.x, preview.max.y + ui.px(10)}));
    shim::begin_child("report", im({left.size().x, left.max.y - preview.max.y - ui.px(10)}));
    report_rows(ui, importing);
    ImGui::EndChild();
    ImGui::SetCursorScreenPos(im(right.min));
    shim::begin_child("choices", im(right.size()));
    choice_rows(ui, importing);
    ImGui::EndChild();

    if (button(ui, "import.accept", take_right(ui, foot, ui.px(96)), Icon::none, "Import", Look::main,
               importing.result.has_value()))
        ui.later(finish_import);
    if (button(ui, "import.cancel", take_right(ui, foot, ui.px(96)), Icon::none, "Cancel")) ui.later(close_overlay);
    if (!is_own_export(map))
        paint_text(ui.theme.small, foot,
                   counted(map.tiles, "tile") + ", " + counted(map.objects, "object") + " and " +
                       counted(map.maps.size(), "room") +
                       ". What is solid is outlined in green, and the spawn is ringed.",
                   colors::dim);
    ImGui::EndPopup();
}

}  // namespace apsis::ui
