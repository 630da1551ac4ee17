#pragma once

#include <string>

namespace apsis {

/// What the Types panel shows, by id.
struct TypeEditing {
    std::string type;
    std::string field;
};

}  // namespace apsis
