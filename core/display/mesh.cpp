#include "core/display/mesh.h"

#include <algorithm>

#include "core/base/overloaded.h"
#include "core/scene/triangles/strokes.h"

namespace apsis {
namespace {

/// A square's corners, as two triangles.
constexpr std::array<Vec2, 6> quad{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};

std::array<float, 2> floats(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

/// The line height, in pixels, at which to render a text that shows at `shown`. It is the next larger of a few sizes,
/// so that zooming does not render it anew in each frame.
int rendered_line_height(const std::string& words, double shown) {
    constexpr double smallest = 16;
    constexpr double largest = 181;
    // A long text would otherwise make a very wide texture.
    constexpr std::size_t long_text = 40;
    constexpr double largest_for_long_text = 64;
    constexpr double sizes_per_doubling = 3;

    const double height = std::clamp(shown, smallest, words.size() > long_text ? largest_for_long_text : largest);
    const double doublings = std::ceil(sizes_per_doubling * std::log2(height)) / sizes_per_doubling;
    return static_cast<int>(std::exp2(doublings));
}

}  // namespace

void Mesh::start(const Camera& camera, double pixel) {
    camera_ = camera;
    pixel_ = pixel;
    fine_backdrops_ = 0;
    vertices_.clear();
    pictures_.start(camera);
    batches_.clear();
    triangles_.drop_unused();
}

void Mesh::add(const Shape& shape, Textures& textures, SceneTextures& pictures) {
    const Overloaded add_each{
        [&](const Disc& disc) { add_disc(disc); },
        [&](const Ring& ring) { add_ring(ring); },
        [&](const RoundBox& box) { add_box(box); },
        [&](const Line& line) { add_line(line); },
        [&](const Fill& fill) { add_fill(fill); },
        [&](const Picture& picture) { add_picture(picture, pictures); },
        [&](const Text& text) { add_text(text, textures); },
        [&](const Backdrop& backdrop) { add_backdrop(backdrop, textures); },
        [](const Label&) {},
    };
    std::visit(add_each, shape);
}

void Mesh::add_disc(const Disc& disc) {
    const double radius = disc.radius * camera_.zoom;
    const TurnedBox square{{camera_.to_screen(disc.centre)}, {radius, radius}};
    add_rounded(square, radius, disc.color, 0, disc.shading);
}

void Mesh::add_ring(const Ring& ring) {
    const double width = width_of(ring.pen);
    const double outer_radius = ring.radius * camera_.zoom + width / 2;
    const TurnedBox square{{camera_.to_screen(ring.centre)}, {outer_radius, outer_radius}};
    add_rounded(square, outer_radius, ring.pen.color, width);
}

void Mesh::add_box(const RoundBox& box) {
    const Pose pose{camera_.to_screen(box.box.pose.position), unrotated(box.box.pose.turn, camera_.turn)};
    add_rounded({pose, box.box.half * camera_.zoom}, box.corner * camera_.zoom, box.color);
}

void Mesh::add_fill(const Fill& fill) {
    for (const Vec2 point : triangles_.of(fill.rings)) add_flat(camera_.to_screen(point), fill.color);
}

void Mesh::add_text(const Text& text, Textures& textures) {
    const int rendered = rendered_line_height(text.text, text.line_height * camera_.zoom);
    const Texture& texture = textures.text(text.text, rendered);
    const Vec2 half = texture.size * (text.line_height / rendered / 2);
    add_stretched({text.pose, half}, texture, text.color);
}

void Mesh::add_batch(const Batch& batch) {
    const bool goes_on = !batches_.empty() && batches_.back().paint == batch.paint &&
                         batches_.back().texture == batch.texture && batches_.back().mipmap == batch.mipmap;
    if (goes_on) {
        batches_.back().count += batch.count;
    } else {
        batches_.push_back(batch);
    }
}

void Mesh::add_vertex(Paint paint, unsigned texture, const Vertex& vertex) {
    add_batch({.paint = paint, .texture = texture, .count = 1});
    vertices_.push_back(vertex);
}

void Mesh::add_flat(Vec2 screen, Color color) {
    add_vertex(Paint::flat, 0, {.position = floats(screen), .color = color});
}

void Mesh::add_rounded(const TurnedBox& screen, double corner, Color color, double ring, Disc::Shading shading) {
    // These are in pixels.
    constexpr double half_pixel = 0.5;
    constexpr double smoothing_margin = 0.75;  // The smoothed edge reaches half a pixel's diagonal past the box.
    constexpr double faintest = 0.3;           // A share of its opacity. However thin a thing is, it still shows.

    const double thinnest = std::min(screen.half.x, screen.half.y);
    if (thinnest <= 0 || color.a == 0) return;
    const double reach = screen.half.x + screen.half.y + 1;
    const bool may_be_in_view = Box{{}, camera_.size}.grown(reach).contains(screen.pose.position);
    if (!may_be_in_view) return;

    // Upright boxes that abut, as tiles do, would show a seam between their smoothed edges.
    const bool is_plain_upright_box = corner == 0 && ring == 0 && screen.pose.turn.y == 0;
    if (is_plain_upright_box && thinnest >= half_pixel) {
        for (const Vec2 sign : quad) add_flat(screen.pose.to_world(scaled(screen.half, sign)), color);
        return;
    }

    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    const Vec2 half{std::max(screen.half.x, half_pixel), std::max(screen.half.y, half_pixel)};
    if (thinnest < half_pixel) color = color.faded(std::max(2 * thinnest, faintest));
    const std::array style{static_cast<float>(std::min(corner, thinnest)), static_cast<float>(ring),
                           static_cast<float>(shading)};
    for (const Vec2 sign : quad) {
        const Vec2 local = scaled(half + Vec2{smoothing_margin, smoothing_margin}, sign);
        add_vertex(Paint::rounded, 0, {floats(screen.pose.to_world(local)), floats(local), floats(half), style, color});
    }
}

void Mesh::add_stroke(Vec2 from, Vec2 to, double width, Color color) {
    // Round caps make the joints, but where they overlap a translucent line would show beads.
    const bool is_opaque = color.a == 255;
    const double cap = is_opaque ? width / 2 : 0;
    const Pose middle{lerp(from, to, 0.5), normalized(to - from, {1, 0})};
    add_rounded({middle, {distance(from, to) / 2 + cap, width / 2}}, cap, color);
}

void Mesh::add_line(const Line& line) {
    const double width = width_of(line.pen);
    for_each_stroke(line, camera_, width, line.pen.dash * pixel_,
                    [&](Vec2 from, Vec2 to) { add_stroke(from, to, width, line.pen.color); });
}

void Mesh::add_stretched(const TurnedBox& frame, const Texture& texture, Color tint) {
    if (frame.half.x <= 0 || frame.half.y <= 0) return;
    for (const Vec2 corner : quad) {
        const Vec2 screen = camera_.to_screen(frame.pose.to_world(scaled(frame.half, corner)));
        add_vertex(Paint::stretched, texture.name,
                   {.position = floats(screen), .local = floats((corner + Vec2{1, 1}) / 2), .color = tint});
    }
}

void Mesh::add_picture(const Picture& picture, SceneTextures& textures) {
    const PictureMesh::Added added = pictures_.add(picture, textures, triangles_);
    if (added.indices > 0) add_batch({Paint::picture, added.texture, added.mipmap, added.indices});
}

void Mesh::add_backdrop(const Backdrop& backdrop, Textures& textures) {
    // A coarse grid, as the sky's, is blended between its points. A fine one, as a crowd's dots, is a picture.
    constexpr std::size_t fewest_pixels = 1000;
    if (backdrop.colors.size() < fewest_pixels) {
        add_gradient(backdrop);
        return;
    }
    const TurnedBox whole_view{{camera_.centre, camera_.turn}, camera_.size / (2 * camera_.zoom)};
    add_stretched(whole_view, textures.passing(backdrop, fine_backdrops_), rgb(0xffffff));
    ++fine_backdrops_;
}

void Mesh::add_gradient(const Backdrop& backdrop) {
    const int columns = backdrop.columns;
    const int rows = static_cast<int>(backdrop.colors.size()) / columns;
    for (int top = 0; top + 1 < rows; ++top) {
        for (int left = 0; left + 1 < columns; ++left) {
            for (const Vec2 corner : quad) {
                const int column = corner.x < 0 ? left : left + 1;
                const int row = corner.y < 0 ? top : top + 1;
                const Vec2 share{column / (columns - 1.0), row / (rows - 1.0)};
                add_flat(scaled(share, camera_.size), backdrop.colors[row * columns + column]);
            }
        }
    }
}

}  // namespace apsis
