#include "editor/jobs/replay_job.h"

#include "core/analysis/run.h"
#include "core/check/check.h"
#include "core/level/art/without_art.h"

namespace apsis {

void ReplayJob::start(const Request& request) {
    if (request.path.empty() || request.replay == files::Stamp{}) {
        job_.cancel();
        failures_.clear();
        return;
    }
    job_.post([level = request.level, path = request.path](const auto& deliver, const Worker::Stop& stop) {
        if (has_errors(check_level(level))) return deliver({});
        const std::optional<Problem> problem = check_own_replay(level, path, [&] { return stop.load(); });
        deliver(problem ? ReplayFailures{{path, *problem}} : ReplayFailures{});
    });
}

const ReplayFailures& ReplayJob::follow(const Request& request) {
    const bool is_another_level = request.path != asked_.path;
    const bool is_stale =
        is_another_level || !same_but_for_art(request.level, asked_.level) || request.replay != asked_.replay;
    asked_ = request;
    if (is_another_level) failures_.clear();
    if (is_stale) start(request);
    if (const auto news = job_.take()) failures_ = *news;
    return failures_;
}

}  // namespace apsis
