#include <map>

#include "core/format/level_file.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("the first release's samples are won by its replays, and each run has its pinned hash") {
    // A change here means that runs have changed. Mean it, and raise `simulation_version` with it.
    const std::map<std::string, std::string> pinned_hashes{
        {"apsis", "2f18e4eb9427c4e4"},          {"borrowed-time", "f800bad2f6cd6661"},
        {"crater-country", "36ea56a6b76316fb"}, {"ferry", "11b81c82e1e796f4"},
        {"first-orbit", "2415d902c42f6014"},    {"first-steps", "8c5526c424dd7463"},
        {"heavy-lifting", "4eb1146ce5aa8e28"},  {"hollow", "6d53ca92ed3cb6d2"},
        {"long-breath", "919f4a9753240652"},    {"lookout", "bbd608d71959574c"},
        {"moon-freight", "55c18b688cc7c847"},   {"moon-hop", "322bed20d92f16ee"},
        {"odd-moons", "81a8317fef9815c7"},      {"pest-control", "092064d449103044"},
        {"rolling-hills", "e2ab2602db7d967e"},  {"shove", "d804688e276f146a"},
        {"small-world", "aca03a66e04766e2"},    {"springboard", "a9a000e3b17a3179"},
        {"swell", "6ea4813aad1b4b77"},          {"switchback", "172a91bb6a88d36a"},
        {"three-rooms", "cda5b4aae836137b"},    {"tightrope", "fe529535d9ab29a0"},
    };
    REQUIRE(pinned_hashes.size() == 22);
    for (const auto& pinned : pinned_hashes) {
        CAPTURE(pinned.first);
        const std::string stem = source_path("tests/fixtures/v1/samples/levels/" + pinned.first);
        const CompiledLevel compiled(load_level(stem + ".level.json").value().level);
        const RunResult run = run_replay(compiled, load_replay(stem + ".replay.json").value());
        CHECK(run.state.won);
        CHECK(run.state.deaths == 0);
        CHECK(run.hash.text() == pinned.second);
    }
}
