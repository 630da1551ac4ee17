#include "core/analysis/proving_ground.h"

#include "core/base/limits.h"

namespace apsis {

Level proving_ground(const Player& player, double gravity, std::vector<Entity> ground) {
    constexpr double far = 2 * limits::coordinate;
    const Rect bounds{{-far, -far}, {2 * far, 2 * far}};
    return {{.gravity = {0, gravity}, .bounds = bounds, .player = player}, std::move(ground)};
}

Entity slab(std::string id, const Box& box) {
    return {std::move(id), Solid{TurnedBox{{}, box.size() / 2}.outline()}, box.centre()};
}

Entity long_floor() {
    constexpr double run_up = 100'000;
    constexpr double depth = 100;
    return slab("floor", {{-run_up, 0}, {limits::coordinate, depth}});
}

}  // namespace apsis
