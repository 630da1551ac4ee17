#include "samples/game/canvas.h"

#include <fmt/core.h>

#include "core/display/textures.h"

namespace apsis::game {

Vec2 PagePlace::in(Vec2 view) const {
    return Canvas::is_upright(view) ? upright : wide;
}

Camera Canvas::page_camera(Vec2 view) {
    const Vec2 page = is_upright(view) ? Vec2{620, 1240} : Vec2{1280, 720};
    return {{}, std::min(view.x / page.x, view.y / page.y), {1, 0}, view};
}

void Canvas::flush() {
    if (pending_.empty()) return;
    layers_.push_back({{}, page_});
    layers_.back().scene.add(std::move(pending_));
    pending_.clear();
}

void Canvas::scene(Scene scene, const Camera& camera) {
    flush();
    layers_.push_back({std::move(scene), camera});
}

void Canvas::inset(const Simulation& level, const Box& box) {
    flush();
    Camera camera{.size = box.size() * page_.zoom};
    camera.frame(level.extent(), page_.zoom);
    Scene scene = level.draw_backdrop(camera);
    const Scene things = level.draw(level.extent());
    scene.parts.insert(scene.parts.end(), things.parts.begin(), things.parts.end());
    layers_.push_back({std::move(scene), camera, page_.to_screen(box.min)});
}

void Canvas::box(const Box& box, Color color, double corner) {
    shape(RoundBox{{{box.centre()}, box.size() / 2}, corner, color});
}

void Canvas::text(Vec2 at, const std::string& words, double height, Color color, Align align, double room) {
    if (words.empty()) return;
    constexpr double margins = 32;
    height *= std::min(1.0, std::min(room, window().size().x - margins) / text_width(words, height));
    const double half_width = text_width(words, height) / 2;
    if (align == Align::left) at.x += half_width;
    if (align == Align::right) at.x -= half_width;
    shape(Text{{at}, words, height, color});
}

double Canvas::figures_width(const std::string& digits, double height) {
    // Shares of the height: room for the widest digit, and for a colon, a point or a slash.
    constexpr double digit_width = 0.54;
    constexpr double mark_width = 0.32;
    double width = 0;
    for (const char figure : digits) width += height * (figure >= '0' && figure <= '9' ? digit_width : mark_width);
    return width;
}

void Canvas::figures(Vec2 right_end, const std::string& digits, double height, Color color) {
    for (auto figure = digits.rbegin(); figure != digits.rend(); ++figure) {
        const double width = figures_width({*figure}, height);
        shape(Text{{right_end - Vec2{width / 2, 0}}, std::string(1, *figure), height, color});
        right_end.x -= width;
    }
}

void Canvas::star(Vec2 centre, double radius, Color color) {
    constexpr int tips = 5;
    constexpr double degrees_between_tips = 360.0 / tips;
    constexpr double notch_share = 0.45;  // Of the radius.
    Points points;
    for (int tip = 0; tip < tips; ++tip) {
        const double angle = degrees_between_tips * tip - 90;
        points.push_back(centre + direction(angle) * radius);
        points.push_back(centre + direction(angle + degrees_between_tips / 2) * (radius * notch_share));
    }
    shape(Fill{std::make_shared<const PointLists>(1, points), color});
    shape(Line{points, {color, 1.5}, true});
}

std::vector<Canvas::Layer> Canvas::finish() {
    flush();
    return std::move(layers_);
}

std::string clock_text(int ticks) {
    const std::int64_t hundredths = std::int64_t{ticks} * 100 / Simulation::ticks_per_second;
    const std::int64_t seconds = hundredths / 100;
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths % 100);
}

}  // namespace apsis::game
