#pragma once

#include "editor/jobs/job.h"
#include "editor/jobs/review_steps.h"

namespace apsis {

/// Keeps the verdicts and audits of the world's levels. It takes one step for one level at a time: it reads them all,
/// then solves them all, and then audits them all. An answer is kept until one of its level's files changes.
class ReviewJob {
public:
    struct Request {
        Names levels;             ///< Their absolute paths.
        bool wants_all = false;   ///< Otherwise only what the shown level's shared tuning does to the others.
        bool may_search = false;  ///< Otherwise only the routes that are known are played.
        bool may_audit = false;
        bool must_wait = false;  ///< The shown level is being searched, which comes first.
        UnsavedEdits edits;

        std::string shown_path;
        Level shown;
        /// What the shown level's own jobs have found, which is not worked out again. Either may be null.
        std::shared_ptr<const SolverAnswer> shown_verdict;
        std::shared_ptr<const AuditAnswer> shown_audit;
    };

    /// Returns whether the review has changed. It is cheap while the request stays the same.
    bool follow(const Request& request, const std::function<files::Reader()>& make_reader);
    WorldReview review() const;
    /// Returns whether any level's files have changed there.
    bool look_at_disk();

    bool busy() const { return job_.busy(); }
    bool has_news() const { return job_.has_news(); }
    /// It does not wait for a search that is itself waiting.
    void wait();

private:
    enum class Step { read, solve, audit };

    struct Turn {
        std::string path;
        Step step = Step::read;

        bool operator==(const Turn&) const = default;
    };

    void follow_list(const Names& levels);
    void note_shown_tuning(const Level& shown);
    void doubt_entries(const std::function<bool(const ReviewedFile&)>& has_changed);
    void take_news();
    void take_shown_answers(const Request& request);
    std::optional<Turn> next_turn(const Request& request) const;
    void start(const Turn& turn, const Request& request, const std::function<files::Reader()>& make_reader);

    Names levels_;
    std::map<std::string, ReviewEntry> entries_;
    std::map<std::string, Player> first_tunings_;  ///< Each shared tuning as it was when first shown, by path.
    UnsavedEdits edits_;
    bool is_watching_ = false;
    bool has_changed_ = false;
    std::optional<Turn> turn_;  ///< The one under way.
    /// The work reads it, so it comes before the job, which ends first.
    std::atomic<bool> must_wait_ = false;
    Job<ReviewEntry> job_;
};

}  // namespace apsis
