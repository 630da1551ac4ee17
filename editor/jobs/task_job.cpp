#include "editor/jobs/task_job.h"

namespace apsis {

void TaskJob::start(Task task) {
    job_.post([work = std::exchange(task.work, nullptr)](const auto& deliver, const Worker::Stop&) {
        try {
            deliver(work());
        } catch (const std::bad_alloc&) {
            deliver(fail("There is not enough memory for that."));
        }
    });
    running_ = std::move(task);
}

std::optional<TaskJob::Outcome> TaskJob::take() {
    const std::shared_ptr<Result<Command>> result = job_.take();
    if (!result) return std::nullopt;
    Outcome outcome{std::move(*running_), std::move(*result)};
    running_.reset();
    return outcome;
}

void TaskJob::cancel() {
    job_.cancel();
    running_.reset();
}

}  // namespace apsis
