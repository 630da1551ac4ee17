#pragma once

#include <array>
#include <optional>
#include "apsis/vec2.h"
#include "core/image/image.h"

namespace apsis {

struct TraceOptions {
    double tolerance = 1.5;  ///< How far the lines may stray from the picture, in px.
    int most_segments = 64;  ///< It wins over the tolerance.
    /// What is not ground, as red, green and blue. With none, that is what is more than half transparent.
    std::optional<std::array<std::uint8_t, 3>> background;
    double spread = 0.12;  ///< How far from that colour a pixel may be and still count as it, from 0 to 1.

    bool operator==(const TraceOptions&) const = default;
};

/// Suits the picture's size and edge. For one with no transparency, it takes the colour along the top as the
/// background, unless that looks like grass or soil.
TraceOptions usual_trace_options(const Image& image);

/// Height lines along the top of the ground in the picture. Columns with nothing in them become gaps, and an empty
/// picture gives no lines.
PointLists trace_height_lines(const Image& image, const TraceOptions& options);

/// The picture with all that lies above its ground made transparent.
Image without_background(Image image, const TraceOptions& options);

}  // namespace apsis
