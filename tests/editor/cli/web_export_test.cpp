#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/platform/process.h"
#include "tests/editor/command.h"
#include "tests/editor/web_player.h"
#include "tests/support/check.h"
#include "tests/support/succeed.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("the command exports to the web with the player that lies beside it") {
    const Scratch scratch;
    const std::string program = scratch.path("bin/" + paths::file_name(APSIS_CLI));
    succeed(files::make_folder(scratch.path("bin")));
    succeed(files::copy(APSIS_CLI, program));
    Names words{"export",  source_path("samples/levels/campaign.world.json"),
                "--to",    "web",
                "--level", "first-steps",
                "--out",   scratch.path("page.html")};
    const auto succeeds = [&] { return platform::run_to_end(program, words).value().succeeded; };
    CHECK_FALSE(succeeds());
    CHECK_FALSE(files::exists(scratch.path("page.html")));

    write_stand_in_player(scratch);
    CHECK(succeeds());
    CHECK(ExportedPage(scratch.read("page.html")).title == "First steps");
    words.insert(words.end(), {"--title", "My game"});
    CHECK(succeeds());
    CHECK(ExportedPage(scratch.read("page.html")).title == "My game");
}

TEST_CASE("only a page takes a title") {
    const Scratch scratch;
    const Called called = apsis_command({"export", source_path("samples/levels/first-steps.level.json"), "--to", "png",
                                         "--title", "Mine", "--out", scratch.path("a.png")});
    CHECK(called.status == 2);
    CHECK(has(called.err, "--title is for --to web"));
}
