#include "core/merge/diff.h"
#include "tests/core/merge/merging.h"
#include "tests/support/file_text.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string art_with_skins(const std::string& skins) {
    return file_text("art", R"("skins": {)" + skins + "}");
}

}  // namespace

TEST_CASE("an art file merges by item, by state and by field") {
    const Merged merged = merge_of({
        .base = art_with_skins(R"("hero": {"states": {"run": {"count": 4}}}, "old": {"scale": 2})"),
        .ours = art_with_skins(R"("hero": {"scale": 3, "states": {"run": {"count": 6}}}, "bat": {})"),
        .theirs = file_text("art", R"("options": {"wires": false}, "skins": {"old": {"scale": 2},
            "hero": {"states": {"run": {"count": 4, "rate": 8}, "fall": {"count": 2}}}})"),
    });
    CHECK(merged.conflicts == Names{});
    CHECK(merged.text == canonical(file_text("art", R"("options": {"wires": false}, "skins": {"bat": {},
        "hero": {"scale": 3, "states": {"run": {"count": 6, "rate": 8}, "fall": {"count": 2}}}})")));
}

TEST_CASE("a conflict in the art, and a change to it, are told by the item's name") {
    const auto running_at = [](const std::string& rate) {
        return art_with_skins(R"("hero": {"states": {"run": {"rate": )" + rate + "}}}");
    };
    const Merged merged = merge_of({.base = running_at("8"), .ours = running_at("9"), .theirs = running_at("12")});
    CHECK(merged.conflicts ==
          Names{R"(Both sides changed "rate" of state "run" of skin "hero": ours to 9, and theirs to 12.)"});

    const Names changes = describe_changes({running_at("8"), "a"}, {running_at("9"), "b"}).value();
    REQUIRE(changes.size() == 1);
    CHECK(has(changes[0], R"(state "run" of skin "hero")"));
}

TEST_CASE("one side's new look and the other's own skin both reach the level") {
    const Merged merged = merge_of({.base = level_text(R"("name": "a")"),
                                    .ours = level_text(R"("name": "a", "art": {"base": "cave.art.json"})"),
                                    .theirs = level_text(R"("name": "a", "art": {"skins": {"boss": {"scale": 2}}})")});
    CHECK(merged.conflicts == Names{});
    CHECK(merged.text ==
          canonical(level_text(R"("name": "a", "art": {"base": "cave.art.json", "skins": {"boss": {"scale": 2}}})")));
}
