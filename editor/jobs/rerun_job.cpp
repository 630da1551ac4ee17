#include "editor/jobs/rerun_job.h"

#include <algorithm>

#include "core/check/check.h"
#include "core/level/art/without_art.h"
#include "editor/jobs/searching.h"
#include "editor/state/tested_level.h"

namespace apsis {

void RerunJob::work_out(RerunAnswer answer, const Job<News>::Deliver& deliver, const Worker::Stop& stop) {
    // Each report costs the window a few frames, and so many attempts of a minute take some tenths of a second.
    constexpr std::size_t attempts_between_reports = 100;
    answer.has_errors = has_errors(check_level(answer.level));
    if (answer.has_errors) {
        answer.sentences = {"The level has errors, so nothing was run again."};
        return deliver({1, std::make_shared<const RerunAnswer>(std::move(answer))});
    }
    const CompiledLevel compiled(answer.level);
    const std::span<const playtest::Returned> attempts = answer.tested->attempts;
    for (std::size_t done = 0; done < attempts.size(); done = answer.reruns.size()) {
        if (done > 0) deliver({static_cast<double>(done) / static_cast<double>(attempts.size())});
        const auto some = attempts.subspan(done, std::min(attempts_between_reports, attempts.size() - done));
        std::vector<playtest::Rerun> reruns =
            playtest::run_again(compiled, some, background_search_threads(), [&stop] { return stop.load(); });
        if (stop) return;
        std::ranges::move(reruns, std::back_inserter(answer.reruns));
    }
    answer.sentences = playtest::rerun_sentences(attempts, answer.reruns, level_hash(answer.level));
    const auto same = std::ranges::count(answer.reruns, playtest::Change::none, &playtest::Rerun::change);
    answer.changed = attempts.size() - static_cast<std::size_t>(same);
    deliver({1, std::make_shared<const RerunAnswer>(std::move(answer))});
}

void RerunJob::ask(const std::shared_ptr<const TestedLevel>& tested, const Level& level) {
    job_.cancel();
    share_done_.reset();
    asked_ = tested;
    const auto last = answers_.find(tested);
    const bool is_answered = last != answers_.end() && same_but_for_art(last->second->level, level);
    if (!tested || is_answered) return;
    share_done_ = 0;
    job_.post([tested, level](const auto& deliver, const Worker::Stop& stop) {
        work_out({tested, level}, deliver, stop);
    });
}

void RerunJob::follow(Playtests& playtests, const Level& level) {
    const bool is_outdated = playtests.shown != asked_ || (asked_ && !same_but_for_art(asked_level_, level));
    if (is_outdated) ask(playtests.shown, level);
    // An equal level may be another copy, with which the next comparison is then quick.
    if (asked_) asked_level_ = level;

    if (const std::shared_ptr<News> news = job_.take()) {
        share_done_ = news->answer ? std::nullopt : std::optional(news->share_done);
        if (news->answer) answers_[asked_] = news->answer;
    }
    std::erase_if(answers_, [&](const auto& entry) { return std::ranges::count(playtests.levels, entry.first) == 0; });
    const auto last = answers_.find(asked_);
    playtests.reruns = last == answers_.end() ? nullptr : last->second;
    playtests.share_run_again = share_done_;
}

}  // namespace apsis
