#pragma once

#include "core/solver/solve.h"

namespace apsis::cli {

struct LevelAnswer {
    std::string id;
    std::optional<Solution> solution;  ///< Nothing if the level cannot be read, or has errors.
};

/// The answers for a person: a line of headings, a line for each level, and a count if there are several.
Names solve_table(const std::vector<LevelAnswer>& answers);

}  // namespace apsis::cli
