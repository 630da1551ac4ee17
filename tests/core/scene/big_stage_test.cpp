#include "core/level/geometry.h"
#include "core/scene/stage.h"
#include "tests/support/big_levels.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a large level's stage finds what is there through edits and pans, and draws a crowd as dots") {
    Level level = mixed_level(4000);
    Stage stage;
    for (int i = 0; i < 12; ++i) {
        const Camera camera{{300.0 * i, 500}};
        level.put({"e" + std::to_string(i * 331), Hazard{}, camera.centre});
        level.erase({"e" + std::to_string(i * 17 + 5)});
        stage.show(level);
        Scene scene;
        const std::vector<const Entity*> drawn = stage.draw(scene, camera);
        CHECK(drawn == stage.within(camera.visible(), camera.centre));
        for (const Entity& entity : level.entities()) {
            if (bounds_of(entity, level.settings()).overlaps(camera.visible()))
                REQUIRE(std::ranges::count(drawn, &entity) == 1);
        }
        CHECK(drawn.size() < 400);
    }
    Scene scene;
    const Camera far{{2048, 2048}, 0.1};
    CHECK(stage.draw(scene, far).empty());
    const Backdrop& dots = std::get<Backdrop>(scene.parts.at(0)->at(0));
    const auto opacity_at = [&](Vec2 compiled) {
        const Cell at = cell_at(far.to_screen(compiled));
        return dots.colors.at(at.row * dots.columns + at.column).a;
    };
    CHECK(opacity_at({3300, 500}) > 0);
    CHECK(opacity_at({-500, 500}) == 0);
}

TEST_CASE("props out of view do not turn a run's small things into dots") {
    Entities entities{spawn_at(), floor_block(), {"coin", Pickup{}, {100, -100}}};
    for (int i = 0; i < 1600; ++i) entities.push_back({"c" + std::to_string(i), Crate{}, {5000.0 + 64 * i, -500}});
    const CompiledLevel compiled(flat(entities));
    const State state = initial_state(compiled);
    const Moment moment{compiled, state, state};
    Stage stage;
    stage.show(compiled.level);
    Scene scene;
    CHECK(std::ranges::count(stage.draw(scene, Camera{}, &moment), "coin", &Entity::id) == 1);
}
