#include "core/base/files.h"

#include <filesystem>

#include "core/platform/hard_links.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("hard links stay one file, as it grows and shrinks, and its backup is another") {
    const Scratch scratch;
    const std::string path = scratch.write("a.txt", "old");
    REQUIRE_FALSE(platform::make_hard_link(path, scratch.path("twin.txt")));
    REQUIRE_FALSE(platform::make_hard_link(path, files::previous_version(path)));
    REQUIRE(files::write_keeping_previous(path, "much longer").has_value());
    CHECK(scratch.read("twin.txt") == "much longer");
    CHECK(scratch.read("a.txt.bak") == "old");
    REQUIRE(files::write(path, "x").has_value());
    CHECK(scratch.read("twin.txt") == "x");
    CHECK(files::list(scratch.folder())->size() == 3);
}

TEST_CASE("work is saved though its folder has gone, or a folder stands where its backup would") {
    const Scratch scratch;
    const std::string path = scratch.write("game/levels/a.txt", "old");
    files::remove(scratch.path("game"));
    CHECK(files::write_keeping_previous(path, "new").has_value());
    scratch.write("game/levels/a.txt.bak/mine.txt", "mine");
    CHECK(files::write_keeping_previous(path, "newer").has_value());
    CHECK(scratch.read("game/levels/a.txt") == "newer");
    CHECK(scratch.read("game/levels/a.txt.bak/mine.txt") == "mine");
}

TEST_CASE("a file past the size limit is refused without being read") {
    const Scratch scratch;
    const std::string path = scratch.write("big", "");
    std::filesystem::resize_file(std::u8string(path.begin(), path.end()), files::max_size + 1);
    CHECK(has(files::read(path).error().message, "256 MiB"));
}

TEST_CASE("a lock has one holder at a time, who may remove its file") {
    const Scratch scratch;
    const std::string path = scratch.path("a.lock");
    {
        const files::Lock first(path);
        CHECK(first.held());
        CHECK_FALSE(files::Lock(path).held());
    }
    {
        const files::Lock next(path);
        CHECK(next.held());
        files::remove(path);
    }
    CHECK_FALSE(files::exists(path));
}

TEST_CASE("a folder is copied, moved and removed with all that it holds") {
    const Scratch scratch;
    scratch.write("a/b/星.txt", "star\r\n\x1a");
    REQUIRE(files::copy(scratch.path("a"), scratch.path("c")).has_value());
    REQUIRE(files::move(scratch.path("c"), scratch.path("d")).has_value());
    files::remove(scratch.path("a"));
    CHECK(scratch.read("d/b/星.txt") == "star\r\n\x1a");
    CHECK(files::list(scratch.folder()).value().size() == 1);
}
