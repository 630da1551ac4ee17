#include "editor/convert/pictures/trace.h"

#include "core/math/polygon.h"
#include "tests/support/check.h"
#include "tests/support/painting.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Opaque, with a ragged layer of one colour over soil.
Image layered_tile(Color top, int depth) {
    return painted_image(64, 64, [&](int x, int y) { return y < depth + x % 5 ? top : rgb(0x40281c); });
}

PointLists usual_trace(const Image& image) {
    return trace_height_lines(image, usual_trace_options(image));
}

}  // namespace

TEST_CASE("an opaque tile is ground from its top if that is grass or sand, and not if it is a sky or a screen") {
    const PointLists along_top{{{0, 0}, {64, 0}}};
    for (const Color ground : {rgb(0x5cb83c), rgb(0x1e5a2d), rgb(0x9ad43a), rgb(0xe6c478)})
        CHECK(usual_trace(layered_tile(ground, 12)) == along_top);
    CHECK(usual_trace(layered_tile(rgb(0x5cb83c), 40)) == along_top);
    for (const Color sky : {rgb(0x87ceeb), rgb(0xffffff), rgb(0x000000), rgb(0xff00ff), rgb(0x00ff00)})
        CHECK(usual_trace(layered_tile(sky, 12)).at(0).front() == Vec2{0, 12});
    const Color sunset = rgb(0xf0a050);
    CHECK(usual_trace(layered_tile(sunset, 40)).at(0).front() == Vec2{0, 40});
}

TEST_CASE("a traced hill lies within a px of the true one, leans to neither side, and ends level") {
    const auto true_top = [](double x) { return 80 - 30 * (1 - std::cos(tau * x / 256)); };
    for (const bool is_smoothed : {true, false}) {
        CAPTURE(is_smoothed);
        const Image hill = painted_image(256, 128, [&](int x, int y) {
            const double covered = std::clamp(y + 1 - true_top(x + 0.5), 0.0, 1.0);
            return rgb(0x5cb83c).faded(is_smoothed ? covered : std::round(covered));
        });
        const Points line = usual_trace(hill).at(0);
        CHECK(line.front() == Vec2{0, 80});
        CHECK(line.back() == Vec2{256, 80});
        CHECK(line.size() < 24);
        double worst = 0;
        for (int x = 0; x <= 256; ++x) {
            const Vec2 truth{1.0 * x, true_top(x)};
            worst = std::max(worst, distance(nearest_on_path(line, false, truth).point, truth));
        }
        CHECK(worst < (is_smoothed ? 0.6 : 0.95));

        const Points every_column = trace_height_lines(hill, {.tolerance = 0, .most_segments = 999}).at(0);
        for (const Vec2 point : every_column) {
            const Vec2 mirrored{256 - point.x, point.y};
            CHECK(distance(nearest_on_path(every_column, false, mirrored).point, mirrored) < 0.01);
        }
    }
}
