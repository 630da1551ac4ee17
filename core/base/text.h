#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace apsis {

/// The shortest decimal that reads back as the same number, under any locale.
std::string number_text(double number);

/// The same, after rounding to at most `decimals` places.
std::string number_text(double number, int decimals);

/// Reads a finite number as a person types it: with spaces round it, and a point or a comma before its decimals.
std::optional<double> parse_number(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Folds the case of Latin, Greek and Cyrillic letters, for searching.
std::string folded(std::string_view text);

/// Folds the case of ASCII letters.
std::string lower_case(std::string_view text);

/// The text in double quotes, for a message: cut short if long, and with control characters shown as spaces.
std::string in_quotes(std::string_view text);

/// The text as it stands between the quotes of a JSON string.
std::string escaped_for_json(std::string_view text);

/// The name, or else the first of "name 2", "name 3" and so on that is not taken.
std::string unused_name(const std::string& name, const std::function<bool(const std::string&)>& is_taken,
                        char gap = ' ');

/// "1 error", "3 errors".
std::string counted(std::size_t count, std::string_view noun);

/// "a, b or c".
std::string one_of(std::span<const std::string_view> names);

/// The name that is a slip of the finger away from `typed`, if there is one.
std::optional<std::string_view> near_name(std::string_view typed, std::span<const std::string_view> names);

/// ` Did you mean "x"?` when one of the names is a slip of the finger away from `typed`, and otherwise nothing.
std::string suggestion(std::string_view typed, std::span<const std::string_view> names);

}  // namespace apsis
