#include "core/scene/terrain/style_art.h"

#include <algorithm>

#include "core/level/art/level_art.h"
#include "core/level/colors.h"

namespace apsis {
namespace {

struct CutoutFinder {
    const Settings& settings;
    const PicturesOnDisk& pictures;
    double scale;

    std::optional<Still> still(const std::optional<Cutout>& cutout) const {
        return cutout ? still_of(cutout->image, cutout->region, settings, pictures) : std::nullopt;
    }

    std::optional<EndArt> end(const Strip& strip, const std::optional<Cutout>& own,
                              const std::optional<Cutout>& other) const {
        const std::optional<Still> as_painted = still(own);
        const std::optional<Still> found = as_painted ? as_painted : still(other);
        if (!found) return std::nullopt;
        const double width = found->region.size().x;
        const double overhang = std::clamp(strip.overhang.value_or(width / 2), 0.0, width);
        return EndArt{*found, !as_painted, width * scale, overhang * scale};
    }

    std::optional<StripArt> strip(const std::optional<Strip>& strip) const {
        if (!strip) return std::nullopt;
        const std::optional<Still> found = still_of(strip->image, strip->region, settings, pictures);
        if (!found) return std::nullopt;
        const Vec2 size = found->region.size();
        const double line = std::clamp(strip->line, 0.0, size.y);
        return StripArt{.still = *found,
                        .length = size.x * scale,
                        .above = line * scale,
                        .below = (size.y - line) * scale,
                        .left_end = end(*strip, strip->left_end, strip->right_end),
                        .right_end = end(*strip, strip->right_end, strip->left_end),
                        .outer_corner = still(strip->outer_corner),
                        .inner_corner = still(strip->inner_corner)};
    }

    ScatterArt scatter(const Scatter& scatter) const {
        constexpr double least_spacing = 4;  // The field's limit, which a faulty file may pass.
        ScatterArt art{{}, std::max(scatter.spacing, least_spacing), scatter.chance, scatter.seed};
        for (const Cutout& piece : scatter.pieces) {
            if (std::optional<Still> found = still(piece)) art.pieces.push_back(std::move(*found));
        }
        return art;
    }
};

double reach_of_strip(const StripArt& strip, double scale) {
    // A mitre reaches half as far again as its strip, and a far side matters at up to twice the strip's depth.
    double reach = 2 * strip.extent() + scale;
    for (const std::optional<EndArt>& end : {strip.left_end, strip.right_end}) {
        if (end) reach = std::max(reach, end->overhang + strip.extent() + scale);
    }
    for (const std::optional<Still>& corner : {strip.outer_corner, strip.inner_corner}) {
        if (corner) reach = std::max(reach, length(corner->region.size()) * scale / 2);
    }
    return reach;
}

}  // namespace

StyleArt::StyleArt(const TerrainStyle& style, const Settings& settings, const PicturesOnDisk& pictures)
    : is_pixel_art(art_options_of(settings).pixel_art), color(parse_color(style.color).value_or(palette::soil)) {
    // The field's limits, which a faulty file may pass.
    constexpr double least_scale = 0.01;
    constexpr double greatest_scale = 1000;
    scale = std::clamp(style.scale, least_scale, greatest_scale);
    tint_strength = clamp01(style.tint);
    const CutoutFinder finder{settings, pictures, scale};
    fill = finder.still(style.fill);
    strips_ = {finder.strip(style.floor), finder.strip(style.wall), finder.strip(style.ceiling)};
    is_ceiling_as_wall_ = strips_[1] == strips_[2];
    if (style.scatter) scatter = finder.scatter(*style.scatter);

    for (const std::optional<StripArt>& each : strips_) {
        if (each) reach = std::max(reach, reach_of_strip(*each, scale));
    }
    for (const Still& piece : scatter.pieces) reach = std::max(reach, length(size_of(piece)));
}

const StripArt* StyleArt::strip(Facing facing) const {
    if (facing == Facing::ceiling && is_ceiling_as_wall_) facing = Facing::wall;
    const std::optional<StripArt>& found = strips_[static_cast<std::size_t>(facing)];
    return found ? &*found : nullptr;
}

Picture StyleArt::picture(const Still& still, const TurnedBox& frame) const {
    return {.path = still.path, .frame = frame, .region = still.region, .crisp = is_pixel_art};
}

}  // namespace apsis
