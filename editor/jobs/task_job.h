#pragma once

#include <optional>

#include "editor/jobs/job.h"
#include "editor/state/effects.h"

namespace apsis {

/// Runs the work of one Task at a time.
class TaskJob {
public:
    struct Outcome {
        Task task;
        Result<Command> result;
    };

    /// No other may be running.
    void start(Task task);
    /// The task whose outcome has not been taken yet, if there is one.
    const std::optional<Task>& running() const { return running_; }
    /// Nothing until it has ended.
    std::optional<Outcome> take();
    void cancel();

    bool has_news() const { return job_.has_news(); }
    void wait() { job_.wait(); }
    void wait_for(double seconds) { job_.wait_for(seconds); }

private:
    std::optional<Task> running_;
    Job<Result<Command>> job_;
};

}  // namespace apsis
