#include "editor/convert/pictures/trace.h"
#include <algorithm>
#include <queue>
#include <set>
#include "core/base/limits.h"
#include "core/math/segment.h"

namespace apsis {
namespace {

/// The opacity, of 255, from which a pixel counts as there.
constexpr int half_opaque = 128;
/// In px. Against a colour, a shorter run is a speck, such as a JPEG has.
constexpr int least_ground_run = 3;
/// A step between two columns is a cliff if it is more than this many px, and this part of the picture's width.
constexpr double least_cliff_px = 6;
constexpr double widths_per_cliff = 100;
// In px. The usual tolerance is just over how far the edge may be misread, so that a straight slope stays one segment.
constexpr double tolerance_for_smooth_edge = 0.5;
constexpr double tolerance_for_hard_edge = 1;
/// It grows with a picture that is wider than this many px, so that a large one gives no more points.
constexpr double usual_width = 512;
/// In px. A JPEG's block, and so how far under an edge its smear may reach.
constexpr int smear_depth = 8;
/// From 0 to 1. A JPEG's noise in a flat colour stays under it.
constexpr double least_spread = 0.06;

/// From 0 to 1.
double unlikeness(const std::uint8_t* pixel, const std::array<std::uint8_t, 3>& color) {
    int apart = 0;
    for (std::size_t i = 0; i < color.size(); ++i) apart = std::max(apart, std::abs(pixel[i] - color[i]));
    return apart / 255.0;
}

bool is_ground(const std::uint8_t* pixel, const TraceOptions& options) {
    return pixel[3] >= half_opaque && (!options.background || unlikeness(pixel, *options.background) > options.spread);
}

/// The first row of ground in a column, or the height if there is none.
int top_of(const Image& image, int x, const TraceOptions& options) {
    const int least_run = options.background ? least_ground_run : 1;
    int run = 0;
    int y = 0;
    while (y < image.height && run < least_run) {
        run = is_ground(image.pixel(x, y), options) ? run + 1 : 0;
        ++y;
    }
    return y - run;
}

/// How far below the picture's top the ground starts in a column. A smoothed edge tells that to a part of a pixel.
double depth_of_top(const Image& image, int x, const TraceOptions& options) {
    const int top = top_of(image, x, options);
    if (options.background || top + 1 >= image.height) return top;
    const double whole = std::max(image.pixel(x, top)[3], image.pixel(x, top + 1)[3]);
    const double above = top > 0 ? image.pixel(x, top - 1)[3] : 0;
    return top + 1 - (image.pixel(x, top)[3] + above) / whole;
}

/// A point on each side of every column. It is a column's middle that has its height, so they lie between two heights.
PointLists skyline_of(const Image& image, const TraceOptions& options) {
    constexpr double steps_in_px = 4;  // Finer heights would only lengthen the numbers in a file.
    const double least_cliff = std::max(least_cliff_px, image.width / widths_per_cliff);
    const double no_ground = image.height;
    PointLists lines;
    double left = no_ground;
    for (int column = 0; column <= image.width; ++column) {
        const double x = column;
        const double right = column < image.width ? depth_of_top(image, column, options) : no_ground;
        const bool goes_on = left < no_ground && right < no_ground && std::abs(right - left) <= least_cliff;
        if (goes_on) {
            lines.back().push_back({x, std::round((left + right) / 2 * steps_in_px) / steps_in_px});
        } else {
            // An end lies on a whole px, to meet the next block. A cliff is a wall between two columns.
            if (left < no_ground) lines.back().push_back({x, std::round(left)});
            if (left == no_ground && right < no_ground) lines.emplace_back();
            if (right < no_ground) lines.back().push_back({x, std::round(right)});
        }
        left = right;
    }
    return lines;
}

double usual_tolerance(const Image& image, const TraceOptions& options) {
    const double growth = std::max(std::round(image.width / usual_width), 1.0);
    if (options.background) return TraceOptions{}.tolerance * growth;
    for (int x = 0; x < image.width; ++x) {
        const double depth = depth_of_top(image, x, options);
        if (depth != std::round(depth)) return tolerance_for_smooth_edge * growth;
    }
    return tolerance_for_hard_edge * growth;
}

/// The middle one of the top row's values, since the ground may reach the top in places.
std::array<std::uint8_t, 3> color_along_top(const Image& image) {
    std::array<std::uint8_t, 3> color{};
    for (std::size_t part = 0; part < color.size(); ++part) {
        std::vector<std::uint8_t> row(static_cast<std::size_t>(image.width));
        for (int x = 0; x < image.width; ++x) row[x] = image.pixel(x, 0)[part];
        std::sort(row.begin(), row.end());
        color[part] = row[row.size() / 2];
    }
    return color;
}

/// Whether the colour along the top of an opaque picture is its grass, sand or soil, and not a sky.
bool is_topsoil(const Image& image, const std::array<std::uint8_t, 3>& color) {
    constexpr int least_cast = 16;         // Of 255: by so much a channel leads the others before it names the colour.
    constexpr int palest_grass = 160;      // Its blue. A paler green is a misty sky.
    constexpr int screen_cast = 200;       // A green so pure is a screen that is meant to be keyed out.
    constexpr double deepest_layer = 0.4;  // As a share of the height.
    const auto [red, green, blue] = color;
    const int green_cast = green - std::max(red, blue);
    if (green_cast >= least_cast && blue < palest_grass) return green_cast < screen_cast;

    // White, grey, blue and magenta are skies and screens. An earthy colour is ground if it lies as an even layer.
    if (red - blue < least_cast) return false;
    std::vector<int> depths(static_cast<std::size_t>(image.width));
    for (int x = 0; x < image.width; ++x) depths[x] = top_of(image, x, {.background = color});
    const auto [shallowest, deepest] = std::ranges::minmax(depths);
    return deepest <= deepest_layer * image.height && 3 * shallowest >= deepest;
}

/// A JPEG smears an edge, which truly lies about halfway from the background to the ground just under it.
double usual_spread(const Image& image, const std::array<std::uint8_t, 3>& background) {
    const TraceOptions options{.background = background};
    std::vector<double> contrasts;
    for (int x = 0; x < image.width; ++x) {
        const int under = top_of(image, x, options) + smear_depth;
        if (under < image.height) contrasts.push_back(unlikeness(image.pixel(x, under), background));
    }
    if (contrasts.empty()) return options.spread;
    std::sort(contrasts.begin(), contrasts.end());
    const double lower_quartile = contrasts[contrasts.size() / 4];
    return std::max(lower_quartile / 2, least_spread);
}

bool has_clear_pixels(const Image& image) {
    for (std::size_t i = 3; i < image.rgba.size(); i += 4) {
        if (image.rgba[i] < half_opaque) return true;
    }
    return false;
}

/// A segment of the result, and the point of the skyline that it misses by most.
struct Stretch {
    double miss = 0;
    std::size_t line = 0;
    std::size_t first = 0;
    std::size_t worst = 0;
    std::size_t last = 0;

