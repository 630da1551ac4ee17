#include "editor/commands/review_words.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/audit_words.h"

namespace apsis {

VerdictText verdict_of(const ReviewedLevel& level) {
    using Mood = VerdictText::Mood;
    if (!level.is_current) return {Mood::waiting, "Reading…"};
    if (!level.fault.empty()) return {Mood::bad, "Has errors", level.fault};
    if (!level.verdict) return {Mood::waiting, "Not solved yet"};
    if (level.tuning_broke)
        return {Mood::bad, "Broken by the tuning",
                "It had a route before its shared tuning changed. None is found now."};
    if (level.verdict == Verdict::impossible) return {Mood::bad, "Cannot be beaten"};
    if (level.verdict == Verdict::unknown) return {Mood::unsure, "No route found"};
    if (!level.audit) return {Mood::unaudited, "Beatable", "It has not been audited yet."};

    const std::string difficulty = difficulty_text(level.audit->difficulty);
    const std::optional<VerdictText> worst = worst_of(FindingCounts::of(*level.audit));
    if (!worst) return {Mood::good, "Beatable", "The audit found nothing. " + difficulty};
    return {worst->mood, worst->headline, "It can be beaten. The audit found " + worst->detail + ". " + difficulty};
}

int rating_of(const ReviewedLevel& level) {
    return level.is_current && level.audit ? level.audit->difficulty.rating : 0;
}

ReplayFailures broken_by_tuning_of(const Document& document, const WorldReview& review) {
    const Settings& settings = document.committed().settings();
    if (settings.player_base.path.empty()) return {};
    const std::string tuning_file = settings.resolve(settings.player_base.path);
    ReplayFailures broken;
    for (const auto& [path, level] : review) {
        const bool is_broken = level.tuning_broke || level.replay_fails;
        if (!is_broken || level.tuning_file != tuning_file || path == document.path()) continue;
        const std::string name = in_quotes(paths::stem(path));
        const std::string harm = level.tuning_broke ? "no route is found through " + name + ", which had one before."
                                                    : "the replay of " + name + " does not win.";
        broken[path] = {Severity::warning, "broken_by_tuning", {}, path, "With this shared tuning, " + harm};
    }
    return broken;
}

}  // namespace apsis
