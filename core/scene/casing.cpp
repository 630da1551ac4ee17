#include "core/scene/casing.h"

#include <algorithm>
#include <span>

#include "core/base/overloaded.h"
#include "core/level/colors.h"
#include "core/scene/art/backdrop.h"

namespace apsis {
namespace {

/// In screen px, on both sides together.
constexpr double casing_width = 2;

/// A faint guide stays faint.
Color casing_color(Color over) {
    constexpr double strength = 0.7;
    return palette::night.faded(strength * over.a / 255);
}

Pen casing_pen(const Pen& pen) {
    return {casing_color(pen.color), pen.width, pen.pixels + casing_width, pen.dash};
}

/// A line with a width in the world is a thing, and no guide.
bool is_guide(const Pen& pen) {
    return pen.width == 0;
}

bool has_light_sky(const Settings& settings) {
    constexpr double half_brightness = 128;
    const std::optional<Color> sky = own_sky_color(settings);
    return sky && 0.3 * sky->r + 0.59 * sky->g + 0.11 * sky->b > half_brightness;  // As the eye weighs them.
}

}  // namespace

std::size_t count_far_layers(const Settings& settings) {
    return settings.layer_of({});
}

bool needs_casing(const Settings& settings) {
    return settings.art || count_far_layers(settings) > 0;
}

Shapes cased_for(const Settings& settings, Shapes shapes) {
    if (!needs_casing(settings)) return shapes;
    Shapes all;
    const Overloaded add_casing{
        [&](Line& line) {
            if (is_guide(line.pen)) all.emplace_back(Line{line.points, casing_pen(line.pen), line.closed});
        },
        [&](Ring& ring) {
            if (is_guide(ring.pen)) all.emplace_back(Ring{ring.centre, ring.radius, casing_pen(ring.pen)});
        },
        [&](Disc& disc) {
            if (disc.shading != Disc::Shading::flat) return;
            all.emplace_back(Ring{disc.centre, disc.radius, casing_pen({.color = disc.color, .pixels = 1})});
        },
        // One of a single letter is the sign on a handle.
        [](Label& label) { label.framed = label.framed || label.text.size() > 1; },
        [](auto&) {},
    };
    for (Shape& shape : shapes) std::visit(add_casing, shape);
    std::ranges::move(shapes, std::back_inserter(all));
    return all;
}

Shapes readable_arrows(const Settings& settings, Shapes arrows) {
    if (!has_light_sky(settings)) return cased_for(settings, std::move(arrows));
    constexpr double darkening = 0.6;  // Enough of its source's colour is left to tell it by.
    for (Shape& shape : arrows) {
        Color& color = std::get<Line>(shape).pen.color;
        color = mix(color, palette::night.faded(color.a / 255.0), darkening);
    }
    return arrows;
}

void case_parts(Scene& scene, std::size_t first, const Settings& settings) {
    if (!needs_casing(settings)) return;
    for (auto& part : std::span(scene.parts).subspan(first))
        part = std::make_shared<const Shapes>(cased_for(settings, *part));
}

}  // namespace apsis
