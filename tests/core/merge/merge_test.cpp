#include "core/base/files.h"
#include "core/format/level_file.h"
#include "tests/core/merge/merging.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Whichever side is ours, they merge into that with no conflict.
void check_clean(const Versions& versions, const std::string& expected) {
    for (const Versions& each : {versions, Versions{versions.base, versions.theirs, versions.ours}}) {
        const Merged merged = merge_of(each);
        CHECK(merged.conflicts == Names{});
        CHECK(merged.text == canonical(expected));
    }
}

void check_conflict(const Versions& versions, const std::string& words, const std::string& if_ours,
                    const std::string& if_theirs) {
    CHECK(merge_of(versions).conflicts == Names{words});
    CHECK(merge_of(versions, Side::ours).text == canonical(if_ours));
    CHECK(merge_of(versions, Side::theirs).text == canonical(if_theirs));
}

std::string star(const std::string& fields) {
    return with_entities(R"({"id": "star", "kind": "pickup")" + (fields.empty() ? "" : ", " + fields) + "}");
}

std::string gate(const std::string& fields) {
    return with_entities(R"({"id": "gate", "kind": "instance", "prefab": "gate.prefab.json")" +
                         (fields.empty() ? "" : ", " + fields) + "}");
}

std::string rock(const std::string& faces, const std::string& cells) {
    return with_entities(R"({"id": "rock", "kind": "tiles", "map": {"faces": [)" + faces + R"(], "cells": [)" + cells +
                         "]}}");
}

/// Each letter is a level's id.
std::string world_of(const std::string& letters) {
    Names levels;
    for (const char letter : letters) {
        const std::string id(1, letter);
        levels.push_back(JsonObject().add_text("id", id).add_text("path", id + ".level.json").line());
    }
    return file_text("world", R"("levels": )" + json_line(levels));
}

const std::string red_face = R"({"color": "#ff0000"})";
const std::string green_face = R"({"color": "#00ff00"})";
const std::string blue_face = R"({"color": "#0000ff"})";

}  // namespace

