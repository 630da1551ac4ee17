#pragma once

#include "editor/jobs/job.h"
#include "editor/state/audit_answer.h"

namespace apsis {

/// Keeps an audit up to date with a level. It starts once the solver has had its last word.
class AuditJob {
public:
    struct Request {
        std::string document;  ///< Its identity.
        Level level;
        std::int64_t steps = AuditOptions{}.steps;
        std::shared_ptr<const SolverAnswer> verdict;  ///< For that level; null while there is none.
        /// The document's last audit that is done. It is the answer if it still holds, and is otherwise built on.
        std::shared_ptr<const AuditAnswer> earlier;
    };

    /// Null until there is something to show. It is cheap while the request stays the same.
    std::shared_ptr<const AuditAnswer> follow(const Request& request);
    /// Stops, and forgets the answer.
    void drop();

    bool busy() const { return job_.busy(); }
    bool has_news() const { return job_.has_news(); }
    void wait() { job_.wait(); }

private:
    bool is_outdated_by(const Request& request) const;
    void start(const Request& request);

    std::optional<Request> asked_;
    std::optional<Verdict> audited_verdict_;  ///< Nothing until an audit has started.
    std::shared_ptr<const AuditAnswer> answer_;
    Job<AuditAnswer> job_;
};

}  // namespace apsis
