#include "editor/jobs/import_job.h"

#include <algorithm>

#include "editor/jobs/import_preview.h"
#include "editor/jobs/searching.h"

namespace apsis {
namespace {

/// Null if it was stopped.
std::shared_ptr<const ImportPreview> preview_unless_stopped(const ImportOrder& order, const Worker::Stop& stop) {
    try {
        return std::make_shared<const ImportPreview>(preview_of(order, WorkProgress([&](double) { return !stop; })));
    } catch (const Cancelled&) {
        return nullptr;
    } catch (const std::bad_alloc&) {
        return std::make_shared<const ImportPreview>(ImportPreview{order, "There is not enough memory for it."});
    }
}

void add_latest_route(std::vector<Replay>& routes, const Replay& route) {
    constexpr std::size_t most_routes = 3;  // Each is played after every change.
    std::erase_if(routes, [&](const Replay& known) { return known.inputs == route.inputs; });
    routes.insert(routes.begin(), route);
    if (routes.size() > most_routes) routes.pop_back();
}

}  // namespace

std::shared_ptr<const Importing> ImportJob::follow(const std::shared_ptr<const Importing>& importing, bool may_solve) {
    if (!asked_ || *asked_ != importing->order) {
        keep_routes(*importing);
        asked_ = std::make_shared<const ImportOrder>(importing->order);
        job_.post([order = asked_, routes = routes_, may_solve](const auto& deliver, const Worker::Stop& stop) {
            work_out(*order, routes, may_solve, deliver, stop);
        });
    }
    const std::shared_ptr<News> news = job_.take();
    if (!news) return importing;

    Importing told = *importing;
    told.order = news->preview->order;
    asked_ = std::make_shared<const ImportOrder>(told.order);
    told.preview = news->preview;
    told.verdict = news->verdict;
    told.is_again = news->preview->is_again;
    if (!told.shown_level()) told.view.level = 0;
    return std::make_shared<const Importing>(std::move(told));
}

void ImportJob::drop() {
    if (!asked_) return;
    asked_.reset();
    routes_.clear();
    job_.cancel();
}

void ImportJob::work_out(const ImportOrder& order, const Routes& routes, bool may_solve,
                         const Job<News>::Deliver& deliver, const Worker::Stop& stop) {
    const std::shared_ptr<const ImportPreview> preview = preview_unless_stopped(order, stop);
    if (!preview) return;
    deliver({preview});
    if (!may_solve || preview->levels.empty()) return;

    const auto tell_verdict = [&](const GameVerdict& verdict) {
        deliver({preview, std::make_shared<const GameVerdict>(verdict)});
    };
    GameVerdictOptions options{
        .reader = preview->reader, .looks_for_tuning = takes_tuning(*order.game), .progress = tell_verdict};
    std::vector<Level> levels;
    for (const PreviewedLevel& each : preview->levels) {
        levels.push_back(each.level);
        options.known.push_back(routes.contains(each.name) ? routes.at(each.name) : std::vector<Replay>{});
    }
    Budget budget({.steps = steps_for_a_game(levels.size()),
                   .memory = background_search_bytes,
                   .threads = background_search_threads(),
                   .interrupt = interrupt_on(stop)});
    tell_verdict(verdict_on_game(levels, options, budget));
}

void ImportJob::keep_routes(const Importing& importing) {
    if (!importing.verdict) return;
    const GameVerdict& verdict = *importing.verdict;
    for (std::size_t i = 0; i < verdict.solutions.size(); ++i) {
        std::vector<Replay>& routes = routes_[importing.preview->levels[i].name];
        const std::optional<Solution>& solution = verdict.solutions[i];
        if (solution && solution->verdict == Verdict::solved) add_latest_route(routes, solution->replay);
        const std::optional<Replay> tuned = verdict.offer ? verdict.offer->routes[i] : std::nullopt;
        if (tuned) add_latest_route(routes, *tuned);
    }
}

}  // namespace apsis
