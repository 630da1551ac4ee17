#include "editor/convert/pictures/svg.h"

#include <fmt/core.h>
#include <algorithm>
#include <bit>
#include <map>
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/image/fonts.h"
#include "core/image/pixels.h"
#include "core/image/portable.h"
#include "core/scene/palette.h"
#include "core/scene/picture_cut.h"
#include "core/scene/shading.h"
#include "editor/convert/base64.h"
#include "editor/convert/pictures/raster.h"

namespace apsis {
namespace {

/// What XML cannot hold at all becomes a space.
std::string xml_text(std::string_view text) {
    std::u32string safe;
    for (const char32_t character : characters_of(text, U' ')) {
        switch (character) {
            case U'&': safe += U"&amp;"; break;
            case U'<': safe += U"&lt;"; break;
            case U'>': safe += U"&gt;"; break;
            case 0xFFFE:
            case 0xFFFF: safe += U' '; break;
            default: safe += std::max(character, U' ');
        }
    }
    return to_utf8(safe).value();
}

/// A thousandth of a px cannot be seen, and keeps the file small.
std::string brief(double number) {
    constexpr int decimals = 3;
    return number_text(number, decimals);
}

std::string opacity_of(std::string_view part, double opacity) {
    return opacity == 1 ? "" : fmt::format(R"( {}-opacity="{}")", part, brief(opacity));
}

std::string painted(std::string_view part, Color color) {
    return fmt::format(R"({}="{}")", part, color_text(color)) + opacity_of(part, color.a / 255.0);
}

std::string path_data(const PointLists& paths, bool closed) {
    std::string data;
    for (const Points& path : paths) {
        for (const Vec2& point : path)
            data += (&point == path.data() ? "M" : " ") + brief(point.x) + "," + brief(point.y);
        if (closed && !path.empty()) data += 'Z';
    }
    return data;
}

std::string placed_at(const Pose& pose) {
    return fmt::format("translate({} {})", brief(pose.position.x), brief(pose.position.y)) +
           (pose.turn == Vec2{1, 0} ? "" : fmt::format(" rotate({})", brief(angle_of(pose.turn))));
}

std::string box_attributes(const Box& box) {
    return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", brief(box.min.x), brief(box.min.y),
                       brief(box.size().x), brief(box.size().y));
}

std::string view_box(const Box& box) {
    return fmt::format(R"(viewBox="{} {} {} {}")", brief(box.min.x), brief(box.min.y), brief(box.size().x),
                       brief(box.size().y));
}

/// Works in the level's px, which are the SVG's own units.
class SvgWriter {
public:
    explicit SvgWriter(const Camera& camera) : camera_(camera) {}

    void draw(const Shape& shape) {
        body_ += std::visit([&](const auto& each) { return element(each); }, shape) + "\n";
    }

    const PictureFaults& faults() const { return swatches_.faults(); }

    std::string finish(std::string_view title) const {
        return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}" height="{}" {} fill-rule="evenodd" stroke-linejoin="round" font-family="Inter, sans-serif" font-weight="600" text-anchor="middle" xml:space="preserve">
<title>{}</title>
<defs>
{}</defs>
{}</svg>
)",
                           brief(camera_.size.x), brief(camera_.size.y), view_box(camera_.visible()), xml_text(title),
                           definitions_, body_);
    }

