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
/// The usual tolerance is a px for each this many of the picture's width, so that a large one gives no more points.
constexpr double width_per_tolerance = 300;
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

/// A point for every column.
PointLists skyline_of(const Image& image, const TraceOptions& options) {
    const double least_cliff = std::max(least_cliff_px, image.width / widths_per_cliff);
    PointLists lines;
    Points line;
    for (int column = 0; column <= image.width; ++column) {
        const double x = column;
        const double top = column < image.width ? top_of(image, column, options) : image.height;
        if (top < image.height) {
            // A cliff is a wall between two columns, and not a steep slope across one.
            if (!line.empty() && std::abs(top - line.back().y) > least_cliff) line.push_back({x, line.back().y});
            line.push_back({x, top});
        } else if (!line.empty()) {
            line.push_back({x, line.back().y});
            lines.push_back(std::exchange(line, {}));
        }
    }
    return lines;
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
    options.tolerance = std::max(options.tolerance, std::round(image.width / width_per_tolerance));
    for (std::size_t i = 3; i < image.rgba.size(); i += 4) {
        if (image.rgba[i] < half_opaque) return options;
    }
    // The middle one of the top row's values, since the ground may reach the top in places.
    auto& background = options.background.emplace();
    for (std::size_t part = 0; part < background.size(); ++part) {
        std::vector<std::uint8_t> row(static_cast<std::size_t>(image.width));
        for (int x = 0; x < image.width; ++x) row[x] = image.pixel(x, 0)[part];
        std::sort(row.begin(), row.end());
        background[part] = row[row.size() / 2];
    }
    // A JPEG smears an edge, which truly lies about halfway from the background to the ground just under it.
    std::vector<double> contrasts;
    for (int x = 0; x < image.width; ++x) {
        const int under = top_of(image, x, options) + smear_depth;
        if (under < image.height) contrasts.push_back(unlikeness(image.pixel(x, under), background));
    }
    std::sort(contrasts.begin(), contrasts.end());
    if (contrasts.empty()) return options;
    const double lower_quartile = contrasts[contrasts.size() / 4];
    options.spread = std::max(lower_quartile / 2, least_spread);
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
