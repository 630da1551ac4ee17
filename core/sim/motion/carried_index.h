#pragma once

#include "core/math/box_tree.h"
#include "core/sim/motion/frames.h"

namespace apsis {

/// A spatial index of things that frames may carry. Each frame's load is indexed at rest, once, and an area is taken
/// into the frame to be searched. So what is carried far away costs nothing.
class CarriedIndex {
public:
    struct Item {
        Box box;  ///< At rest.
        FrameIndex frame = no_frame;
    };

    CarriedIndex() = default;
    CarriedIndex(std::span<const Item> items, const FrameTree& tree);

    /// Calls `visit(item)` for each item that may overlap the area now.
    template <class Visit>
    void query(const Frames& frames, const Box& area, Visit&& visit) const {
        fixed_.query(area, visit);
        if (loads_.empty()) return;
        sweeps_.query(area, [&](int place) {
            const Load& load = loads_[place];
            load.index.query(frames.shift(load.frame).unmoved(area), [&](int i) { visit(load.items[i]); });
        });
    }

    /// The same for the items of one frame, and an area at rest.
    template <class Visit>
    void query_in(FrameIndex frame, const Box& area, Visit&& visit) const {
        if (frame == no_frame) return fixed_.query(area, visit);
        const auto load = std::ranges::lower_bound(loads_, frame, {}, &Load::frame);
        if (load != loads_.end() && load->frame == frame)
            load->index.query(area, [&](int i) { visit(load->items[i]); });
    }

    /// Calls `visit(frame)` for each frame that may ever bring an item into the area.
    template <class Visit>
    void query_frames(const Box& area, Visit&& visit) const {
        sweeps_.query(area, [&](int place) { visit(loads_[place].frame); });
    }

private:
    struct Load {
        FrameIndex frame = no_frame;
        std::vector<int> items;
        BoxTree index;
    };

    BoxTree fixed_;
    std::vector<Load> loads_;  ///< In order of frame.
    BoxTree sweeps_;           ///< Of all the room that each load ever takes.
};

}  // namespace apsis
