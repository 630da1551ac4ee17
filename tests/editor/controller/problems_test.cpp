#include "editor/commands/problem_commands.h"
#include "editor/commands/templates.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const Problem* problem_with(Desk& desk, const std::string& code) {
    const Problems& problems = desk.problems();
    const auto found = std::ranges::find(problems, code, &Problem::code);
    return found == problems.end() ? nullptr : &*found;
}

std::string members_with(const std::string& entities, const std::string& settings = R"("gravity": [0, 1500])") {
    return settings + R"(, "sprites": {"flat": {"size": [128, 64], "height_lines": [[[0, 0], [128, 0]]]}},
        "entities": [{"id": "s", "kind": "spawn", "position": [64, -17]}, {"id": "g", "kind": "goal", "position": [0, -24]},
                     {"id": "floor", "kind": "ground", "sprite": "flat"})" +
           (entities.empty() ? "" : ", " + entities) + "]";
}

}  // namespace

TEST_CASE("each of these problems is found, and its fix mends it in one step and makes no other") {
    const std::string pair =
        R"({"id": "b", "kind": "button", "position": [0, -300]}, {"id": "d", "kind": "door", "position": [99, -300]})";
    const std::string ground = R"({"id": "floor", "kind": "solid", "points": [[0, 0], [500, 0], [500, 50], [0, 50]]})";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"in_ground",
         members_with(R"({"id": "r", "kind": "solid", "points": [[0, -90], [200, -90], [200, 0], [0, 0]]})")},
        {"in_ground", members_with(R"({"id": "r", "kind": "well", "position": [60, -30], "solid": true})")},
        {"ground_step",
         members_with(
             R"({"id": "n", "kind": "ground", "sprite": "flat", "position": [128, 3]}, {"id": "o", "kind": "ground", "sprite": "flat", "position": [256, 3]})")},
        {"ground_gap", members_with(R"({"id": "n", "kind": "ground", "sprite": "flat", "position": [134, 0]})")},
        {"rooms_overlap",
         members_with(R"({"id": "r1", "kind": "room"}, {"id": "r2", "kind": "room", "position": [900, 40]})")},
        {"no_gravity", members_with("", R"("name": "Adrift")")},
        {"no_gravity",
         members_with(R"({"id": "z", "kind": "gravity_zone"}, {"id": "e", "kind": "enemy", "position": [900, 0]})",
                      R"("name": "Part")")},
        {"not_wired", members_with(pair)},
        {"no_spawn", R"("gravity": [0, 1500], "entities": [{"id": "g", "kind": "goal"}, )" + ground + "]"},
        {"no_goal",
         R"("gravity": [0, 1500], "entities": [{"id": "s", "kind": "spawn", "position": [9, -17]}, )" + ground + "]"},
        {"extra_spawn", members_with(R"({"id": "t", "kind": "spawn"})")},
        {"outside_bounds", members_with("", R"("gravity": [0, 9], "bounds": [500, 500, 9, 9])")},
        {"short_range",
         members_with(R"({"id": "w", "kind": "well", "position": [0, -900], "solid": true, "range": 100})")},
        {"duplicate_id", members_with(R"({"id": "g", "kind": "pickup"})")},
        {"missing_id", members_with(R"({"kind": "pickup"})")},
        {"missing_kind", members_with(R"({"id": "x"})")},
        {"out_of_range", members_with(R"({"id": "c", "kind": "crate", "size": [1, 9000]})")},
        {"out_of_range",
         members_with(
             R"({"id": "l", "kind": "line_well", "position": [0, -900], "wave": {"amplitude": 1, "periods": -1}})")},
        {"out_of_range", members_with("", R"("gravity": [0, 9], "player": {"max_slope": 120})")},
        {"out_of_range", members_with("", R"("gravity": [0, 9], "player": {"height": 12})")},
        {"bad_curve",
         members_with(
             "",
             R"("gravity": [0, 9], "player": {"jump": {"keys": [{"time": 1, "value": 1}, {"time": 0, "value": 0}]}})")},
        {"unknown_choice", members_with(R"({"id": "w", "kind": "well", "falloff": "nome"})")},
        {"unknown_field", members_with(R"({"id": "w", "kind": "well", "raduis": 7})")},
        {"unknown_field", members_with(R"({"id": "w", "kind": "well", "raduis": "seven"})")},
        {"bad_color", members_with(R"({"id": "p", "kind": "pickup", "color": "red"})")},
        {"missing_layer", members_with(R"({"id": "p", "kind": "pickup", "layer": "sky"})")},
        {"missing_sprite", members_with(R"({"id": "n", "kind": "ground", "sprite": "flta", "position": [128, 0]})")},
        {"missing_entity", members_with(pair + R"(, {"id": "w", "kind": "wire", "from": ["b", "gone"], "to": ["d"]})")},
        {"missing_entity",
         members_with("", R"("gravity": [0, 9], "properties": {"boss": {"type": "entity", "value": "gone"}})")},
        {"bad_wire_end", members_with(pair + R"(, {"id": "w", "kind": "wire", "from": ["b"], "to": ["d", "g"]})")},
        {"loose_wire", members_with(R"({"id": "w", "kind": "wire"})")},
        {"bad_target", members_with(R"({"id": "p", "kind": "pad", "mode": "teleport"})")},
        {"crosses_itself",
         members_with(
             R"({"id": "x", "kind": "solid", "position": [900, 0], "points": [[0, 0], [90, 90], [90, 0], [0, 90]]})")},
        {"slow_fast_fall", members_with("", R"("gravity": [0, 1500], "player": {"fast_fall_speed": 100})")},
        {"not_solid", members_with(R"({"id": "w", "kind": "well", "position": [0, -900], "deadly": true})")},
        {"not_solid", members_with(R"({"id": "t", "kind": "tiles", "position": [0, -900],
            "map": {"faces": [{"color": "#6ea8fe", "one_way": true}], "cells": [[0, 0, 0]]}})")},
        {"no_area", members_with(R"({"id": "x", "kind": "solid", "points": [[0, 0], [9, 9]]})")},
        {"wave_and_points",
         members_with(
             R"({"id": "l", "kind": "line_well", "points": [[0, 9]], "wave": {"amplitude": 1, "periods": 1}})")},
        {"bad_height_line",
         R"("gravity": [0, 9], "sprites": {"a.b": {"size": [9, 9], "height_lines": [[[9, 0], [0, 20]]]}},
                               "entities": [{"id": "s", "kind": "spawn"}, {"id": "g", "kind": "goal"}])"},
    };
    for (const auto& each : cases) {
        CAPTURE(each.second);
        Desk desk(parsed(each.second));
        const Problem* problem = problem_with(desk, each.first);
        REQUIRE_MESSAGE(problem != nullptr, each.first);
        const std::optional<Remedy> remedy = remedy_for(*problem, desk.level());
        REQUIRE_MESSAGE(remedy.has_value(), each.first);
        desk.editor.run(remedy->run);
        CHECK_MESSAGE(desk.problems().empty(), each.first, desk.text());
        CHECK(desk.state.document().history().steps().size() == 2);
    }
}

