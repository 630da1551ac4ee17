#include "core/scene/art/skin_pictures.h"

#include <algorithm>

#include "core/math/offset.h"

namespace apsis {
namespace {

/// A stretch of a sliced frame along one axis, and where it goes.
struct SliceSpan {
    double first_pixel = 0;
    double pixels = 0;
    double start = 0;  ///< From the body's centre.
    double length = 0;
    double copy_length = 0;  ///< Of each of the copies that fill it.

    bool repeats() const { return copy_length != length; }
};

/// The two borders and the middle, but for any that has no width.
std::vector<SliceSpan> slice_spans(double pixels, double wanted_border, double length, double scale, bool is_crisp) {
    constexpr double most_copies = 4096;  // So that a tiny scale cannot flood a renderer.
    const double border = std::clamp(wanted_border, 0.0, std::max(std::floor((pixels - 1) / 2), 0.0));
    const double end = std::min(border * scale, length / 2);
    const double middle = length - 2 * end;
    const double middle_pixels = pixels - 2 * border;
    const double natural = std::max(middle_pixels * scale, middle / most_copies);
    // Whole copies are stretched a little to fit. Pixel art keeps its pixels instead, where a border hides the cut.
    const double copy = is_crisp && border > 0 ? natural : middle / std::max(std::round(middle / natural), 1.0);
    std::vector<SliceSpan> spans{{0, border, -length / 2, end, end},
                                 {border, middle_pixels, end - length / 2, middle, copy},
                                 {pixels - border, border, length / 2 - end, end, end}};
    std::erase_if(spans, [](const SliceSpan& span) { return !(span.length > 0); });
    return spans;
}

/// The whole picture at the top, and its last row of pixels drawn out over whatever is left.
std::vector<SliceSpan> one_row_spans(double pixels, double length, double scale) {
    const double row = std::min(pixels * scale, length);
    const double rest = length - row;
    std::vector<SliceSpan> spans{{0, pixels, -length / 2, row, row}};
    if (rest > 0) spans.push_back({pixels - 1, 1, row - length / 2, rest, rest});
    return spans;
}

std::vector<Picture> sliced_pictures(const Picture& whole, const Skin& skin, const SkinBody& body) {
    const Vec2 pixels = whole.region.size();
    const Vec2 size = whole.frame.half * 2;
    const Pose& pose = whole.frame.pose;
    const auto placed = [&](Vec2 corner, Vec2 extent) {
        const Vec2 centre = corner + extent / 2;
        return TurnedBox{{pose.to_world(Vec2{whole.flip_x ? -centre.x : centre.x, centre.y}), pose.turn}, extent / 2};
    };
    std::vector<Picture> pictures;
    const std::vector<SliceSpan> rows = body.has_one_row && skin.border.y == 0
                                            ? one_row_spans(pixels.y, size.y, skin.scale)
                                            : slice_spans(pixels.y, skin.border.y, size.y, skin.scale, whole.crisp);
    for (const SliceSpan& row : rows) {
        for (const SliceSpan& column : slice_spans(pixels.x, skin.border.x, size.x, skin.scale, whole.crisp)) {
            Picture& picture = pictures.emplace_back(whole);
            const Vec2 first_pixel = whole.region.min + Vec2{column.first_pixel, row.first_pixel};
            const Vec2 corner{column.start, row.start};
            picture.region = {first_pixel, first_pixel + Vec2{column.pixels, row.pixels}};
            picture.frame = placed(corner, {column.copy_length, row.copy_length});
            picture.repeats_x = column.repeats();
            picture.repeats_y = row.repeats();
            if (!picture.repeats_x && !picture.repeats_y) continue;
            picture.outline =
                std::make_shared<const PointLists>(PointLists{placed(corner, {column.length, row.length}).outline()});
        }
    }
    return pictures;
}

TurnedBox natural_frame(const Skin& skin, Vec2 pixels, const SkinBody& body, bool is_mirrored) {
    Vec2 centre = (pixels / 2 - pivot_in(skin, pixels, body.stands)) * skin.scale;
    if (is_mirrored) centre.x = -centre.x;
    if (body.stands) centre.y += body.box.half.y;
    return {{body.box.pose.to_world(centre), body.box.pose.turn}, pixels * (skin.scale / 2)};
}

}  // namespace

Vec2 pivot_in(const Skin& skin, Vec2 frame_size, bool stands) {
    return skin.pivot.value_or(Vec2{frame_size.x / 2, stands ? frame_size.y : frame_size.y / 2});
}

std::optional<Picture> cut_picture(Picture picture, const PointLists& rings) {
    PointLists kept;
    const PointLists own = picture.outline ? *picture.outline : PointLists{picture.frame.outline()};
    for (const PointLists& piece : combined(own, Boolean::intersect, rings))
        kept.insert(kept.end(), piece.begin(), piece.end());
    if (kept.empty()) return std::nullopt;
    picture.outline = std::make_shared<const PointLists>(std::move(kept));
    return picture;
}

void draw_skin_frame(Shapes& shapes, const Outfit& outfit, const Still& still, const SkinBody& body, Color tint) {
    const Skin& skin = outfit.skin();
    if (!(skin.scale > 0)) return;
    const bool is_mirrored =
        (skin.facing == SkinFacing::right && body.facing < 0) || (skin.facing == SkinFacing::left && body.facing > 0);
    Picture whole{.path = still.path,
                  .frame = body.box,
                  .flip_x = is_mirrored,
                  .tint = tint,
                  .region = still.region,
                  .crisp = outfit.is_crisp()};
    if (skin.fit == SkinFit::natural) {
        whole.frame = natural_frame(skin, still.region.size(), body, is_mirrored);
        shapes.emplace_back(std::move(whole));
        return;
    }
    for (const Picture& picture :
         skin.fit == SkinFit::slice ? sliced_pictures(whole, skin, body) : std::vector{whole}) {
        std::optional<Picture> shown = body.outline.empty() ? picture : cut_picture(picture, body.outline);
        if (shown) shapes.emplace_back(std::move(*shown));
    }
}

}  // namespace apsis
