#include <fmt/core.h>

#include "editor/commands/notices.h"
#include "editor/commands/tile_set_commands.h"
#include "editor/document/tile_set_edits.h"
#include "editor/ui/inspector/folded_fields.h"
#include "editor/ui/panels/art/tile_set_sheet.h"

namespace apsis::ui {
namespace {

void show_rule(Ui& ui, std::size_t index) {
    change_tile_set_editing(ui, [index](TileSetEditing& editing) {
        editing.rule = index;
        editing.choice = 0;
    });
}

void insert_rule(Ui& ui, const ShownTileSet& shown, std::size_t place, const TileRule& rule) {
    shown.edit(ui, "Add a rule", [place, rule](TileSet& set) {
        set.rules.insert(set.rules.begin() + static_cast<std::ptrdiff_t>(std::min(place, set.rules.size())), rule);
    });
    show_rule(ui, place);
}

void move_rule(Ui& ui, const ShownTileSet& shown, std::size_t from, std::size_t to) {
    shown.edit(ui, "Reorder rules", [from, to](TileSet& set) {
        if (std::max(from, to) >= set.rules.size()) return;
        const TileRule moved = set.rules[from];
        set.rules.erase(set.rules.begin() + static_cast<std::ptrdiff_t>(from));
        set.rules.insert(set.rules.begin() + static_cast<std::ptrdiff_t>(to), moved);
    });
    show_rule(ui, to);
}

void rule_list_buttons(Ui& ui, const ShownTileSet& shown, std::size_t chosen) {
    const bool has_rules = !shown.set.rules.empty();
    const Box row = take_row(ui.px(25));
    if (button(ui, "rule.add", part_of(ui, row, 0, 3), Icon::add, "")) insert_rule(ui, shown, chosen, new_tile_rule());
    tip(ui, "Add a rule", "Rules are tried from the top. Drag one to reorder them.");
    if (button(ui, "rule.duplicate", part_of(ui, row, 1, 3), Icon::several, "", Look::plain, has_rules))
        insert_rule(ui, shown, chosen, shown.set.rules[chosen]);
    tip(ui, "Duplicate the rule", "");
    if (button(ui, "rule.delete", part_of(ui, row, 2, 3), Icon::close, "", Look::plain, has_rules)) {
        shown.edit(ui, "Delete a rule", [chosen](TileSet& set) {
            if (chosen < set.rules.size()) set.rules.erase(set.rules.begin() + static_cast<std::ptrdiff_t>(chosen));
        });
    }
    tip(ui, "Delete the rule", "");
}

/// As large as fits the box, and in its middle.
void paint_rule_choice(Ui& ui, const Box& box, const TileSet& set, const RuleChoice& choice) {
    const Texture* sheet = tile_set_texture(ui, set);
    if (!sheet || choice.tiles.empty() || choice.tiles.size() > RuleChoice::most_tiles) return;
    const Box bounds = Box::of(choice.tiles);
    const Vec2 count = bounds.size() + Vec2{1, 1};
    const double side = std::min(box.size().x / count.x, box.size().y / count.y);
    const Vec2 corner = box.centre() - count * side / 2;
    for (const Vec2 at : choice.tiles)
        paint_sheet_tile(*sheet, set, at, box_at(corner + (at - bounds.min) * side, {side, side}));
}

void rule_list_row(Ui& ui, const ShownRule& shown, bool is_chosen) {
    const TileRule& rule = shown.rule();
    const std::string name = fmt::format("rule.{}", shown.index + 1);
    const Box box = box_at(cursor(), {room_across(), ui.px(row_height)});
    const Row row{.text = rule.name.empty() ? fmt::format("Rule {}", shown.index + 1) : rule.name,
                  .selected = is_chosen,
                  .indent = 22,
                  .margin = 26};
    if (list_row(ui, name, row).clicked) show_rule(ui, shown.index);
    if (const std::optional<std::size_t> dropped = reorder(ui, "rules", shown.index, box))
        move_rule(ui, shown.owner, *dropped, shown.index);
    if (!rule.choices.empty())
        paint_rule_choice(ui, box_at(box.min + ui.px(4, 3), ui.px(20, 20)), shown.owner.set, rule.choices.front());
    if (row_button(ui, name + ".on", 0, rule.on ? Icon::shown : Icon::hidden,
                   rule.on ? colors::faint : colors::caution))
        shown.edit(ui, "Switch a rule", [](TileRule& changed) { changed.on = !changed.on; });
}

void rule_list(Ui& ui, const ShownTileSet& shown, std::size_t chosen) {
    rule_list_buttons(ui, shown, chosen);
    if (shown.set.rules.empty())
        note(ui, "A rule draws tiles where the terrain matches a pattern: grass over floors, or cracks in walls.");
    clipped_rows(ui, shown.set.rules.size(), [&](std::size_t i) { rule_list_row(ui, {shown, i}, i == chosen); });
    gap(ui.px(2));
}

void rule_choice_rows(Ui& ui, const ShownRule& shown) {
    const std::vector<RuleChoice>& choices = shown.rule().choices;
    if (choices.empty())
        return note(ui, "Click tiles in the sheet for it to draw, or drag for a stamp.", colors::caution);
    const std::size_t chosen = std::min(ui.state.art_editing.tile_set.choice, choices.size() - 1);
    {
        Grid grid(ui, {32, 32}, 3);
        for (std::size_t i = 0; i < choices.size(); ++i) {
            const Box box = grid.next();
            if (touch(ui, fmt::format("rule.choice.{}", i + 1), box).clicked)
                change_tile_set_editing(ui, [i](TileSetEditing& editing) { editing.choice = i; });
            tip(ui, "A choice", "The rule draws one of these at random. Right-click removes it.");
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
                shown.edit(ui, "Change a rule's tiles", [i](TileRule& rule) {
                    if (i < rule.choices.size())
                        rule.choices.erase(rule.choices.begin() + static_cast<std::ptrdiff_t>(i));
                });
            }
            paint_box(box, colors::raised, ui.px(3));
            paint_rule_choice(ui, box.grown(-ui.px(2)), shown.owner.set, choices[i]);
            if (i == chosen && choices.size() > 1) paint_frame(box, colors::accent, ui.px(3), ui.px(2));
        }
    }
    const FindInArt<RuleChoice> find = [find_rule = shown.find(), chosen](Art& art) {
        TileRule* rule = find_rule(art);
        return rule && chosen < rule->choices.size() ? &rule->choices[chosen] : nullptr;
    };
    const auto row_of = [&](std::string_view key) {
        art_row(ui, "rule.choice.", *find_field(RuleChoice::fields(), key), choices[chosen], find);
    };
    push_name(std::to_string(chosen));
    if (choices.size() > 1 || choices[chosen].weight != 1) row_of("weight");
    if (!choices[chosen].animation.empty() || ui.flipped_folds.contains("rule.more")) row_of("animation");
    if (choices[chosen].stop || (!shown.rule().stop && ui.flipped_folds.contains("rule.more"))) row_of("stop");
    ImGui::PopID();
}

void rule_rows(Ui& ui, const ShownRule& shown) {
    const TileRule& rule = shown.rule();
    const bool has_stamp =
        std::ranges::any_of(rule.choices, [](const RuleChoice& one) { return one.tiles.size() > 1; });
    push_name(std::to_string(shown.index));
    rule_choice_rows(ui, shown);
    FoldedFields folded(ui, "rule.more");
    for (const Field<TileRule>& field : TileRule::fields()) {
        const bool is_idle = field.key == "on" || (field.key == "pivot" && !has_stamp) ||
                             (field.key == "outside_terrain" && rule.outside != Outside::terrain);
        if (!is_idle && folded.shows(field, field.get(rule) != field.get(TileRule{})))
            art_row(ui, "rule.", field, rule, shown.find());
    }
    folded.draw_switch();
    ImGui::PopID();
}

void pick_rule_tiles_by_pointing(Ui& ui, const SheetOnScreen& sheet, const ShownRule& shown) {
    const auto box_round = [&](const Box& tiles) {
        return Box{sheet.box_of(tiles.min).min, sheet.box_of(tiles.max).max};
    };
    for (const RuleChoice& choice : shown.rule().choices) {
        if (!choice.tiles.empty()) paint_frame(box_round(Box::of(choice.tiles)), colors::accent, 0, ui.px(2));
    }
    const bool is_pressed = ImGui::IsItemActive() || sheet.touched.clicked;
    if (!sheet.touched.hovered && !is_pressed) return;
    ui.hint = "Click a tile to add it to the rule or take it away. Drag over several for a stamp";
    const Cell last = sheet.tile_at(mouse());
    const Cell first = is_pressed ? sheet.tile_at(vec(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left])) : last;
    paint_frame(box_round(Box::between(first.corner(), last.corner())), colors::text, 0);
    if (!sheet.touched.clicked) return;
    ui.later([find = shown.find(), first, last](EditorState& state) {
        const Vec2 size = Box::between(first.corner(), last.corner()).size() + Vec2{1, 1};
        if (size.x * size.y > RuleChoice::most_tiles)
            return warn(state.notice, fmt::format("A stamp holds at most {} tiles.", RuleChoice::most_tiles));
        edit_art(state, "Change a rule's tiles", [&](Art& art) {
            TileRule* rule = find(art);
            if (rule) state.art_editing.tile_set.choice = switch_rule_choice(*rule, first, last).value_or(0);
        });
    });
}

}  // namespace

