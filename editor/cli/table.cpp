#include "editor/cli/table.h"

#include <algorithm>

#include "core/base/unicode.h"

namespace apsis::cli {

std::vector<std::string> table_lines(const std::vector<TableRow>& rows, std::string_view alignments) {
    std::vector<std::size_t> widths(alignments.size());
    for (const TableRow& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], characters_of(row[i]).size());
    }
    std::vector<std::string> lines;
    for (const TableRow& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - characters_of(row[i]).size(), ' ');
            line += alignments[i] == '<' ? row[i] + padding : padding + row[i];
            line += "  ";
        }
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return lines;
}

}  // namespace apsis::cli
