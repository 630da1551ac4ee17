#include "core/check/course.h"

#include <algorithm>

namespace apsis {

Course::Course(const FrameTree& tree, FrameIndex frame) {
    for (FrameIndex at = frame; at != no_frame; at = tree.frames()[at].parent) chain_.push_back(&tree.frames()[at]);
    std::ranges::reverse(chain_);
}

Shift Course::at(double seconds) const {
    Shift shift;
    for (const Frame* frame : chain_) shift = frame->shift_from(shift, frame->timetable.at(seconds));
    return shift;
}

std::vector<double> Course::moments(const Course* other) const {
    constexpr int in_a_cycle = 120;  // Three degrees of an orbit apart.
    constexpr int cycles_to_mix = 4;
    // A quick motion must not be caught at the same place each time, so each moment is a little off the beat.
    constexpr double golden_share = 0.618034;
    std::vector<const Frame*> frames = chain_;
    if (other) frames.insert(frames.end(), other->chain_.begin(), other->chain_.end());
    double slowest = 0;
    int motions = 0;
    for (const Frame* frame : frames) {
        slowest = std::max(slowest, frame->timetable.seconds());
        if (frame->timetable.seconds() > 0) ++motions;
    }
    const int count = std::min(motions, cycles_to_mix) * in_a_cycle;
    std::vector<double> moments{0};
    for (int i = 1; i <= count; ++i) moments.push_back((i + std::fmod(i * golden_share, 1)) * slowest / in_a_cycle);
    return moments;
}

}  // namespace apsis
