#include "core/scene/look_table.h"

#include "core/base/files.h"
#include "core/scene/palette.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// As it is drawn by a table that has no look for its kind.
Shapes plain_look_of(const Entity& entity) {
    Shapes shapes;
    LookTable().of(entity)(shapes, {entity, Settings{}, Condition{}, PicturesOnDisk{}});
    return shapes;
}

}  // namespace

TEST_CASE("a kind with no look of its own is drawn as its picture, its box, its disc or a point") {
    const Entity box{.kind = Hazard{{40, 20}}};
    CHECK(std::get<RoundBox>(plain_look_of(box).at(0)).box.half == Vec2{20, 10});
    CHECK(std::get<Line>(plain_look_of(box).at(1)).pen.color == color_of(box));
    CHECK(std::get<Disc>(plain_look_of({.kind = Pickup{25}}).at(0)).radius == 25);
    CHECK(std::get<RoundBox>(plain_look_of({.kind = Marker{}, .position = {3, 4}}).at(0)).box.pose.position ==
          Vec2{3, 4});
    CHECK(std::get<Picture>(plain_look_of({.kind = Door{.image = "/door.png"}}).at(0)).path == "/door.png");
}

TEST_CASE("the disk is asked about each picture once") {
    const Scratch scratch;
    const std::string path = scratch.path("tiles.png");
    const PicturesOnDisk before;
    CHECK_FALSE(before.has(path));
    REQUIRE(files::copy(source_path("tests/fixtures/maps/tiles.png"), path).has_value());
    CHECK_FALSE(before.has(path));
    CHECK(PicturesOnDisk().has(path));
}
