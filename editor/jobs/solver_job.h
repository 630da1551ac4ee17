#pragma once

#include "editor/jobs/job.h"
#include "editor/state/findings.h"

namespace apsis {

/// Keeps an answer from the solver up to date with a level.
class SolverJob {
public:
    struct Request {
        std::string document;  ///< Its identity.
        Level level;
        std::optional<Vec2> place;  ///< To get to, in place of the goal.
        bool maps_reach = false;
        std::int64_t steps = usual_solver_steps;
        /// The document's last audit, if any. Its route is the likeliest to outlast an edit, and is tried first.
        std::shared_ptr<const AuditAnswer> audited;
    };

    /// It is cheap while the request stays the same. `known` gives the routes to try first, after its own last.
    SolverFinding follow(const Request& request, const std::function<std::vector<Replay>()>& known);
    /// Stops, and forgets the answer.
    void drop();

    bool busy() const { return job_.busy(); }
    bool has_news() const { return job_.has_news(); }
    void wait() { job_.wait(); }

private:
    void start(const Request& request, std::vector<Replay> known);

    std::optional<Request> asked_;
    std::shared_ptr<const SolverAnswer> answer_;
    std::optional<Replay> last_route_;
    Job<SolverAnswer> job_;
};

}  // namespace apsis
