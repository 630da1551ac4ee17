#include <optional>
#include <thread>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/platform/calls_windows.h"
#include "core/platform/environment.h"
#include "core/platform/hard_links.h"
#include "core/platform/places.h"
#include "tests/support/check.h"
#include "tests/support/held_file.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

void make_read_only(const std::string& path) {
    REQUIRE(::SetFileAttributesW(platform::unlimited_path(path).c_str(), FILE_ATTRIBUTE_READONLY));
}

std::string folder_in_variable(const char* name) {
    return files::absolute(platform::environment_variable(name));
}

}  // namespace

TEST_CASE("a write to a file that stays held fails, says why, and leaves the old file and no litter") {
    const Scratch scratch;
    scratch.write("alone.txt", "old");
    REQUIRE_FALSE(platform::make_hard_link(scratch.write("linked.txt", "old"), scratch.path("twin.txt")));
    for (const char* name : {"alone.txt", "linked.txt"}) {
        const HeldFile held(scratch.path(name));
        const Result<> written = files::write(scratch.path(name), "new");
        REQUIRE_FALSE(written.has_value());
        CHECK(written.error().message == scratch.path(name) + ": cannot be written: Another program is using it.");
        CHECK(scratch.read(name) == "old");
    }
    CHECK(files::list(scratch.folder()).value().size() == 3);
}

TEST_CASE("a write waits for a program that holds the file for a moment") {
    const Scratch scratch;
    const std::string path = scratch.write("a.txt", "old");
    std::optional<HeldFile> held(std::in_place, path);
    // It lets go once the write is under way, which its hidden file shows.
    const std::jthread holder([&](const std::stop_token& ended) {
        while (files::list(scratch.folder()).value().size() < 2 && !ended.stop_requested()) std::this_thread::yield();
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        held.reset();
    });
    CHECK(files::write(path, "new").has_value());
    CHECK(scratch.read("a.txt") == "new");
}

TEST_CASE("a read-only backup does not stop a save, but a read-only file does") {
    const Scratch scratch;
    const std::string path = scratch.write("a.txt", "old");
    make_read_only(scratch.write("a.txt.bak", "older"));
    CHECK(files::write_keeping_previous(path, "new").has_value());
    CHECK(scratch.read("a.txt.bak") == "old");

    make_read_only(path);
    CHECK_FALSE(files::write_keeping_previous(path, "newer").has_value());
    CHECK(scratch.read("a.txt") == "new");
    CHECK(scratch.read("a.txt.bak") == "old");
    files::remove(path);
    CHECK_FALSE(files::exists(path));
}

TEST_CASE("every call takes a path of over 260 characters") {
    const Scratch scratch;
    std::string folder = "deep";
    for (int depth = 0; depth < 8; ++depth) folder += "/уровень " + std::string(40, 'x');
    const std::string path = scratch.write(folder + "/a.txt", "old");
    REQUIRE(files::write_keeping_previous(path, "new").has_value());
    CHECK(files::absolute(path) == path);
    REQUIRE(files::copy(scratch.path(folder), scratch.path(folder + "-copy")).has_value());
    REQUIRE(files::move(scratch.path(folder + "-copy"), scratch.path(folder + "-moved")).has_value());
    CHECK(files::list(scratch.path(folder + "-moved")).value().size() == 2);
    CHECK(scratch.read(folder + "-moved/a.txt.bak") == "old");
    files::remove(scratch.path("deep"));
    CHECK_FALSE(files::exists(scratch.path("deep")));
}

TEST_CASE("every spelling of a file has one absolute path, and a write keeps the file's own") {
    const Scratch scratch;
    const std::string path = scratch.write("Levels/Über.level.json", "old");
    const std::string other = platform::narrowed(platform::native_path(scratch.path("LEVELS/über.LEVEL.json")));
    CHECK(files::absolute(other) == path);
    CHECK(files::absolute(R"(\\?\)" + other) == path);
    CHECK(files::absolute(scratch.path("levels/New/x.txt")) == scratch.path("Levels/New/x.txt"));
    CHECK(files::is_same_file(path, other));
    REQUIRE(files::write(other, "new").has_value());
    CHECK(files::list(scratch.path("Levels")).value().at(0).name == "Über.level.json");
}

TEST_CASE("a name that Windows does not allow is refused, and a wildcard in one matches nothing") {
    const Scratch scratch;
    scratch.write("a.txt", "mine");
    CHECK(has(files::write(scratch.path("?.txt"), "new").error().message, "Windows allows no such name"));
    CHECK(has(files::write(scratch.path("NUL"), "new").error().message, "cannot be written"));
    files::remove(scratch.path("*"));
    CHECK(scratch.read("a.txt") == "mine");
    CHECK(files::list(scratch.folder()).value().size() == 1);
}

TEST_CASE("a drive is a folder that can be listed") {
    const Scratch scratch;
    const std::string drive = scratch.folder().substr(0, 3);
    CHECK(std::ranges::count(platform::root_folders(), drive) == 1);
    CHECK(files::absolute(drive) == drive);
    CHECK_FALSE(files::list(drive).value().empty());
}

TEST_CASE("the user's folders are Windows's known ones") {
    CHECK(platform::home_folder() == folder_in_variable("USERPROFILE"));
    CHECK(platform::user_folder(platform::UserFolder::config) == folder_in_variable("APPDATA") + "/Apsis");
    CHECK(platform::user_folder(platform::UserFolder::state) == folder_in_variable("LOCALAPPDATA") + "/Apsis");
    CHECK(platform::user_folder(platform::UserFolder::data) == platform::home_folder() + "/Saved Games/Apsis");
}
