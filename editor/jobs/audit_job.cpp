#include "editor/jobs/audit_job.h"

#include "core/level/art/without_art.h"
#include "editor/jobs/finding_list.h"
#include "editor/jobs/searching.h"

namespace apsis {
namespace {

void run_audit(const AuditJob::Request& request, const Job<AuditAnswer>::Deliver& deliver, const Worker::Stop& stop) {
    const CompiledLevel compiled(request.level);
    const auto report = [&](const Audit& found) {
        if (stop) return;
        deliver({request.level, request.steps, std::make_shared<const Audit>(found),
                 answer_of(compiled, found.solution), findings_of(compiled, found)});
    };
    report(audit(request.level, {.steps = request.steps,
                                 .memory = background_search_bytes,
                                 .threads = background_search_threads(),
                                 .solution = request.verdict->solution,
                                 .earlier = request.earlier ? request.earlier->audit : nullptr,
                                 .interrupt = interrupt_on(stop),
                                 .progress = report}));
}

bool still_holds(const AuditAnswer& earlier, const AuditJob::Request& request) {
    return earlier.steps >= request.steps && same_but_for_art(earlier.level, request.level);
}

}  // namespace

std::shared_ptr<const AuditAnswer> AuditJob::follow(const Request& request) {
    if (is_outdated_by(request)) {
        drop();
        if (request.earlier && still_holds(*request.earlier, request)) {
            answer_ = request.earlier;
            audited_verdict_ = answer_->audit->solution.verdict;
        }
    }
    // An equal level may be another copy, with which the next comparison is then quick.
    asked_ = request;

    const SolverAnswer* verdict = request.verdict.get();
    if (verdict && verdict->is_final && !verdict->has_errors) {
        // The same level gets a route late if the user saves one, or the search for Reach comes on one.
        const bool has_gained_route = verdict->is_solved() && audited_verdict_ != Verdict::solved;
        if (!audited_verdict_ || has_gained_route) start(request);
    }
    if (std::shared_ptr<AuditAnswer> news = job_.take()) answer_ = std::move(news);
    return answer_;
}

bool AuditJob::is_outdated_by(const Request& request) const {
    return !asked_ || asked_->document != request.document || asked_->steps < request.steps ||
           !same_but_for_art(asked_->level, request.level);
}

void AuditJob::start(const Request& request) {
    audited_verdict_ = request.verdict->solution.verdict;
    answer_.reset();
    job_.post([request](const auto& deliver, const Worker::Stop& stop) { run_audit(request, deliver, stop); });
}

void AuditJob::drop() {
    if (audited_verdict_) job_.cancel();
    asked_.reset();
    audited_verdict_.reset();
    answer_.reset();
}

}  // namespace apsis
