#include "editor/jobs/solver_job.h"

#include <chrono>
#include <thread>

#include "core/analysis/run.h"
#include "core/check/check.h"
#include "core/level/art/without_art.h"

namespace apsis {
namespace {

/// What a search in the background may take up, beside the editor itself.
constexpr std::size_t search_bytes = std::size_t{256} << 20U;

SolverAnswer answer_of(const Level& level, const Solution& solution, bool is_final) {
    SolverAnswer answer{.solution = solution, .is_final = is_final};
    if (solution.verdict != Verdict::solved) return answer;
    const CompiledLevel compiled(level);
    run_replay(compiled, solution.replay, std::nullopt, [&](const State& state) { answer.route.add(compiled, state); });
    return answer;
}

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

    SolveOptions options{
        .steps = request.steps, .memory = search_bytes, .known = std::move(known), .maps_reach = request.maps_reach};
    options.interrupt = [&] { return stop ? std::optional<std::string>("The search was stopped.") : std::nullopt; };
    if (request.maps_reach)
        options.progress = [&](const Solution& so_far) { deliver(answer_of(level, so_far, false)); };
    deliver(answer_of(level, solve(level, options), true));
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
    if (answer_ && answer_->solution.verdict == Verdict::solved) last_route_ = answer_->solution.replay;
    if (last_route_) known.insert(known.begin(), *last_route_);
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
