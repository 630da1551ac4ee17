#include <random>
#include "core/base/files.h"
#include "core/format/level_file.h"
#include "core/math/polygon.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("the outline of any solid cells holds those cells and no others") {
    for (unsigned seed = 0; seed < 50; ++seed) {
        std::mt19937 random(seed);
        std::vector<PlacedTile> tiles;
        tiles.reserve(90);
        for (int i = 0; i < 90; ++i)
            tiles.push_back({{static_cast<int>(random() % 10) - 5, static_cast<int>(random() % 10) - 5},
                             static_cast<int>(random() % (seed % 2 + 2))});
        const TileMap map({{}, {.solid = false}, {.collision = {{{0, 0}, {1, 0}, {0, 1}}}}}, tiles);
        for (int i = 0; i < 144; ++i) {
            const Cell cell{i / 12 - 6, i % 12 - 6};
            int winding = 0;
            for (const Points& ring : map.outline())
                winding += ring_contains(ring, cell.corner() + Vec2{0.3, 0.3}) ? (signed_area(ring) > 0 ? 1 : -1) : 0;
            CHECK(winding ==
                  (std::ranges::any_of(map.at(cell), [](const PlacedTile& tile) { return tile.face != 1; }) ? 1 : 0));
        }
    }
}

TEST_CASE("tiles of version 1 read, write back the same, and carry the player and a crate") {
    const std::string path = source_path("tests/fixtures/v1/tiles.level.json");
    const Level level = load_level(path).value().level;
    CHECK(write_level(level) == files::read(path).value());
    const Run run(level, {{90, {}}});
    CHECK_NEAR(run.end().y, -tall, 0.2);
    CHECK_NEAR(run.prop("crate", 90).position.y, -16, 1);
    for (const char* map : {R"({"cells": [[0, 0, 0]]})", R"({"faces": [{}], "cells": [[0, 0, -1]]})",
                            R"({"faces": [{}], "cells": [[2000000000, 0, 0]]})"})
        CHECK_FALSE(read_entity(std::string(R"({"id": "t", "kind": "tiles", "map": )") + map + "}").has_value());
}
