#include "core/sim/state.h"

#include <array>

namespace apsis {

std::string_view name_of(EventType type) {
    constexpr std::array<std::string_view, 21> names{
        "jumped",   "landed",  "died",        "won",      "checkpoint", "collected", "pressed",
        "released", "bounced", "teleported",  "grabbed",  "dropped",    "fired",     "angered",
        "killed",   "dashed",  "wall_jumped", "crumbled", "touched",    "shot",      "hurt"};
    return names[static_cast<std::size_t>(type)];
}

}  // namespace apsis
