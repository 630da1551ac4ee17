#pragma once

#include <set>

#include "apsis/batcher.h"

namespace apsis {

/// The names of the parts that a batcher leaves out.
class HiddenParts {
public:
    enum class Verdict {
        shown,
        first_hidden,  ///< It is the first part of its entity, or of a hidden role or layer, so a gap stands for it.
        hidden,
    };

    Outcome set(Batcher::By by, std::string_view name, bool hidden);

    /// Forgets which parts have been seen.
    void start() { seen_.clear(); }
    /// The part must last until the next start.
    Verdict see(const DrawnPart& part);

private:
    bool has(Batcher::By by, std::string_view name) const;
    bool has_entity(const DrawnPart& part) const;
    Verdict note(Batcher::By by, std::string_view name);

    static constexpr std::size_t ways_to_name = static_cast<std::size_t>(Batcher::By::layer) + 1;

    std::array<std::set<std::string, std::less<>>, ways_to_name> names_;
    std::set<std::pair<Batcher::By, std::string_view>> seen_;
};

}  // namespace apsis
