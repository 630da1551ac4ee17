#include "core/scene/dots.h"

#include <algorithm>

namespace apsis {
namespace {

constexpr double widest_dot_picture = 2048;  // px: a texture that any OpenGL can hold.

}  // namespace

Dots::Dots(const Camera& camera)
    : camera_(camera),
      columns_(static_cast<int>(std::clamp(camera.size.x, 2.0, widest_dot_picture))),
      rows_(static_cast<int>(std::clamp(camera.size.y, 2.0, widest_dot_picture))) {}

void Dots::add(const Box& box, Color color) {
    if (pixels_.empty()) pixels_.assign(static_cast<std::size_t>(columns_) * rows_, Color{0, 0, 0, 0});
    const Vec2 density{columns_ / camera_.size.x, rows_ / camera_.size.y};
    const Vec2 centre = scaled(camera_.to_screen(box.centre()), density);
    const Vec2 half = scaled(box.size() * (camera_.zoom / 2), density);
    const auto span = [](double middle, double reach, int count) {
        const double first = std::floor(middle - std::max(reach - 0.5, 0.0));
        return std::pair{static_cast<int>(std::clamp(first, 0.0, 1.0 * count)),
                         static_cast<int>(std::clamp(std::max(first + 1, middle + reach + 0.5), 0.0, 1.0 * count))};
    };
    const auto [left, right] = span(centre.x, half.x, columns_);
    const auto [top, bottom] = span(centre.y, half.y, rows_);
    for (std::ptrdiff_t row = top; row < bottom; ++row)
        std::fill(pixels_.begin() + row * columns_ + left, pixels_.begin() + row * columns_ + right, color);
}

void Dots::finish(Scene& scene) {
    if (pixels_.empty()) return;
    Shapes shapes;
    shapes.emplace_back(Backdrop{columns_, std::move(pixels_)});
    scene.add(std::move(shapes));
}

}  // namespace apsis
