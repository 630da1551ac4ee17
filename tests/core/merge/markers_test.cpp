#include "core/format/conflict_markers.h"
#include "core/merge/unfinished.h"
#include "tests/core/merge/merging.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const std::string ours_lines = R"({"id": "a", "kind": "goal", "angle": 5},)"
                               "\n";
const std::string base_lines = R"({"id": "a", "kind": "goal"},)"
                               "\n"
                               R"({"id": "b", "kind": "goal"},)"
                               "\n";
const std::string theirs_lines = R"({"id": "a", "kind": "goal", "name": "A"},)"
                                 "\n"
                                 R"({"id": "b", "kind": "goal"},)"
                                 "\n";

std::string level_around(const std::string& lines) {
    return with_entities("\n" + lines + R"({"id": "z", "kind": "spawn"})");
}

std::string marked_level(const std::string& base_section) {
    return level_around("<<<<<<< HEAD\n" + ours_lines + base_section + "=======\n" + theirs_lines + ">>>>>>> other\n");
}

}  // namespace

TEST_CASE("every reader names conflict markers, with their line") {
    const std::string text =
        "{\r\n<<<<<<< HEAD\r\n\"a\": 1\r\n||||||| base\r\n=======\r\n\"a\": 2\r\n>>>>>>> other\r\n}";
    for (const FileFormat format : {level_format, prefab_format, player_format, sprites_format, world_format,
                                    replay_format, types_format, project_format}) {
        CHECK(has(canonical_text(text, "f", format).error().message, "f: line 2: it has git's conflict markers"));
    }
    CHECK(has(canonical_text("{\n=======\n}", "f", level_format).error().message, "conflict markers"));
    CHECK(canonical_text("/*\n=======\n*/" + with_entities(""), "f", level_format).has_value());
    CHECK_FALSE(has_conflict_markers("<<<<<< six\n <<<<<<< indented\n<<<<<<<joined\n"));
}

TEST_CASE("markers give each side's whole text, and the base only in the diff3 style") {
    const MarkedSides plain = split_at_markers(marked_level("")).value();
    CHECK(plain.ours == level_around(ours_lines));
    CHECK(plain.theirs == level_around(theirs_lines));
    CHECK(plain.base == std::nullopt);
    CHECK(split_at_markers(marked_level("||||||| base\n" + base_lines)).value().base == level_around(base_lines));
    CHECK(split_at_markers(marked_level("||||||| base\n<<<<<<<<< a\n=========\n>>>>>>>>> b\n")).value().ours ==
          plain.ours);
}

TEST_CASE("markers that are out of order are refused") {
    CHECK(has(split_at_markers("a\n=======\n").error().message, "line 2"));
    CHECK(has(split_at_markers("<<<<<<< a\n>>>>>>> b\n").error().message, "line 2"));
    CHECK(has(split_at_markers("<<<<<<< a\n=======\n").error().message, "no closing marker"));
}

TEST_CASE("a file is merged from its markers, and kept as a backup") {
    const Scratch scratch;
    const std::string marked = marked_level("||||||| base\n" + base_lines);
    const std::string path = scratch.write("a.level.json", marked);
    const UnfinishedMerge unfinished = read_unfinished_merge(path).value().value();
    CHECK_FALSE(unfinished.lacks_base);
    const Merged merged = merge_of(unfinished.versions);
    CHECK(merged.conflicts == Names{});
    CHECK(merged.text == canonical(level_around(R"({"id": "a", "kind": "goal", "name": "A", "angle": 5},)")));

    REQUIRE(finish_merge(path, unfinished, merged.text));
    CHECK(scratch.read("a.level.json") == merged.text);
    CHECK(scratch.read("a.level.json.bak") == marked);
    CHECK_FALSE(read_unfinished_merge(path).value().has_value());
    CHECK(has(finish_merge(path, unfinished, "").error().message, "changed meanwhile"));
}

TEST_CASE("with no base, nothing that either side has is dropped") {
    const Scratch scratch;
    const UnfinishedMerge unfinished =
        read_unfinished_merge(scratch.write("a.level.json", marked_level(""))).value().value();
    CHECK(unfinished.lacks_base);
    const Merged merged = merge_of(unfinished.versions);
    CHECK(merged.conflicts == Names{R"(Both sides added goal "a", and the two differ.)"});
    CHECK(has(merged.text, R"("id": "b")"));
}
