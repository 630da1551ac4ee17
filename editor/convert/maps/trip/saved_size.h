#pragma once

#include <cstddef>
#include <string_view>

namespace apsis {

/// The most that a map which we have written comes to once Tiled has saved it again.
struct SavedSize {
    std::size_t json_bytes = 0;   ///< Indented, as Tiled does.
    std::size_t json_weight = 0;  ///< In the units of `import_limits`.
    std::size_t tmx_bytes = 0;
    std::size_t tmx_tags_and_attributes = 0;
};

SavedSize size_once_saved_by_tiled(std::string_view json);

}  // namespace apsis
