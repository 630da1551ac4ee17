#pragma once

#include "core/base/files.h"
#include "editor/jobs/job.h"
#include "editor/state/findings.h"

namespace apsis {

/// Plays the replay of the shown level.
class ReplayJob {
public:
    struct Request {
        std::string path;  ///< The level's; empty while it is untitled.
        Level level;
        files::Stamp replay{};  ///< Of the file beside it; zeros if there is none.
    };

    /// It is cheap while the request stays the same.
    const ReplayFailures& follow(const Request& request);

    bool busy() const { return job_.busy(); }
    bool has_news() const { return job_.has_news(); }
    void wait() { job_.wait(); }

private:
    void start(const Request& request);

    Request asked_;
    ReplayFailures failures_;
    Job<ReplayFailures> job_;
};

}  // namespace apsis
