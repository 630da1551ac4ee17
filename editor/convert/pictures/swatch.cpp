#include "editor/convert/pictures/swatch.h"

#include "core/image/pixels.h"
#include "core/picture/picture_limits.h"
#include "core/scene/picture_cut.h"

namespace apsis {
namespace {

int halved_down_to(double side, double least) {
    int halved = static_cast<int>(side);
    while (halved > 1 && halved >= 2 * least) halved /= 2;
    return halved;
}

void keep_what_is_opaque(Image& image) {
    std::array<std::uint8_t, 256> opacities{};
    for (std::size_t i = 0; i < opacities.size(); ++i)
        opacities[i] = static_cast<std::uint8_t>(std::lround(255 * rim_opacity({.a = static_cast<std::uint8_t>(i)})));
    for (std::size_t at = 3; at < image.rgba.size(); at += 4) image.rgba[at] = opacities[image.rgba[at]];
}

}  // namespace

bool may_abut(const Picture& picture) {
    const bool is_cut = picture.outline || !picture.region.empty();
    return picture.crisp || picture.repeats_x || picture.repeats_y || (is_cut && picture.tint.a == 255);
}

std::optional<SwatchRecipe> recipe_for(const Picture& picture, Vec2 file_size, Vec2 least_size, int margin) {
    const Box region = shown_region(picture, file_size);
    if (!(region.size().x >= 1 && region.size().y >= 1)) return std::nullopt;
    return SwatchRecipe{
        .path = picture.path,
        .region = {static_cast<int>(region.min.x), static_cast<int>(region.min.y), static_cast<int>(region.max.x),
                   static_cast<int>(region.max.y)},
        .size = {halved_down_to(region.size().x, least_size.x), halved_down_to(region.size().y, least_size.y)},
        .margin = {picture.repeats_x ? 0 : margin, picture.repeats_y ? 0 : margin},
        .tint = {picture.tint.r, picture.tint.g, picture.tint.b}};
}

SwatchPlacement placement_of(const Picture& picture, const SwatchRecipe& recipe, double pixel, Vec2 near) {
    // Copies that are smaller than a pixel are a blur anyway, and would be too many to count.
    Vec2 size = picture.frame.half * 2;
    if (picture.repeats_x) size.x = std::max(size.x, pixel);
    if (picture.repeats_y) size.y = std::max(size.y, pixel);

    // Renderers count a pattern's pixels in few bits, so it starts from the copy that is nearest.
    const Pose& pose = picture.frame.pose;
    const Vec2 local = pose.to_local(near);
    const Vec2 centre = pose.to_world(Vec2{picture.repeats_x ? size.x * std::round(local.x / size.x) : 0,
                                           picture.repeats_y ? size.y * std::round(local.y / size.y) : 0});
    const Vec2 across = pose.turn * ((picture.flip_x ? -size.x : size.x) / recipe.size[0]);
    const Vec2 down = right_of(pose.turn) * ((picture.flip_y ? -size.y : size.y) / recipe.size[1]);
    return {
        centre - across * (recipe.margin[0] + recipe.size[0] / 2.0) - down * (recipe.margin[1] + recipe.size[1] / 2.0),
        across, down};
}

void tint_pixels(Image& image, const std::array<std::uint8_t, 3>& tint) {
    if (tint == std::array<std::uint8_t, 3>{255, 255, 255}) return;
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
        for (std::size_t i = 0; i < tint.size(); ++i)
            image.rgba[at + i] = static_cast<std::uint8_t>(image.rgba[at + i] * tint[i] / 255);
    }
}

double rim_opacity(Color tint) {
    return std::pow(tint.a / 255.0, picture_rim_exponent);
}

Result<> refuse_unforeseen(const PictureFaults& faults) {
    for (const auto& [path, error] : faults) {
        if (probe_image(path)) return fail(error);
    }
    return {};
}

std::optional<Vec2> SwatchMaker::file_size(const std::string& path) {
    if (!sizes_.contains(path) && !decoded(path)) return std::nullopt;
    return sizes_.at(path);
}

Image SwatchMaker::make(const SwatchRecipe& recipe) {
    const auto [left, top, right, bottom] = recipe.region;
    const auto [width, height] = recipe.size;
    const Image* whole = decoded(recipe.path);
    // The file may have been saved again since its size was told.
    const bool holds_region = whole && right <= whole->width && bottom <= whole->height;
    Image swatch = holds_region
                       ? resampled(*whole, {{1.0 * left, 1.0 * top}, {1.0 * right, 1.0 * bottom}}, width, height)
                       : Image(width, height);
    if (recipe.margin != std::array{0, 0}) swatch = padded(swatch, recipe.margin[0], recipe.margin[1]);
    tint_pixels(swatch, recipe.tint);
    if (recipe.is_rim) keep_what_is_opaque(swatch);
    return swatch;
}

const Image* SwatchMaker::decoded(const std::string& path) {
    if (faults_.contains(path)) return nullptr;
    if (images_.contains(path)) return &images_.at(path);
    std::size_t bytes = 0;
    for (const auto& [kept_path, kept] : images_) bytes += kept.rgba.size();
    if (bytes > limits::kept_picture_bytes) images_.clear();

    Result<Image> image = load_image(path);
    if (!image) {
        add_fault(path, image.error());
        return nullptr;
    }
    sizes_.try_emplace(path, size_of(*image));
    return &images_.emplace(path, std::move(*image)).first->second;
}

}  // namespace apsis
