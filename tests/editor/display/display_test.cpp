#include "core/display/controller.h"
#include "core/display/triangles.h"
#include "core/math/polygon.h"
#include "core/math/triangulation.h"
#include "tests/support/levels.h"

using namespace apsis;

TEST_CASE("triangles cover a concave outline, less its hole") {
    const Points triangles =
        triangulate({{{0, 0}, {100, 0}, {100, 100}, {50, 60}, {0, 100}}, {{10, 10}, {10, 30}, {30, 30}, {30, 10}}});
    double area = 0;
    for (std::size_t i = 0; i < triangles.size(); i += 3)
        area += std::abs(signed_area(std::span(triangles).subspan(i, 3)));
    CHECK_NEAR(area, 10'000 - 2000 - 400, 1e-6);
}

TEST_CASE("keys, the pad and the stick give one direction, and a resting stick gives none") {
    Controller controller;
    controller.set_gamepad({.stick = {0.1, -0.1}});
    CHECK(controller.stick() == Vec2{});
    controller.set_gamepad({.stick = {-0.95, 0}, .south = true, .start = true});
    CHECK(controller.stick() == Vec2{-1, 0});
    CHECK(controller.jump());
    CHECK(controller.pressed(&Gamepad::start));
    controller.set_gamepad({.dpad = {false, true}, .start = true});
    CHECK(controller.stick() == Vec2{1, 0});
    CHECK(!controller.jump());
    CHECK(!controller.pressed(&Gamepad::start));
    controller.set_key("A", true);
    CHECK(controller.stick() == Vec2{});
}

TEST_CASE("a ring is convex only if it bends one way and goes round once") {
    CHECK(is_convex_ring(Points{{0, 0}, {10, 0}, {10, 10}, {0, 10}}));
    CHECK(is_convex_ring(Points{{0, 10}, {10, 10}, {10, 10}, {10, 0}, {5, 0}, {0, 0}}));
    CHECK_FALSE(is_convex_ring(Points{{0, 0}, {10, 0}, {0, 10}, {10, 10}}));
    CHECK_FALSE(is_convex_ring(Points{{5, 3}, {10, 0}, {10, 10}, {0, 10}, {0, 0}}));
    CHECK_FALSE(is_convex_ring(Points{{5, 3}, {5, 3}, {10, 0}, {10, 10}, {0, 10}, {0, 0}}));
    for (int turn = 0; turn < 360; turn += 9) {
        Points star;
        for (int tip = 0; tip < 5; ++tip) star.push_back(direction(turn + 144 * tip));
        CHECK_FALSE(is_convex_ring(star));
    }
}
