#pragma once

#include <span>
#include <vector>

#include "core/base/extras.h"

namespace apsis {

/// How the editor keeps a key's slopes while it or a neighbour moves. Evaluation never looks at it.
enum class Tangents { free, automatic, flat, linear, broken };

struct CurveKey {
    static constexpr double even_weight = 1.0 / 3;

    double time = 0;
    double value = 0;
    double in = 0;   ///< The slope arriving.
    double out = 0;  ///< The slope leaving.
    double in_weight = even_weight;
    double out_weight = even_weight;
    bool step = false;  ///< Holds the value until the next key.
    Tangents tangents = Tangents::free;
    Extras extras;

    bool operator==(const CurveKey&) const = default;
};

/// In order of time.
using CurveKeys = std::vector<CurveKey>;

/// A cubic Hermite between keys, or with weights a Bézier solved for time. Outside its keys it holds the end value.
double curve_value(std::span<const CurveKey> keys, double time);

/// The slope with which the curve arrives at `time`.
double curve_slope(std::span<const CurveKey> keys, double time);

}  // namespace apsis
