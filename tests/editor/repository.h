#pragma once

#include "core/level/kinds/kind_list.h"
#include "tests/support/scratch.h"

namespace apsis::test {

/// A real git repository, in which none of the user's own settings count. It starts on the branch `main`.
struct Repository : Scratch {
    Repository();

    /// Returns git's exit status. All that it printed is then in `said`.
    int git(const Names& arguments);
    /// The same, but it must succeed.
    void must(const Names& arguments);
    void commit_all();

    /// Commits a file, and then changes it on `main` and on the branch `theirs`.
    void part_ways(const std::string& name, const std::string& base, const std::string& ours,
                   const std::string& theirs);

    std::string said;
};

}  // namespace apsis::test
