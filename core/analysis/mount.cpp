#include "core/analysis/mount.h"

#include "core/sim/motion/idle_world.h"

namespace apsis {

Mount Mount::of(const CompiledLevel& compiled, const Entity& entity) {
    const FrameTree& tree = compiled.frame_tree;
    if (prop_of(entity)) return {steady_frame(tree, tree.frame_of(entity))};
    return {tree.frame_of(entity), index_of(compiled.sliders, entity.id)};
}

Shift Mount::shift(const DynamicState& dynamic) const {
    const Shift carried = dynamic.frames.shift(frame);
    return slider == fixed_ground ? carried : carried.after(Shift::by(dynamic.sliders[slider].offset));
}

}  // namespace apsis
