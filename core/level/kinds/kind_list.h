#pragma once

#include <string>
#include <variant>
#include <vector>

namespace apsis {

/// Ids of entities, or any other list of words.
using Names = std::vector<std::string>;

/// The structs of some kinds. Each family names its own once, and both the Kind variant and the table follow from that.
template <class... K>
struct KindList {
    using Variant = std::variant<K...>;

    /// Joins two lists. Only the type of the result is used.
    template <class... More>
    KindList<K..., More...> operator+(KindList<More...>) const;
};

}  // namespace apsis
