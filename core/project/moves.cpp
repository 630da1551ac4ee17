#include "core/project/moves.h"

#include "core/base/paths.h"

namespace apsis {

std::string Moves::place_of(const std::string& path) const {
    for (const auto& [from, to] : all) {
        if (paths::is_within(path, from)) return paths::join(to, paths::relative(path, from));
    }
    return path;
}

}  // namespace apsis
