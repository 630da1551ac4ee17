#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "editor/jobs/job.h"
#include "editor/state/effects.h"

namespace apsis {

/// Runs the work of one Task at a time.
class TaskJob {
public:
    struct Outcome {
        Task task;
        std::optional<Result<Command>> result;  ///< None if it stopped when it was asked to.
    };

    /// No other may be running.
    void start(Task task);
    /// The task whose outcome has not been taken yet, if there is one.
    const std::optional<Task>& running() const { return running_; }
    /// Nothing until it has ended.
    std::optional<Outcome> take();
    /// Nothing until the work has reported any.
    std::optional<double> share_done() const;
    /// The work stops where it next reports progress. It may end first, so there is still an outcome to take.
    void ask_to_stop();
    /// The same, but nothing more is heard of it.
    void cancel();

    bool has_news() const { return job_.has_news(); }
    void wait() { job_.wait(); }
    void wait_for(double seconds) { job_.wait_for(seconds); }

private:
    /// What the two threads tell each other.
    struct Signals {
        std::atomic<bool> has_reported = false;
        std::atomic<double> share = 0;
        std::atomic<bool> is_to_stop = false;
    };

    std::optional<Task> running_;
    std::shared_ptr<Signals> signals_ = std::make_shared<Signals>();
    Job<std::optional<Result<Command>>> job_;
};

}  // namespace apsis
