#include "core/math/noise.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("no jumping at a crate in a corner kicks it out") {
    constexpr Vec2 corner{-184, -16};
    for (int seed = 0; seed < 12; ++seed) {
        Noise noise(static_cast<std::uint64_t>(seed));
        const double angle = seed % 2 == 0 ? 0 : noise.between(0, 360);
        const Level level =
            turned(flat({spawn_at(), floor_block(), block("wall", -240, -400, -200, 0), {"c", Crate{}, {-100, -16.5}}}),
                   angle);
        std::vector<HeldInput> inputs{{120, left}};
        for (int i = 0; i < 200; ++i) {
            const bool jumps = noise.below(2) == 0;
            const bool backs_off = noise.below(3) == 0;
            inputs.push_back({1 + noise.below(12), {.move = backs_off ? 1.0 : -1.0, .jump = jumps}});
        }
        const Run run(level, inputs);
        double furthest = 0;
        for (int tick = 120; tick < std::ssize(run.states); ++tick)
            furthest = std::max(furthest, distance(run.prop("c", tick).position, rotated(corner, direction(angle))));
        CAPTURE(seed);
        CHECK(furthest < 2);
    }
}
