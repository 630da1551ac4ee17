#pragma once

#include <memory>

namespace apsis {

/// The value, to be changed: a copy of it, if anything else shares it.
template <class T>
T& unshared(std::shared_ptr<const T>& value) {
    // Dropping a second owner orders this thread after every other that has dropped its own; reading the count does
    // not.
    if (std::shared_ptr<const T>(value).use_count() > 2) value = std::make_shared<T>(*value);
    return const_cast<T&>(*value);
}

}  // namespace apsis