FindInArt<TileRule> ShownRule::find() const {
    return [find_set = owner.find(), place = index](Art& art) {
        TileSet* set = find_set(art);
        return set && place < set->rules.size() ? &set->rules[place] : nullptr;
    };
}

void ShownRule::edit(Ui& ui, std::string label, std::function<void(TileRule&)> change) const {
    owner.edit(ui, std::move(label), [place = index, change = std::move(change)](TileSet& set) {
        if (place < set.rules.size()) change(set.rules[place]);
    });
}

void tile_rules_tab(Ui& ui, const Box& whole, const ShownTileSet& shown) {
    constexpr double list_width = 130;
    constexpr double rule_width = 226;
    constexpr double least_sheet_width = 280;
    const std::vector<TileRule>& rules = shown.set.rules;
    const std::size_t chosen = rules.empty() ? 0 : std::min(ui.state.art_editing.tile_set.rule, rules.size() - 1);
    const ShownRule rule{shown, chosen};
    Box box = whole;
    const bool list_has_column = !rules.empty() && box.size().x >= ui.px(list_width + rule_width + least_sheet_width);
    if (list_has_column)
        scrolling_column("rules", take_column(ui, box, ui.px(list_width)), [&] { rule_list(ui, shown, chosen); });
    const auto first = [&] {
        if (!list_has_column) rule_list(ui, shown, chosen);
        if (!rules.empty()) rule_pattern_rows(ui, rule);
    };
    const auto rest = [&] {
        if (!rules.empty()) rule_rows(ui, rule);
    };
    controls_and_sheet(ui, box, shown, {rule_width, first, rest}, [&](const SheetOnScreen& sheet) {
        if (!rules.empty()) pick_rule_tiles_by_pointing(ui, sheet, rule);
    });
}

}  // namespace apsis::ui
