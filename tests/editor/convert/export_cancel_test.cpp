#include <csignal>
#include <map>
#include <random>

#include "core/base/files.h"
#include "core/format/level_file.h"
#include "core/image/image.h"
#include "core/platform/process.h"
#include "editor/commands/prompt_commands.h"
#include "editor/convert/bundle.h"
#include "editor/convert/maps/trip/tiled_export.h"
#include "editor/convert/pictures/level_picture.h"
#include "tests/editor/command.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

using FolderContents = std::map<std::string, std::string>;

/// Hidden files and empty folders too.
FolderContents all_that_lies_in(const std::string& folder) {
    FolderContents contents;
    for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{})) {
        const std::string path = folder + "/" + entry.name;
        contents[path] = entry.is_folder ? "" : files::read(path).value();
        if (entry.is_folder) contents.merge(all_that_lies_in(path));
    }
    return contents;
}

Level small_level_to_export(double width) {
    const Tiles tiles{.map = TileMap({{.color = "#ff0000"}}, {{{1, 1}}})};
    return flat({spawn_at(), block("floor", -width, 0, width, 20), {"t", tiles}});
}

Result<> export_as(const std::string& format, const Level& level, const std::string& path,
                   const WorkProgress& progress) {
    if (format == "bundle")
        return export_bundle(std::array{BundledLevel{"a", level}, BundledLevel{"b", level}}, {}, path, {}, progress);
    if (format == "tmj") return export_tiled(level, path, {}, progress).map([](const Names&) {});
    return export_picture(level, path, {.as_svg = format == "svg"}, {}, progress);
}

}  // namespace

TEST_CASE("an export's progress only rises, and a cancel at any point leaves the folder as it was") {
    for (const std::string format : {"bundle", "tmj", "png", "svg"}) {
        CAPTURE(format);
        const Scratch scratch;
        const std::string old = scratch.path("old." + format);
        std::vector<double> shares;
        const WorkProgress noting([&](double share) {
            shares.push_back(share);
            return true;
        });
        REQUIRE(export_as(format, small_level_to_export(40), old, noting).has_value());
        CHECK(std::ranges::is_sorted(shares, [](double a, double b) { return a < b - 1e-9; }));
        CHECK_NEAR(shares.back(), 1, 1e-9);

        const FolderContents before = all_that_lies_in(scratch.folder());
        for (int tenths = 0; tenths <= 10; ++tenths) {
            const WorkProgress cancelling([&](double share) { return share < tenths / 10.0 - 1e-9; });
            for (const std::string& path : {old, scratch.path("new." + format)})
                CHECK_THROWS_AS(static_cast<void>(export_as(format, small_level_to_export(60), path, cancelling)),
                                Cancelled);
            CHECK(all_that_lies_in(scratch.folder()) == before);
        }
    }
}

TEST_CASE("Ctrl+C cancels the command's export, and not the next") {
    // A shell has a job in the background ignore it.
    const auto earlier = std::signal(SIGINT, SIG_DFL);
    for (const char* format : {"bundle", "tiled", "png", "svg"}) {
        const Scratch scratch;
        const std::string level = scratch.write("a.level.json", write_level(small_level_to_export(40)));
        const Names words{"export", level, "--to", format, "--out", scratch.path("out")};
        platform::catch_interrupt();
        REQUIRE(std::raise(SIGINT) == 0);
        const Called cancelled = apsis_command(words);
        CHECK(cancelled.status == 130);
        CHECK(has(cancelled.err, "cancelled"));
        CHECK(all_that_lies_in(scratch.folder()).size() == 1);
        const Called finished = apsis_command(words);
        CHECK(finished.status == 0);
        CHECK_FALSE(has(finished.err, "Exporting"));
    }
    static_cast<void>(std::signal(SIGINT, earlier));
}

TEST_CASE("the editor's exports can be cancelled") {
    for (const char* action : {"file.export", "file.export_tiled"}) {
        Desk desk(small_level_to_export(40));
        desk.save_as("a");
        const FolderContents before = all_that_lies_in(desk.scratch.folder());
        desk.act(action);
        desk.state.dialogs.browser()->name = "out";
        accept_prompt(desk.state);
        const Task& task = std::get<Task>(desk.state.effects.at(0));
        CHECK(task.can_be_cancelled());
        CHECK_THROWS_AS(static_cast<void>(task.work(WorkProgress([](double share) { return share < 0.9; }))),
                        Cancelled);
        CHECK(all_that_lies_in(desk.scratch.folder()) == before);
    }
}

TEST_CASE("any picture is read back as it was written, and an empty one is refused") {
    const Scratch scratch;
    std::mt19937 random(3);
    for (const Cell size : {Cell{1, 1}, Cell{7, 1}, Cell{3, 9000}, Cell{200, 131}}) {
        Image image(size.column, size.row);
        for (std::uint8_t& byte : image.rgba) byte = static_cast<std::uint8_t>(random());
        REQUIRE(save_png(image, scratch.path("a.png")).has_value());
        CHECK(load_image(scratch.path("a.png")).value().rgba == image.rgba);
    }
    CHECK_FALSE(encode_png(Image(0, 5)).has_value());
}
