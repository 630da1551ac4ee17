#include "editor/jobs/pin_timing_job.h"

#include "editor/tools/pin_timing.h"

namespace apsis {

PinFinding PinTimingJob::follow(const Request& request) {
    if (std::shared_ptr<const PinTiming> made = job_.take()) found_ = {std::move(made)};
    if (asked_ == request) return found_;

    // Through a drag the last timing stands in for the next, but not for that of another pin.
    if (asked_ && asked_->pin.from != request.pin.from) found_ = {};
    found_.is_stale = true;
    asked_ = request;
    if (!tracer_) tracer_ = std::make_shared<LocalTracer>();
    job_.post([request, tracer = tracer_](const auto& deliver, const Worker::Stop& stop) {
        tracer->follow(request.level);
        time_pin(*tracer, request.pin, request.wires, request.span, deliver, stop);
    });
    return found_;
}

void PinTimingJob::drop() {
    if (asked_) job_.cancel();
    asked_.reset();
    found_ = {};
    tracer_.reset();
}

}  // namespace apsis
