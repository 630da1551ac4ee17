#include "core/display/mesh.h"

#include <algorithm>

#include "core/base/overloaded.h"

namespace apsis {
namespace {

constexpr std::array<Vec2, 6> quad{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};

std::array<float, 2> floats(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

}  // namespace

void Mesh::start(const Camera& camera, double pixel) {
    camera_ = camera;
    pixel_ = pixel;
    vertices_.clear();
    batches_.clear();
    triangles_.drop_unused();
}

void Mesh::add(const Shape& shape, Textures& textures) {
    const auto circle = [&](Vec2 centre, double radius) {
        return TurnedBox{{camera_.to_screen(centre)}, {radius, radius}};
    };
    std::visit(
        Overloaded{
            [&](const Disc& disc) {
                const double radius = disc.radius * camera_.zoom;
                add_rounded(circle(disc.centre, radius), radius, disc.color, 0, disc.shading);
            },
            [&](const Ring& ring) {
                const double radius = ring.radius * camera_.zoom + width_of(ring.pen) / 2;
                add_rounded(circle(ring.centre, radius), radius, ring.pen.color, width_of(ring.pen));
            },
            [&](const RoundBox& box) {
                const Pose pose{camera_.to_screen(box.box.pose.position), unrotated(box.box.pose.turn, camera_.turn)};
                add_rounded({pose, box.box.half * camera_.zoom}, box.corner * camera_.zoom, box.color);
            },
            [&](const Line& line) { add_line(line); },
            [&](const Fill& fill) {
                for (const Vec2 point : triangles_.of(fill.rings)) add_flat(camera_.to_screen(point), fill.color);
            },
            [&](const Picture& picture) { add_picture(picture, textures.picture(picture.path, picture.crisp)); },
            [&](const Text& text) {
                // Text is rendered at a few sizes, and shown from the next larger one.
                const double shown =
                    std::clamp(text.line_height * camera_.zoom, 16.0, text.text.size() > 40 ? 64.0 : 181.0);
                const int rendered = static_cast<int>(std::exp2(std::ceil(3 * std::log2(shown)) / 3));
                const Texture& texture = textures.text(text.text, rendered);
                const Vec2 half = texture.size * (text.line_height / rendered / 2);
                add_picture({.frame = {text.pose, half}, .tint = text.color}, texture);
            },
            [&](const Backdrop& backdrop) {
                if (backdrop.colors.size() < 1000) return add_backdrop(backdrop);
                add_picture({.frame = {{camera_.centre, camera_.turn}, camera_.size / (2 * camera_.zoom)}},
                            textures.passing(backdrop));
            },
            [](const Label&) {},
        },
        shape);
}

void Mesh::add_vertex(Paint paint, unsigned texture, const Vertex& vertex) {
    if (batches_.empty() || batches_.back().paint != paint || batches_.back().texture != texture)
        batches_.push_back({paint, texture});
    ++batches_.back().count;
    vertices_.push_back(vertex);
}

void Mesh::add_flat(Vec2 screen, Color color) {
    add_vertex(Paint::flat, 0, {.position = floats(screen), .color = color});
}

void Mesh::add_rounded(const TurnedBox& screen, double corner, Color color, double ring, Disc::Shading shading) {
    const double thinnest = std::min(screen.half.x, screen.half.y);
    if (thinnest <= 0 || color.a == 0 ||
        !Box{{}, camera_.size}.grown(screen.half.x + screen.half.y + 1).contains(screen.pose.position))
        return;
    // Upright boxes that abut, as tiles do, would show a seam between their smoothed edges.
    if (corner == 0 && ring == 0 && thinnest >= 0.5 && screen.pose.turn.y == 0) {
        for (const Vec2 sign : quad) add_flat(screen.pose.to_world(scaled(screen.half, sign)), color);
        return;
    }
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    const Vec2 half{std::max(screen.half.x, 0.5), std::max(screen.half.y, 0.5)};
    if (thinnest < 0.5) color = color.faded(std::max(2 * thinnest, 0.3));
    const std::array style{static_cast<float>(std::min(corner, thinnest)), static_cast<float>(ring),
                           static_cast<float>(shading)};
    for (const Vec2 corner_sign : quad) {
        const Vec2 local = scaled(half + Vec2{0.75, 0.75}, corner_sign);
        add_vertex(Paint::rounded, 0, {floats(screen.pose.to_world(local)), floats(local), floats(half), style, color});
    }
}

void Mesh::add_stroke(Vec2 from, Vec2 to, double width, Color color) {
    // Round caps make the joints, but where they overlap a translucent line would show beads.
    const double cap = color.a == 255 ? width / 2 : 0;
    add_rounded({{lerp(from, to, 0.5), normalized(to - from, {1, 0})}, {distance(from, to) / 2 + cap, width / 2}}, cap,
                color);
}

void Mesh::add_line(const Line& line) {
    const double width = width_of(line.pen);
    const double dash = line.pen.dash * pixel_;
    const Box view = Box{{}, camera_.size}.grown(width + 1);
    double travelled = 0;
    for (std::size_t i = 0; i + (line.closed ? 0 : 1) < line.points.size(); ++i) {
        const Vec2 from = camera_.to_screen(line.points[i]);
        const Vec2 to = camera_.to_screen(line.points[(i + 1) % line.points.size()]);
        const Vec2 way = normalized(to - from, {1, 0});
        const auto [first, last] = view.clip(from, way, distance(from, to));
        if (first <= last && dash <= 0) add_stroke(from + way * first, from + way * last, width, line.pen.color);
        if (first <= last && dash > 0) {
            const double start = first - std::fmod(travelled + first, 2 * dash);
            for (int n = 0; start + 2 * dash * n < last; ++n) {
                const double a = std::max(start + 2 * dash * n, first);
                const double b = std::min(start + 2 * dash * n + dash, last);
                if (a < b) add_stroke(from + way * a, from + way * b, width, line.pen.color);
            }
        }
        travelled += distance(from, to);
    }
}

void Mesh::add_picture(const Picture& picture, const Texture& texture) {
    const TurnedBox& frame = picture.frame;
    if (frame.half.x <= 0 || frame.half.y <= 0) return;
    Box region = picture.region.empty() ? Box{{}, texture.size} : picture.region;
    if (picture.crisp && !picture.region.empty()) {
        // A picture that is shrunk is sampled from further round each point.
        const double shrunk = region.size().x / (2 * frame.half.x * camera_.zoom);
        region =
            region.grown(-std::min({shrunk > 1.001 ? 0.7 * shrunk : 0.02, region.size().x / 2, region.size().y / 2}));
    }
    const auto add_point = [&](Vec2 world, Vec2 corner) {
        const Vec2 pixel =
            region.centre() +
            scaled(scaled(corner, {picture.flip_x ? -0.5 : 0.5, picture.flip_y ? -0.5 : 0.5}), region.size());
        const Vec2 place = scaled(pixel, {1 / texture.size.x, 1 / texture.size.y});
        add_vertex(Paint::picture, texture.name,
                   {.position = floats(camera_.to_screen(world)), .local = floats(place), .color = picture.tint});
    };
    if (picture.outline) {
        for (const Vec2 point : triangles_.of(picture.outline))
            add_point(point, scaled(frame.pose.to_local(point), {1 / frame.half.x, 1 / frame.half.y}));
    } else {
        for (const Vec2 corner : quad) add_point(frame.pose.to_world(scaled(frame.half, corner)), corner);
    }
}

void Mesh::add_backdrop(const Backdrop& backdrop) {
    const int columns = backdrop.columns;
    const int rows = static_cast<int>(backdrop.colors.size()) / columns;
    for (int cell = 0; cell < (rows - 1) * (columns - 1); ++cell) {
        for (const Vec2 corner : quad) {
            const int column = cell % (columns - 1) + (corner.x > 0 ? 1 : 0);
            const int row = cell / (columns - 1) + (corner.y > 0 ? 1 : 0);
            add_flat(scaled({column / (columns - 1.0), row / (rows - 1.0)}, camera_.size),
                     backdrop.colors[row * columns + column]);
        }
    }
}

}  // namespace apsis
