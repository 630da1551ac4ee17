#include <filesystem>

#include "core/project/new_project.h"
#include "tests/core/project/moving_project.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a move that runs out of disk halfway puts everything back") {
    const MovingProject project;
    project.scratch.write("game/levels/two.level.json", project.read("levels/two.level.json") + std::string(5000, ' '));
    const auto before = contents_of(project.folder);
    {
        const FullDisk full(4000);
        CHECK(has(project.refusal("art", "pictures"), "Nothing has been changed."));
    }
    CHECK(contents_of(project.folder) == before);
}

TEST_CASE("a project's listing does not follow a link round in a ring") {
    const Scratch scratch;
    const std::string folder = write_sample_project(scratch);
    const ProjectListing before = list_project(folder).value();
    std::filesystem::create_directory_symlink(folder, folder + "/ring");
    CHECK(list_project(folder).value().files == before.files);
}

TEST_CASE("a new project that runs out of disk leaves nothing") {
    const Scratch scratch;
    const std::string sprites = source_path(std::string("samples/") + starter_sprites_file);
    scratch.write("clone/README.md", "Ours");
    scratch.write("clone/.gitignore", "build\n");
    {
        const FullDisk full(300);
        CHECK_FALSE(make_project(scratch.path("clone"), sprites).has_value());
        CHECK_FALSE(make_project(scratch.path("fresh"), sprites).has_value());
    }
    CHECK(files::list(scratch.path("clone")).value().size() == 2);
    CHECK_FALSE(files::exists(scratch.path("fresh")));
}
