#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/result.h"

/// The lines that git leaves round the parts of a file that it could not merge.
namespace apsis {

/// Where the first of them starts.
std::optional<std::size_t> first_conflict_marker(std::string_view text);

inline bool has_conflict_markers(std::string_view text) {
    return first_conflict_marker(text).has_value();
}

/// What every reader says of a text that has them.
constexpr std::string_view conflict_marker_fault = "it has git's conflict markers, from a merge that is not finished.";

/// The error for a text that has them, which starts with the line. Nothing for any other text.
std::optional<Error> conflict_marker_error(std::string_view text);

/// The whole text as each side has it.
struct MarkedSides {
    std::string ours;
    std::string theirs;
    std::optional<std::string> base;  ///< Only git's styles `diff3` and `zdiff3` give it.
};

/// It fails if the markers are out of order, as when some have been removed. An error starts with the line.
Result<MarkedSides> split_at_markers(std::string_view text);

/// Takes the first line off the text, and returns it with its line end.
std::string_view take_line(std::string_view& text);

}  // namespace apsis
