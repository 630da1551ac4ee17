#pragma once

#include "core/playtest/returns.h"

namespace apsis::playtest {

/// How one level went for its testers. Times are of winning attempts, in ticks.
struct Summary {
    std::size_t testers = 0;
    std::size_t winners = 0;  ///< The testers who won it at least once.
    std::size_t attempts = 0;
    std::size_t wins = 0;
    std::size_t restarts = 0;
    std::size_t give_ups = 0;
    std::size_t deaths = 0;
    std::size_t notes = 0;
    std::optional<int> best_time;
    std::optional<int> median_time;

    bool operator==(const Summary&) const = default;
    /// The share of its testers who won it; 0 with none.
    double completion() const;
};

Summary summary_of(std::span<const Returned> attempts);

/// "3 of 4 (75%)".
std::string completion_text(const Summary& summary);
/// "12.4 s", or from a minute on "1:02.4".
std::string time_text(int ticks);
/// "(320, -48)", and what carries it if anything does. It is where the level at rest has it, as the editor shows that.
std::string spot_text(const Spot& spot);
/// "anna, attempt 3".
std::string attempt_title(const Returned& returned);

enum class Mishap { death, restart, give_up };

std::vector<Spot> spots_of(Mishap mishap, std::span<const Returned> attempts);

/// Some spots that lie close together, on one carrier.
struct HotSpot {
    /// In px: about the length of a jump, so that one pit or one row of spikes is one hot spot.
    static constexpr double reach = 96;

    Spot middle;  ///< It has no tick, and its `at` is at rest too.
    std::size_t count = 0;
};

/// Each spot is in one. The hottest comes first.
std::vector<HotSpot> hot_spots(std::span<const Spot> spots);

}  // namespace apsis::playtest
