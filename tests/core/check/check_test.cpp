#include "core/check/check.h"

#include "core/format/level_file.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Of a sound level with more settings and entities.
Problems problems_with(const std::string& settings, const std::string& entity) {
    return check_level(parsed(settings +
                              R"("gravity": [0, 9], "entities": [{"id": "s", "kind": "spawn", "position": [0, -500]},
        {"id": "g", "kind": "goal"}, {"id": "b", "kind": "button"}, {"id": "d", "kind": "door"}, {"id": "w", "kind": "wire", "from": ["b"], "to": ["d"]})" +
                              (entity.empty() ? "" : ", {\"id\": \"x\", " + entity + "}") + "]"));
}

using Cases = std::vector<std::pair<std::string, std::string>>;

}  // namespace

TEST_CASE("a faulty entity is one error, which names it") {
    const Cases cases{
        {"out_of_range", R"("kind": "well", "radius": -5)"},
        {"out_of_range", R"("kind": "goal", "size": [0, 96])"},
        {"out_of_range", R"("kind": "line_well", "wave": {"amplitude": 1, "periods": 1e6})"},
        {"unknown_choice", R"("kind": "well", "falloff": "linear")"},
        {"bad_color", R"("kind": "well", "color": "red")"},
        {"missing_kind", R"("name": "what")"},
        {"missing_entity", R"("kind": "wire", "from": ["b"], "to": ["nowhere"])"},
        {"missing_entity", R"("kind": "well", "properties": {"p": {"type": "entity", "value": "nowhere"}})"},
        {"bad_wire_end", R"("kind": "wire", "from": ["d"], "to": ["d"])"},
        {"missing_sprite", R"("kind": "ground", "sprite": "absent")"},
        {"missing_layer", R"("kind": "well", "layer": "absent")"},
        {"no_area", R"("kind": "solid", "points": [[0, 0], [50, 0], [100, 0]])"},
        {"no_length", R"("kind": "solid", "open": true, "points": [[5, 0], [5, 0]])"},
        {"out_of_range", R"("kind": "solid", "grip": -1, "points": [[0, 0], [9, 0], [9, 9]])"},
        {"out_of_range", R"("kind": "pickup", "grants": {"jump": {"height": -5}})"},
        {"unknown_choice", R"("kind": "pickup", "grants": {"jump": {"release": "snip"}})"},
        {"crosses_itself", R"("kind": "solid", "points": [[0, 0], [9, 9], [9, 0], [0, 9]])"},
        {"stray_hole",
         R"("kind": "solid", "points": [[0, 0], [9, 0], [9, 9]], "holes": [[[20, 0], [29, 0], [29, 9]]])"},
        {"wave_and_points", R"("kind": "line_well", "wave": {}, "points": [[0, 9]])"},
    };
    for (const auto& test : cases) {
        CAPTURE(test.second);
        const Problems problems = problems_with("", test.second);
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].code == test.first);
        CHECK(describe(problems[0]).starts_with("error: entity \"x\": "));
    }
}

TEST_CASE("faulty settings are errors") {
    const Cases cases{
        {"out_of_range", R"("player": {"max_slope": 90},)"},
        {"out_of_range", R"("player": {"height": 15},)"},
        {"out_of_range", R"("bounds": [0, 0, 0, 10],)"},
        {"unknown_choice", R"("player": {"guns": ["green"]},)"},
        {"bad_curve", R"("player": {"jump": {"keys": [{"time": 1}, {"time": 0.5}]}},)"},
        {"bad_curve", R"("player": {"jump": {"keys": []}},)"},
        {"unreadable_file", R"("player": {"base": "absent.player.json"},)"},
        {"unreadable_file", R"("sprite_libraries": ["absent.sprites.json"],)"},
        {"duplicate_id", R"("layers": [{"id": "a"}, {"id": "a"}],)"},
        {"bad_height_line", R"("sprites": {"s": {"size": [9, 9], "height_lines": [[[5, 0], [4, 0]]]}},)"},
    };
    for (const auto& test : cases) {
        CAPTURE(test.second);
        const Problems problems = problems_with(test.second, "");
        REQUIRE(count_of(problems, Severity::error) == 1);
        CHECK(problems[0].code == test.first);
    }
}

TEST_CASE("ids must be there and differ, and there must be a spawn") {
    const Problems problems = check_level(
        parsed(R"("entities": [{"kind": "goal"}, {"id": "a", "kind": "well"}, {"id": "a", "kind": "pickup"}])"));
    REQUIRE(problems.size() == 3);
    CHECK(problems[0].code == "no_spawn");
    CHECK(problems[1].code == "missing_id");
    CHECK(problems[2].code == "duplicate_id");
}

