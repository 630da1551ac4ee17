#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace apsis {

/// For when the answer is no longer wanted. It is asked often, on the caller's thread alone, and returns why to stop,
/// as a sentence, or nothing to go on.
using Interrupt = std::function<std::optional<std::string>()>;

/// What some searches may spend between them. An answer that is bounded by steps alone is the same on any machine.
class Budget {
public:
    struct Limits {
        std::int64_t steps = 0;
        std::size_t memory = 0;  ///< In bytes, for the states that are kept at one time.
        std::optional<double> seconds;
        int threads = 0;  ///< Zero means one for each core. No answer depends on it.
        Interrupt interrupt;
    };

    explicit Budget(Limits limits);
    /// For work that no steps bound, and that goes on unless it is told to stop.
    static Budget until(std::function<bool()> should_stop, int threads = 1);

    /// That fraction of the steps and the time that are left. What it spends is charged to this one, which must outlive
    /// it.
    Budget share(double fraction);
    /// The same, with at most so many steps, and all the time that is left.
    Budget at_most(std::int64_t steps);
    /// The same, with all that is left but for memory that something else holds meanwhile.
    Budget beside(std::size_t bytes_held);

    void spend(std::int64_t steps);
    std::int64_t spent() const { return spent_; }
    std::int64_t steps_left() const;
    std::size_t memory() const { return limits_.memory; }
    int threads() const { return limits_.threads; }

    /// Why a search must stop, as a sentence; or nothing.
    std::optional<std::string> reason_to_stop() const;
    bool is_spent() const { return reason_to_stop().has_value(); }
    /// Whether to leave off even the work that is not counted in steps, such as tidying a route.
    bool must_hurry() const { return is_out_of_time() || is_interrupted(); }
    bool is_interrupted() const { return limits_.interrupt && limits_.interrupt().has_value(); }

private:
    using Clock = std::chrono::steady_clock;

    double seconds_passed() const;
    bool is_out_of_time() const { return limits_.seconds && seconds_passed() >= *limits_.seconds; }

    Limits limits_;
    Clock::time_point started_ = Clock::now();
    std::int64_t spent_ = 0;
    Budget* whole_ = nullptr;  ///< That which this is a share of.
};

}  // namespace apsis
