#include "editor/convert/pictures/raster.h"

#include <cairo.h>
#include <fmt/core.h>
#include <algorithm>
#include <cstring>
#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/image/fonts.h"
#include "core/image/pixels.h"
#include "core/image/png_writing.h"
#include "core/scene/palette.h"
#include "core/scene/shading.h"
#include "editor/convert/pictures/cairo_pictures.h"

namespace apsis {
namespace {

/// Text is drawn at twice its size and scaled down, which smooths it. Its lines are then kept between these, in px.
constexpr double text_oversampling = 2;
constexpr double least_text_line = 8;
constexpr double most_text_line = 256;

// A label's frame, in px.
constexpr double label_side_padding = 7;
constexpr double label_half_height = 11;
constexpr double label_corner = 5;

class Rasterizer {
public:
    explicit Rasterizer(const Camera& camera)
        : camera_(camera),
          target_(new_surface(static_cast<int>(camera.size.x), static_cast<int>(camera.size.y))),
          context_(cairo_create(target_.get()), cairo_destroy),
          c_(context_.get()),
          pictures_(c_, camera) {
        cairo_set_fill_rule(c_, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_set_line_join(c_, CAIRO_LINE_JOIN_ROUND);
    }

    void draw(const Shape& shape) {
        cairo_save(c_);
        std::visit([&](const auto& each) { add(each); }, shape);
        cairo_restore(c_);
    }

    const PictureFaults& faults() const { return pictures_.faults(); }

    Image finish() const {
        cairo_surface_flush(target_.get());
        Image image(cairo_image_surface_get_width(target_.get()), cairo_image_surface_get_height(target_.get()));
        const unsigned char* data = cairo_image_surface_get_data(target_.get());
        for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
            std::uint32_t word = 0;
            std::memcpy(&word, data + at, 4);
            const std::uint32_t alpha = word >> 24U;
            if (alpha == 0) continue;
            const auto part = [&](unsigned shift) {
                return static_cast<std::uint8_t>((word >> shift & 255U) * 255 / alpha);
            };
            image.rgba[at] = part(16);
            image.rgba[at + 1] = part(8);
            image.rgba[at + 2] = part(0);
            image.rgba[at + 3] = static_cast<std::uint8_t>(alpha);
        }
        return image;
    }

private:
    void use(Color color) {
        cairo_set_source_rgba(c_, color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0);
    }

    void trace(const Points& points, bool closed) {
        cairo_new_sub_path(c_);
        for (const Vec2 point : points) cairo_line_to(c_, camera_.to_screen(point).x, camera_.to_screen(point).y);
        if (closed) cairo_close_path(c_);
    }

    void trace_circle(Vec2 centre, double radius) {
        cairo_arc(c_, camera_.to_screen(centre).x, camera_.to_screen(centre).y, radius * camera_.zoom, 0, tau);
    }

