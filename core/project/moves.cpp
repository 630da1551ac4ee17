#include "core/project/moves.h"

namespace apsis {

std::string Moves::place_of(const std::string& path) const {
    for (const auto& [from, to] : all) {
        if (!path.starts_with(from)) continue;
        const std::string rest = path.substr(from.size());
        if (rest.empty() || rest.starts_with('/')) return to + rest;
    }
    return path;
}

}  // namespace apsis
