#include "core/display/picture_mesh.h"

#include <algorithm>

#include "core/math/triangulation.h"
#include "core/scene/picture_cut.h"

namespace apsis {
namespace {

/// One direction of a picture, in the texels of one mipmap.
struct PictureAxis {
    double first = 0;
    double last = 0;
    double pixels = 0;  ///< How long that stretch is on screen.
    bool repeats = false;

    double texels_per_pixel() const { return (last - first) / pixels; }
    // A filter blends the texels whose centres lie round a place. Between these two, all of them are the region's.
    float least_sampled() const { return static_cast<float>(repeats ? -unbounded : std::ceil(first - rounding) + 0.5); }
    float most_sampled() const { return static_cast<float>(repeats ? unbounded : std::floor(last + rounding) - 0.5); }
    bool holds_a_texel() const { return least_sampled() <= most_sampled(); }

    /// Pixel art is blended only in the one screen pixel where two texels meet, so that they all look equally wide. At
    /// a whole zoom they are so anyway.
    float crisp_sharpness(bool is_upright) const {
        constexpr float no_blending = 1e6;
        const double zoom = 1 / texels_per_pixel();
        const bool is_whole = std::abs(zoom - std::round(zoom)) < rounding * zoom;
        return is_whole && is_upright ? no_blending : static_cast<float>(std::max(zoom, 1.0));
    }