    void stroke(const Pen& pen) {
        use(pen.color);
        cairo_set_line_width(c_, pen.width * camera_.zoom + pen.pixels);
        cairo_set_line_cap(c_, pen.dash > 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
        if (pen.dash > 0) cairo_set_dash(c_, &pen.dash, 1, 0);
        cairo_stroke(c_);
    }

    /// From then on, screen px are counted from the pose.
    void enter(const Pose& pose) {
        cairo_translate(c_, camera_.to_screen(pose.position).x, camera_.to_screen(pose.position).y);
        cairo_rotate(c_, radians(angle_of(pose.turn)));
    }

    void add(const Disc& disc) {
        const DiscGradient gradient = gradient_of(disc);
        const Vec2 at = camera_.to_screen(disc.centre + gradient.centre * disc.radius);
        const std::unique_ptr<cairo_pattern_t, void (*)(cairo_pattern_t*)> pattern(
            cairo_pattern_create_radial(at.x, at.y, 0, at.x, at.y, gradient.radius * disc.radius * camera_.zoom),
            cairo_pattern_destroy);
        for (const auto& [share, color] : gradient.stops)
            cairo_pattern_add_color_stop_rgba(pattern.get(), share, color.r / 255.0, color.g / 255.0, color.b / 255.0,
                                              color.a / 255.0);
        if (gradient.stops.empty()) {
            use(disc.color);
        } else {
            cairo_set_source(c_, pattern.get());
        }
        trace_circle(disc.centre, disc.radius);
        cairo_fill(c_);
    }

    void add(const Ring& ring) {
        trace_circle(ring.centre, ring.radius);
        stroke(ring.pen);
    }

    void add(const RoundBox& box) {
        const Vec2 half = box.box.half * camera_.zoom;
        const double corner = std::min({box.corner * camera_.zoom, half.x, half.y});
        // Smoothed edges would leave a seam between boxes that abut. One under a px wide needs them to show at all.
        const bool may_abut = corner == 0 && box.box.pose.turn.y == 0;
        if (may_abut && std::min(half.x, half.y) >= 0.5) cairo_set_antialias(c_, CAIRO_ANTIALIAS_NONE);
        enter(box.box.pose);
        double angle = tau / 2;
        for (const Vec2 centre : TurnedBox{{}, half - Vec2{corner, corner}}.corners()) {
            cairo_arc(c_, centre.x, centre.y, corner, angle, angle + tau / 4);
            angle += tau / 4;
        }
        use(box.color);
        cairo_fill(c_);
    }

    void add(const Line& line) {
        trace(line.points, line.closed);
        stroke(line.pen);
    }

    void add(const Fill& fill) {
        for (const Points& ring : *fill.rings) trace(ring, true);
        use(fill.color);
        cairo_fill(c_);
    }

    void add(const Picture& picture) {
        const bool is_drawn = pictures_.draw(picture);
        if (!is_drawn) add(RoundBox{picture.frame, 0, missing_picture});
    }

    void add(const Text& text) {
        const int height = static_cast<int>(
            std::clamp(text_oversampling * text.line_height * camera_.zoom, least_text_line, most_text_line));
        Image image = render_text(text.text, height);
        const Vec2 half = size_of(image) * (text.line_height / height / 2);
        pictures_.stretch(std::move(image), {text.pose, half}, text.color);
    }

    void add(const Label& label) {
        if (camera_.zoom < least_zoom_for_labels) return;
        if (label.framed) draw(frame_of(label, camera_.zoom));
        add(Text{{label.at}, label.text, label_height / camera_.zoom, label.color});
    }

    void add(const Backdrop& backdrop) {
        pictures_.stretch(picture_of(backdrop), {{camera_.centre}, camera_.size / (2 * camera_.zoom)}, rgb(0xffffff));
    }

    Camera camera_;
    CairoSurface target_;
    std::unique_ptr<cairo_t, void (*)(cairo_t*)> context_;
    cairo_t* c_;
    CairoPictures pictures_;
};

}  // namespace

RoundBox frame_of(const Label& label, double zoom) {
    const Vec2 half{text_width(label.text, label_height) / 2 + label_side_padding, label_half_height};
    return {{{label.at}, half / zoom}, label_corner / zoom, palette::night};
}

Image picture_of(const Backdrop& backdrop) {
    Image image(backdrop.columns, static_cast<int>(backdrop.colors.size()) / backdrop.columns);
    image.rgba.clear();
    for (const Color color : backdrop.colors) image.rgba.insert(image.rgba.end(), {color.r, color.g, color.b, color.a});
    return image;
}

// The stops are samples of the curves by which the window's shader shades a disc, so that a picture looks the same.
DiscGradient gradient_of(const Disc& disc) {
    const Color color = disc.color;
    if (disc.shading == Disc::Shading::glow)
        return {{},
                1,
                {{0, color},
                 {0.3, color.faded(0.83)},
                 {0.6, color.faded(0.41)},
                 {0.85, color.faded(0.08)},
                 {1, color.faded(0)}}};
    if (disc.shading == Disc::Shading::flat) return {};
    constexpr int steps = 8;  // Enough that the straight parts between stops stray by little more than 1%.
    DiscGradient sphere{.centre = sphere_highlight, .radius = sphere_shade_reach};
    for (int step = 0; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        sphere.stops.emplace_back(share, sphere_color(color, share));
    }
    return sphere;
}

void for_each_shape(const Scene& scene, const WorkProgress& progress, const std::function<void(const Shape&)>& draw) {
    std::size_t count = 0;
    for (const auto& part : scene.parts) count += part->size();
    std::size_t done = 0;
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) {
            progress.reach(done, count);
            draw(shape);
            ++done;
        }
    }
}

Image rasterized(const Scene& scene, const Camera& camera, PictureFaults* faults, const WorkProgress& progress) {
    Rasterizer rasterizer(camera);
    for_each_shape(scene, progress, [&](const Shape& shape) { rasterizer.draw(shape); });
    if (faults) faults->insert(rasterizer.faults().begin(), rasterizer.faults().end());
    return rasterizer.finish();
}

Result<> check_exported_size(Vec2 size) {
    const bool is_empty = !(size.x >= 1 && size.y >= 1);
    if (is_empty) return fail("The picture would be empty.");
    if (std::max(size.x, size.y) <= limits::image_side && size.x * size.y <= most_exported_pixels) return {};
    return fail(fmt::format(
        "At that scale the picture would be {} × {} px, past the limit of 16,384 a side and 64 million in all.",
        number_text(size.x), number_text(size.y)));
}

Result<std::string> png_of(const Scene& scene, const Camera& camera, const WorkProgress& progress) {
    constexpr double drawn = 0.6;  // Of the time, roughly.
    const Result<> fits = check_exported_size(camera.size);
    if (!fits) return fail(fits.error());
    PictureFaults faults;
    const Image image = rasterized(scene, camera, &faults, progress.between(0, drawn));
    return refuse_unforeseen(faults).and_then([&] { return png_bytes_of(image, progress.between(drawn, 1)); });
}

}  // namespace apsis
