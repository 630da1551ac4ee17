#pragma once

#include "core/base/files.h"
#include "editor/jobs/job.h"
#include "editor/state/findings.h"

namespace apsis {

/// Plays the replay of the shown level, and those of the other levels that share its player file.
class ReplayJob {
public:
    struct Request {
        std::string path;  ///< The level's; empty while it is untitled.
        Level level;
        files::Stamp replay{};  ///< Of the file beside it; zeros if there is none.
        Names others;           ///< The paths of the world's levels.
    };

    /// It is cheap while the request stays the same.
    void follow(const Request& request);
    const ReplayFailures& own() const { return own_; }
    const ReplayFailures& of_others() const { return of_others_; }

    bool busy() const { return own_job_.busy() || others_job_.busy(); }
    bool has_news() const { return own_job_.has_news() || others_job_.has_news(); }
    void wait();

private:
    void start_own(const Request& request);
    void start_others(const Request& request);

    Request asked_;
    ReplayFailures own_;
    ReplayFailures of_others_;
    Job<ReplayFailures> own_job_;
    Job<ReplayFailures> others_job_;
};

}  // namespace apsis
