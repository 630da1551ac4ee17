#include <fmt/core.h>

#include "editor/document/tile_set_edits.h"
#include "editor/ui/panels/art/tile_set_tabs.h"

namespace apsis::ui {
namespace {

constexpr int widest_offered_reach = 3;

const ByName<TileSet>& shown_tile_sets(const Ui& ui) {
    return art_of(ui.state.document().level().settings()).tile_sets;
}

std::string pattern_size_label(int reach) {
    return fmt::format("{0} × {0}", 2 * reach + 1);
}

void pattern_size_menu(Ui& ui, const Box& box, const ShownRule& shown, int reach) {
    if (!dropdown(ui, "rule.size", box, pattern_size_label(reach))) return;
    for (int offered = 0; offered <= widest_offered_reach; ++offered) {
        const Row row{.text = pattern_size_label(offered), .selected = offered == reach};
        if (!menu_row(ui, fmt::format("rule.size.{}", 2 * offered + 1), row, 90)) continue;
        shown.edit(ui, "Shrink a rule's pattern", [offered](TileRule& rule) { crop_pattern(rule, offered); });
        change_tile_set_editing(ui, [offered](TileSetEditing& editing) { editing.pattern_reach = offered; });
    }
    ImGui::EndPopup();
}

std::string sought_label(const std::optional<std::string>& sought) {
    if (!sought) return "Anything";
    return sought->empty() ? "Its own" : *sought;
}

void sought_menu(Ui& ui, const Box& box, const ShownRule& shown) {
    const std::optional<std::string>& current = ui.state.art_editing.tile_set.sought;
    if (!dropdown(ui, "rule.sought", box, sought_label(current)))
        return tip(ui, "Terrain", "What a click in the pattern wants, and a second click refuses.");
    const auto offer = [&](const std::string& key, const std::optional<std::string>& sought) {
        if (menu_row(ui, "rule.sought." + key, {.text = sought_label(sought), .selected = sought == current}, 170))
            change_tile_set_editing(ui, [sought](TileSetEditing& editing) { editing.sought = sought; });
    };
    offer("own", std::string());
    offer("anything", std::nullopt);
    for (const auto& entry : shown_tile_sets(ui)) {
        if (entry.first != shown.owner.name) offer("name." + entry.first, entry.first);
    }
    ImGui::EndPopup();
}

std::string wish_in_words(const PatternCell& cell, const std::string& own) {
    if (cell.wants == CellWish::anything) return "Anything";
    if (cell.wants == CellWish::nothing) return "Nothing";
    std::string names = cell.terrains.empty() ? own : "";
    for (const std::string& name : cell.terrains) names += (names.empty() ? "" : " or ") + name;
    return cell.wants == CellWish::terrain ? names : "Not " + names;
}

/// What is wanted fills the cell with its colour, and what is refused is crossed out. Another terrain has its initial.
void paint_wish(const Ui& ui, const Box& box, const PatternCell& cell) {
    const bool is_of_any = cell.wants == CellWish::anything || cell.wants == CellWish::nothing;
    const bool is_named = !is_of_any && !cell.terrains.empty();
    const bool refuses = cell.wants == CellWish::not_terrain || cell.wants == CellWish::nothing;
    Color color = is_of_any ? colors::text : colors::accent;
    if (is_named) color = colors::caution;
    paint_box(box, color.faded(refuses ? 0.22 : 1), ui.px(3));
    if (refuses) {
        const Box cross = box.grown(-box.size().x * 0.24);
        paint_line({cross.min, cross.max}, colors::bad, ui.px(2));
        paint_line({{cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}}, colors::bad, ui.px(2));
    }
    if (!is_named || cell.terrains.front().empty()) return;
    const char first = cell.terrains.front().front();
    const std::string initial(1, first > ' ' && first <= '~' ? first : '?');
    paint_text(ui.theme.caption, box, cell.terrains.size() > 1 ? initial + "+" : initial,
               refuses ? colors::text : colors::sunken, Align::centre);
}

void pattern_cell_button(Ui& ui, const Box& box, const ShownRule& shown, Cell place) {
    const Vec2 at = place.corner();
    const Touch touched = touch(ui, fmt::format("rule.cell.{}.{}", place.column, place.row), box);
    const std::vector<PatternCell>& pattern = shown.rule().pattern;
    const auto cell = std::ranges::find(pattern, at, &PatternCell::at);
    tip(ui, cell == pattern.end() ? "Whatever is there" : wish_in_words(*cell, shown.owner.name),
        "Click to want the terrain, and again to refuse it. Shift adds another. Right-click clears.");
    paint_box(box, colors::raised, ui.px(3));
    if (cell != pattern.end()) paint_wish(ui, box, *cell);
    if (at == Vec2{} || touched.hovered)
        paint_frame(box, touched.hovered ? colors::text : colors::good, ui.px(3), ui.px(2));

    const char* label = "Change a rule's pattern";
    const std::optional<std::string>& sought = ui.state.art_editing.tile_set.sought;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        shown.edit(ui, label, [at](TileRule& rule) { clear_pattern_cell(rule, at); });
    } else if (touched.clicked && ui.modifiers.shift && sought) {
        shown.edit(ui, label, [at, terrain = *sought, own = shown.owner.name](TileRule& rule) {
            widen_pattern_cell(rule, at, terrain, own);
        });
    } else if (touched.clicked) {
        shown.edit(ui, label, [at, sought](TileRule& rule) { cycle_pattern_cell(rule, at, sought); });
    }
}

}  // namespace

void rule_pattern_rows(Ui& ui, const ShownRule& shown) {
    const int reach = std::max(shown.rule().reach(), ui.state.art_editing.tile_set.pattern_reach);
    const int side = 2 * reach + 1;
    const double menu_width = ui.px(92);
    const double pitch = std::min(std::floor((room_across() - menu_width - ui.px(4)) / side), ui.px(30));
    const Box whole = box_at(cursor(), {room_across(), std::max(pitch * side, ui.px(54))});
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const Vec2 corner = whole.min + Cell{row + reach, column + reach}.corner() * pitch;
            pattern_cell_button(ui, box_at(corner, Vec2{pitch, pitch} - ui.px(2, 2)), shown, {row, column});
        }
    }
    const Box menu = box_at({whole.max.x - menu_width, whole.min.y}, {menu_width, ui.px(25)});
    pattern_size_menu(ui, menu, shown, reach);
    sought_menu(ui, menu.moved(ui.px(0, 29)), shown);
    end_row(whole);
}

}  // namespace apsis::ui
