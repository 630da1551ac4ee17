#include "core/solver/carried.h"

#include <algorithm>

#include "core/base/hash.h"
#include "core/sim/motion/carrying.h"
#include "core/solver/grid_cell.h"

namespace apsis {

const CarriedGround* ground_carried_by(const CompiledLevel& compiled, FrameIndex frame) {
    const auto ground = std::ranges::lower_bound(compiled.carried_ground, frame, {}, &CarriedGround::frame);
    return ground != compiled.carried_ground.end() && ground->frame == frame ? &*ground : nullptr;
}

std::uint64_t carried_cell_key(const Frames& frames, FrameIndex frame, Vec2 point, double size) {
    const std::uint64_t cell = GridCell::at(frames.unmoved(frame, point), size).key();
    if (frame == no_frame) return cell;
    Hash hash;
    hash.add_word(cell);
    hash.add(frame);
    return hash.value();
}

std::uint64_t player_cell_key(const CompiledLevel& compiled, const State& state, double size) {
    return carried_cell_key(state.dynamic.frames, carrier_of_player(compiled, state), state.player.body.centre, size);
}

}  // namespace apsis
