#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <map>

#include "core/base/files.h"
#include "core/platform/places.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

struct stat stat_of(const std::string& path) {
    struct stat status {};
    REQUIRE(stat(path.c_str(), &status) == 0);
    return status;
}

unsigned mode_of(const std::string& path) {
    return stat_of(path).st_mode & 0777U;
}

/// Root may write to any file, so while this lives, tests that run as root are an ordinary user who owns the folder.
class OrdinaryUser {
public:
    explicit OrdinaryUser(const Scratch& scratch) {
        REQUIRE(chown(scratch.folder().c_str(), id(), getegid()) == 0);
        REQUIRE(seteuid(id()) == 0);
    }
    ~OrdinaryUser() { CHECK(seteuid(getuid()) == 0); }

    static uid_t id() {
        constexpr uid_t nobody = 65'534;
        return getuid() == 0 ? nobody : getuid();
    }
};

/// Sets variables of the environment, and puts them back at its end.
class Environment {
public:
    void set(const char* name, const char* value) {
        const char* old = std::getenv(name);
        old_.try_emplace(name, old ? old : "");
        setenv(name, value, 1);
    }
    ~Environment() {
        for (const auto& [name, value] : old_) setenv(name.c_str(), value.c_str(), 1);
    }

private:
    std::map<std::string, std::string> old_;
};

}  // namespace

TEST_CASE("a failed write leaves the old file, and no litter, with hard links or without") {
    const Scratch scratch;
    scratch.write("alone.txt", "old");
    std::filesystem::create_hard_link(scratch.write("linked.txt", "old"), scratch.path("twin.txt"));
    for (const char* name : {"alone.txt", "linked.txt"}) {
        Result<> written;
        {
            const FullDisk full(100);
            written = files::write(scratch.path(name), std::string(1000, 'x'));
        }
        REQUIRE_FALSE(written.has_value());
        CHECK(has(written.error().message, name));
        CHECK(scratch.read(name) == "old");
    }
    CHECK(files::list(scratch.folder())->size() == 3);
}

TEST_CASE("a file that is written in place is left whole by a disk that fills") {
    const Scratch scratch;
    const std::string path = scratch.write("a.txt", "old");
    std::error_code error;
    {
        const FullDisk full(100);
        error = platform::overwrite_file(path, std::string(1000, 'x'));
    }
    CHECK(error == std::errc::file_too_large);
    CHECK(scratch.read("a.txt") == "old");
}

TEST_CASE("a write goes through a link, and keeps permissions") {
    const Scratch scratch;
    const std::string real = scratch.write("real.txt", "old");
    chmod(real.c_str(), 0640);
    std::filesystem::create_symlink(real, scratch.path("link.txt"));
    REQUIRE(files::write(scratch.path("link.txt"), "new").has_value());
    CHECK(std::filesystem::is_symlink(scratch.path("link.txt")));
    CHECK(scratch.read("real.txt") == "new");
    CHECK(mode_of(real) == 0640);
}

TEST_CASE("a write through dangling links makes their target, and a ring of links is refused") {
    const Scratch scratch;
    scratch.write("store/other.txt", "");
    std::filesystem::create_symlink("store/second", scratch.path("first"));
    std::filesystem::create_symlink("real.txt", scratch.path("store/second"));
    REQUIRE(files::write(scratch.path("first"), "new").has_value());
    CHECK(std::filesystem::is_symlink(scratch.path("first")));
    CHECK(std::filesystem::is_symlink(scratch.path("store/second")));
    CHECK(scratch.read("store/real.txt") == "new");

    std::filesystem::create_symlink("ring", scratch.path("ring"));
    CHECK_FALSE(files::write(scratch.path("ring"), "new").has_value());
    CHECK(std::filesystem::is_symlink(scratch.path("ring")));
}

TEST_CASE("a save keeps the owner and the group, and its backup is as private as the file") {
    const Scratch scratch;
    const std::string path = scratch.write("a.txt", "old");
    scratch.write("a.txt.bak", "older");
    const gid_t group = getuid() == 0 ? 4321 : getgid();
    REQUIRE(chown(path.c_str(), OrdinaryUser::id(), group) == 0);
    chmod(path.c_str(), 0600);
    REQUIRE(files::write_keeping_previous(path, "new").has_value());
    for (const std::string& each : {path, files::previous_version(path)}) {
        CAPTURE(each);
        CHECK(mode_of(each) == 0600);
        CHECK(stat_of(each).st_uid == OrdinaryUser::id());
        CHECK(stat_of(each).st_gid == group);
    }
}

TEST_CASE("a save of a file that is open to others leaves it its owner's") {
    const Scratch scratch;
    const std::string path = scratch.write("a.txt", "old");
    chmod(path.c_str(), 0666);
    const OrdinaryUser user(scratch);
    REQUIRE(files::write_keeping_previous(path, "new").has_value());
    CHECK(scratch.read("a.txt") == "new");
    CHECK(stat_of(path).st_uid == getuid());
}

TEST_CASE("a read-only backup does not stop a save, but a read-only file does") {
    const Scratch scratch;
    const OrdinaryUser user(scratch);
    const std::string path = scratch.write("a.txt", "old");
    chmod(scratch.write("a.txt.bak", "older").c_str(), 0444);
    CHECK(files::write_keeping_previous(path, "new").has_value());
    CHECK(scratch.read("a.txt.bak") == "old");

    chmod(path.c_str(), 0444);
    CHECK_FALSE(files::write_keeping_previous(path, "newer").has_value());
    CHECK(scratch.read("a.txt") == "new");
    CHECK(scratch.read("a.txt.bak") == "old");
}

TEST_CASE("a folder that is replaced keeps its permissions") {
    const Scratch scratch;
    const std::string folder = scratch.path("out");
    REQUIRE(files::make_private_folder(folder).has_value());
    REQUIRE(files::replace_folder(folder, files::make_staging_folder(folder).value()).has_value());
    CHECK(mode_of(folder) == 0700);
}

TEST_CASE("the user's folders follow the XDG variables, but for one that holds a relative path") {
    Environment environment;
    environment.set("HOME", "/home/ann");
    environment.set("XDG_CONFIG_HOME", "/etc/ann/");
    environment.set("XDG_STATE_HOME", "state");
    environment.set("XDG_DATA_HOME", "");
    CHECK(platform::user_folder(platform::UserFolder::config) == "/etc/ann/apsis");
    CHECK(platform::user_folder(platform::UserFolder::state) == "/home/ann/.local/state/apsis");
    CHECK(platform::user_folder(platform::UserFolder::data) == "/home/ann/.local/share/apsis");
    environment.set("HOME", "");
    CHECK(platform::user_folder(platform::UserFolder::state) == "");
}

TEST_CASE("a private folder and those made on the way to it are the user's alone") {
    const Scratch scratch;
    chmod(scratch.folder().c_str(), 0755);
    REQUIRE(files::make_private_folder(scratch.path(".local/state/apsis")).has_value());
    for (const char* name : {".local", ".local/state", ".local/state/apsis"})
        CHECK(mode_of(scratch.path(name)) == 0700);
    CHECK(mode_of(scratch.folder()) == 0755);
}
