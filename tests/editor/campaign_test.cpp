#include <set>
#include "core/analysis/replay.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/check/check.h"
#include "core/format/art_file.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/image/image.h"
#include "core/level/kind_fields.h"
#include "core/scene/stage.h"
#include "core/solver/solve.h"
#include "editor/commands/cache_commands.h"
#include "tests/support/check.h"
#include "tests/support/key_mechanism.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE(
    "the campaign lists every sample; each has a sign, is solved with no help, and is not without its key mechanism") {
    const std::vector<ListedLevel> levels = list_levels(source_path("samples/levels/campaign.world.json")).value();
    CHECK(levels.size() >= 20);
    CHECK(levels.size() == files_ending(source_path("samples/levels"), paths::level_ending).size());
    std::set<std::string_view> kinds;
    std::size_t puzzles = 0;
    for (const ListedLevel& listed : levels) {
        CAPTURE(listed.id);
        const Level level = load_level(listed.path).value().level;
        for (const Entity& entity : level.entities()) kinds.insert(info_of(entity.kind).key);
        CHECK(std::ranges::any_of(level.entities(), &Entity::is<Sign>));
        const Solution solution = solve(level, {.steps = 2'000'000});
        CHECK(solution.verdict == Verdict::solved);
        const std::optional<Level> without = without_key_mechanism(level);
        if (!without) continue;
        ++puzzles;
        REQUIRE_FALSE(has_errors(check_level(*without)));
        CHECK(solve(*without, {.steps = std::max<std::int64_t>(10 * solution.steps, 200'000)}).verdict !=
              Verdict::solved);
    }
    CHECK(puzzles + 2 >= levels.size());
    const Names taught{"spawn",        "goal",   "checkpoint", "hazard", "pickup", "well", "line_well",
                       "gravity_zone", "solid",  "ground",     "button", "door",   "wire", "trigger",
                       "platform",     "pad",    "crate",      "ball",   "enemy",  "room", "sign",
                       "decor",        "ladder", "water",      "mover"};
    for (const std::string& key : taught) CHECK_MESSAGE(kinds.contains(key), key);
}

TEST_CASE("each sample is sound in each look that comes with Apsis, is drawn in it, and is the same level to play") {
    for (const std::string look : {"meadow/meadow.art.json", "cavern/cavern.art.json"}) {
        const std::string path = source_path("samples/art/" + look);
        for (const std::string& sample : files_ending(source_path("samples/levels"), paths::level_ending)) {
            CAPTURE(look);
            CAPTURE(sample);
            const Level plain = load_level(sample).value().level;
            Settings settings = plain.settings();
            set_art(settings, read_art_base(path, files::read(path), path), {});
            const Level dressed = Level::of(settings, plain.entities());
            CHECK(level_hash(dressed) == level_hash(plain));
            const auto is_about_art = [](const Problem& problem) { return problem.code == "missing_art"; };
            CHECK(std::ranges::count_if(check_level(dressed), is_about_art) == 0);
            if (sample.ends_with("evergreen.level.json")) CHECK(check_level(dressed, probe_image).size() == 0);

            Stage stage;
            stage.show(dressed);
            Scene scene;
            stage.draw(scene, stage.extent());
            const auto is_of_look = [&](const Shape& shape) {
                const auto* picture = std::get_if<Picture>(&shape);
                return picture && picture->path.starts_with(paths::parent(path));
            };
            CHECK(std::ranges::any_of(scene.parts,
                                      [&](const auto& part) { return std::ranges::any_of(*part, is_of_look); }));
        }
    }
}
