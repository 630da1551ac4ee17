#pragma once

#include <cstddef>
#include <exception>
#include <functional>

namespace apsis {

/// Unwinds work whose result is no longer wanted.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "It was cancelled."; }
};

/// How far some long work has come. Reporting that is also how the work learns that it is to stop.
class WorkProgress {
public:
    /// Is told the share of the whole that is done, from 0 to 1, and answers whether to go on.
    using Listener = std::function<bool(double share)>;

    /// Nobody listens.
    WorkProgress() = default;
    explicit WorkProgress(Listener listener) : listener_(std::move(listener)) {}

    /// For the piece of this work that lies between two of its shares.
    WorkProgress between(double from, double to) const;
    /// For one of so many equal pieces.
    WorkProgress part(std::size_t index, std::size_t count) const;

    /// Each throws Cancelled if the listener has had enough.
    void reach(double share) const;
    void reach(std::size_t done, std::size_t count) const { part(done, count).reach(0.0); }

private:
    Listener listener_;
    double from_ = 0;
    double to_ = 1;
};

}  // namespace apsis
