#pragma once

#include "editor/state/tested_level.h"
#include "editor/view/view_pixels.h"

namespace apsis {

/// A crowd of tracks as one picture of the view. It is plotted a part in each frame, so that none takes long.
class TrailPlot {
public:
    /// The listing must outlast it. `scale` is the interface's.
    TrailPlot(const PlaytestListing& listing, const Camera& camera, double scale);

    /// Adds as many tracks as there is time for in a frame. They are picked evenly from all over the listing.
    void go_on(const FramePoses& poses);

    std::size_t plotted() const { return plotted_; }
    const std::shared_ptr<const Shapes>& picture() const { return picture_; }

private:
    /// Each returns its work, as a count of points and pixels.
    std::size_t add_leg(const playtest::Leg& leg, const FramePoses& poses, Color color);
    std::size_t add_segment(Vec2 from, Vec2 to, Color color);

    const PlaytestListing& listing_;
    ViewPixels pixels_;
    double ink_;  ///< The opacity that one track adds, of 255.
    std::size_t stride_;
    std::size_t plotted_ = 0;
    std::shared_ptr<const Shapes> picture_;
};

}  // namespace apsis
