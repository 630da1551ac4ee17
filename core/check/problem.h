#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/level/entity.h"

namespace apsis {

/// A level with an error can be edited, but not played or exported.
enum class Severity { error, warning };

struct Problem {
    Severity severity = Severity::error;
    std::string code;                 ///< Names the sort of problem, for scripts. It never changes.
    std::optional<EntityKey> entity;  ///< Nothing if it concerns the level as a whole.
    std::string field;                ///< Its key, or the way to it, as in `player.jump.height`. May be empty.
    std::string message;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

std::size_t count_of(std::span<const Problem> problems, Severity severity);

inline bool has_errors(std::span<const Problem> problems) {
    return count_of(problems, Severity::error) > 0;
}

/// One line: `error: entity "gate": ...`.
std::string describe(const Problem& problem);

}  // namespace apsis
