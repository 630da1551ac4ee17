#pragma once

#include "tests/core/merge/merging.h"
#include "tests/support/scratch.h"

namespace apsis::test {

inline std::string short_walk(const std::string& more = "") {
    return level_text(R"("gravity": [0, 1500], "entities": [{"id": "start", "kind": "spawn", "position": [0, -17]},
        {"id": "floor", "kind": "solid", "points": [[-99, 0], [300, 0], [300, 64], [-99, 64]]},
        {"id": "exit", "kind": "goal", "position": [100, -24]})" +
                      more + "]");
}

/// No file of it is canonical, and its world leaves out the level `draft`.
struct TypedProject : Scratch {
    TypedProject() {
        write("apsis.project.json",
              file_text("project", R"("world": "game.world.json", "tunings": ["hero.player.json"])"));
        write("game.world.json", file_text("world", R"("levels": [{"id": "first", "path": "levels/one.level.json"},
                                                                  {"id": "último", "path": "levels/two.level.json"}])"));
        write("hero.player.json", file_text("player", R"("run_speed": 3e2)"));
        write("all.sprites.json", file_text("sprites", R"("sprites": {}, "mine": 1)"));
        write("prefabs/a.prefab.json", file_text("prefab", R"("entities": [{"kind": "crate", "id": "c"}])"));
        write("levels/one.replay.json", file_text("replay", R"("inputs": [{"ticks": 60, "move": 1}])"));
        for (const std::string name : {"one", "two", "draft"}) write("levels/" + name + ".level.json", short_walk());
    }
};

}  // namespace apsis::test
