#include "core/format/project_file.h"

#include "apsis/apsis.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/project/defaults.h"
#include "core/project/new_project.h"
#include "tests/support/sample_project.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string starter_library() {
    return source_path(std::string("samples/") + starter_sprites_file);
}

}  // namespace

TEST_CASE("the frozen project opens whole, and saves the same bytes") {
    const std::string folder = source_path("tests/fixtures/project");
    const Project project = load_project(folder).value();
    CHECK(project.title() == "Caves of Ærth");
    CHECK(project.prefabs == Names{"prefabs", "levels/pieces"});
    CHECK(project.new_level.gravity == Vec2{0, 900});
    CHECK(project.new_level.layers.size() == 2);
    CHECK(write_project(project) == files::read(folder + "/apsis.project.json").value());
}

TEST_CASE("a faulty project's error names the file, the line and the field") {
    const auto error_of = [](const std::string& members) {
        return read_project(file_text("project", members), "a/apsis.project.json").error().message;
    };
    CHECK(has(error_of("\n\"tunings\": \"hero.player.json\""),
              R"(a/apsis.project.json: line 2: field "tunings": must be a list)"));
    CHECK(has(error_of(R"("prefabs": ["a", ""])"), "entry 2: must be a path"));
    CHECK(has(error_of(R"("new_level": {"gravity": 9})"), R"(field "new_level": field "gravity")"));
    CHECK(has(read_project(file_text("world", R"("levels": [])"), "a").error().message, "apsis-project"));
}

TEST_CASE("a file finds the nearest project above it") {
    const Scratch scratch;
    const std::string folder = write_sample_project(scratch);
    const std::string inner =
        scratch.write("game/levels/jam/apsis.project.json", file_text("project", R"("name": "Jam")"));
    CHECK(find_project(folder + "/levels/one.level.json") == folder + "/apsis.project.json");
    CHECK(find_project(folder) == folder + "/apsis.project.json");
    CHECK(find_project(folder + "/levels/jam/not/there.level.json") == inner);
    CHECK(find_project(scratch.path("alone.level.json")) == std::nullopt);
}

TEST_CASE("a project's listing leaves out what is hidden, backed up, exported or another project's") {
    const Scratch scratch;
    const std::string folder = write_sample_project(scratch);
    const ProjectListing before = list_project(folder).value();
    for (const char* name : {".git/a.level.json", "levels/one.level.json.bak", "out/bundle.json", "out/a.level.json",
                             "jam/apsis.project.json", "jam/a.level.json"})
        scratch.write(std::string("game/") + name, "");
    CHECK(list_project(folder).value().files == before.files);
    CHECK(before.of_kind(FileKind::level) ==
          Names{folder + "/levels/one.level.json", folder + "/levels/two.level.json"});
}

TEST_CASE("a project's levels are its world's, or with no world all that it holds") {
    const Scratch scratch;
    const std::string folder = write_sample_project(scratch);
    scratch.write("game/spare/one.level.json", level_text(R"("entities": [])"));
    CHECK(ids_of(list_levels(folder).value()) == Names{"two", "one"});
    CHECK(list_levels(folder + "/apsis.project.json").value() == list_levels(folder).value());
    CHECK(load_level(folder).value().level.settings().name == "The deep");
    CHECK(Campaign::open(folder).value->levels.size() == 2);

    scratch.write("game/apsis.project.json", file_text("project", R"("name": "No world")"));
    CHECK(ids_of(list_levels(folder).value()) == Names{"one", "two", "one 2"});
    scratch.write("game/apsis.project.json", file_text("project", R"("world": "lost.world.json")"));
    CHECK(has(list_levels(folder).error().message, "lost.world.json: cannot be read"));
}

TEST_CASE("a project's new level has its defaults and its shared files, wherever it is saved") {
    const Scratch scratch;
    const std::string folder = write_sample_project(scratch);
    const std::string path = scratch.write("game/levels/deep/new.level.json", "");
    REQUIRE(save_level(empty_level_of(load_project(folder).value()), path).has_value());
    const Settings settings = load_level(path).value().level.settings();
    CHECK(settings.gravity == Vec2{0, 900});
    CHECK(settings.layers.size() == 2);
    CHECK(settings.player.run_speed == 321);
    CHECK(settings.find_sprite("flat") != nullptr);
    CHECK(has(files::read(path).value(), R"("types": "../../game.types.json")"));
    CHECK(has(files::read(path).value(), R"("../../sounds/cave.ogg")"));
}

TEST_CASE("a new project is won by running right, and needs nothing outside its folder") {
    const Scratch scratch;
    REQUIRE(make_project(scratch.path("made/here"), starter_library()).has_value());
    REQUIRE(files::move(scratch.path("made/here"), scratch.path("moved")).has_value());
    const Level level = load_level(scratch.path("moved")).value().level;
    CHECK(check_level(level) == Problems{});
    CHECK(Run(level, {{300, right}}).last().won);
    for (const auto& [path, bytes] : contents_of(scratch.path("moved"))) CHECK_FALSE(has(bytes, "samples/"));
    CHECK(has(scratch.read("moved/.gitattributes"), "merge=apsis"));
    CHECK(has(scratch.read("moved/.gitignore"), ".bak"));
}

TEST_CASE("a new project replaces nothing") {
    const Scratch scratch;
    scratch.write("clone/README.md", "Ours");
    scratch.write("clone/.gitignore", "build\n");
    REQUIRE(make_project(scratch.path("clone"), starter_library()).has_value());
    CHECK(scratch.read("clone/README.md") == "Ours");
    CHECK(has(scratch.read("clone/.gitignore"), "build\n"));
    CHECK(has(make_project(scratch.path("clone"), starter_library()).error().message, "is a project already"));

    scratch.write("old/hero.player.json", "Mine");
    CHECK(
        has(make_project(scratch.path("old"), starter_library()).error().message, "hero.player.json is there already"));
    CHECK(scratch.read("old/hero.player.json") == "Mine");
}

TEST_CASE("a folder of levels becomes a project that names what it holds") {
    const Scratch scratch;
    const std::string folder = write_sample_project(scratch);
    Project wanted = load_project(folder).value();
    wanted.name = "game";
    wanted.new_level = Project{}.new_level;
    files::remove(folder + "/apsis.project.json");
    CHECK(write_project(adopt_folder(folder).and_then(load_project).value()) == write_project(wanted));
}