private:
    /// Defines each thing once, and returns its id.
    std::string defined(std::string_view name, const std::string& rest) {
        const auto [entry, is_new] = ids_.try_emplace(rest, fmt::format("d{}", ids_.size()));
        if (is_new) definitions_ += fmt::format("<{0} id=\"{1}\" {2}</{0}>\n", name, entry->second, rest);
        return entry->second;
    }

    std::string stroked(const Pen& pen) const {
        return fmt::format(R"(fill="none" {} stroke-width="{}" )", painted("stroke", pen.color),
                           brief(pen.width + pen.pixels / camera_.zoom)) +
               (pen.dash > 0 ? fmt::format(R"(stroke-dasharray="{}")", brief(pen.dash / camera_.zoom))
                             : R"(stroke-linecap="round")");
    }

    static std::string circle(Vec2 centre, double radius, const std::string& paint) {
        return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", brief(centre.x), brief(centre.y), brief(radius),
                           paint);
    }

    std::string element(const Disc& disc) {
        const DiscGradient gradient = gradient_of(disc);
        if (gradient.stops.empty()) return circle(disc.centre, disc.radius, painted("fill", disc.color));
        std::string rest = fmt::format(R"(cx="{}" cy="{}" r="{}">)", brief(0.5 + gradient.centre.x / 2),
                                       brief(0.5 + gradient.centre.y / 2), brief(gradient.radius / 2));
        for (const auto& [share, color] : gradient.stops)
            rest += fmt::format(R"(<stop offset="{}" stop-color="{}" stop-opacity="{}"/>)", brief(share),
                                color_text(color), brief(color.a / 255.0));
        return circle(disc.centre, disc.radius, "fill=\"url(#" + defined("radialGradient", rest) + ")\"");
    }

    std::string element(const Ring& ring) const { return circle(ring.centre, ring.radius, stroked(ring.pen)); }

    static std::string element(const RoundBox& box) {
        const double corner = std::min({box.corner, box.box.half.x, box.box.half.y});
        const bool abuts = corner == 0 && box.box.pose.turn.y == 0;
        return fmt::format(R"(<rect transform="{}" {} {} {}/>)", placed_at(box.box.pose),
                           box_attributes({-box.box.half, box.box.half}),
                           abuts ? R"(shape-rendering="crispEdges")" : "rx=\"" + brief(corner) + "\"",
                           painted("fill", box.color));
    }

    std::string element(const Line& line) const {
        return fmt::format(R"(<path d="{}" {}/>)", path_data({line.points}, line.closed), stroked(line.pen));
    }

    static std::string element(const Fill& fill) {
        return fmt::format(R"(<path d="{}" {}/>)", path_data(*fill.rings, true), painted("fill", fill.color));
    }

    static std::string embedded(const std::string& bytes, const Box& box) {
        return fmt::format(R"({} preserveAspectRatio="none" xlink:href="data:image/{};base64,{}")", box_attributes(box),
                           bytes.starts_with("\x89PNG") ? "png" : "jpeg", to_base64(bytes));
    }

    /// The id of a whole picture.
    const std::string& whole_image(const std::string& path, Vec2 size) {
        const auto [entry, is_new] = whole_images_.try_emplace(path);
        if (!is_new) return entry->second;
        const Result<std::string> bytes = portable_picture(path);
        if (!bytes) swatches_.add_fault(path, bytes.error());
        entry->second = defined("image", embedded(bytes.value_or(""), {{}, size}) + ">");
        return entry->second;
    }

    std::string tint_filter(Color tint) {
        const std::string matrix = fmt::format("{} 0 0 0 0 0 {} 0 0 0 0 0 {} 0 0 0 0 0 1 0", brief(tint.r / 255.0),
                                               brief(tint.g / 255.0), brief(tint.b / 255.0));
        return defined("filter",
                       fmt::format(R"(color-interpolation-filters="sRGB"><feColorMatrix values="{}"/>)", matrix));
    }

    std::string clip_path(const PointLists& outline) {
        return defined("clipPath", fmt::format(R"(><path clip-rule="evenodd" d="{}"/>)", path_data(outline, true)));
    }

    bool shows_its_pixels(const Picture& picture, double columns) const {
        return picture.crisp && 2 * picture.frame.half.x * camera_.zoom >= columns;
    }

    std::string element(const Picture& picture) {
        const std::optional<Vec2> size = swatches_.file_size(picture.path);
        if (!size) return element(RoundBox{picture.frame, 0, missing_picture});
        if (!(picture.frame.half.x > 0 && picture.frame.half.y > 0)) return "";
        return may_abut(picture) || !picture.region.empty() ? patterned(picture, *size) : stretched(picture, *size);
    }

    std::string stretched(const Picture& picture, Vec2 size) {
        const Color tint = picture.tint;
        std::string style = tint.a == 255 ? "" : fmt::format(R"( opacity="{}")", brief(tint.a / 255.0));
        if (color_text(tint) != "#ffffff") style += " filter=\"url(#" + tint_filter(tint) + ")\"";
        if (picture.outline) style += " clip-path=\"url(#" + clip_path(*picture.outline) + ")\"";
        return fmt::format(
            R"svg(<g{}><g transform="{} scale({} {})"><svg {} {} preserveAspectRatio="none"><use xlink:href="#{}"/></svg></g></g>)svg",
            style, placed_at(picture.frame.pose), picture.flip_x ? -1 : 1, picture.flip_y ? -1 : 1,
            box_attributes({-picture.frame.half, picture.frame.half}), view_box({{}, size}),
            whole_image(picture.path, size));
    }

    /// The id of a pattern that is measured in the swatch's pixels.
    const std::string& swatch_pattern(const SwatchRecipe& recipe, bool is_crisp) {
        const auto [entry, is_new] = patterns_.try_emplace({recipe, is_crisp});
        if (!is_new) return entry->second;
        const Image swatch = swatches_.make(recipe);
        const Box box{{}, size_of(swatch)};
        entry->second =
            defined("pattern", fmt::format(R"(patternUnits="userSpaceOnUse" {}><image {}{}/>)", box_attributes(box),
                                           embedded(encode_png(swatch).value_or(""), box),
                                           is_crisp ? R"( image-rendering="optimizeSpeed")" : ""));
        return entry->second;
    }

    std::string placed_pattern(const std::string& pattern, const SwatchPlacement& placement) {
        // A pattern's scale is multiplied by each copy's distance from the first.
        const auto exact = [](Vec2 v) {
            constexpr int decimals = 8;
            return number_text(v.x, decimals) + " " + number_text(v.y, decimals);
        };
        return defined("pattern", fmt::format(R"svg(xlink:href="#{}" patternTransform="matrix({} {} {} {})">)svg",
                                              pattern, exact(placement.across), exact(placement.down),
                                              brief(placement.origin.x), brief(placement.origin.y)));
    }

    /// A viewer smooths the edge of every image and clip, but can be told not to smooth a path's.
    std::string patterned(const Picture& picture, Vec2 size) {
        constexpr double kept_detail =
            2048;  // In px. So much is kept of a picture that is shown smaller, for zooming in.
        constexpr double widest_margin = 64;
        constexpr double margin_in_export = 2;  // In px: for the rim, and for a viewer's filter.
        const Vec2 shown = picture.frame.half * (2 * camera_.zoom);
        std::optional<SwatchRecipe> recipe =
            recipe_for(picture, size, {std::max(shown.x, kept_detail), std::max(shown.y, kept_detail)}, 1);
        if (!recipe) return "";
        const double shrinking = std::max(recipe->size[0] / shown.x, recipe->size[1] / shown.y);
        // A power of two, so that pieces of nearly one size share a swatch.
        const auto margin =
            std::bit_ceil(static_cast<unsigned>(std::min(std::ceil(margin_in_export * shrinking), widest_margin)));
        for (int& side : recipe->margin) side *= static_cast<int>(margin);

        const std::shared_ptr<const PointLists> rings = cut_of(picture);
        const SwatchPlacement placement = placement_of(picture, *recipe, 1 / camera_.zoom, camera_.centre);
        const bool is_crisp = shows_its_pixels(picture, recipe->size[0]);
        std::string svg = fmt::format(R"svg(<path d="{}" fill="url(#{})"{}{}/>)svg", path_data(*rings, true),
                                      placed_pattern(swatch_pattern(*recipe, is_crisp), placement),
                                      opacity_of("fill", picture.tint.a / 255.0),
                                      may_abut(picture) ? R"( shape-rendering="crispEdges")" : "");
        const PointLists rims = may_abut(picture) ? slanted_runs(*rings) : PointLists{};
        if (rims.empty()) return svg;
        recipe->is_rim = true;
        return svg + fmt::format(R"svg(<path d="{}" fill="none" stroke="url(#{})" stroke-width="{}"{}/>)svg",
                                 path_data(rims, false), placed_pattern(swatch_pattern(*recipe, is_crisp), placement),
                                 brief(picture_rim_width / camera_.zoom),
                                 opacity_of("stroke", rim_opacity(picture.tint)));
    }

    static std::string element(const Text& text) {
        constexpr double line_in_ems = 1.21;           // Of the font Inter.
        constexpr double baseline_below_middle = 0.3;  // As a share of a line.
        std::string svg = fmt::format(R"(<text transform="{}" font-size="{}" {}>)", placed_at(text.pose),
                                      brief(text.line_height / line_in_ems), painted("fill", text.color));
        double baseline =
            text.line_height * (baseline_below_middle - static_cast<double>(std::ranges::count(text.text, '\n')) / 2);
        for (std::size_t start = 0; start <= text.text.size(); baseline += text.line_height) {
            const std::size_t end = std::min(text.text.find('\n', start), text.text.size());
            svg += fmt::format(R"(<tspan x="0" y="{}">{}</tspan>)", brief(baseline),
                               xml_text(std::string_view(text.text).substr(start, end - start)));
            start = end + 1;
        }
        return svg + "</text>";
    }

    std::string element(const Label& label) const {
        if (camera_.zoom < least_zoom_for_labels) return "";
        return (label.framed ? element(frame_of(label, camera_.zoom)) : "") +
               element(Text{{label.at}, label.text, label_height / camera_.zoom, label.color});
    }

    std::string element(const Backdrop& backdrop) const {
        return "<image " + embedded(encode_png(picture_of(backdrop)).value_or(""), camera_.visible()) + "/>";
    }

    Camera camera_;
    std::string definitions_;
    std::string body_;
    std::map<std::string, std::string> ids_;
    SwatchMaker swatches_;
    std::map<std::string, std::string> whole_images_;                ///< Their ids, by path.
    std::map<std::pair<SwatchRecipe, bool>, std::string> patterns_;  ///< Their ids, by swatch and crispness.
};

}  // namespace

std::string svg_of(const Scene& scene, const Camera& camera, std::string_view title, PictureFaults* faults,
                   const WorkProgress& progress) {
    SvgWriter writer(camera);
    for_each_shape(scene, progress, [&](const Shape& shape) { writer.draw(shape); });
    if (faults) faults->insert(writer.faults().begin(), writer.faults().end());
    return writer.finish(title);
}

}  // namespace apsis
