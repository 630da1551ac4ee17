#include "core/sim/motion/carried_index.h"

#include <map>

namespace apsis {

CarriedIndex::CarriedIndex(std::span<const Item> items, const FrameTree& tree) {
    std::vector<Box> fixed_boxes(items.size());
    std::map<FrameIndex, std::vector<int>> by_frame;
    for (int i = 0; i < std::ssize(items); ++i) {
        if (items[i].frame == no_frame) {
            fixed_boxes[i] = items[i].box;
        } else {
            by_frame[items[i].frame].push_back(i);
        }
    }
    fixed_ = BoxTree(fixed_boxes);

    std::vector<Box> sweeps;
    for (auto& [frame, carried] : by_frame) {
        std::vector<Box> boxes;
        for (const int item : carried) boxes.push_back(items[item].box);
        loads_.push_back({frame, std::move(carried), BoxTree(boxes)});
        sweeps.push_back(tree.sweep(frame, loads_.back().index.bounds()));
    }
    sweeps_ = BoxTree(sweeps);
}

}  // namespace apsis
