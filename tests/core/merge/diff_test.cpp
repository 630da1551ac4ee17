#include "core/merge/diff.h"

#include "tests/core/merge/merging.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Names changes_between(const std::string& before, const std::string& after) {
    return describe_changes({before, "old"}, {after, "new"}).value();
}

}  // namespace

TEST_CASE("a diff says what was added, deleted, moved and changed") {
    const std::string before =
        level_text(R"("layers": [{"id": "a"}, {"id": "b"}], "properties": {"par": 1}, "entities": [
        {"id": "gone", "kind": "goal", "position": [1, 2]}, {"id": "star", "kind": "pickup", "name": "Sun"},
        {"id": "w", "kind": "wire", "to": ["x"]}])");
    const std::string after = level_text(R"("name": "Cave", "player": {"jump": {"height": 99}},
        "layers": [{"id": "b"}, {"id": "a"}, {"id": "c", "name": "Sky"}], "properties": {"boss": true}, "entities": [
        {"id": "new", "kind": "crate"}, {"id": "star", "kind": "pickup", "name": "Sun", "position": [3, 4], "angle": 5},
        {"id": "w", "kind": "wire", "to": ["y"]}])");
    CHECK(changes_between(before, after) == Names{
                                                R"(Added layer "Sky" ("c").)",
                                                R"(Changed the order of "layers".)",
                                                R"(Changed "name" from its default to "Cave".)",
                                                R"(Changed "height" of "jump" of "player" from its default to 99.)",
                                                R"(Added property "boss" as true.)",
                                                R"(Deleted property "par".)",
                                                R"(Deleted goal "gone" at [1, 2].)",
                                                R"(Added crate "new" at [0, 0].)",
                                                R"(Changed "angle" of pickup "Sun" ("star") from 0 to 5.)",
                                                R"(Moved pickup "Sun" ("star") from [0, 0] to [3, 4].)",
                                                R"(Removed "x" from "to" of wire "w".)",
                                                R"(Added "y" to "to" of wire "w".)",
                                            });
}

TEST_CASE("a diff counts the cells of a tile layer, whatever their faces' numbers") {
    const auto tiles = [](const std::string& map) {
        return with_entities(R"({"id": "t", "kind": "tiles", "map": )" + map + "}");
    };
    CHECK(changes_between(
              tiles(R"({"faces": [{"color": "#ff0000"}], "cells": [[0, 0, 0, 0, 0]]})"),
              tiles(R"({"faces": [{"color": "#00ff00"}, {"color": "#ff0000"}], "cells": [[1, 0, 1, 0, 1, 1]]})")) ==
          Names{R"(Added 1 face to tiles "t".)", R"(Painted 2 cells of tiles "t".)",
                R"(Repainted 1 cell of tiles "t".)", R"(Erased 1 cell of tiles "t".)"});
}

TEST_CASE("a diff names the part of an instance that is overridden") {
    const std::string start = R"({"id": "g", "kind": "instance", "prefab": "g.prefab.json")";
    CHECK(changes_between(with_entities(start + "}"),
                          with_entities(start + R"(, "overrides": [{"id": "door", "kind": "door", "speed": 5}]})")) ==
          Names{R"(Changed "speed" of door "door" of instance "g" from its default to 5.)"});
}

TEST_CASE("a diff takes every kind of file, passes over spelling, and names what it cannot read") {
    const std::string world = file_text("world", R"("levels": [{"id": "a", "path": "a.level.json"}])");
    CHECK(changes_between(file_text("world", ""), world) == Names{R"(Added level "a".)"});
    CHECK(changes_between(world, canonical(world)) == Names{});
    CHECK(changes_between("", world) == Names{"Added the file."});
    CHECK(changes_between(world, "") == Names{"Deleted the file."});
    CHECK(has(describe_changes({"[", "old"}, {world, "new"}).error().message, "old: line 1"));
}
