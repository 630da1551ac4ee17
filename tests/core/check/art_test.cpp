#include "core/analysis/replay.h"
#include "core/check/check.h"
#include "core/check/checker.h"
#include "core/format/art_file.h"
#include "core/level/art/art_names.h"
#include "core/level/art/without_art.h"
#include "core/level/kind_fields.h"
#include "tests/support/check.h"
#include "tests/support/glade.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Of the glade, with one piece of the text of its level or of its art file replaced.
Problems glade_problems(const std::string& file, const std::string& old, const std::string& with) {
    const Scratch scratch;
    const std::string level = write_glade(scratch);
    std::string text = scratch.read("game/glade." + file + ".json");
    REQUIRE(has(text, old));
    scratch.write("game/glade." + file + ".json", text.replace(text.find(old), old.size(), with));
    return check_level(load_level(level).value().level);
}

struct ArtFault {
    std::string file;
    std::string old;
    std::string with;
    std::string code;
    std::string field;
    std::string said;
};

}  // namespace

TEST_CASE("the frozen art reads with no problem, and all of it is written again") {
    const Level level = glade_level();
    CHECK(check_level(level).size() == 0);
    const Art& art = art_of(level.settings());
    CHECK(art_names(art, Meaning::skin) == Names{"crate", "player", "totem"});
    CHECK(art.skins.at("player").states.at("running").count == 3);
    CHECK(art.stamps.at("post").map.tiles().size() == 1);

    const Art file = read_art_file(files::read(source_path("tests/fixtures/art/glade.art.json")).value(), "").value();
    CHECK(read_art_file(write_art_file(file), "").value() == file);
    CHECK(read_level(write_level(level), source_path("tests/fixtures/art/again.level.json")).value().level == level);
}

TEST_CASE("a level with no art at all is not warned of the names that wait for a look") {
    Entity start = spawn_at();
    start.skin = "hero";
    const Problems problems = check_level(flat({start, floor_block()}));
    CHECK(std::ranges::count(problems, "missing_art", &Problem::code) == 0);
}

TEST_CASE("each fault of the art is one warning, which names its place") {
    const std::vector<ArtFault> faults{
        {"art", R"("scale": 2)", R"("scale": 0)", "out_of_range", "art.skins.player.scale", "must be from 0.01"},
        {"art", R"("count": 3)", R"("cuont": 3)", "unknown_field", "art.skins.player.states.running.cuont",
         R"("count")"},
        {"art", R"("stamps")", R"("stmaps")", "unknown_field", "art.base.stmaps", R"("stamps")"},
        {"art", R"("slice")", R"("slyce")", "unknown_choice", "art.skins.crate.fit", R"("slice")"},
        {"art", "#5aa078", "green", "bad_color", "art.backdrop.pictures[0].below", "#rrggbb"},
        {"art", "hills.png", "dales.png", "missing_image", "art.backdrop.pictures[0].image", "dales.png"},
        {"art", "[0, 0, 32, 8]", "[8, 0, 32, 8]", "outside_picture", "art.styles.ground.floor.region", "32 × 32"},
        {"art", R"("rate": 12)", R"("tag": "run")", "missing_tag", "art.skins.player.states.running.tag",
         "no such tag"},
        {"art", R"("crate")", R"("none")", "reserved_name", "art", "cannot be chosen"},
        {"art", R"("Glade")", "7", "unreadable_file", "art.base", "line 4"},
        {"level", "glade.art", "gone.art", "unreadable_file", "art.base", "gone.art.json"},
        {"level", R"("skin": "totem")", R"("skin": "totme")", "missing_art", "skin", R"("totem")"},
        {"level", R"("stone")", R"("lava")", "missing_art", "style", "no such terrain style"},
        {"level", R"("flame")", R"("smoke")", "missing_art", "animation", "no such animation"},
        {"level", R"("tile_set": "moss")", R"("tile_set": "mud")", "missing_art", "map.faces[0].tile_set", "mud"},
    };
    for (const ArtFault& fault : faults) {
        CAPTURE(fault.with);
        const Problems problems = glade_problems(fault.file, fault.old, fault.with);
        CHECK(problems.size() == 1);
        if (problems.empty()) continue;
        CHECK_FALSE(has_errors(problems));
        CHECK(problems[0].code == fault.code);
        CHECK(problems[0].field == fault.field);
        CHECK(has(problems[0].message, fault.said));
    }
    CHECK(glade_problems("level", R"("stone")", R"("none")").size() == 0);
}

TEST_CASE("a checker that follows edits of the art and of its names agrees with a fresh check") {
    Checker checker;
    Level level = glade_level();
    CHECK(checker.problems(level).size() == 0);
    level = with_art_changed(level, [](Art& art) { art.styles.erase("stone"); });
    CHECK(checker.problems(level).size() == 1);
    Entity box = *level.entities().find("box");
    box.skin = "barrel";
    level.put(box);
    CHECK(checker.problems(level).size() == 2);
    CHECK(checker.problems(level) == check_level(level));
}

TEST_CASE("art with too many parts is refused, with the limit") {
    std::string frames = "{}";
    for (int i = 0; i < 100'000; ++i) frames += ",{}";
    const Result<Art> art = read_art_file(
        R"({"format": "apsis-art", "version": 1, "animations": {"a": {"frames": [)" + frames + "]}}}", "big.art.json");
    REQUIRE_FALSE(art.has_value());
    CHECK(has(art.error().message, "limit of 100,000"));
}

TEST_CASE("a level's hash is the same in any look, and with any skin, style or animation named") {
    const Level level = glade_level();
    const Level bare = without_art(level);
    CHECK_FALSE(has(write_level(bare), "totem"));
    CHECK_FALSE(has(write_level(bare), "tile_set"));
    CHECK(level_hash(bare) == level_hash(level));
    CHECK(same_but_for_art(bare, level));

    Level moved = level;
    moved.put(spawn_at({1, -17}));
    CHECK(level_hash(moved) != level_hash(level));
    CHECK_FALSE(same_but_for_art(moved, level));
}

TEST_CASE("a field that names art has a row only where it can matter") {
    const auto has_row = [](const Entity& entity, const char* key, const Settings& settings) {
        return field_matters(entity, *find_field(fields_of(entity), key), settings);
    };
    const Level glade = glade_level();
    const Level still = with_art_changed(glade, [](Art& art) { art.animations.clear(); });
    CHECK_FALSE(has_row({.kind = Crate{}}, "skin", {}));
    CHECK(has_row({.kind = Crate{}, .skin = "box"}, "skin", {}));
    CHECK(has_row({.kind = Crate{}}, "skin", glade.settings()));
    CHECK(has_row({.kind = Decor{}}, "animation", glade.settings()));
    CHECK_FALSE(has_row({.kind = Decor{"tree.png"}}, "animation", still.settings()));
    CHECK(has_row({.kind = Decor{"torch.aseprite"}}, "animation", {}));
}
