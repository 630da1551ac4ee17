#pragma once

#include "core/scene/terrain/site.h"

namespace apsis {

/// A stretch of a side, in its own space, and how deep its strip may go at each end of that.
struct DepthLimit {
    double left = 0;
    double right = 0;
    double at_left = Box::endless;
    double at_right = Box::endless;

    bool is_open() const { return at_left == Box::endless; }
};

/// Finds where ground is too thin for its strip. A strip stops at the far side of the ground, or halfway there if it
/// would meet one that it does not lie over.
class FarSide {
public:
    explicit FarSide(const Site& site);

    /// Adds limits, in order, that cover the side from `left` to `right`.
    void add_limits(std::vector<DepthLimit>& limits, const GroundSide& side, const StripArt& strip, double left,
                    double right);
    /// Endless where the strip has all the room that it needs.
    double limit_at(const GroundSide& side, const StripArt& strip, double along);

private:
    /// Lists what stops the strip, in the side's space, each from left to right.
    void find_stops(const GroundSide& side, const StripArt& strip, double left, double right);

    const Site& site_;
    std::vector<Segment> stops_;
    double looks_left_ = 0;  ///< So that a tangled outline cannot stall a frame.
};

/// Adds a limit, or makes the last one longer if neither limits anything.
void append_limit(std::vector<DepthLimit>& limits, const DepthLimit& limit);

/// In px. A line is shown as ground that is this thick on each side that is no floor.
constexpr double line_thickness = 4;

}  // namespace apsis
