#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/analysis/replay.h"
#include "editor/jobs/job.h"

namespace apsis {

struct GameVerdict;
struct Importing;
struct ImportOrder;
struct ImportPreview;

/// Makes the import dialog's preview, and then solves its levels. A change of the order stops both.
class ImportJob {
public:
    /// Returns the dialog with all that has been found for it, which is the same one if nothing has.
    std::shared_ptr<const Importing> follow(const std::shared_ptr<const Importing>& importing, bool may_solve);
    void drop();

    bool busy() const { return job_.busy(); }
    bool has_news() const { return job_.has_news(); }
    void wait() { job_.wait(); }

private:
    struct News {
        std::shared_ptr<const ImportPreview> preview;
        std::shared_ptr<const GameVerdict> verdict;
    };
    using Routes = std::map<std::string, std::vector<Replay>>;

    static void work_out(const ImportOrder& order, const Routes& routes, bool may_solve,
                         const Job<News>::Deliver& deliver, const Worker::Stop& stop);
    void keep_routes(const Importing& importing);

    std::shared_ptr<const ImportOrder> asked_;
    /// By their names, the last few that have won each level. So a tuning that is taken needs no second search.
    Routes routes_;
    Job<News> job_;
};

}  // namespace apsis
