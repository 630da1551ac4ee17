#pragma once

#include <map>
#include <memory>
#include <span>

#include "core/playtest/attempt.h"

namespace apsis::playtest {

/// An attempt that has come back. It is cheap to copy.
struct Returned {
    std::shared_ptr<const Attempt> attempt;
    std::string tester;  ///< A name, from the first of their files.
    int number = 0;      ///< Among that tester's attempts at that level, from 1.

    bool operator==(const Returned&) const = default;
};

/// The playtests of all testers together. An attempt that is in several files counts once, at its longest.
class Returns {
public:
    /// `name` is for a tester who is not known yet. Returns how many of the attempts are new, or have gone on.
    std::size_t add(Playtest playtest, const std::string& name);

    /// In the order in which they came.
    const std::vector<Returned>& attempts() const { return attempts_; }
    std::size_t tester_count() const { return testers_.size(); }

private:
    struct Tester {
        std::string name;
        std::map<std::string, std::size_t> places;  ///< Of their attempts in the list, by id.
        std::map<std::string, int> counts;          ///< Of their attempts, by level.
    };

    std::string free_name(const std::string& name);

    std::vector<Returned> attempts_;
    std::map<std::string, Tester> testers_;    ///< By id.
    std::map<std::string, int> last_numbers_;  ///< Of each name that is taken: the last number that was put after it.
};

/// What an attempt may know a level by.
struct KnownLevel {
    std::string id;    ///< In its world, if it is in one.
    std::string stem;  ///< Of its file's name, by which it goes when it is shared alone.
    std::string hash;  ///< As `level_hash`, by which it is still found once it is renamed. It may be left empty.
};

struct SortedReturns {
    std::vector<std::vector<Returned>> of_levels;  ///< Beside the known levels.
    std::vector<std::vector<Returned>> of_others;  ///< A list for each level that is not among those.
};

SortedReturns sorted_by_level(const Returns& returns, std::span<const KnownLevel> levels);

}  // namespace apsis::playtest
