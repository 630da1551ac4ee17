#include "editor/workspace/solver_watch.h"
#include <chrono>
#include <thread>
#include "core/analysis/run.h"
#include "core/check/check.h"

namespace apsis {
namespace {

SolverWatch::Answer answer_of(const Level& level, const Solution& solution, bool is_final) {
    SolverWatch::Answer answer{solution, {}, false, is_final};
    if (solution.verdict == Verdict::solved)
        run_replay(CompiledLevel(level), solution.replay, std::nullopt,
                   [&](const State& state) { answer.route.add(state); });
    return answer;
}

}  // namespace

void SolverWatch::ask(const Question& question, const Level& level, const std::function<std::vector<Replay>()>& known) {
    // A save makes a new version of the same level.
    if (asked_ && asked_->version != question.version && level == level_) asked_->version = question.version;
    if (std::exchange(asked_, question) == question) {
        if (auto news = job_.take()) answer_ = std::move(news);

        return;
    }
    level_ = level;
    SolveOptions options{.steps = question.steps,
                         .memory = std::size_t{256} << 20U,
                         .known = known(),
                         .maps_reach = question.maps_reach};
    if (answer_ && answer_->solution.verdict == Verdict::solved) last_route_ = answer_->solution.replay;
    if (last_route_) options.known.insert(options.known.begin(), *last_route_);
    answer_.reset();
    const auto search = [given = level, place = question.place, options](const auto& deliver,
                                                                         const Worker::Stop& stop) {
        // In a run of edits to a large level, only the last is worth checking and compiling.
        for (std::size_t waited = 0; waited < given.entities().size() / 2000 && waited < 50 && !stop; ++waited)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        if (stop) return;
        const Level asked = place ? with_goal_at(given, *place) : given;
        if (has_errors(check_level(asked))) return deliver(Answer{.has_errors = true, .is_final = true});
        SolveOptions limits = options;
        limits.interrupt = [&] { return stop ? std::optional<std::string>("The search was stopped.") : std::nullopt; };
        if (limits.maps_reach)
            limits.progress = [&](const Solution& so_far) { deliver(answer_of(asked, so_far, false)); };
        deliver(answer_of(asked, solve(asked, limits), true));
    };
    job_.post(search, true);
}

void SolverWatch::drop() {
    if (std::exchange(asked_, std::nullopt)) job_.cancel();
    answer_.reset();
}

}  // namespace apsis
