#include "editor/jobs/review_job.h"

#include <chrono>
#include <thread>

#include "editor/jobs/searching.h"

namespace apsis {
namespace {

std::string tuning_file_of(const Level& level) {
    return level.settings().resolve(level.settings().player_base.path);
}

/// Holds a search up, with nothing lost, for as long as it must wait.
Interrupt interrupt_after_waiting(const std::atomic<bool>& must_wait, const Worker::Stop& stop) {
    return [&must_wait, &stop, interrupt = interrupt_on(stop)] {
        constexpr std::chrono::milliseconds between_looks(10);
        while (must_wait && !stop) std::this_thread::sleep_for(between_looks);
        return interrupt();
    };
}

}  // namespace

bool ReviewJob::follow(const Request& request, const std::function<files::Reader()>& make_reader) {
    must_wait_ = request.must_wait;
    is_watching_ = request.wants_all || !request.shown.settings().player_base.path.empty();
    note_shown_tuning(request.shown);
    take_news();
    follow_list(request.levels);
    if (edits_ != request.edits) {
        edits_ = request.edits;
        doubt_entries([&](const ReviewedFile& file) { return file.edited_at != edited_at(edits_, file.path); });
    }
    take_shown_answers(request);

    const std::optional<Turn> next = next_turn(request);
    if (next && next != turn_) start(*next, request, make_reader);
    if (!next && turn_) job_.cancel();
    turn_ = next;
    return std::exchange(has_changed_, false);
}

WorldReview ReviewJob::review() const {
    WorldReview review;
    for (const auto& [path, entry] : entries_) review[path] = entry.known;
    return review;
}

bool ReviewJob::look_at_disk() {
    if (!is_watching_) return false;
    doubt_entries([](const ReviewedFile& file) { return file.stamp != files::stamp(file.path); });
    return has_changed_;
}

void ReviewJob::wait() {
    const bool is_held_up = must_wait_ && turn_ && turn_->step != Step::read;
    if (!is_held_up) job_.wait();
}

void ReviewJob::follow_list(const Names& levels) {
    if (levels == levels_) return;
    levels_ = levels;
    std::erase_if(entries_, [&](const auto& entry) { return std::ranges::count(levels, entry.first) == 0; });
    for (const std::string& path : levels) entries_[path].path = path;
    has_changed_ = true;
}

void ReviewJob::note_shown_tuning(const Level& shown) {
    const PlayerBase& base = shown.settings().player_base;
    if (!base.path.empty() && base.error.empty()) first_tunings_.try_emplace(tuning_file_of(shown), base.tuning);
}

void ReviewJob::doubt_entries(const std::function<bool(const ReviewedFile&)>& has_changed) {
    for (auto& [path, entry] : entries_) {
        if (!entry.known.is_current || std::ranges::none_of(entry.files, has_changed)) continue;
        entry.known.is_current = false;
        has_changed_ = true;
    }
}

void ReviewJob::take_news() {
    const std::shared_ptr<ReviewEntry> news = job_.take();
    if (!news) return;
    const bool was_read = turn_ == Turn{news->path, Step::read};
    turn_.reset();
    ReviewEntry& entry = entries_.at(news->path);
    // A look at the disk may have found a change while it was searched.
    news->known.is_current = was_read || entry.known.is_current;
    entry = std::move(*news);
    has_changed_ = true;

    const auto is_edited_since = [&](const ReviewedFile& file) {
        return file.edited_at != edited_at(edits_, file.path);
    };
    if (std::ranges::any_of(entry.files, is_edited_since)) entry.known.is_current = false;
    if (entry.former_tuning || entry.known.tuning_file.empty()) return;
    const auto first = first_tunings_.find(entry.known.tuning_file);
    entry.former_tuning = first == first_tunings_.end() ? entry.level.settings().player_base.tuning : first->second;
}

void ReviewJob::take_shown_answers(const Request& request) {
    const auto found = entries_.find(request.shown_path);
    const SolverAnswer* verdict = request.shown_verdict.get();
    if (found == entries_.end() || !verdict || !verdict->is_final || verdict->has_errors) return;
    ReviewEntry& entry = found->second;
    if (!entry.known.is_current || !entry.known.fault.empty()) return;

    if (verdict->is_solved() && entry.known.verdict != Verdict::solved) {
        entry.take_route(verdict->solution.replay);
        has_changed_ = true;
    }
    if (!entry.known.verdict && !entry.solution) entry.solution = verdict->solution;
    const AuditAnswer* audited = request.shown_audit.get();
    if (audited && audited->is_done() && audited->forgiving.is_solved() && entry.known.audit != audited->audit) {
        entry.known.audit = audited->audit;
        has_changed_ = true;
    }
}

std::optional<ReviewJob::Turn> ReviewJob::next_turn(const Request& request) const {
    if (!is_watching_) return std::nullopt;
    const auto is_due = [&](const ReviewEntry& entry, Step step) {
        const ReviewedLevel& known = entry.known;
        if (!request.wants_all && entry.path == request.shown_path) return false;
        if (step == Step::read) return !known.is_current;
        if (!known.fault.empty() || !request.may_search) return false;
        // The shown level's own jobs are about to give its answers.
        if (request.must_wait && entry.path == request.shown_path) return false;
        if (step == Step::solve) return !known.verdict && (request.wants_all || entry.has_new_tuning());
        return request.wants_all && request.may_audit && known.verdict == Verdict::solved && !known.audit;
    };
    for (const Step step : {Step::read, Step::solve, Step::audit}) {
        // A search that is under way is not given up for another of the same sort.
        const bool goes_on = turn_ && turn_->step == step && entries_.contains(turn_->path);
        if (goes_on && is_due(entries_.at(turn_->path), step)) return turn_;
        for (const std::string& path : levels_) {
            if (is_due(entries_.at(path), step)) return Turn{path, step};
        }
    }
    return std::nullopt;
}

void ReviewJob::start(const Turn& turn, const Request& request, const std::function<files::Reader()>& make_reader) {
    const files::Reader reader = turn.step == Step::read ? make_reader() : files::Reader();
    job_.post([entry = entries_.at(turn.path), step = turn.step, reader, edits = request.edits,
               &must_wait = must_wait_](const auto& deliver, const Worker::Stop& stop) mutable {
        const Interrupt interrupt = step == Step::read ? interrupt_on(stop) : interrupt_after_waiting(must_wait, stop);
        if (interrupt()) return;
        switch (step) {
            case Step::read: read_reviewed(entry, reader, edits, interrupt); break;
            case Step::solve: solve_reviewed(entry, interrupt); break;
            case Step::audit: audit_reviewed(entry, interrupt); break;
        }
        deliver(std::move(entry));
    });
}

}  // namespace apsis
