#pragma once

#include "core/level/motion/frame_tree.h"

namespace apsis {

/// Where one frame goes if every mover that carries it runs. Unlike a Forecast, it costs nothing for the other frames.
class Course {
public:
    /// It keeps pointers into the tree.
    Course(const FrameTree& tree, FrameIndex frame);

    Shift at(double seconds) const;
    /// How many frames are gone through for each moment.
    std::size_t links() const { return chain_.size(); }

    /// The moments at which to look at it, from the start: a few hundred, in which its slowest motion comes round.
    /// With another course, they go on until the two have met in most of the ways that they can.
    std::vector<double> moments(const Course* other = nullptr) const;

private:
    std::vector<const Frame*> chain_;  ///< From the outermost.
};

}  // namespace apsis
