#include "core/check/check.h"
#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/math/polygon.h"
#include "core/scene/stage.h"
#include "core/scene/wires.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Where a wire from a button to the target is drawn to.
Vec2 wire_end_at(const Entity& target) {
    const Wire joining{{"button"}, {target.id}};
    const Level level = flat({{"button", Button{}, {-900, 0}}, target});
    const Vec2 end = route_of(joining, level).strands.at(0).back();
    CHECK(reach_of(joining, level).contains(end));
    return end;
}

std::vector<std::string> bad_wire_ends(const Entity& from, const Entity& to) {
    std::vector<std::string> fields;
    for (const Problem& problem : check_level(flat({from, to, wire("wire", {{from.id}, {to.id}})}))) {
        if (problem.code == "bad_wire_end") fields.push_back(problem.field);
    }
    return fields;
}

}  // namespace

TEST_CASE("a wire ends on a line well's path, however that is bent, waved, moved or turned") {
    const std::vector<LineWell> wells{
        {.points = {{0, -300}}},
        {.left_checker = {400, 200}, .right_checker = {900, 200}},
        {.wave = Wave{80, 1.5}},
        {.left_checker = {100, 50}, .right_checker = {100, 50}, .wave = Wave{}},
    };
    for (const LineWell& well : wells) {
        const Entity target{"well", well, {100, 40}, 30};
        const Vec2 end = wire_end_at(target);
        CHECK(distance(nearest_on_path(path_of(target), false, end).point, end) < 0.1);
    }
}

TEST_CASE("a wire ends at the position of what lies there, and otherwise on its shape") {
    CHECK(distance(wire_end_at({"well", LineWell{}, {100, 40}}), {100, 40}) < 1e-9);
    CHECK(wire_end_at({"door", Door{}, {100, 40}}) == Vec2{100, 40});
    CHECK(wire_end_at({"rock", Solid{{{50, -10}, {90, -10}, {90, 10}, {50, 10}}}, {100, 40}}) == Vec2{150, 40});
    CHECK(wire_end_at({"tiles", Tiles{.map = TileMap({{}}, {{{2, 3}}})}}) == Vec2{112, 80});
}

TEST_CASE("the check names each end of a wire that cannot give or take its signal") {
    for (const KindInfo& kind : known_kinds()) {
        CAPTURE(std::string(kind.key));
        Entity end = kind.blank;
        end.id = "end";
        CHECK(bad_wire_ends(end, {"door", Door{}}) == (kind.gives_signal ? Names{} : Names{"from"}));
        CHECK(bad_wire_ends({"button", Button{}}, end) == (kind.takes_signal ? Names{} : Names{"to"}));
    }
    CHECK(bad_wire_ends({"exit", Goal{}}, {"spikes", Hazard{}}) == Names{"from", "to"});
}

TEST_CASE("among many wires, those too short to make out are not drawn") {
    Entities entities{{"button", Button{}}, {"near", Door{}, {100, 0}}, {"far", Door{}, {9000, 0}}};
    entities.push_back(wire("long", {{"button"}, {"far"}}));
    for (int i = 0; i < 100; ++i) entities.push_back(wire("short" + std::to_string(i), {{"button"}, {"near"}}));
    Stage stage;
    stage.show(flat(entities));
    const auto shapes_at = [&](double pixel) {
        Scene scene;
        stage.draw_wires(scene, stage.extent(), nullptr, pixel);
        return scene.parts.at(0)->size();
    };
    CHECK(shapes_at(1) == 101 * shapes_at(10));
}
