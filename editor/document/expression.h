#pragma once

#include <functional>
#include <optional>
#include <string_view>

namespace apsis {

/// What a number field's text does to the value that the field holds.
using NumberChange = std::function<double(double old)>;

/// Works out `96*1.5` or `(200-8)/2`. A point or a comma marks the decimals, under any locale.
std::optional<double> evaluate(std::string_view text);

/// A sum, which replaces the value; or `+=`, `-=`, `*=` or `/=` and a sum, which changes it.
std::optional<NumberChange> read_number_change(std::string_view text);

}  // namespace apsis
