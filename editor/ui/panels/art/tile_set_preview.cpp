#include "editor/ui/panels/art/tile_set_tabs.h"

namespace apsis::ui {
namespace {

/// It has floors, walls, ceilings, both sorts of corner, thin parts and a lone cell. `+` is another terrain, where the
/// set tells one apart.
constexpr std::array<std::string_view, 7> preview_rows{"#   ###  ###  ",  //
                                                       "             #",  //
                                                       "####      #  #",  //
                                                       "####    ####  ",  //
                                                       "# ####+++###  ",  //
                                                       "######+++#####",  //
                                                       " ###########  "};
constexpr double preview_cell = 32;

/// Empty if it names none.
std::string other_terrain_of(const ShownTileSet& shown) {
    Names named = shown.set.joins_with;
    for (const TileRule& rule : shown.set.rules) {
        for (const PatternCell& cell : rule.pattern)
            named.insert(named.end(), cell.terrains.begin(), cell.terrains.end());
    }
    std::erase(named, shown.name);
    return named.empty() ? "" : named.front();
}

/// The one that its rules look for most often. Empty if they name none.
std::string most_wanted_terrain_of(const TileSet& set) {
    std::map<std::string, int> counts{{"", 0}};
    for (const TileRule& rule : set.rules) {
        for (const PatternCell& cell : rule.pattern) {
            for (const std::string& name : cell.terrains) ++counts[name];
        }
    }
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

Level preview_level(const ShownTileSet& shown, const Settings& real) {
    const Art& art = art_of(real);
    const std::string other = other_terrain_of(shown);
    std::vector<PlacedTile> tiles;
    for (int row = 0; row < std::ssize(preview_rows); ++row) {
        for (int column = 0; column < std::ssize(preview_rows[row]); ++column) {
            const char mark = preview_rows[row][column];
            if (mark != ' ') tiles.push_back({{row, column}, mark == '+' && !other.empty() ? 1 : 0});
        }
    }
    // An unseen tile at each end leaves room for what rules draw round the terrain.
    tiles.push_back({{-1, -1}, 2});
    tiles.push_back({{static_cast<int>(preview_rows.size()), static_cast<int>(preview_rows[0].size())}, 2});
    const TileFace usual = tile_set_face(shown.set.brush ? shown.name : most_wanted_terrain_of(shown.set), shown.set);
    const TileMap map({usual, {.color = "#565b70", .tile_set = other}, {.solid = false}}, std::move(tiles));

    Settings settings;
    settings.folder = real.folder;
    set_art(settings, {}, {.animations = art.animations, .tile_sets = art.tile_sets});
    return {std::move(settings),
            {Entity{"preview", Tiles{.cell = {preview_cell, preview_cell}, .map = map, .rules = {shown.name}}}}};
}

}  // namespace

void tile_set_preview(Ui& ui, const Box& box, const ShownTileSet& shown) {
    const Vec2 cells{preview_rows[0].size() + 2.0, preview_rows.size() + 2.0};
    const double side = std::floor(std::min(box.size().x / cells.x, (box.size().y - ui.px(6)) / cells.y));
    if (side < 1) return;
    const Box place = box_at(box.min, cells * side);
    touch(ui, "tile_set.preview", place);
    tip(ui, "Preview", "A sample that is painted with this tile set.");
    if (!ImGui::IsItemVisible()) return;
    ui.pictures.paint_thumbnail("tile set preview", {preview_level(shown, ui.state.document().level().settings())},
                                place, ui.px(5));
}

}  // namespace apsis::ui
