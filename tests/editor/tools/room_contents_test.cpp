#include <numeric>
#include "tests/editor/desk.h"

namespace apsis::test {
namespace {

/// Two rooms of ten cells by five, side by side, on one floor of tiles that runs through both.
Level rooms_on_one_floor() {
    constexpr int columns = 20;
    std::vector<PlacedTile> floor;
    floor.reserve(columns);
    for (int column = 0; column < columns; ++column) floor.push_back({{4, column}});
    return flat({{"west", Room{{320, 160}}, {160, 80}},
                 {"east", Room{{320, 160}}, {480, 80}},
                 {"rock", Tiles{.solid = true, .map = TileMap({{.color = "#808080"}}, floor)}},
                 {"gem", Pickup{}, {96, 96}},
                 spawn_at({400, 111})});
}

std::vector<int> columns_in_row(const Desk& desk, int row) {
    std::vector<int> columns;
    for (const PlacedTile& tile : desk.entity("rock").as<Tiles>()->map.in_row(row, -1000, 1000))
        columns.push_back(tile.cell.column);
    return columns;
}

std::vector<int> columns_from(int first, int count) {
    std::vector<int> columns(count);
    std::iota(columns.begin(), columns.end(), first);
    return columns;
}

}  // namespace

TEST_CASE("a room that is dragged takes its part of a tile layer, by whole cells") {
    Desk desk(rooms_on_one_floor());
    desk.drag({0, 40}, {-74, 434});
    CHECK(desk.entity("west").position == Vec2{160 - 64, 80 + 416});
    CHECK(desk.entity("gem").position == Vec2{96 - 64, 96 + 416});
    CHECK(columns_in_row(desk, 4) == columns_from(10, 10));
    CHECK(columns_in_row(desk, 17) == columns_from(-2, 10));
    desk.act("edit.undo");
    CHECK(desk.level() == rooms_on_one_floor());
}

TEST_CASE("a room's tiles follow nudges as they add up, a typed position, and lining up") {
    Desk desk(rooms_on_one_floor());
    desk.select({{"west"}});
    for (int i = 0; i < 32; ++i) desk.key("Up");
    CHECK(columns_in_row(desk, 3) == columns_from(0, 10));
    desk.set("position", Vec2{160, 400});
    CHECK(columns_in_row(desk, 14) == columns_from(0, 10));
    desk.select({{"west"}, {"east"}});
    desk.act("arrange.align_top");
    CHECK(columns_in_row(desk, 4) == columns_from(0, 20));
}

TEST_CASE("a room is duplicated with its contents and tiles, past the room beside it") {
    Desk desk(rooms_on_one_floor());
    desk.select({{"west"}});
    desk.act("edit.duplicate");
    CHECK(columns_in_row(desk, 4) == columns_from(0, 30));
    std::set<double> places;
    for (const Entity* gem : desk.level().entities().of(kinds_of<Pickup>)) places.insert(gem->position.x);
    CHECK(places == std::set<double>{96, 736});
    CHECK(desk.level().entities().of(kinds_of<Room>).size() == 3);
}

}  // namespace apsis::test