    static constexpr double unbounded = 1e30;
    static constexpr double rounding = 1e-6;
};

Vec2 mipmap_size(const SceneTexture& texture, int mipmap) {
    const auto halved = [&](double side) { return 1.0 * std::max(static_cast<int>(side) >> mipmap, 1); };
    return {halved(texture.stored_size.x), halved(texture.stored_size.y)};
}

std::array<PictureAxis, 2> axes_of(const Picture& picture, const Box& region, const SceneTexture& texture, int mipmap,
                                   double zoom) {
    const Vec2 scale = scaled(mipmap_size(texture, mipmap), {1 / texture.size.x, 1 / texture.size.y});
    const Vec2 pixels = picture.frame.half * (2 * zoom);
    return {{{region.min.x * scale.x, region.max.x * scale.x, pixels.x, picture.repeats_x},
             {region.min.y * scale.y, region.max.y * scale.y, pixels.y, picture.repeats_y}}};
}

/// The one whose texels are nearest to the screen's pixels in size, of those in which the region has any of its own.
int mipmap_for(const Picture& picture, const Box& region, const SceneTexture& texture, double zoom) {
    const auto [across, down] = axes_of(picture, region, texture, 0, zoom);
    const double shrinking = std::max(across.texels_per_pixel(), down.texels_per_pixel());
    if (!(shrinking > std::numbers::sqrt2)) return 0;
    const double smallest = std::floor(std::log2(std::max(texture.stored_size.x, texture.stored_size.y)));
    int mipmap = static_cast<int>(std::min(std::round(std::log2(shrinking)), smallest));
    while (mipmap > 0 &&
           !std::ranges::all_of(axes_of(picture, region, texture, mipmap, zoom), &PictureAxis::holds_a_texel))
        --mipmap;
    return mipmap;
}

}  // namespace

void PictureMesh::start(const Camera& camera) {
    camera_ = camera;
    vertices_.clear();
    indices_.clear();
}

PictureMesh::Added PictureMesh::add(const Picture& picture, SceneTextures& textures, TriangleCache& triangles) {
    if (!(picture.frame.half.x > 0 && picture.frame.half.y > 0)) return {};
    const SceneTextures::Part part = textures.part_for(picture);
    if (part.region.size().x <= 0 || part.region.size().y <= 0) return {};
    const int mipmap = lay_out(picture, part.region, part.texture);
    const std::size_t indices_before = indices_.size();
    if (picture.outline) {
        add_cut(cut_of(picture), triangles);
    } else {
        add_frame(picture.frame);
    }
    return {part.texture.name, mipmap, static_cast<int>(indices_.size() - indices_before)};
}

int PictureMesh::lay_out(const Picture& picture, const Box& region, const SceneTexture& texture) {
    const int mipmap = mipmap_for(picture, region, texture, camera_.zoom);
    const auto [across, down] = axes_of(picture, region, texture, mipmap, camera_.zoom);
    const Pose frame{camera_.to_screen(picture.frame.pose.position), unrotated(picture.frame.pose.turn, camera_.turn)};
    const Vec2 flip{picture.flip_x ? -1.0 : 1.0, picture.flip_y ? -1.0 : 1.0};
    const Vec2 texels_per_pixel = scaled({across.texels_per_pixel(), down.texels_per_pixel()}, flip);

    // Texels are counted from the copy in the middle of the view, since floats would blur one that lies far away.
    Vec2 centre = Vec2{across.first + across.last, down.first + down.last} / 2;
    const Vec2 to_view = scaled(frame.to_local(camera_.size / 2), texels_per_pixel);
    if (picture.repeats_x) centre.x -= to_view.x - std::fmod(to_view.x, across.last);
    if (picture.repeats_y) centre.y -= to_view.y - std::fmod(to_view.y, down.last);

    PictureVertex shared{
        .sampled = {across.least_sampled(), down.least_sampled(), across.most_sampled(), down.most_sampled()},
        .sharpness = {1, 1},
        .tint = picture.tint};
    const bool is_upright = !is_slanted({}, frame.turn);
    if (picture.crisp && mipmap == 0)
        shared.sharpness = {across.crisp_sharpness(is_upright), down.crisp_sharpness(is_upright)};
    mapping_ = {frame, centre, texels_per_pixel, shared};
    return mipmap;
}

void PictureMesh::add_frame(const TurnedBox& frame) {
    // In px. A view may hold tens of thousands of smaller tiles, and rims would be most of their triangles.
    constexpr double least_half_for_rims = 12;
    const std::array corners = frame.corners();
    add_convex(corners);
    const bool is_large = std::max(frame.half.x, frame.half.y) * camera_.zoom >= least_half_for_rims;
    if (is_large && is_slanted({}, mapping_.frame.turn)) add_rims(corners);
}

void PictureMesh::add_cut(const std::shared_ptr<const PointLists>& rings, TriangleCache& triangles) {
    if (rings->size() == 1 && is_convex_ring(rings->front())) {
        add_convex(rings->front());
    } else {
        for (const Vec2 point : triangles.of(rings)) {
            indices_.push_back(static_cast<unsigned>(vertices_.size()));
            add_vertex(camera_.to_screen(point));
        }
    }
    for (const Points& ring : *rings) add_rims(ring);
}

void PictureMesh::add_convex(std::span<const Vec2> ring) {
    for (const Vec2 point : ring) add_vertex(camera_.to_screen(point));
    close_fan(ring.size());
}

void PictureMesh::add_rims(std::span<const Vec2> ring) {
    const Box view = Box{{}, camera_.size}.grown(picture_rim_width);
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 from = camera_.to_screen(ring[i]);
        const Vec2 to = camera_.to_screen(ring[(i + 1) % ring.size()]);
        if (!is_slanted(from, to) || !view.overlaps(Box::between(from, to))) continue;
        // A line covers some of each pixel whose centre is up to half a pixel past its side.
        const Vec2 aside = right_of(normalized(to - from)) * (picture_rim_width / 2 + 0.5);
        add_vertex(from - aside, {1, -1});
        add_vertex(to - aside, {1, -1});
        add_vertex(to + aside, {1, 1});
        add_vertex(from + aside, {1, 1});
        close_fan(4);
    }
}

void PictureMesh::close_fan(std::size_t count) {
    const auto first = static_cast<unsigned>(vertices_.size() - count);
    for (unsigned i = 1; i + 1 < count; ++i) {
        for (const unsigned corner : {0U, i, i + 1}) indices_.push_back(first + corner);
    }
}

void PictureMesh::add_vertex(Vec2 screen, std::array<float, 2> rim) {
    const Vec2 texel = mapping_.texel_at_centre + scaled(mapping_.frame.to_local(screen), mapping_.texels_per_pixel);
    PictureVertex& vertex = vertices_.emplace_back(mapping_.shared);
    vertex.position = {static_cast<float>(screen.x), static_cast<float>(screen.y)};
    vertex.texel = {static_cast<float>(texel.x), static_cast<float>(texel.y)};
    vertex.rim = rim;
}

}  // namespace apsis
