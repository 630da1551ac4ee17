#pragma once

#include <string_view>

/// The ids that the editor gives to new entities.
namespace apsis::random_ids {

/// They leave out l, o, 0 and 1, which are misread. Eight of them make 40 bits.
constexpr std::string_view letters = "abcdefghijkmnpqrstuvwxyz23456789";
constexpr std::size_t length = 8;

/// Whether an id has their form, and so most likely tells a person nothing.
constexpr bool could_be(std::string_view id) {
    return id.size() == length && id.find_first_not_of(letters) == std::string_view::npos;
}

}  // namespace apsis::random_ids
