#pragma once

#include <functional>

#include "core/playtest/returns.h"

namespace apsis::playtest {

/// In order of how much it matters.
enum class Change { none, other_way, now_wins, no_longer_wins };

constexpr std::array<std::string_view, 4> change_names{"none", "other_way", "now_wins", "no_longer_wins"};

/// How an attempt's inputs play out on the level as it is now. A person would have reacted to an edit, so this shows
/// whom the edit touches, and not how they would fare.
struct Rerun {
    Change change = Change::none;
    Spot parting;  ///< If there is a change: the last place on the tester's own track that both runs share.
    Track track;   ///< If there is a change: the new one.

    bool operator==(const Rerun&) const = default;
};

/// `should_stop` is asked now and then. Once it has said yes, the answer means nothing.
Rerun run_again(const CompiledLevel& compiled, const Attempt& attempt, const std::function<bool()>& should_stop = {});
/// The answers are beside the attempts. `should_stop` is asked from any of the threads.
std::vector<Rerun> run_again(const CompiledLevel& compiled, std::span<const Returned> attempts, int threads,
                             const std::function<bool()>& should_stop = {});

/// "no longer wins; differs from 3.2 s; 2 deaths, not 1"; empty for no change.
std::string change_text(const Attempt& attempt, const Rerun& rerun);

/// Sentences on how many of a level's attempts were played on another version of it or of the simulation, and how many
/// would now go otherwise. `hash` is the level's now.
Names rerun_sentences(std::span<const Returned> attempts, std::span<const Rerun> reruns, const std::string& hash);

}  // namespace apsis::playtest
