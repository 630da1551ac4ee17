#include "editor/ui/dialogs/import_choice_list.h"

#include "core/base/text.h"
#include "core/level/art/level_art.h"
#include "core/level/art/tile_joins.h"
#include "editor/commands/import_choosing.h"
#include "editor/commands/notices.h"
#include "editor/document/expression.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/widgets/tile_pictures.h"
#include "editor/view/ground_colors.h"

namespace apsis::ui {
namespace {

Command changing_import(std::function<void(ImportChoices&)> change) {
    return [change = std::move(change)](EditorState& state) { change_import(state, change); };
}

/// One row's choice, for tiles and types alike. A word is a role's name or a kind's.
struct ImportRow {
    std::string widget;
    std::string name;
    std::string aside;
    std::size_t count = 0;
    std::string word;
    std::string guess;
    std::vector<std::string_view> words;
    std::string automatic;  ///< What the word "automatic" comes to, if that is known.
    TileFace picture;
    std::function<void(ImportChoices&, std::string_view word)> choose;
};

ImportRow import_row_of_tiles(const TileChoice& choice, std::size_t index) {
    ImportRow row{.widget = "import.tiles." + choice.name,
                  .name = choice.name,
                  .count = choice.count,
                  .word = std::string(name_of(choice.role)),
                  .guess = std::string(name_of(choice.guess)),
                  .picture = choice.picture};
    const std::size_t colon = choice.name.find(':');
    const bool is_part_of_layer = choice.group == TileGroup::value || choice.group == TileGroup::tile_class;
    if (is_part_of_layer && colon != std::string::npos) {
        row.name = choice.name.substr(colon + 1);
        row.aside = "in " + choice.name.substr(0, colon);
    }
    if (choice.group == TileGroup::object_layer) row.aside = "object layer";
    for (const TileRole role : roles_for(choice)) row.words.push_back(name_of(role));
    row.choose = [index](ImportChoices& choices, std::string_view word) {
        if (index < choices.tiles.size()) choices.tiles[index].role = tile_role_called(word).value_or(TileRole::art);
    };
    return row;
}

ImportRow import_row_of_type(const KindChoice& choice, std::size_t index, const ImportPreview* preview) {
    ImportRow row{.widget = "import.kind." + choice.type,
                  .name = choice.type,
                  .count = choice.count,
                  .word = choice.kind,
                  .guess = choice.guess,
                  .words = {import_kinds.begin(), import_kinds.end()},
                  .picture = choice.picture};
    if (choice.type.starts_with('(') && choice.type.ends_with(')')) {
        row.name = choice.type.substr(1, choice.type.size() - 2);
        row.aside = "with no type";
    }
    if (preview && preview->automatic_kinds.contains(choice.type))
        row.automatic = preview->automatic_kinds.at(choice.type);
    row.choose = [index](ImportChoices& choices, std::string_view word) {
        if (index < choices.kinds.size()) choices.kinds[index].kind = word;
    };
    return row;
}

std::string label_of_word(const ImportRow& row, std::string_view word) {
    if (word == automatic_kind && !row.automatic.empty()) return choice_label(row.automatic) + " (auto)";
    if (word == name_of(TileRole::as_layer)) return "As its layer";
    if (word == "platform") return "Moving platform";
    if (word == name_of(TileRole::shapes)) return "Solid by shape";
    return word == name_of(TileRole::art) ? "Only art" : choice_label(word);
}

/// That of the preview, or else plain.
Color ink_of_word(const ImportRow& row) {
    constexpr std::array<std::pair<std::string_view, GroundSort>, 8> sorts{{{"solid", GroundSort::solid},
                                                                            {"shapes", GroundSort::solid},
                                                                            {"one_way", GroundSort::one_way},
                                                                            {"deadly", GroundSort::deadly},
                                                                            {"hazard", GroundSort::deadly},
                                                                            {"ladder", GroundSort::ladder},
                                                                            {"water", GroundSort::water},
                                                                            {"ice", GroundSort::ice}}};
    const bool is_automatic = row.word == automatic_kind;
    for (const auto& [word, sort] : sorts) {
        if (word == (is_automatic ? row.automatic : row.word)) return color_of(sort);
    }
    const bool does_nothing =
        is_automatic || row.word == name_of(TileRole::art) || row.word == name_of(TileRole::as_layer);
    return does_nothing ? colors::dim : colors::text;
}

/// Its picture, or its tile set's, if that is there; or else its colour.
void paint_row_picture(Ui& ui, const Box& box, TileFace face, const Importing& importing) {
    const TileSet* set = find_named(importing.order.game->art.tile_sets, std::exchange(face.tile_set, ""));
    const std::optional<Vec2> typical = set ? typical_tile(*set) : std::nullopt;
    if (typical && face.color.empty()) face = {.image = set->image, .region = set->region_of(*typical)};
    if (!importing.preview || importing.preview->missing_pictures.contains(face.image)) face.image.clear();
    if (!face.image.empty() || !face.color.empty()) return paint_face(ui, box, face);
    paint_box(box.grown(-ui.px(2)), colors::raised, ui.px(2));
}

void word_list(Ui& ui, const ImportRow& row, const Box& box) {
    if (!dropdown(ui, row.widget, box, label_of_word(row, row.word), ink_of_word(row))) return;
    for (const std::string_view word : row.words) {
        const Row item{
            .text = label_of_word(row, word), .aside = word == row.guess ? "guess" : "", .selected = word == row.word};
        if (menu_row(ui, row.widget + "." + std::string(word), item, 190))
            ui.later(changing_import([choose = row.choose, word](ImportChoices& choices) { choose(choices, word); }));
    }
    ImGui::EndPopup();
}

/// Returns whether the pointer is over it.
bool draw_import_row(Ui& ui, const Importing& importing, std::size_t index, const Box& whole) {
    const ImportChoices& choices = importing.order.choices;
    const std::size_t tiles = choices.tiles.size();
    const ImportRow row =
        index < tiles ? import_row_of_tiles(choices.tiles[index], index)
                      : import_row_of_type(choices.kinds[index - tiles], index - tiles, importing.preview.get());
    const bool is_pointed_at = ImGui::IsWindowHovered() && whole.contains(mouse());
    if (is_pointed_at) paint_box(whole, colors::raised, ui.px(5));

    Box rest = whole.grown(-ui.px(1));
    word_list(ui, row, take_right(ui, rest, ui.px(136)));
    if (row.word != row.guess) {
        if (button(ui, row.widget + ".reset", take_right(ui, rest, ui.px(24)), Icon::undo, "", Look::on))
            ui.later(changing_import([row](ImportChoices& changed) { row.choose(changed, row.guess); }));
        tip(ui, "Back to the guess", label_of_word(row, row.guess));
    }
    if (touch(ui, row.widget + ".name", rest).clicked)
        ui.later([index](EditorState& state) { show_import_row(state, index); });

    const std::string count = "×" + std::to_string(row.count);
    rest.max.x -= ui.px(2);
    paint_text(ui.theme.small, take_right(ui, rest, text_width(ui.theme.small, count) + 1), count, colors::dim);
    paint_row_picture(ui, box_at(rest.min, {rest.size().y, rest.size().y}), row.picture, importing);
    rest.min.x += rest.size().y + ui.px(8);
    paint_text(ui.theme.body, rest, row.name, row.count > 0 ? colors::text : colors::dim);
    rest.min.x += text_width(ui.theme.body, row.name) + ui.px(6);
    constexpr double least_readable = 30;
    if (rest.size().x > ui.px(least_readable)) paint_text(ui.theme.small, rest, row.aside, colors::dim);
    return is_pointed_at;
}

/// A row, or the heading over some.
using ImportLine = std::variant<std::size_t, std::string_view>;

std::vector<ImportLine> import_lines(const Importing& importing) {
    const ImportChoices& choices = importing.order.choices;
    const std::string filter = folded(trimmed(importing.view.filter));
    std::vector<ImportLine> lines;
    std::string_view last_heading;
    const auto add = [&](std::string_view under, std::size_t row, const std::string& name) {
        if (!filter.empty() && folded(name).find(filter) == std::string::npos) return;
        if (std::exchange(last_heading, under) != under) lines.emplace_back(under);
        lines.emplace_back(row);
    };
    for (std::size_t i = 0; i < choices.tiles.size(); ++i) add("Layers and tiles", i, choices.tiles[i].name);
    for (const bool is_placed : {true, false}) {
        for (std::size_t i = 0; i < choices.kinds.size(); ++i) {
            if ((choices.kinds[i].count > 0) == is_placed)
                add(is_placed ? "Objects" : "Types that no map uses", choices.tiles.size() + i, choices.kinds[i].type);
        }
    }
    return lines;
}

/// Takes a row, paints a label at its left, and returns the box for its control.
Box import_option_row(Ui& ui, std::string_view label, double width) {
    Box row = box_at(cursor(), {room_across(), ui.px(25)});
    const Box control = take_right(ui, row, ui.px(width));
    paint_text(ui.theme.body, row, label, colors::text);
    return control;
}

void import_scale_row(Ui& ui, const Importing& importing) {
    const double scale = importing.order.choices.scale;
    const double guess = importing.guessed_scale;
    const Box box = import_option_row(ui, "Scale", 136);
    if (scale != guess) {
        if (button(ui, "import.scale.reset", box_at(box.min - ui.px(28, 0), ui.px(24, 25)), Icon::undo, "", Look::on))
            ui.later(changing_import([guess](ImportChoices& choices) { choices.scale = guess; }));
        tip(ui, "Back to the guess", number_text(guess) + " ×");
    }
    const auto commit = [](EditorState& state, const std::string& text) {
        const std::optional<double> typed = evaluate(text);
        if (!typed || !ImportChoices::scales.contains(*typed))
            return warn(state.notice, "The scale is a number from 0.01 to 100.");
        change_import(state, [&](ImportChoices& choices) { choices.scale = *typed; });
    };
    text_entry(ui, "import.scale", box, {number_text(scale), "×", "", commit});
    tip(ui, "Scale", "The level's px to one of the map. The player is about 30 px tall, and jumps 96.");
    end_row(box);
}

void import_joining_row(Ui& ui, Joining chosen) {
    constexpr std::array<std::string_view, 3> labels{"Joined where they lead on", "Each a level", "All one level"};
    const Box box = import_option_row(ui, "Maps", 220);
    if (dropdown(ui, "import.rooms", box, labels.at(static_cast<std::size_t>(chosen)))) {
        for (std::size_t i = 0; i < labels.size(); ++i) {
            const auto joining = static_cast<Joining>(i);
            const Row item{.text = std::string(labels[i]), .selected = joining == chosen};
            if (menu_row(ui, "import.rooms." + std::string(joining_names[i]), item, 220))
                ui.later(changing_import([joining](ImportChoices& choices) { choices.joining = joining; }));
        }
        ImGui::EndPopup();
    }
    tip(ui, "Maps", "Which maps become rooms of one level.");
    end_row(box);
}

void import_options(Ui& ui, const Importing& importing) {
    const ForeignGame& game = *importing.order.game;
    const ImportChoices& choices = importing.order.choices;
    const auto switch_box = [&] { return box_at(cursor(), {room_across(), ui.px(22)}); };
    if (!is_own_export(game)) import_scale_row(ui, importing);
    if (game.maps.size() > 1 && importing.order.makes_world()) import_joining_row(ui, choices.joining);
    if (game.has_auto_tiles || choices.auto_tiles != AutoTiles::live) {
        const bool is_live = choices.auto_tiles == AutoTiles::live;
        if (toggle(ui, "import.auto_tiles", switch_box(), is_live, "Keep auto-tiling as you paint")) {
            ui.later(changing_import([is_live](ImportChoices& changed) {
                changed.auto_tiles = is_live ? AutoTiles::as_placed : AutoTiles::live;
            }));
        }
        tip(ui, "Auto-tiles",
            "Its terrain sets or rules become tile sets. With this off, each tile stays as it was placed.");
    }
    if (importing.preview && importing.preview->may_end_with_pickups && !is_own_export(game)) {
        const bool is_on = choices.ends_with_pickups;
        if (toggle(ui, "import.pickup_goal", switch_box(), is_on, "With no exit, win by taking every pickup"))
            ui.later(changing_import([is_on](ImportChoices& changed) { changed.ends_with_pickups = !is_on; }));
    }
}

void import_filter_row(Ui& ui, const Importing& importing) {
    constexpr std::size_t most_rows_unfiltered = 16;  // About as many as are in view at once.
    const ImportChoices& choices = importing.order.choices;
    if (choices.tiles.size() + choices.kinds.size() <= most_rows_unfiltered && importing.view.filter.empty()) return;
    std::string filter = importing.view.filter;
    live_text(ui, "import.filter", box_at(cursor(), {room_across(), ui.px(25)}), filter,
              "Find a layer, a value or a type");
    if (filter != importing.view.filter)
        ui.later(changing_import_view([filter](ImportView& view) { view.filter = filter; }));
}

}  // namespace

std::optional<std::size_t> import_choice_list(Ui& ui, const Importing& importing) {
    import_options(ui, importing);
    import_filter_row(ui, importing);
    const std::vector<ImportLine> lines = import_lines(importing);
    std::optional<std::size_t> pointed_at;
    shim::begin_child("rows", {0, 0});
    clipped_rows(ui, lines.size(), [&](std::size_t i) {
        const Box box = box_at(cursor(), {room_across(), ui.px(row_height)});
        if (const auto* row = std::get_if<std::size_t>(&lines[i])) {
            if (draw_import_row(ui, importing, *row, box)) pointed_at = *row;
        } else {
            paint_text(ui.theme.caption, box, capitals(std::get<std::string_view>(lines[i])), colors::dim);
        }
        ImGui::SetCursorScreenPos(im({box.min.x, box.max.y}));
    });
    if (lines.empty() && !importing.view.filter.empty()) note(ui, "Nothing has that in its name.");
    ImGui::EndChild();
    return pointed_at;
}

Command changing_import_view(std::function<void(ImportView&)> change) {
    return [change = std::move(change)](EditorState& state) { change_import_view(state, change); };
}

}  // namespace apsis::ui
