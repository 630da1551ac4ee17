#include <fcntl.h>
#include <unistd.h>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/merge/git_setup.h"
#include "tests/core/merge/merging.h"
#include "tests/editor/command.h"
#include "tests/editor/repository.h"
#include "tests/support/programs.h"
#include "tests/support/random_edits.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// All the files of a small game.
struct SharedGame {
    std::map<std::string, Level> levels;
    LevelList world;

    void add_level(const std::string& id) {
        levels[id] = level_to_share();
        world.levels.push_back({id, "levels/" + id + ".level.json"});
    }

    void write_to(const Scratch& folder) const {
        for (const ListedLevel& listed : world.levels) folder.write(listed.path, write_level(levels.at(listed.id)));
        folder.write("game.world.json", write_world(world));
    }
};

/// What one of two people does on a branch. Both edit the first level, and sometimes the second, or add one.
std::function<void(SharedGame&)> branch_work(unsigned seed, int author) {
    RandomEdits edits(seed, author, 2);
    return [seed, first = edits.next(), second = edits.next()](SharedGame& game) {
        first(game.levels.at("one"));
        if (seed % 3 != 0) second(game.levels.at("two"));
        if (seed % 5 < 3) game.add_level("new-" + std::to_string(seed));
    };
}

std::string star_level(const std::string& fields) {
    return canonical(with_entities(R"({"id": "star", "kind": "pickup", )" + fields + "}"));
}

}  // namespace

TEST_CASE("in git, 200 pairs of branches with unrelated edits all merge, with both sides whole") {
    Repository repository;
    REQUIRE(set_up_git(repository.folder(), APSIS_CLI));
    SharedGame base;
    base.add_level("one");
    base.add_level("two");
    base.write_to(repository);
    repository.commit_all();

    const auto commit_on = [&](const std::string& branch, const std::function<void(SharedGame&)>& work) {
        repository.must({"checkout", "--quiet", "-B", branch, "main"});
        SharedGame game = base;
        work(game);
        game.write_to(repository);
        repository.commit_all();
    };
    for (unsigned pair = 0; pair < 200; ++pair) {
        CAPTURE(pair);
        const auto ours = branch_work(2 * pair, 0);
        const auto theirs = branch_work(2 * pair + 1, 1);
        commit_on("theirs", theirs);
        commit_on("ours", ours);
        repository.must({"merge", "--quiet", "--no-edit", "theirs"});

        SharedGame both = base;
        ours(both);
        theirs(both);
        CHECK(repository.read("game.world.json") == write_world(both.world));
        for (const ListedLevel& listed : both.world.levels)
            CHECK(content_of(load_level(repository.path(listed.path)).value().level) ==
                  content_of(both.levels.at(listed.id)));
    }
}

TEST_CASE("git-setup adds only what is missing, and needs a repository") {
    Repository repository;
    repository.write(".gitattributes", "*.png binary");
    repository.write("game/levels/a.level.json", with_entities(""));
    const auto quietly = [] { dup2(open("/dev/null", O_WRONLY), STDERR_FILENO); };
    REQUIRE(run_program({APSIS_CLI, "git-setup", repository.path("game/levels")}, quietly) == 0);
    const std::string attributes = repository.read(".gitattributes");
    CHECK(has(attributes, "*.png binary\napsis.project.json "));
    CHECK(repository.read(".gitignore") == "*.json.bak\n");
    REQUIRE(set_up_git(repository.folder(), APSIS_CLI));
    CHECK(repository.read(".gitattributes") == attributes);
    repository.must({"check-attr", "merge", "game/levels/a.level.json"});
    CHECK(has(repository.said, "merge: apsis"));

    CHECK(has(apsis_command({"git-setup", repository.path("nowhere")}).err, "no such file or folder"));
    CHECK(has(set_up_git(repository.folder(), repository.path("apsis")).error().message, "is not there"));
}

TEST_CASE("the driver and the diff tool work where paths hold quotes, spaces and percent signs") {
    const Scratch elsewhere;
    const std::string program = elsewhere.path("it's 100%A $x/apsis");
    REQUIRE(files::make_folder(paths::parent(program)));
    REQUIRE(symlink(APSIS_CLI, program.c_str()) == 0);
    Repository repository;
    REQUIRE(set_up_git(repository.folder(), program));
    const std::string name = "-Zoë's $cave.level.json";
    repository.part_ways(name, star_level(R"("radius": 1)"), star_level(R"("radius": 2)"),
                         star_level(R"("radius": 3, "angle": 9)"));
    repository.git({"difftool", "--no-prompt", "--tool=apsis", "main~", "main"});
    CHECK(has(repository.said, name + R"(: Changed "radius" of pickup "star" from 1 to 2.)"));

    CHECK(repository.git({"merge", "theirs"}) == 1);
    CHECK(has(repository.said, name + R"(: conflict: Both sides changed "radius" of pickup "star")"));
    CHECK(repository.read(name) == star_level(R"("radius": 2, "angle": 9)"));

    // The choice can be made again, for as long as the file is as a merge left it.
    CHECK(apsis_command({"resolve", repository.path(name), "--prefer", "theirs"}).status == 1);
    CHECK(repository.read(name) == star_level(R"("radius": 3, "angle": 9)"));
    repository.write(name, star_level(R"("radius": 7)"));
    CHECK(has(apsis_command({"resolve", repository.path(name)}).err, "Nothing to resolve"));
    CHECK(repository.read(name) == star_level(R"("radius": 7)"));
}

TEST_CASE("with no driver, resolve merges what git has marked, in each of git's styles") {
    for (const std::string style : {"merge", "diff3"}) {
        CAPTURE(style);
        Repository repository;
        repository.write("apsis.project.json", file_text("project", ""));
        repository.part_ways("a.level.json", star_level(R"("radius": 1)"), star_level(R"("radius": 2)"),
                             star_level(R"("radius": 1, "angle": 9)"));
        REQUIRE(repository.git({"-c", "merge.conflictStyle=" + style, "merge", "theirs"}) == 1);
        const std::string marked = repository.read("a.level.json");
        CHECK(has(apsis_command({"check", repository.folder()}).err, "line 5: it has git's conflict markers"));
        CHECK(apsis_command({"resolve", repository.folder()}).status == 0);
        CHECK(repository.read("a.level.json") == star_level(R"("radius": 2, "angle": 9)"));

        // What has been typed into the marked file is kept.
        repository.write("a.level.json", "{\n  \"name\": \"Typed\"," + marked.substr(1));
        CHECK(apsis_command({"resolve", repository.path("a.level.json")}).status == 0);
        CHECK(has(repository.read("a.level.json"), R"("name": "Typed")"));
        CHECK(has(repository.read("a.level.json"), R"("angle": 9, "radius": 2)"));
    }
}
