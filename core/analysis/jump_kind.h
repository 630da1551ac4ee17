#pragma once

namespace apsis {

enum class JumpKind {
    standing,  ///< From rest, steering in the air.
    running,
    tapped,    ///< Running, with the button held for one tick.
    furthest,  ///< The chain of moves that gets furthest.
    highest,
};

constexpr bool is_chained(JumpKind kind) {
    return kind == JumpKind::furthest || kind == JumpKind::highest;
}

}  // namespace apsis
