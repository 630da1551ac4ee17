#include "core/check/problem.h"

#include <algorithm>

#include "core/base/text.h"

namespace apsis {

std::size_t count_of(std::span<const Problem> problems, Severity severity) {
    return static_cast<std::size_t>(
        std::count_if(problems.begin(), problems.end(), [&](const Problem& p) { return p.severity == severity; }));
}

std::string describe(const Problem& problem) {
    std::string line = problem.severity == Severity::error ? "error: " : "warning: ";
    if (problem.entity && !problem.entity->id.empty()) line += "entity " + in_quotes(problem.entity->id) + ": ";
    return line + problem.message;
}

}  // namespace apsis