TEST_CASE("different fields of one entity merge, and so do its properties and unknown fields") {
    check_clean(
        {star(R"("properties": {"old": 1}, "mine": {"a": 1, "b": 1})"),
         star(R"("position": [5, 6], "mine": {"a": 2, "b": 1})"),
         star(R"("radius": 20, "properties": {"old": 1, "new": true}, "mine": {"a": 1, "b": 3}, "more": 1.50)")},
        star(R"("position": [5, 6], "radius": 20, "properties": {"new": true}, "mine": {"a": 2, "b": 3},
                        "more": 1.50)"));
}

TEST_CASE("spelling, the order of keys, comments and written defaults are no change") {
    const std::string respelt = "\xEF\xBB\xBF// A note\r\n" + with_entities(R"(
        {"image": ".\\art\\a.png", "angle": 0.0, "position": [1.0, 2e0], "kind": "DECOR", "id": "d"})");
    const std::string base = with_entities(R"({"id": "d", "kind": "decor", "position": [1, 2], "image": "art/a.png"})");
    const std::string changed = with_entities(R"({"id": "d", "kind": "decor", "angle": 9, "image": "b.png"})");
    check_clean({base, respelt, changed}, changed);
    check_clean({base, respelt, with_entities("")}, with_entities(""));
}

TEST_CASE("a field that both sides change is a conflict, and all beside it is merged") {
    check_conflict({star(""), star(R"("radius": 5, "angle": 3)"), star(R"("radius": 9, "name": "Sun")")},
                   R"(Both sides changed "radius" of pickup "star": ours to 5, and theirs to 9.)",
                   star(R"("radius": 5, "angle": 3, "name": "Sun")"),
                   star(R"("radius": 9, "angle": 3, "name": "Sun")"));
    check_conflict({star(R"("radius": 5)"), star(""), star(R"("radius": 9)")},
                   R"(Both sides changed "radius" of pickup "star": ours to its default, and theirs to 9.)", star(""),
                   star(R"("radius": 9)"));
}

TEST_CASE("to change what the other side deletes is a conflict") {
    check_conflict({star(""), with_entities(""), star(R"("name": "Sun")")},
                   R"(Ours deleted pickup "Sun" ("star"), and theirs changed it.)", with_entities(""),
                   star(R"("name": "Sun")"));
    const std::string changed = level_text(R"("sprites": {"ramp": {"size": [9, 9]}})");
    check_conflict({level_text(R"("sprites": {"ramp": {"size": [8, 8]}})"), changed, with_entities("")},
                   R"(Ours changed sprite "ramp", and theirs deleted it.)", changed, with_entities(""));
}

TEST_CASE("two things that are added under one id are not blended") {
    check_clean({with_entities(""), star(R"("radius": 5)"), star(R"("radius": 5.0)")}, star(R"("radius": 5)"));
    check_conflict({with_entities(""), star(R"("radius": 5)"), star(R"("angle": 9)")},
                   R"(Both sides added pickup "star", and the two differ.)", star(R"("radius": 5)"),
                   star(R"("angle": 9)"));
}

TEST_CASE("entities that share an id merge as one") {
    const auto twins = [](int first, int second) {
        return with_entities(R"({"id": "t", "kind": "pickup", "radius": )" + std::to_string(first) +
                             R"(}, {"id": "t", "kind": "pickup", "radius": )" + std::to_string(second) + "}");
    };
    const std::string one = with_entities(R"({"id": "t", "kind": "pickup", "radius": 2})");
    check_clean({twins(1, 2), twins(1, 2), one}, one);
    check_clean({one, one, twins(3, 4)}, twins(3, 4));
    check_conflict({twins(1, 2), one, twins(7, 2)}, R"(Both sides changed pickup "t", whose id several entities have.)",
                   one, twins(7, 2));
}

TEST_CASE("with an empty base, all that either side has is kept") {
    check_clean({"", level_text(R"("name": "A", "entities": [{"id": "a", "kind": "goal"}])"),
                 level_text(R"("gravity": [0, 9], "entities": [{"id": "b", "kind": "spawn"}])")},
                level_text(R"("name": "A", "gravity": [0, 9],
                              "entities": [{"id": "a", "kind": "goal"}, {"id": "b", "kind": "spawn"}])"));
    CHECK(merge_of({"\n", world_of("ab"), world_of("ac")}).text == canonical(world_of("abc")));
}

TEST_CASE("the ends of a wire merge as sets") {
    const auto wired = [](const std::string& to) {
        return with_entities(R"({"id": "w", "kind": "wire", "from": ["b"], "to": [)" + to + "]}");
    };
    check_clean({wired(R"("x", "y")"), wired(R"("y")"), wired(R"("x", "y", "z")")}, wired(R"("y", "z")"));
}

TEST_CASE("what one side deletes and the other starts to use is kept, with all that it needs") {
    const std::string layers = R"("layers": [{"id": "back"}, {"id": "main"}], )";
    const std::string door = R"({"id": "door", "kind": "door", "layer": "back"})";
    const std::string base = level_text(layers + R"("entities": [)" + door + "]");
    const std::string deleted = level_text(R"("layers": [{"id": "main"}])");
    const std::string used =
        level_text(layers + R"("entities": [)" + door + R"(, {"id": "w", "kind": "wire", "to": ["door"]}])");
    for (const Side winner : {Side::ours, Side::theirs}) {
        const Merged merged = merge_of({base, deleted, used}, winner);
        CHECK(merged.text == canonical(used));
        CHECK(merged.conflicts ==
              Names{R"(Ours deleted door "door", but wire "w" of theirs uses it, so it is kept.)",
                    R"(Ours deleted layer "back", but door "door" of theirs uses it, so it is kept.)"});
    }
    const std::string reaching_in = with_entities(R"({"id": "gate", "kind": "instance", "prefab": "gate.prefab.json"},
                                                     {"id": "w", "kind": "wire", "to": ["gate/door"]})");
    check_conflict({gate(""), reaching_in, with_entities("")},
                   R"(Theirs deleted instance "gate", but wire "w" of ours uses it, so it is kept.)", reaching_in,
                   reaching_in);
}

TEST_CASE("a deleted sprite comes back for a new block, unless it has moved to a library") {
    const std::string sprites = R"("sprites": {"ramp": {"size": [8, 8]}})";
    const std::string library = R"("sprite_libraries": ["all.sprites.json"])";
    const std::string block = R"(, "entities": [{"id": "g", "kind": "ground", "sprite": "ramp"}])";
    const std::string used = level_text(sprites + block);
    check_conflict({level_text(sprites), with_entities(""), used},
                   R"(Ours deleted sprite "ramp", but ground "g" of theirs uses it, so it is kept.)", used, used);
    check_clean({level_text(sprites), level_text(library), used}, level_text(library + block));
}

TEST_CASE("an instance's overrides merge by part and by field") {
    const auto door = [](const std::string& fields) {
        return gate(R"("overrides": [{"id": "door", "kind": "door", )" + fields + "}]");
    };
    check_clean({gate(""), door(R"("speed": 5)"), door(R"("angle": 0)")}, door(R"("speed": 5, "angle": 0)"));
    check_clean({door(R"("speed": 5)"), gate(""), door(R"("speed": 5, "angle": 9)")}, door(R"("angle": 9)"));
    check_clean({door(R"("speed": 5, "angle": 9)"), door(R"("speed": 5)"), door(R"("angle": 9)")}, gate(""));
    check_clean({gate(R"("removed": ["a"])"), gate(""), gate(R"("removed": ["a", "b"])")}, gate(R"("removed": ["b"])"));
    check_conflict({gate(""), gate(R"("removed": ["door"])"), door(R"("speed": 5)")},
                   R"(Ours removed part "door" of instance "gate", and theirs changed it.)",
                   gate(R"("removed": ["door"])"), door(R"("speed": 5)"));
}

TEST_CASE("tiles merge by cell, though each side adds a face under one number") {
    const Merged merged =
        merge_of({rock(red_face, "[0, 0, 0, 0, 0]"), rock(red_face + "," + green_face, "[0, 0, 1, 0, 0]"),
                  rock(red_face + "," + blue_face, "[0, 0, 0, 65537], [5, 5, 1]")});
    CHECK(merged.conflicts == Names{});
    CHECK(merged.text == canonical(rock(red_face + "," + green_face + "," + blue_face, "[0, 0, 1, 65538], [5, 5, 2]")));
}

TEST_CASE("a face is the same face when it moves in the palette, or is edited") {
    const std::string both = red_face + "," + green_face;
    check_clean(
        {rock(both, "[0, 0, 0, 1]"), rock(green_face + "," + red_face, "[0, 0, 1, 0]"), rock(both, "[0, 0, 1, 1]")},
        rock(both, "[0, 0, 1, 1]"));
    const std::string passable = R"({"color": "#ff0000", "solid": false})";
    check_clean({rock(red_face, "[0, 0, 0]"), rock(passable, "[0, 0, 0]"), rock(blue_face, "[0, 0, 0, 0]")},
                rock(R"({"color": "#0000ff", "solid": false})", "[0, 0, 0, 0]"));
    // Blue has only taken the place of red, which the other side goes on painting with.
    check_clean({rock(red_face, "[0, 0, 0]"), rock(blue_face, "[9, 9, 0]"), rock(red_face, "[0, 0, 0, 0]")},
                rock(red_face + "," + blue_face, "[1, 0, 0], [9, 9, 1]"));
}

TEST_CASE("a cell that both sides paint differently is a conflict") {
    const std::string all = red_face + "," + green_face + "," + blue_face;
    check_conflict({rock(all, "[3, 4, 0]"), rock(all, "[3, 4, 1], [0, 0, 1]"), rock(all, "[3, 4, 2, 2]")},
                   R"(Both sides changed 1 cell of tiles "rock", at column 3, row 4.)",
                   rock(all, "[3, 4, 1, 2], [0, 0, 1]"), rock(all, "[3, 4, 2, 2], [0, 0, 1]"));
}

TEST_CASE("a world keeps both sides' levels, and both sides' moves") {
    CHECK(merge_of({world_of("ab"), world_of("abc"), world_of("abd")}).text == canonical(world_of("abcd")));
    check_clean({world_of("abc"), world_of("xac"), world_of("abyc")}, world_of("xayc"));
    check_clean({world_of("abcd"), world_of("bacd"), world_of("abdc")}, world_of("badc"));
    check_conflict({world_of("abc"), world_of("bac"), world_of("acb")}, R"(Both sides changed the order of "levels".)",
                   world_of("bac"), world_of("acb"));
}

TEST_CASE("a tuning, a sprite library, a prefab and a project merge by field") {
    check_clean({file_text("player", R"("jump": {"height": 99})"), file_text("player", R"("run_speed": 300)"),
                 file_text("player", R"("jump": {"height": 99, "duration": 1})")},
                file_text("player", R"("run_speed": 300, "jump": {"duration": 1})"));
    check_clean(
        {file_text("sprites", R"("sprites": {})"), file_text("sprites", R"("sprites": {"a": {"image": "../a.png"}})"),
         file_text("sprites", R"("sprites": {"b": {"image": "/art/b.png"}})")},
        file_text("sprites", R"("sprites": {"a": {"image": "../a.png"}, "b": {"image": "/art/b.png"}})"));
    check_clean({file_text("prefab", ""), file_text("prefab", R"("name": "Gate")"),
                 file_text("prefab", R"("entities": [{"id": "d", "kind": "door"}])")},
                file_text("prefab", R"("name": "Gate", "entities": [{"id": "d", "kind": "door"}])"));
    check_clean({file_text("project", R"("tunings": ["a", "b"])"),
                 file_text("project", R"("tunings": ["b"], "name": "G", "run": "./g {level}")"),
                 file_text("project", R"("tunings": ["a", "b", "c"], "levels": "maps")")},
                file_text("project", R"("tunings": ["b", "c"], "name": "G", "run": "./g {level}", "levels": "maps")"));
}

TEST_CASE("types merge by id, down to an enum's values") {
    const auto chest = [](const std::string& name, const std::string& fields) {
        return file_text("types", R"("types": [{"id": "t", "image": "../a.png", "name": ")" + name +
                                      R"(", "fields": [)" + fields + "]}]");
    };
    const auto lock = [](const std::string& name, const std::string& more) {
        return R"({"id": "f", "type": "enum", "name": ")" + name + R"(", "values": [{"id": "a", "name": "open"})" +
               more + "]}";
    };
    const std::string iron = R"(, {"id": "b", "name": "iron"})";
    const std::string gold = R"(, {"id": "g", "name": "gold", "type": "int"})";
    check_clean(
        {chest("Box", lock("lock", "")), chest("Chest", lock("lock", iron)), chest("Box", lock("key", "") + gold)},
        chest("Chest", lock("key", iron) + gold));

    const std::string other_gold = R"(, {"id": "h", "name": "gold", "type": "number"})";
    const std::string both = chest("Box", lock("lock", "") + gold + other_gold);
    check_conflict({chest("Box", lock("lock", "")), chest("Box", lock("lock", "") + gold),
                    chest("Box", lock("lock", "") + other_gold)},
                   R"(Each side has its own field named "gold" in type "Box" ("t"). Both are kept, so rename one.)",
                   both, both);
}

TEST_CASE("typed entities and instances keep their own values, though their types and prefabs are not read") {
    const Level cave = load_level(source_path("tests/fixtures/types/cave.level.json")).value().level;
    const auto with_all = [](Level level, void (*change)(Entity&)) {
        const EntityList entities = level.entities();
        EntityList::Hint hint;
        for (const Entity& entity : entities) level.change(entity.key(), hint, change);
        return level;
    };
    const Level moved = with_all(cave, [](Entity& entity) { entity.position.x += 8; });
    const auto name = [](Entity& entity) { entity.name = "Named"; };
    check_clean({write_level(cave), write_level(moved), write_level(with_all(cave, name))},
                write_level(with_all(moved, name)));
    CHECK(canonical(write_level(cave)) == write_level(cave));
}

TEST_CASE("a level's overrides of a shared tuning stay, though that file is not read") {
    const std::string overriding = R"("player": {"base": "hero.player.json", "radius": 10)";
    const Merged merged = merge_of({level_text(overriding + "}"), level_text(overriding + R"(, "mass": 3})"),
                                    level_text(overriding + R"(}, "name": "A")")});
    CHECK(has(merged.text, R"("radius": 10)"));
    CHECK(has(merged.text, R"("mass": 3)"));
}

TEST_CASE("a replay's inputs are one value, and its trail goes with them") {
    const auto run = [](int ticks, int x) {
        return file_text("replay", R"("inputs": [{"ticks": )" + std::to_string(ticks) + R"(}], "trail": [[0, )" +
                                       std::to_string(x) + ", 0]]");
    };
    check_clean({run(1, 1), run(1, 2), run(5, 3)}, run(5, 3));
    check_conflict({run(1, 1), run(4, 2), run(5, 3)}, R"(Both sides changed "inputs".)", run(4, 2), run(5, 3));
    const std::string noted = file_text("replay", R"("inputs": [{"ticks": 2, "note": "mine"}])");
    CHECK(merge_of({run(1, 1), run(1, 1), noted}).text == noted);
}

TEST_CASE("changes that cannot be read together are a conflict, and the file still opens") {
    const auto thing = [](const std::string& fields) { return with_entities(R"({"id": "t", )" + fields + "}"); };
    const Versions versions{thing(R"("kind": "goal")"), thing(R"("kind": "pickup")"),
                            thing(R"("kind": "goal", "radius": "wide")")};
    const Merged merged = merge_of(versions);
    CHECK(merged.text == canonical(versions.ours));
    CHECK(has(merged.conflicts.at(0), R"(changes to pickup "t" cannot be read together: field "radius")"));
}

TEST_CASE("a merge says which version it cannot read") {
    const std::string good = star("");
    CHECK(has(merge_texts({"{", good, good}, Side::ours, "a").error().message, "a (the base): line 1"));
    CHECK(has(merge_texts({good, "", good}, Side::ours, "a").error().message, "a (ours): the file is empty"));
    CHECK(has(merge_texts({good, good, world_of("a")}, Side::ours, "a").error().message, "a (theirs): line 1"));
}

TEST_CASE("a file that neither side has changed merges into its own bytes") {
    for (const char* name : {"everything.level.json", "everything.replay.json", "gate.prefab.json", "hero.player.json",
                             "set.sprites.json", "tiles.level.json"}) {
        const std::string text = files::read(source_path(std::string("tests/fixtures/v1/") + name)).value();
        CHECK(merge_of({text, text, text}).text == text);
    }
}

TEST_CASE("a property that one side renames and the other changes gets both the name and the value") {
    const auto with = [](const std::string& members) { return star(R"("properties": {)" + members + "}"); };
    check_clean({with(R"("hp": 7)"), with(R"("health": 7)"), with(R"("hp": 9)")}, with(R"("health": 9)"));
    CHECK(merge_of({with(R"("hp": 7)"), with(R"("a": 7, "b": 7)"), with(R"("hp": 9)")}).conflicts.size() == 1);
    CHECK(merge_of({with(R"("on": true)"), with(R"("lit": true)"), with(R"("on": false)")}).conflicts.size() == 1);
}

TEST_CASE("two changes of parent that make a ring together are a conflict, through an instance's part too") {
    const auto pair = [](const std::string& of_gate, const std::string& of_moon) {
        return with_entities(R"({"id": "gate", "kind": "instance", "prefab": "gate.prefab.json", "parent": ")" +
                             of_gate + R"("}, {"id": "moon", "kind": "well", "parent": ")" + of_moon + R"("})");
    };
    for (const std::string carrier : {"gate", "gate/door"}) {
        check_conflict({pair("", ""), pair("moon", ""), pair("", carrier)},
                       R"(The parents that the two sides chose make instance "gate" its own forebear.)",
                       pair("moon", ""), pair("", carrier));
    }
    check_clean({pair("", ""), pair("moon", "gate"), pair("", "")}, pair("moon", "gate"));
}
