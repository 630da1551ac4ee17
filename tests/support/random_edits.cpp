#include "tests/support/random_edits.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/level_file.h"

namespace apsis::test {
namespace {

/// The first half may be moved and changed, and the second half deleted.
constexpr int shared_pickups = 24;
constexpr int tile_columns = 12;
constexpr int tile_rows = 3;

std::string pickup_id(int number) {
    return fmt::format("p{:02}", number);
}

void change_one(Level& level, const std::string& id, const std::function<void(Entity&)>& change) {
    EntityList::Hint hint;
    level.change({id}, hint, change);
}

/// With no colour, it erases the cell.
TileMap painted(const TileMap& map, Cell cell, const std::string& color) {
    std::vector<TileFace> faces = map.faces();
    std::vector<PlacedTile> tiles = map.tiles().list();
    std::erase_if(tiles, [&](const PlacedTile& tile) { return tile.cell == cell; });
    if (color.empty()) return {faces, tiles};
    if (std::ranges::count(faces, color, &TileFace::color) == 0) faces.push_back({.color = color});
    tiles.push_back({cell, static_cast<int>(std::ranges::find(faces, color, &TileFace::color) - faces.begin())});
    return {faces, tiles};
}

}  // namespace

Level level_to_share() {
    TileMap map;
    for (int column = 0; column < tile_columns; ++column) map = painted(map, {0, column}, "#808080");
    std::vector<Entity> entities{{"start", Spawn{}, {16, -40}},       {"exit", Goal{}, {300, -24}},
                                 {"plate", Button{}, {100, -2}},      {"door", Door{}, {200, -40}},
                                 {"wire", Wire{{"plate"}, {"door"}}}, {"rock", Tiles{.map = map}}};
    for (int n = 0; n < shared_pickups; ++n) entities.push_back({pickup_id(n), Pickup{}, {20.0 * n, -90}});
    return {{.gravity = {0, 1500}, .layers = {{"back"}, {"main"}}}, std::move(entities)};
}

RandomEdits::RandomEdits(unsigned seed, int author, int authors) : random_(seed), author_(author), authors_(authors) {}

RandomEdits::Edit RandomEdits::next() {
    constexpr std::array sorts{&RandomEdits::adding,   &RandomEdits::moving, &RandomEdits::setting_property,
                               &RandomEdits::deleting, &RandomEdits::wiring, &RandomEdits::painting,
                               &RandomEdits::parenting};
    std::vector<Edit> edits;
    for (int count = 3 + below(8); count > 0; --count) edits.push_back((this->*sorts[below(sorts.size())])());
    return [edits](Level& level) {
        for (const Edit& edit : edits) edit(level);
    };
}

int RandomEdits::below(int limit) {
    return static_cast<int>(random_() % static_cast<unsigned>(limit));
}

int RandomEdits::own_below(int limit) {
    return below(limit / authors_) * authors_ + author_;
}

std::string RandomEdits::fresh_name() {
    return fmt::format("n{:08x}", random_());
}

RandomEdits::Edit RandomEdits::adding() {
    const Entity crate{.id = fresh_name(), .kind = Crate{}, .position = {1.0 * below(900), -200}, .layer = "back"};
    return [crate](Level& level) { level.put(crate); };
}

RandomEdits::Edit RandomEdits::moving() {
    return [id = pickup_id(own_below(shared_pickups / 2)), x = below(900)](Level& level) {
        change_one(level, id, [&](Entity& entity) { entity.position.x = x; });
    };
}

/// On any author's pickup, but under a name that is this one's.
RandomEdits::Edit RandomEdits::setting_property() {
    const int pickups = authors_ == 1 ? shared_pickups : shared_pickups / 2;
    const Property property{"note" + std::to_string(own_below(4)), {}, 1.0 * below(9)};
    return [id = pickup_id(below(pickups)), property](Level& level) {
        change_one(level, id, [&](Entity& entity) {
            std::erase_if(entity.properties, [&](const Property& old) { return old.name == property.name; });
            entity.properties.push_back(property);
            std::ranges::sort(entity.properties, {}, &Property::name);
        });
    };
}

/// It makes no ring, since a pickup's parent has a lower number. None of those is ever deleted.
RandomEdits::Edit RandomEdits::parenting() {
    const int child = own_below(shared_pickups / 2);
    const int parent = below(child + 1);
    return [child, parent](Level& level) {
        change_one(level, pickup_id(child),
                   [&](Entity& e) { e.parent = parent == child ? "door" : pickup_id(parent); });
    };
}

RandomEdits::Edit RandomEdits::deleting() {
    return [id = pickup_id(shared_pickups / 2 + own_below(shared_pickups / 2))](Level& level) { level.erase({id}); };
}

RandomEdits::Edit RandomEdits::wiring() {
    const Entity door{fresh_name(), Door{}, {1.0 * below(900), -400}};
    return [door](Level& level) {
        level.put(door);
        change_one(level, "wire", [&](Entity& wire) { wire.as<Wire>()->to.push_back(door.id); });
    };
}

RandomEdits::Edit RandomEdits::painting() {
    constexpr std::array colors{"", "#808080", "#ff0000", "#00ff00", "#0000ff"};
    const Cell cell{below(tile_rows), own_below(tile_columns)};
    return [cell, color = colors[below(colors.size())]](Level& level) {
        change_one(level, "rock",
                   [&](Entity& rock) { rock.as<Tiles>()->map = painted(rock.as<Tiles>()->map, cell, color); });
    };
}

std::string content_of(const Level& level) {
    std::string text = write_level(Level::of(level.settings(), {}));
    for (Entity entity : level.entities()) {
        if (auto* wire = entity.as<Wire>()) std::ranges::sort(wire->to);
        if (auto* tiles = entity.as<Tiles>()) {
            for (const PlacedTile& tile : tiles->map.tiles())
                text += fmt::format("{},{}:{} ", tile.cell.column, tile.cell.row, tiles->map.faces()[tile.face].color);
            tiles->map = {};
        }
        text += write_entity(entity) + "\n";
    }
    return text;
}

}  // namespace apsis::test
