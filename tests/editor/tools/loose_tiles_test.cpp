#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/file_names.h"
#include "core/format/level_file.h"
#include "core/image/image.h"
#include "core/level/art/level_art.h"
#include "core/project/move_files.h"
#include "editor/commands/tile_layer_commands.h"
#include "editor/convert/bundle.h"
#include "tests/editor/tiling.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr const char* small_loose_picture = "samples/art/cavern/crate.png";
constexpr const char* large_loose_picture = "samples/art/cavern/tiles.png";

void put_loose_picture(const Desk& desk, const std::string& name, const std::string& source) {
    desk.scratch.write("props/" + name, files::read(source_path(source)).value());
}

void add_folder_of_props(Desk& desk) {
    put_loose_picture(desk, "a.png", small_loose_picture);
    put_loose_picture(desk, "b.png", large_loose_picture);
    put_loose_picture(desk, "c.PNG", small_loose_picture);
    desk.scratch.write("props/notes.txt", "No picture.");
    desk.act("level.add_tile_folder");
    desk.choose(desk.scratch.path("props"));
}

/// Of those that are on the disk.
Names loose_picture_names(const Level& level) {
    Names names;
    for (const TileFace& face : level.entities().first_of(kinds_of<Tiles>)->as<Tiles>()->map.faces()) {
        if (files::is_file(level.settings().resolve(face.image))) names.push_back(paths::file_name(face.image));
    }
    return names;
}

}  // namespace

TEST_CASE("a folder of pictures of any sizes is a palette, and later ones are brought in at the same scale") {
    Desk desk(flat({spawn_at({-200, 0})}));
    add_folder_of_props(desk);
    REQUIRE(loose_picture_names(desk.level()) == Names{"a.png", "b.png", "c.PNG"});
    const std::string id = desk.selected().id;
    const Vec2 small = image_size(source_path(small_loose_picture)).value();
    const Vec2 cells = image_size(source_path(large_loose_picture)).value() / std::min(small.x, small.y);
    CHECK(map_of_layer(desk, id).faces()[1].size == cells);
    desk.click(middle_of_cell(0, 1));
    CHECK(letters_of(desk, id) == ".a");

    Desk later;
    later.open(desk.save_as("loose"));
    later.act("level.tiles_bring_in");
    CHECK(later.state.notice.text == "There are no new pictures.");
    put_loose_picture(desk, "d.png", large_loose_picture);
    desk.scratch.write("props/broken.png", "No picture.");
    later.act("level.tiles_bring_in");
    REQUIRE(loose_picture_names(later.level()) == Names{"a.png", "b.png", "c.PNG", "d.png"});
    CHECK(map_of_layer(later, id).faces()[3].size == cells);
    CHECK(has(later.state.notice.text, "broken.png"));
    CHECK(later.state.document().step_count() == 1);
}

TEST_CASE("a folder with no pictures makes no layer, and says so") {
    Desk desk;
    desk.scratch.write("bare/notes.txt", "");
    const Result<> added = add_tile_layer_from_folder(desk.state, desk.scratch.path("bare"));
    REQUIRE_FALSE(added.has_value());
    CHECK(added.error().message == "There are no pictures in \"bare\".");
}

TEST_CASE("loose tile pictures go into a bundle, and are followed when their folder is moved") {
    Desk desk(flat({spawn_at({-200, 0})}));
    add_folder_of_props(desk);
    desk.click(middle_of_cell(0, 0));
    desk.key("Alt+S");
    const std::string path = desk.save_as("loose");
    const Scratch elsewhere;
    REQUIRE(export_bundle(desk.level(), "loose", elsewhere.path("out")).has_value());

    desk.scratch.write(project_file_name, R"({"format": "apsis-project", "version": 1})");
    REQUIRE(move_in_project(desk.scratch.folder(), {desk.scratch.path("props"), desk.scratch.path("art")}).has_value());
    const Level moved = load_level(path).value().level;
    CHECK(loose_picture_names(moved).size() == 3);
    CHECK(art_of(moved.settings()).stamps.at("Stamp 1").map.faces().at(0).image == "art/a.png");
    CHECK(loose_picture_names(load_level(elsewhere.path("out")).value().level).size() == 3);
}
