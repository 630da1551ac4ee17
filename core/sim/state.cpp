#include "core/sim/state.h"

#include <array>

namespace apsis {

std::string_view name_of(EventType type) {
    constexpr std::array<std::string_view, 18> names{
        "jumped",     "landed",  "died",    "won",   "checkpoint", "collected", "pressed", "released",    "bounced",
        "teleported", "grabbed", "dropped", "fired", "angered",    "killed",    "dashed",  "wall_jumped", "crumbled"};
    return names[static_cast<std::size_t>(type)];
}

}  // namespace apsis
