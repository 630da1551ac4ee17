#pragma once

#include <map>

#include "core/base/files.h"
#include "core/format/project_listing.h"
#include "tests/support/file_text.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

namespace apsis::test {

/// A project in the scratch folder's `game`, in which each kind of file names others in each way that it can. Returns
/// that folder.
inline std::string write_sample_project(const Scratch& scratch) {
    const auto write = [&](const std::string& name, const std::string& bytes) { scratch.write("game/" + name, bytes); };
    const std::string picture = files::read(source_path("samples/sprites/flat.png")).value();
    for (const char* name : {"art/flat.png", "art/slime.png", "art/tree.png"}) write(name, picture);
    write("sounds/cave.ogg", "music");
    write("apsis.project.json", file_text("project", R"("world": "game.world.json", "levels": "levels",
        "tunings": ["hero.player.json"], "sprite_libraries": ["art/ground.sprites.json"], "types": "game.types.json",
        "prefabs": ["prefabs"], "new_level": {"gravity": [0, 900], "layers": [{"id": "back"}, {"id": "front"}],
        "properties": {"music": {"type": "file", "value": "sounds/cave.ogg"}}})"));
    write("game.world.json", file_text("world", R"("levels": [{"id": "two", "path": "levels/two.level.json"},
        {"id": "one", "path": "levels/one.level.json"}])"));
    write("hero.player.json", file_text("player", R"("run_speed": 321)"));
    write("art/ground.sprites.json", file_text("sprites", R"("sprites":
        {"flat": {"image": "flat.png", "size": [128, 96], "height_lines": [[[0, 16], [128, 16]]]}})"));
    write("game.types.json", file_text("types", R"("types":
        [{"id": "t1", "name": "Slime", "extends": "marker", "image": "art/slime.png"}])"));
    write("prefabs/grove.prefab.json", file_text("prefab", R"("entities":
        [{"id": "tree", "kind": "decor", "name": "Old oak", "image": "../art/tree.png"}])"));
    write("levels/one.level.json", level_text(R"("gravity": [0, 900], "player": {"base": "../hero.player.json"},
        "sprite_libraries": ["../art/ground.sprites.json"], "types": "../game.types.json",
        "properties": {"music": {"type": "file", "value": "../sounds/cave.ogg"}}, "entities": [
        {"id": "floor", "kind": "ground", "sprite": "flat"},
        {"id": "grove", "kind": "instance", "prefab": "../prefabs/grove.prefab.json",
         "overrides": [{"id": "tree", "kind": "decor", "image": "../art/slime.png"}]},
        {"id": "slime", "kind": "marker", "type": "Slime", "position": [90, 0]},
        {"id": "spawn", "kind": "spawn", "position": [30, -1]}])"));
    write("levels/one.replay.json", file_text("replay", R"("inputs": [{"ticks": 3}])"));
    write("levels/two.level.json", level_text(R"("name": "The deep", "gravity": [0, 900], "entities": [
        {"id": "sign", "kind": "sign", "text": "Mind the Öak", "position": [5000, 0]},
        {"id": "spawn", "kind": "spawn"},
        {"id": "tree", "kind": "decor", "image": "../art/tree.png"}])"));
    return scratch.path("game");
}

/// The bytes of every file that a project lists, by its path.
inline std::map<std::string, std::string> contents_of(const std::string& folder) {
    std::map<std::string, std::string> contents;
    const ProjectListing listing = list_project(folder).value();
    for (const std::string& path : listing.files) contents[path] = files::read(path).value();
    return contents;
}

}  // namespace apsis::test
