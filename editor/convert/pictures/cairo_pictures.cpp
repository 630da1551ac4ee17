#include "editor/convert/pictures/cairo_pictures.h"

#include <algorithm>
#include <cstring>

#include "core/image/pixels.h"
#include "core/picture/picture_limits.h"
#include "core/scene/picture_cut.h"

namespace apsis {
namespace {

CairoSurface checked_surface(cairo_surface_t* surface, const std::shared_ptr<Image>& pixels) {
    CairoSurface held(surface, [pixels](cairo_surface_t* ended) { cairo_surface_destroy(ended); });
    if (cairo_surface_status(surface) == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
    return held;
}

/// Cairo's pixels are words, with the colour multiplied by the opacity. They take the place of the image's own.
CairoSurface surface_of(Image image) {
    premultiply(image);
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
        const auto part = [&](std::size_t index, unsigned shift) {
            return std::uint32_t{image.rgba[at + index]} << shift;
        };
        const std::uint32_t word = part(3, 24) | part(0, 16) | part(1, 8) | part(2, 0);
        std::memcpy(&image.rgba[at], &word, 4);
    }
    const auto pixels = std::make_shared<Image>(std::move(image));
    return checked_surface(cairo_image_surface_create_for_data(pixels->rgba.data(), CAIRO_FORMAT_ARGB32, pixels->width,
                                                               pixels->height, 4 * pixels->width),
                           pixels);
}

/// A single copy that is smaller cannot be seen, and its scale would be near to nothing.
bool is_too_small_to_see(const Picture& picture, double zoom) {
    constexpr double least_shown_size = 0.05;  // In px.
    const Vec2 shown = picture.frame.half * (2 * zoom);
    return !(shown.x > (picture.repeats_x ? 0 : least_shown_size) &&
             shown.y > (picture.repeats_y ? 0 : least_shown_size));
}

Box bounds_of_rings(const PointLists& rings) {
    Box bounds;
    for (const Points& ring : rings) bounds.add(Box::of(ring));
    return bounds;
}

}  // namespace

CairoSurface new_surface(int width, int height) {
    return checked_surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), nullptr);
}

bool CairoPictures::draw(const Picture& picture) {
    // In the swatch's pixels, which are at least half of the export's: for the rim, and for the filter.
    constexpr int strip_margin = 4;
    const std::optional<Vec2> size = swatches_.file_size(picture.path);
    if (!size) return false;
    // Cairo wraps a pattern round both ways or neither.
    const int margin = picture.repeats_x || picture.repeats_y ? strip_margin : 0;
    std::optional<SwatchRecipe> recipe = recipe_for(picture, *size, picture.frame.half * (2 * camera_.zoom), margin);
    const std::shared_ptr<const PointLists> rings = cut_of(picture);
    if (!recipe || is_too_small_to_see(picture, camera_.zoom) || !bounds_of_rings(*rings).overlaps(camera_.visible()))
        return true;

    const PointLists rims = slanted_runs(*rings);
    use(surface_for(*recipe), *recipe, picture);
    fill(*rings, !may_abut(picture) && !rims.empty(), picture.tint.a / 255.0);
    if (may_abut(picture) && !rims.empty()) {
        recipe->is_rim = true;
        use(surface_for(*recipe), *recipe, picture);
        stroke_rims(rims, rim_opacity(picture.tint));
    }
    return true;
}

void CairoPictures::stretch(Image image, const TurnedBox& frame, Color tint) {
    const Picture picture{.frame = frame};
    if (image.rgba.empty() || is_too_small_to_see(picture, camera_.zoom)) return;
    const SwatchRecipe recipe{.size = {image.width, image.height}};
    tint_pixels(image, {tint.r, tint.g, tint.b});
    const CairoSurface surface = surface_of(std::move(image));
    use(surface, recipe, picture);
    fill({frame.outline()}, is_slanted({}, frame.pose.turn), tint.a / 255.0);
}

const CairoSurface& CairoPictures::surface_for(const SwatchRecipe& recipe) {
    if (surfaces_.contains(recipe)) return surfaces_.at(recipe);
    if (surface_bytes_ > limits::kept_picture_bytes) {
        surfaces_.clear();
        surface_bytes_ = 0;
    }
    Image swatch = swatches_.make(recipe);
    surface_bytes_ += swatch.rgba.size();
    return surfaces_.emplace(recipe, surface_of(std::move(swatch))).first->second;
}

void CairoPictures::use(const CairoSurface& swatch, const SwatchRecipe& recipe, const Picture& picture) {
    const SwatchPlacement placement = placement_of(picture, recipe, 1 / camera_.zoom, camera_.centre);
    const Vec2 origin = camera_.to_screen(placement.origin);
    const Vec2 across = placement.across * camera_.zoom;
    const Vec2 down = placement.down * camera_.zoom;
    cairo_matrix_t matrix{across.x, across.y, down.x, down.y, origin.x, origin.y};
    const bool has_a_scale = cairo_matrix_invert(&matrix) == CAIRO_STATUS_SUCCESS;
    if (!has_a_scale) return cairo_set_source_rgba(c_, 0, 0, 0, 0);

    constexpr double surely_shrunk = 0.999;
    const cairo_filter_t enlarging = picture.crisp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR;
    cairo_set_source_surface(c_, swatch.get(), 0, 0);
    cairo_pattern_t* pattern = cairo_get_source(c_);
    cairo_pattern_set_matrix(pattern, &matrix);
    cairo_pattern_set_extend(pattern, picture.repeats_x || picture.repeats_y ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(pattern, length(across) < surely_shrunk ? CAIRO_FILTER_GOOD : enlarging);
}

void CairoPictures::trace(const PointLists& paths, bool closed) {
    for (const Points& path : paths) {
        cairo_new_sub_path(c_);
        for (const Vec2 point : path) cairo_line_to(c_, camera_.to_screen(point).x, camera_.to_screen(point).y);
        if (closed) cairo_close_path(c_);
    }
}

void CairoPictures::fill(const PointLists& rings, bool is_smoothed, double opacity) {
    cairo_save(c_);
    trace(rings, true);
    if (!is_smoothed) cairo_set_antialias(c_, CAIRO_ANTIALIAS_NONE);
    cairo_clip(c_);
    cairo_paint_with_alpha(c_, opacity);
    cairo_restore(c_);
}

void CairoPictures::stroke_rims(const PointLists& rims, double opacity) {
    trace(rims, false);
    // A thinner line covers less of each pixel, which is as good as a fainter one.
    cairo_set_line_width(c_, picture_rim_width * opacity);
    cairo_stroke(c_);
}

}  // namespace apsis
