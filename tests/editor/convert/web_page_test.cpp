#include <random>

#include "apsis/apsis.h"
#include "core/picture/picture_facts.h"
#include "editor/convert/web/page.h"
#include "tests/editor/web_player.h"
#include "tests/support/check.h"
#include "tests/support/glade.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

namespace {

struct PageBench {
    Result<> write(const Level& level, const std::string& name, const std::string& title = "A game",
                   const WorkProgress& progress = {}) const {
        return export_page(std::array{BundledLevel{"one", level}}, {title, "key"}, player, scratch.path(name),
                           {scratch.path("source.html")}, progress);
    }

    Names names_in_folder() const {
        Names names;
        for (const files::Entry& entry : files::list(scratch.folder()).value_or(std::vector<files::Entry>{}))
            names.push_back(entry.name);
        return names;
    }

    Scratch scratch;
    WebPlayer player = load_web_player(write_stand_in_player(scratch)).value_or(WebPlayer{});
    Level plain = flat({spawn_at(), floor_block(), {"g", Goal{}, {200, -24}}});
};

}  // namespace

TEST_CASE("a page holds a bundle that plays with its art, and no path of the designer's") {
    const PageBench bench;
    const Level level = load_level(write_glade(bench.scratch)).value().level;
    succeed(bench.write(level, "glade.html"));
    const std::string html = bench.scratch.read("glade.html");
    CHECK(html.starts_with("<html><head><title>A game</title>"));
    CHECK(html.ends_with("</script></head><body>A player</body></html>\n"));
    CHECK(bench.names_in_folder() == Names{"game", "glade.html", "share"});

    const ExportedPage page(html);
    CHECK(page.files.at("assets/hills.png") == bench.scratch.read("game/pictures/hills.png"));
    CHECK_FALSE(page.files.contains("levels/one.collision.json"));
    for (const auto& [name, bytes] : page.files) {
        CHECK_FALSE(has(bytes, paths::file_name(bench.scratch.folder())));
        bench.scratch.write("unpacked/" + name, bytes);
    }
    const Loaded<Simulation> played = Simulation::load(bench.scratch.path("unpacked"));
    CHECK(played.error == "");
}

TEST_CASE("a page has a PNG of each frame of an Aseprite file, and no picture that is damaged") {
    const PageBench bench;
    const std::string miner = source_path("samples/art/cavern/miner.aseprite");
    const std::string cut = bench.scratch.write(
        "cut.png", files::read(source_path("samples/art/cavern/rock.png")).value_or("").substr(0, 100));
    const Level level = with_art_changed(bench.plain, [&](Art& art) {
        art.skins["player"].image = miner;
        art.skins["goal"].image = cut;
    });
    succeed(bench.write(level, "page.html"));
    const ExportedPage page(bench.scratch.read("page.html"));
    CHECK(page.files.contains("assets/miner.aseprite"));
    CHECK(page.files.at(frame_path("assets/miner.aseprite", 1)).starts_with("\x89PNG"));
    CHECK_FALSE(page.files.contains("assets/cut.png"));
}

TEST_CASE("a zip holds the same page as its index.html") {
    const PageBench bench;
    succeed(bench.write(bench.plain, "page.html"));
    succeed(bench.write(bench.plain, "page.ZIP"));
    CHECK(unzipped_page(bench.scratch.read("page.ZIP")) == bench.scratch.read("page.html"));
}

TEST_CASE("no title adds markup to a page, and each comes back as it was") {
    const PageBench bench;
    const Names pieces{"</script>", "</title>", "<!--",         "-->", "<!-- The game -->", "\"", "'", "\\",
                       "&amp;",     "{}",       "\xE2\x80\xA8", "\n",  "<script>",          "月"};
    const auto tags_with = [&](const std::string& title) {
        succeed(bench.write(bench.plain, "page.html", title));
        const std::string html = bench.scratch.read("page.html");
        CHECK(ExportedPage(html).title == title);
        return std::ranges::count(html, '<');
    };
    const auto plain_tags = tags_with("Plain");
    std::mt19937 random(3);
    for (const std::string& piece : pieces) CHECK(tags_with(piece + pieces[random() % pieces.size()]) == plain_tags);
}

TEST_CASE("a page that cannot be made says why, and leaves all as it was") {
    const PageBench bench;
    bench.scratch.write("source.html", "mine");
    bench.scratch.write("old.html", "old");
    CHECK(has(bench.write(bench.plain, "source.html").error().message, "would replace source.html"));
    CHECK(has(bench.write(bench.plain, "page.json").error().message, "must end in .html"));
    CHECK(has(bench.write(flat({floor_block()}), "old.html").error().message, "cannot be exported"));
    for (const double last_share : {0.0, 0.5, 0.7, 0.99}) {
        const WorkProgress cancelling([&](double share) { return share < last_share; });
        CHECK_THROWS_AS(static_cast<void>(bench.write(bench.plain, "old.html", "", cancelling)), Cancelled);
    }
    CHECK(bench.names_in_folder() == Names{"old.html", "share", "source.html"});
    CHECK(bench.scratch.read("old.html") == "old");
    CHECK(bench.scratch.read("source.html") == "mine");
}

TEST_CASE("a player that is missing or cut short is named with the command that builds it") {
    const Scratch scratch;
    CHECK(has(load_web_player(scratch.folder()).error().message, "run scripts/web"));
    for (const char* html : {"<html></html>", "<html><!-- The game --><body>"}) {
        scratch.write("web/player.html", html);
        CHECK(has(load_web_player(scratch.folder()).error().message, "the player is damaged"));
    }
}

TEST_CASE("a game keeps its key wherever its project lies, and another game has another") {
    const Scratch scratch;
    for (const std::string folder : {"mine", "theirs", "other"}) {
        const std::string name = folder == "other" ? "Mole" : "Fox";
        scratch.write(folder + "/" + project_file_name,
                      R"({"format": "apsis-project", "version": 1, "world": "w.world.json", "name": ")" + name + "\"}");
        scratch.write(folder + "/w.world.json", "");
    }
    const std::array levels{BundledLevel{"one", flat({})}};
    const auto name_of = [&](const std::string& path) { return name_of_game(scratch.path(path), levels); };
    CHECK(name_of("mine").title == "Fox");
    CHECK(name_of("mine/w.world.json").title == "Fox");
    CHECK(name_of("mine/a.level.json").title == "one");
    CHECK(name_of("a/tour.world.json").title == "tour");
    CHECK(name_of("mine").key == name_of("theirs/w.world.json").key);
    CHECK(name_of("mine").key != name_of("other").key);
    CHECK(name_of("mine").key != name_of("mine/a.level.json").key);
    CHECK(name_of("a/one.level.json").key == name_of("b/../a/one.level.json").key);
    CHECK(name_of("a/one.level.json").key != name_of("b/one.level.json").key);
}
