#include "core/project/move_files.h"

#include <filesystem>
#include <random>

#include "core/base/paths.h"
#include "core/format/level_list.h"
#include "core/project/mending.h"
#include "core/project/search.h"
#include "tests/core/project/moving_project.h"

using namespace apsis;
using namespace apsis::test;

namespace {

using NamedPaths = std::map<std::string, Names>;

/// What each file of the project names, in order of path.
NamedPaths named_paths(const std::string& folder) {
    NamedPaths named;
    for (const auto& [path, bytes] : contents_of(folder)) {
        named[path] = paths_named_in(bytes, path).value();
        std::ranges::sort(named[path]);
    }
    return named;
}

NamedPaths after_moves(const NamedPaths& before, const Moves& moves) {
    NamedPaths after;
    for (auto [path, named] : before) {
        for (std::string& each : named) each = moves.place_of(each);
        std::ranges::sort(named);
        after[moves.place_of(path)] = named;
    }
    return after;
}

/// Each as "file" or "file id".
Names places_found(const std::string& folder, const Query& query) {
    Names places;
    const SearchHits hits = search_project(list_project(folder).value(), query);
    for (const SearchHit& hit : hits.listed)
        places.push_back(paths::file_name(hit.file) + (hit.entity ? " " + hit.entity->id : ""));
    return places;
}

}  // namespace

TEST_CASE("a moved picture is mended in the library, the types, the prefab and the override that name it") {
    const MovingProject project;
    CHECK(project.move("art/slime.png", "sounds/goo.png").value().mended.size() == 2);
    CHECK(has(project.read("game.types.json"), R"("sounds/goo.png")"));
    CHECK(has(project.read("levels/one.level.json"), R"("../sounds/goo.png")"));
    REQUIRE(project.move("art/flat.png", "flat.png").has_value());
    CHECK(has(project.read("art/ground.sprites.json"), R"("../flat.png")"));
    REQUIRE(project.move("art/tree.png", "prefabs/oak.png").has_value());
    CHECK(has(project.read("prefabs/grove.prefab.json"), R"("oak.png")"));
}

TEST_CASE("a moved level keeps its id in the world, its own files, its replay and its previous save") {
    const MovingProject project;
    project.scratch.write("game/levels/one.level.json.bak", "Earlier");
    REQUIRE(project.move("levels/one.level.json", "levels/first.level.json").has_value());
    CHECK(project.read("levels/first.level.json.bak") == "Earlier");
    REQUIRE(project.move("levels/first.level.json", "start.level.json").has_value());
    CHECK(list_levels(project.folder).value().at(1) == ListedLevel{"one", project.folder + "/start.level.json"});
    CHECK(has(project.read("start.level.json"), R"("base": "hero.player.json")"));
    CHECK(has(project.read("start.replay.json"), "ticks"));
}

TEST_CASE("after any run of moves every path leads where it did, and moving back restores every byte") {
    const MovingProject project;
    const auto first_contents = contents_of(project.folder);
    std::mt19937 random(7);
    const auto any_of = [&](const Names& list) { return list[random() % list.size()]; };
    std::vector<FileMove> made;
    for (int round = 0; round < 60; ++round) {
        const ProjectListing listing = list_project(project.folder).value();
        const std::string from = any_of(round % 3 == 0 ? listing.folders : listing.files);
        if (kind_of_file(from) == FileKind::replay) continue;
        const std::string prefix = round % 2 == 0 ? "" : "é #" + std::to_string(round);
        const FileMove move{from, paths::join(any_of(listing.folders), prefix + paths::file_name(from))};
        const NamedPaths before = named_paths(project.folder);
        const Result<MoveReport> report = move_in_project(project.folder, move);
        CHECK(named_paths(project.folder) == after_moves(before, report ? report->moves : Moves{}));
        if (report) made.push_back(move);
    }
    CHECK(made.size() > 30);
    for (auto move = made.rbegin(); move != made.rend(); ++move)
        REQUIRE(move_in_project(project.folder, {move->to, move->from}).has_value());
    CHECK(contents_of(project.folder) == first_contents);
}

