#include "core/base/paths.h"
#include "tests/support/check.h"

using namespace apsis;

TEST_CASE("a path may have backslashes, a drive or a share, and comes out with slashes") {
    CHECK(paths::join(R"(c:\game\levels)", R"(..\art\a.png)") == "C:/game/art/a.png");
    CHECK(paths::join("C:/game", R"(d:\art\a.png)") == "D:/art/a.png");
    CHECK(paths::join("C:/game", "d:") == "D:/");
    CHECK(paths::join("C:/game", R"(\\studio\art\a.png)") == "//studio/art/a.png");
    CHECK(paths::join("", R"(\\?\C:\game)") == "C:/game");
    CHECK(paths::join("", R"(\\?\UNC\studio\art\a.png)") == "//studio/art/a.png");
    CHECK(paths::file_name(R"(C:\game\one.level.json)") == "one.level.json");
    CHECK(paths::stem(R"(levels\one.level.json)") == "one");
}

TEST_CASE("nothing lies above a drive or a share") {
    CHECK(paths::join("C:/game", "../../a") == "C:/a");
    CHECK(paths::join("//studio/art/x", "../../a") == "//studio/art/a");
    CHECK(paths::parent("C:/game") == "C:/");
    CHECK(paths::parent("C:/") == "C:/");
    CHECK(paths::parent("//studio/art/a.png") == "//studio/art/");
    CHECK(paths::parent("//studio/art") == "//studio/art/");
    CHECK(paths::file_name("C:/").empty());
}

TEST_CASE("the way to another drive or share is the whole path") {
    CHECK(paths::relative("D:/game/a.png", "C:/game") == "D:/game/a.png");
    CHECK(paths::relative("//studio/art/a.png", "//studio/levels") == "//studio/art/a.png");
    CHECK(paths::relative("//studio/art/a.png", "//STUDIO/Art/levels") == "../a.png");
    CHECK_FALSE(paths::is_within("D:/game/a.png", "C:/game"));
}

TEST_CASE("the case of letters does not count in comparing paths, in any script") {
    CHECK(paths::is_within("c:/ÜBER/Игра/a.png", "C:/über/игра"));
    CHECK(paths::relative("C:/Game/Art/A.png", "c:/game/levels") == "../Art/A.png");
    CHECK_FALSE(paths::is_within("C:/uber/a.png", "C:/über"));
}
