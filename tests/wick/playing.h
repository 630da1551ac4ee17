#pragma once

#include "rules/rules.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

namespace wick::test {

using apsis::test::has;
using apsis::test::Scratch;
using apsis::test::source_path;

/// A level of the game's project: these entities, and a spawn at 0, 0 on a floor that runs from -400 to 400.
inline std::string yard_text(const std::string& entities) {
    const std::string project = source_path("samples/wick/project");
    return R"({"format": "apsis-level", "version": 1, "name": "Yard", "gravity": [0, 1500], "bounds": [-900, -900, 1800, 1200],
        "types": ")" +
           project + R"(/wick.types.json", "player": {"base": ")" + project + R"(/wick.player.json"}, "entities": [
        {"id": "start", "kind": "spawn", "position": [0, -17]},
        {"id": "floor", "kind": "solid", "points": [[-400, 0], [400, 0], [400, 50], [-400, 50]]}, )" +
           entities + "]}";
}

}  // namespace wick::test