TEST_CASE("mending keeps a file's comments and line ends, and leaves words that only look like the path") {
    const MovingProject project;
    const auto level_naming = [](const std::string& picture, const std::string& words) {
        return "// A 3\" nail\r\n" + level_text(R"("entities": [{"id": "a", "kind": "decor", "image": ")" + picture +
                                                R"("}, {"id": "b", "kind": "sign", "text": ")" + words + "\"}]\r\n");
    };
    project.scratch.write("game/plain.level.json", level_naming("art/tree.png", "Hello"));
    project.scratch.write("game/tricky.level.json", level_naming("art/tree.png", "art/tree.png"));
    project.scratch.write("game/escaped.level.json", level_naming("art/tr\\u0065e.png", "Hello"));
    REQUIRE(project.move("art/tree.png", "oak.png").has_value());
    CHECK(has(project.read("escaped.level.json"), R"("image": "oak.png")"));
    CHECK(project.read("plain.level.json") == level_naming("oak.png", "Hello"));
    CHECK(has(project.read("tricky.level.json"), R"("image": "oak.png")"));
    CHECK(has(project.read("tricky.level.json"), R"("text": "art/tree.png")"));
    CHECK(project.read("tricky.level.json.bak") == level_naming("art/tree.png", "art/tree.png"));
}

TEST_CASE("a move that would lose or break something is refused, and says why") {
    const MovingProject project;
    project.scratch.write("game/levels/three.replay.json", "Another");
    project.scratch.write("game/broken.level.json", "<<<<<<< \"art/tree.png\"");
    const auto before = contents_of(project.folder);
    CHECK(has(project.refusal("art/flat.png", "art/slime.png"), "is there already"));
    CHECK(has(project.refusal("levels/one.level.json", "levels/three.level.json"), "replay"));
    CHECK(has(project.refusal("levels/one.level.json", "levels/one.json"), "ending"));
    CHECK(has(project.refusal("art/flat.png", "../flat.png"), "not one of the project's folders"));
    CHECK(has(project.refusal("art/flat.png", "art/.flat.png"), "hidden"));
    CHECK(has(project.refusal("art", "art/inner"), "into itself"));
    CHECK(has(project.refusal("apsis.project.json", "art/apsis.project.json"), "stays where it is"));
    CHECK(has(project.refusal("art/none.png", "art/some.png"), "not in the project"));
    CHECK(has(project.refusal("art/tree.png", "art/oak.png"), "broken.level.json may need mending"));
    CHECK(contents_of(project.folder) == before);
    CHECK(project.move("art/flat.png", "art/floor.png").has_value());
}

TEST_CASE("the uses of a file, a folder, a type and a sprite are found throughout a project") {
    const MovingProject project;
    const auto uses_of = [&](const std::string& name) {
        return places_found(project.folder, {Query::For::file, paths::join(project.folder, name)});
    };
    CHECK(uses_of("art/tree.png") == Names{"two.level.json tree", "grove.prefab.json tree"});
    CHECK(uses_of("art/slime.png") == Names{"game.types.json", "one.level.json grove"});
    CHECK(uses_of("prefabs/grove.prefab.json") == Names{"one.level.json grove"});
    CHECK(uses_of("hero.player.json") == Names{"apsis.project.json", "one.level.json"});
    CHECK(uses_of("sounds") == Names{"apsis.project.json", "one.level.json"});
    CHECK(uses_of("levels/two.level.json") == Names{"game.world.json"});
    CHECK(uses_of("levels/one.replay.json") == Names{"one.level.json"});
    CHECK(places_found(project.folder, {Query::For::type, "Slime"}) == Names{"one.level.json slime"});
    CHECK(places_found(project.folder, {Query::For::sprite, "flat"}) == Names{"one.level.json floor"});
}

TEST_CASE("a search finds every word in any case, and tells of the files that it could not read") {
    const MovingProject project;
    const auto found = [&](const std::string& words) {
        return places_found(project.folder, {Query::For::words, words});
    };
    CHECK(found("öak MIND") == Names{"two.level.json sign"});
    CHECK(found("old oak") == Names{"one.level.json grove/tree", "grove.prefab.json tree"});
    CHECK(found("deep") == Names{"two.level.json"});
    CHECK(found("  ").empty());

    project.scratch.write("game/levels/two.level.json", "{");
    const SearchHits hits = search_project(list_project(project.folder).value(), {Query::For::words, "oak"});
    CHECK(hits.files == 2);
    CHECK(hits.unreadable.at(0).file == project.folder + "/levels/two.level.json");
}
