#include "editor/convert/pictures/svg.h"

#include <fmt/core.h>
#include <algorithm>
#include <map>
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/image/fonts.h"
#include "core/scene/palette.h"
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

std::string painted(std::string_view part, Color color) {
    return fmt::format(R"({}="{}")", part, color_text(color)) +
           (color.a == 255 ? "" : fmt::format(R"( {}-opacity="{}")", part, brief(color.a / 255.0)));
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
    struct Embedded {
        std::string id;
        Vec2 size;
    };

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

    /// Nothing if the picture is missing or damaged.
    std::optional<Embedded> embed(const std::string& path) {
        const Result<Vec2> size = image_size(path);
        if (!size || !probe_image(path)) return std::nullopt;
        return Embedded{defined("image", embedded(files::read(path).value_or(""), {{}, *size}) + ">"), *size};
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

    std::string element(const Picture& picture) {
        if (!pictures_.contains(picture.path)) pictures_[picture.path] = embed(picture.path);
        const std::optional<Embedded>& source = pictures_.at(picture.path);
        if (!source) return element(RoundBox{picture.frame, 0, missing_picture});
        const auto& [id, size] = *source;
        const Box region = picture.region.empty() ? Box{{}, size} : picture.region;
        const Color tint = picture.tint;
        std::string style = tint.a == 255 ? "" : fmt::format(R"( opacity="{}")", brief(tint.a / 255.0));
        if (picture.crisp && 2 * picture.frame.half.x * camera_.zoom >= region.size().x)
            style += R"( image-rendering="optimizeSpeed")";
        if (color_text(tint) != "#ffffff") style += " filter=\"url(#" + tint_filter(tint) + ")\"";
        if (picture.outline) style += " clip-path=\"url(#" + clip_path(*picture.outline) + ")\"";
        return fmt::format(
            R"svg(<g{}><g transform="{} scale({} {})"><svg {} {} preserveAspectRatio="none"><use xlink:href="#{}"/></svg></g></g>)svg",
            style, placed_at(picture.frame.pose), picture.flip_x ? -1 : 1, picture.flip_y ? -1 : 1,
            box_attributes({-picture.frame.half, picture.frame.half}), view_box(region), id);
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
    std::map<std::string, std::optional<Embedded>> pictures_;  ///< By path.
};

}  // namespace

std::string svg_of(const Scene& scene, const Camera& camera, std::string_view title) {
    SvgWriter writer(camera);
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) writer.draw(shape);
    }
    return writer.finish(title);
}

}  // namespace apsis