    auto operator<=>(const Stretch&) const = default;
};

Stretch measured(const PointLists& lines, std::size_t line, std::size_t first, std::size_t last) {
    const Points& points = lines[line];
    Stretch stretch{0, line, first, first, last};
    for (std::size_t i = first + 1; i < last; ++i) {
        const double miss = distance(Segment{points[first], points[last]}.nearest(points[i]), points[i]);
        if (miss > stretch.miss) stretch = {miss, line, first, i, last};
    }
    return stretch;
}

}  // namespace

TraceOptions usual_trace_options(const Image& image) {
    TraceOptions options;
    const std::array<std::uint8_t, 3> top_color = color_along_top(image);
    if (!has_clear_pixels(image) && !is_topsoil(image, top_color)) {
        options.background = top_color;
        options.spread = usual_spread(image, top_color);
    }
    options.tolerance = usual_tolerance(image, options);
    return options;
}

PointLists trace_height_lines(const Image& image, const TraceOptions& options) {
    const auto most = static_cast<std::size_t>(std::max(options.most_segments, 1));
    PointLists skyline = skyline_of(image, options);
    if (skyline.size() > most) {
        std::ranges::stable_sort(skyline, {}, [](const Points& line) { return line.front().x - line.back().x; });
        skyline.resize(most);
        std::ranges::sort(skyline, {}, [](const Points& line) { return line.front().x; });
    }

    // The worst miss is split first, so that few segments go where they do most good.
    std::priority_queue<Stretch> stretches;
    std::vector<std::set<std::size_t>> kept;
    for (std::size_t i = 0; i < skyline.size(); ++i) {
        stretches.push(measured(skyline, i, 0, skyline[i].size() - 1));
        kept.push_back({0, skyline[i].size() - 1});
    }
    while (!stretches.empty() && stretches.size() < most && stretches.top().miss > std::max(options.tolerance, 0.0)) {
        const Stretch split = stretches.top();
        stretches.pop();
        kept[split.line].insert(split.worst);
        stretches.push(measured(skyline, split.line, split.first, split.worst));
        stretches.push(measured(skyline, split.line, split.worst, split.last));
    }

    PointLists lines(skyline.size());
    for (std::size_t i = 0; i < skyline.size(); ++i) {
        for (const std::size_t point : kept[i]) lines[i].push_back(skyline[i][point]);
    }
    return lines;
}

Image without_background(Image image, const TraceOptions& options) {
    for (int x = 0; x < image.width; ++x) {
        const int top = top_of(image, x, options);
        for (int y = 0; y < top; ++y) image.pixel(x, y)[3] = 0;
    }
    return image;
}

}  // namespace apsis
