#include "core/audit/audit.h"

#include <algorithm>

#include "core/audit/traps/trap_finder.h"
#include "core/audit/unreached.h"

namespace apsis {
namespace {

// Each stage's share is of the steps and the time that the earlier ones have left.
constexpr double share_for_route = 0.5;
constexpr double share_for_difficulty = 0.15;
constexpr double share_for_skips = 0.25;
constexpr double share_for_advice = 0.8;
constexpr double share_for_survey = 0.35;
constexpr double share_for_suspects = 0.8;
constexpr double share_for_unreached = 0.6;

/// For how many steps a search goes on that is getting nowhere. A larger budget buys more, but a smaller one never
/// less: it leaves a suspect unsettled, and raises no false alarm.
std::int64_t patience_for(std::int64_t steps) {
    constexpr std::int64_t least = 100'000;  // Some ten random flights from each state of a pit.
    constexpr std::int64_t patiences_in_budget = 200;
    return std::max(least, steps / patiences_in_budget);
}

/// One call of `audit`.
class Auditor {
public:
    Auditor(const Level& level, const AuditOptions& options)
        : options_(options),
          earlier_(options.earlier ? options.earlier : std::make_shared<const Audit>()),
          budget_({options.steps, options.memory, options.seconds, options.threads, options.interrupt}),
          patience_(patience_for(options.steps)),
          compiled_(level),
          guide_(compiled_) {}

    Audit run() {
        const std::int64_t steps_for_route = budget_.share(share_for_route).steps_left();
        if (options_.solution) found_.solution = *options_.solution;
        if (!options_.solution) search_for_route(steps_for_route);
        if (!is_solved()) advise();
        if (options_.solution) search_longer_than_given(steps_for_route);
        if (is_solved()) {
            rate();
            look_for_skips();
        }
        explore();
        begin(Audit::Stage::done);
        return found_;
    }

private:
    bool is_solved() const { return found_.solution.verdict == Verdict::solved; }

    void begin(Audit::Stage stage) {
        found_.stage = stage;
        report();
    }

    void report() {
        found_.steps = budget_.spent();
        if (options_.progress) options_.progress(found_);
    }

    void search_for_route(std::int64_t steps) {
        SolveOptions solving{.steps = steps,
                             .memory = options_.memory,
                             .known = options_.known,
                             .threads = options_.threads,
                             .interrupt = options_.interrupt};
        if (options_.seconds) solving.seconds = *options_.seconds * share_for_route;
        if (earlier_->solution.verdict == Verdict::solved)
            solving.known.insert(solving.known.begin(), earlier_->solution.replay);
        found_.solution = solve(compiled_.level, solving);
        budget_.spend(found_.solution.steps);
    }

    /// A verdict that was given may come of a shorter search than the audit's own. Advice does not wait for the longer.
    void search_longer_than_given(std::int64_t steps) {
        if (found_.solution.verdict != Verdict::unknown || found_.solution.steps >= steps) return;
        report();
        search_for_route(std::min(steps, budget_.steps_left()));
        if (is_solved()) found_.advice.clear();
    }

    void rate() {
        begin(Audit::Stage::difficulty);
        Budget share = budget_.share(share_for_difficulty);
        found_.solution = most_forgiving(guide_, found_.solution, share);
        found_.difficulty = difficulty_of(found_.solution);
    }

    void look_for_skips() {
        begin(Audit::Stage::skips);
        std::vector<Replay> wins{found_.solution.replay};
        for (const Skip& skip : earlier_->skips) wins.push_back(skip.replay);
        Budget share = budget_.share(share_for_skips);
        found_.skips = find_skips(guide_, wins, share, patience_);
    }

    /// Its searches may come on a route through the level as it is, which is then solved after all.
    void advise() {
        begin(Audit::Stage::advice);
        Budget share = budget_.share(share_for_advice);
        found_.advice = advice_for(compiled_.level, found_.solution, earlier_->advice, share);
        if (found_.advice.empty() || found_.advice.front().level != compiled_.level) return;
        found_.solution = solve(compiled_.level, {.steps = 0,
                                                  .known = {found_.advice.front().replay},
                                                  .threads = options_.threads,
                                                  .interrupt = options_.interrupt});
        found_.advice.clear();
    }

    /// Finds the traps, if the level is solved, and what is never touched.
    void explore() {
        begin(is_solved() ? Audit::Stage::traps : Audit::Stage::unreached);
        Survey survey(guide_);
        if (is_solved()) survey.follow(found_.solution.replay);
        for (const Trap& trap : earlier_->traps) survey.follow(trap.replay);
        TrapFinder finder(guide_, survey, patience_, [&](Trap trap) {
            found_.traps.push_back(std::move(trap));
            report();
        });
        const auto survey_and_examine = [&] {
            widen(survey);
            const bool is_settled = !is_solved() || examine_suspects(finder);
            found_.is_complete = survey.has_run_out() && is_settled;
        };

        survey_and_examine();
        begin(Audit::Stage::unreached);
        Budget share = budget_.share(share_for_unreached);
        const bool has_new_ground = seek_untouched(guide_, survey, share, patience_);
        if (has_new_ground) survey_and_examine();
        for (const Entity* thing : untouched_things(guide_, survey)) found_.unreached.push_back(thing->id);
    }

    bool examine_suspects(TrapFinder& finder) {
        constexpr int longest_examination = 60;  // In patiences: enough for a dozen traps.
        Budget share = budget_.share(share_for_suspects);
        Budget own = share.at_most(longest_examination * patience_);
        return finder.examine_suspects(own);
    }

    void widen(Survey& survey) {
        // In patiences. Props, keys and movers multiply the states without end.
        constexpr int longest_lull = 3;
        constexpr int longest_survey = 15;
        Budget share = budget_.share(share_for_survey);
        Budget capped = share.at_most(longest_survey * patience_);
        Budget own = capped.beside(budget_.memory() / 2);  // The searches from its suspects need room too.
        survey.explore(own, longest_lull * patience_);
    }

    const AuditOptions& options_;
    const std::shared_ptr<const Audit> earlier_;
    Budget budget_;
    const std::int64_t patience_;
    const CompiledLevel compiled_;
    Guide guide_;
    Audit found_;
};

}  // namespace

Audit audit(const Level& level, const AuditOptions& options) {
    return Auditor(level, options).run();
}

}  // namespace apsis
