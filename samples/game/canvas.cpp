#include "samples/game/canvas.h"

#include <fmt/core.h>
#include "apsis/simulation.h"
#include "core/display/textures.h"

namespace apsis::game {

void Canvas::flush() {
    if (pending_.empty()) return;
    layers_.push_back({{}, page_});
    layers_.back().scene.add(std::exchange(pending_, {}));
}

void Canvas::scene(Scene scene, const Camera& camera) {
    flush();
    layers_.push_back({std::move(scene), camera});
}

void Canvas::inset(Scene scene, const Box& area, const Box& box) {
    flush();
    Camera camera{.size = box.size() * page_.zoom};
    camera.frame(area, page_.zoom);
    layers_.push_back({std::move(scene), camera, page_.to_screen(box.min)});
}

void Canvas::box(const Box& box, Color color, double corner) {
    shape(RoundBox{{{box.centre()}, box.size() / 2}, corner, color});
}

void Canvas::text(Vec2 at, const std::string& words, double height, Color color, Align align, double room) {
    if (words.empty()) return;
    height *= std::min(1.0, room / text_width(words, height));
    at.x += text_width(words, height) * (1 - static_cast<int>(align)) / 2;
    shape(Text{{at}, words, height, color});
}

void Canvas::figures(Vec2 right_end, const std::string& digits, double height, Color color) {
    for (auto figure = digits.rbegin(); figure != digits.rend(); ++figure) {
        const double width = height * (*figure >= '0' && *figure <= '9' ? 0.54 : 0.32);
        shape(Text{{right_end - Vec2{width / 2, 0}}, std::string(1, *figure), height, color});
        right_end.x -= width;
    }
}

void Canvas::star(Vec2 centre, double radius, Color color) {
    Points points;
    for (int i = 0; i < 10; ++i)
        points.push_back(centre + direction(36.0 * i - 90) * (radius * (i % 2 == 0 ? 1 : 0.45)));
    shape(Fill{std::make_shared<const PointLists>(1, points), color});
    shape(Line{points, {color, 1.5}, true});
}

std::vector<Canvas::Layer> Canvas::finish() {
    flush();
    return std::move(layers_);
}

std::string clock_text(int ticks) {
    const long hundredths = ticks * 100L / Simulation::ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

}  // namespace apsis::game