TEST_CASE("unknown names, a missing image and a missing goal are only warnings") {
    CHECK(has(problems_with("", R"("kind": "well", "raduis": 5)").at(0).message, "Did you mean \"radius\"?"));
    CHECK(has(problems_with("", R"("kind": "linewell")").at(0).message, "Did you mean \"line_well\"?"));
    const Problems problems = check_level(
        parsed(R"("sprites": {"s": {"image": "absent.png", "size": [9, 9], "height_lines": [[[0, 0], [9, 0]]]}},
        "gravity": [0, 9], "entities": [{"id": "s", "kind": "spawn", "wings": 2}, {"id": "x", "kind": "dragon"}])"));
    CHECK(count_of(problems, Severity::warning) == 4);
    CHECK_FALSE(has_errors(problems));
}

TEST_CASE("what is likely a mistake of design is a warning") {
    CHECK(problems_with("", R"("kind": "door")").at(0).code == "not_wired");
    CHECK(problems_with("", R"("kind": "well", "solid": true, "range": 110)").at(0).code == "short_range");
}

TEST_CASE("a move, a surface, a key or a power-up that would do nothing is one warning") {
    const auto codes = [](const std::string& player, const std::string& entity) {
        std::vector<std::string> found;
        for (const Problem& problem : problems_with(R"("player": {)" + player + "}, ", entity))
            found.push_back(problem.code);
        return found;
    };
    using Codes = std::vector<std::string>;
    CHECK(codes("", R"("kind": "well", "deadly": true)") == Codes{"not_solid"});
    CHECK(codes("", R"("kind": "tiles", "map": {"faces": [{"one_way": true}], "cells": [[0, 0, 0]]})") ==
          Codes{"not_solid"});
    CHECK(codes("", R"("kind": "tiles", "map": {"faces": [{"deadly": true}], "cells": [[0, 0, 0]]})").empty());
    CHECK(codes("", R"("kind": "solid", "open": true, "points": [[0, 0], [9, 0]], "holes": [[[0, 0]]])") ==
          Codes{"hole_in_line"});
    CHECK(codes(R"("fast_fall_speed": 900)", "") == Codes{"slow_fast_fall"});

    const std::string double_jump = R"("kind": "pickup", "grants": {"air_jumps": 1})";
    CHECK(codes("", double_jump).empty());
    CHECK(codes(R"("air_jumps": 1)", double_jump) == Codes{"idle_power_up"});
    CHECK(codes("", double_jump + R"(}, {"id": "curse", "kind": "pickup", "grants": {"air_jumps": 0})").empty());
    CHECK(codes("", R"("kind": "pickup", "grants": {"air_dashes": 2})") == Codes{"idle_power_up"});
    CHECK(codes("", R"("kind": "pickup", "grants": {"air_jump": 2})") == Codes{"unknown_field"});

    const std::string guard = R"("kind": "enemy"}, {"id": "y", "kind": "wire", "from": ["x"], "to": ["d"])";
    CHECK(codes("", guard).empty());
    CHECK(codes(R"("guns": [])", guard) == Codes{"no_gun_for_it"});
    CHECK(codes(R"("guns": [])", guard + R"(}, {"id": "gun", "kind": "pickup", "grants": {"guns": ["red"]})").empty());
}

TEST_CASE("what is of the game's own type needs no wire and no gun") {
    const Scratch scratch;
    scratch.write("a.types.json", R"({"format": "apsis-types", "version": 1,
        "types": [{"name": "Gate", "extends": "door"}, {"name": "Boss", "extends": "enemy"}]})");
    const auto problems_of = [&](const std::string& entities) {
        const auto level = load_level(scratch.write("a.level.json", R"({"format": "apsis-level", "version": 1,
            "types": "a.types.json", "gravity": [0, 9], "player": {"guns": []}, "entities": [{"id": "g", "kind": "goal"},
            {"id": "s", "kind": "spawn", "position": [0, -500]}, {"id": "d", "kind": "door"},
            {"id": "w", "kind": "wire", "from": ["e"], "to": ["d"]}, )" +
                                                                        entities + "]}"));
        return check_level(level.value().level).size();
    };
    CHECK(problems_of(R"({"id": "e", "kind": "enemy"}, {"id": "x", "kind": "door"})") == 2);
    CHECK(problems_of(R"({"id": "e", "kind": "enemy", "type": "Boss"}, {"id": "x", "kind": "door", "type": "Gate"})") ==
          0);
}

TEST_CASE("repeated points, and checkers that coincide, are no problem") {
    CHECK(problems_with("", R"("kind": "solid", "points": [[0, 0], [0, 0], [5, 0], [9, 0], [9, 9], [0, 0]])").empty());
    CHECK(problems_with("", R"("kind": "line_well", "left": [0, 0], "right": [0, 0], "wave": {})").empty());
}
