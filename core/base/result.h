#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace apsis {

/// Why something could not be done, as a sentence for the user.
struct Error {
    std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(std::string message) {
    return tl::unexpected<Error>(Error{std::move(message)});
}

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

}  // namespace apsis
