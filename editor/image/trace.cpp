#include "editor/image/trace.h"

#include "core/math/polygon.h"

namespace apsis {
namespace {

/// The first row of a column that is more than half opaque, or the height if there is none.
int top_of(const Image& image, int x) {
    int y = 0;
    while (y < image.height && image.pixel(x, y)[3] < 128) ++y;
    return y;
}

}  // namespace

PointLists trace_height_lines(const Image& image, double tolerance) {
    PointLists lines;
    Points line;
    for (int column = 0; column <= image.width; ++column) {
        const double x = column;
        const double top = column < image.width ? top_of(image, column) : image.height;
        if (top < image.height) {
            // A cliff is a wall between two columns, and not a steep slope across one.
            if (!line.empty() && std::abs(top - line.back().y) > 4 * tolerance) line.push_back({x, line.back().y});
            line.push_back({x, top});
        } else if (!line.empty()) {
            line.push_back({x, line.back().y});
            lines.push_back(simplified(line, tolerance));
            line.clear();
        }
    }
    return lines;
}

}  // namespace apsis
