#pragma once

#include "core/level/level.h"
#include "editor/jobs/job.h"
#include "editor/state/playtests.h"

namespace apsis {

/// Runs a level's returned attempts again, whenever the level has changed in more than its art.
class RerunJob {
public:
    /// Keeps the playtests' `reruns` up to date with their shown level, which is now as `level`. It is cheap while both
    /// stay the same.
    void follow(Playtests& playtests, const Level& level);

    bool busy() const { return job_.busy(); }
    bool has_news() const { return job_.has_news(); }
    void wait() { job_.wait(); }

private:
    struct News {
        double share_done = 0;
        std::shared_ptr<const RerunAnswer> answer;  ///< Null until all are done.
    };

    static void work_out(RerunAnswer answer, const Job<News>::Deliver& deliver, const Worker::Stop& stop);
    void ask(const std::shared_ptr<const TestedLevel>& tested, const Level& level);

    std::shared_ptr<const TestedLevel> asked_;
    Level asked_level_;
    std::optional<double> share_done_;  ///< While work is under way.
    /// The last for each level, so that going back to a tab runs nothing.
    std::map<std::shared_ptr<const TestedLevel>, std::shared_ptr<const RerunAnswer>> answers_;
    Job<News> job_;
};

}  // namespace apsis
