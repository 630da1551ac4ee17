#include "editor/jobs/solver_job.h"

#include <chrono>
#include <thread>

#include "core/check/check.h"
#include "core/level/art/without_art.h"
#include "editor/jobs/searching.h"

namespace apsis {
namespace {

/// In a run of edits to a large level, only the last is worth checking and compiling. So the search holds back for
/// about as long as that would take, and for half a second at most.
void wait_for_more_edits(const Level& level, const Worker::Stop& stop) {
    constexpr std::chrono::milliseconds pause(10);
    constexpr std::size_t entities_per_pause = 2000;
    constexpr std::size_t most_pauses = 50;
    const std::size_t pauses = std::min(level.entities().size() / entities_per_pause, most_pauses);
    for (std::size_t i = 0; i < pauses && !stop; ++i) std::this_thread::sleep_for(pause);
}

void answer_request(const SolverJob::Request& request, std::vector<Replay> known,
                    const Job<SolverAnswer>::Deliver& deliver, const Worker::Stop& stop) {
    wait_for_more_edits(request.level, stop);
    if (stop) return;
    const Level level = request.place ? with_goal_at(request.level, *request.place) : request.level;
    if (has_errors(check_level(level))) return deliver({.has_errors = true, .is_final = true});

    const CompiledLevel compiled(level);
    bool has_route = false;
    const auto report = [&](const Solution& so_far) {
        const bool is_rough = so_far.verdict == Verdict::solved && !has_route;
        if (!is_rough && !request.maps_reach) return;
        has_route = has_route || is_rough;
        SolverAnswer answer = answer_of(compiled, so_far);
        answer.is_rough = is_rough;
        deliver(std::move(answer));
    };
    const Solution solution = solve(level, {.steps = request.steps,
                                            .memory = background_search_bytes,
                                            .known = std::move(known),
                                            .maps_reach = request.maps_reach,
                                            .threads = background_search_threads(),
                                            .interrupt = interrupt_on(stop),
                                            .progress = report});
    if (stop) return;
    SolverAnswer answer = answer_of(compiled, solution);
    answer.is_final = true;
    deliver(std::move(answer));
}

/// Whether the answer to what was asked holds for the request too. A change of art ends a longer search's grant.
bool answers_too(const SolverJob::Request& asked, const SolverJob::Request& request) {
    return asked.document == request.document && asked.place == request.place &&
           asked.maps_reach == request.maps_reach && asked.steps >= request.steps &&
           same_but_for_art(asked.level, request.level);
}

}  // namespace

SolverFinding SolverJob::follow(const Request& request, const std::function<std::vector<Replay>()>& known) {
    if (!asked_ || !answers_too(*asked_, request)) {
        start(request, known());
    } else if (std::shared_ptr<SolverAnswer> news = job_.take()) {
        answer_ = std::move(news);
    }
    // An equal level may be another copy, with which the next comparison is then quick.
    asked_ = request;
    return {.is_asked = true, .answer = answer_};
}

void SolverJob::start(const Request& request, std::vector<Replay> known) {
    if (answer_ && answer_->is_solved() && !answer_->is_rough) last_route_ = answer_->solution.replay;
    if (last_route_) known.insert(known.begin(), *last_route_);
    if (request.audited && request.audited->is_rated())
        known.insert(known.begin(), request.audited->forgiving.solution.replay);
    answer_.reset();
    job_.post([request, known = std::move(known)](const auto& deliver, const Worker::Stop& stop) {
        answer_request(request, known, deliver, stop);
    });
}

void SolverJob::drop() {
    if (asked_) job_.cancel();
    asked_.reset();
    answer_.reset();
}

}  // namespace apsis
