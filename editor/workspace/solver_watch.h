#pragma once

#include "core/analysis/recording.h"
#include "core/solver/solve.h"
#include "editor/workspace/job.h"
#include "editor/workspace/prompt.h"

namespace apsis {

/// Keeps an answer from the solver up to date with a level, in the background.
class SolverWatch {
public:
    static constexpr std::int64_t usual_steps = 4'000'000;

    struct Question {
        std::string document;
        int version = 0;
        std::optional<Vec2> place;  ///< To get to, in place of the goal.
        bool maps_reach = false;
        std::int64_t steps = usual_steps;

        bool operator==(const Question&) const = default;
    };
    struct Answer {
        Solution solution;
        Trail route;
        bool has_errors = false;
        bool is_final = false;
    };

    /// It is cheap while the question stays the same. `known` gives the routes to try first, after its own last.
    void ask(const Question& question, const Level& level, const std::function<std::vector<Replay>()>& known);
    /// Stops, and forgets the answer.
    void drop();

    /// To the last question; null until the search has something to show.
    const Answer* answer() const { return answer_.get(); }
    bool is_asked() const { return asked_.has_value(); }
    bool busy() const { return job_.busy(); }
    bool has_news() const { return job_.has_news(); }
    void wait() { job_.wait(); }

private:
    std::optional<Question> asked_;
    Level level_;
    std::shared_ptr<const Answer> answer_;
    std::optional<Replay> last_route_;
    Job<Answer> job_;
};

}  // namespace apsis
