#include "editor/jobs/task_job.h"

namespace apsis {

void TaskJob::start(Task task) {
    signals_ = std::make_shared<Signals>();
    const WorkProgress progress([signals = signals_](double share) {
        signals->share = share;
        signals->has_reported = true;
        return !signals->is_to_stop;
    });
    job_.post([work = std::exchange(task.work, nullptr), progress](const auto& deliver, const Worker::Stop&) {
        try {
            deliver(work(progress));
        } catch (const Cancelled&) {
            deliver(std::nullopt);
        } catch (const std::bad_alloc&) {
            deliver(Result<Command>(fail("There is not enough memory for that.")));
        }
    });
    running_ = std::move(task);
}

std::optional<TaskJob::Outcome> TaskJob::take() {
    const std::shared_ptr<std::optional<Result<Command>>> result = job_.take();
    if (!result) return std::nullopt;
    Outcome outcome{std::move(*running_), std::move(*result)};
    running_.reset();
    return outcome;
}

std::optional<double> TaskJob::share_done() const {
    return signals_->has_reported ? std::optional(signals_->share.load()) : std::nullopt;
}

void TaskJob::ask_to_stop() {
    signals_->is_to_stop = true;
}

void TaskJob::cancel() {
    ask_to_stop();
    job_.cancel();
    running_.reset();
}

}  // namespace apsis
