#pragma once

#include "core/level/motion/forecast.h"
#include "editor/jobs/job.h"
#include "editor/state/findings.h"
#include "editor/tools/pins.h"

namespace apsis {

class LocalTracer;

/// Keeps the timing of a pinned jump up to date with a level.
class PinTimingJob {
public:
    struct Request {
        Level level;  ///< It must have no errors.
        PinnedArc pin;
        Forecast::Wires wires = Forecast::Wires::as_they_start;
        int span = 0;

        bool operator==(const Request&) const = default;
    };

    /// It is cheap while the request stays the same.
    PinFinding follow(const Request& request);
    void drop();

    bool busy() const { return job_.busy(); }
    bool has_news() const { return job_.has_news(); }
    void wait() { job_.wait(); }

private:
    std::optional<Request> asked_;
    PinFinding found_;
    /// Only the job's thread uses it. It is kept so that it has only an edit to catch up with.
    std::shared_ptr<LocalTracer> tracer_;
    Job<PinTiming> job_;
};

}  // namespace apsis
