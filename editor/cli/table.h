#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace apsis::cli {

using TableRow = std::vector<std::string>;

/// A line for each row, in columns. `alignments` has a `<` or a `>` for each column.
std::vector<std::string> table_lines(const std::vector<TableRow>& rows, std::string_view alignments);

}  // namespace apsis::cli
