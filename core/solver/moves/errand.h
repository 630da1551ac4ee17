#pragma once

#include <optional>
#include <vector>

#include "core/solver/moves/deliveries.h"

namespace apsis {

/// A whole task as one move: bringing props to their places, and then going somewhere.
struct Errand {
    std::vector<Delivery> steps;  ///< Piled under a high ledge, and then climbed.
    double way_to_ledge = go_nowhere;
    std::optional<Delivery> weight;
    std::optional<TargetPlace> destination;

    /// So that an Errand is a Move. It ends where any part fails, and the search goes on from there.
    void operator()(MoveRunner& runner) const;
};

}  // namespace apsis