TEST_CASE("a misspelt field is given its right name, with its value") {
    Desk desk(parsed(members_with(R"({"id": "w", "kind": "well", "raduis": 7})")));
    const Remedy remedy = remedy_for(desk.problems().at(0), desk.level()).value();
    CHECK(remedy.label == "Rename to \"radius\"");
    desk.editor.run(remedy.run);
    CHECK(pull_of(desk.entity("w"))->radius == 7);
}

TEST_CASE("a cliff, a wide gap, rooms that abut and a thrown spawn are taken as meant") {
    CHECK(
        check_level(parsed(members_with(R"({"id": "cliff", "kind": "ground", "sprite": "flat", "position": [128, -48]},
        {"id": "over", "kind": "ground", "sprite": "flat", "position": [-200, 0]},
        {"id": "r1", "kind": "room"}, {"id": "r2", "kind": "room", "position": [960, 0]})")))
            .empty());
    CHECK(check_level(space({spawn_at({900, 0}, {-100, 0}), {"z", GravityZone{}}, {"g", Goal{}}})).empty());
}

TEST_CASE("a click on a problem selects its entity and brings it into view, even from a hidden layer") {
    Desk desk(parsed(members_with(R"({"id": "d", "kind": "door", "position": [9000, 0]})")));
    desk.state.tab().layers.hidden = {""};
    go_to_problem(desk.state, desk.problems().at(0));
    desk.editor.advance(0);
    CHECK(desk.selected().id == "d");
    CHECK(desk.state.tab().camera.visible().contains({9000, 0}));
}

TEST_CASE("every template is free of errors, and its player comes to rest") {
    const Desk desk;
    for (const Template& start : all_templates()) {
        const Level level = level_from(start, desk.state.toolbox.options);
        for (const Problem& problem : check_level(level)) CHECK(problem.code == "no_goal");
        CHECK(Run(level, {{60, {}}}).last().player.grounded());
    }
}
