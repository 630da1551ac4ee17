#include "editor/commands/audit_words.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace apsis {
namespace {

std::string_view doing_at(Audit::Stage stage) {
    switch (stage) {
        case Audit::Stage::difficulty: return "Looking for the most forgiving route…";
        case Audit::Stage::skips: return "Looking for skips…";
        case Audit::Stage::traps: return "Looking for traps…";
        case Audit::Stage::advice: return "Looking for changes that give it a route…";
        case Audit::Stage::unreached: return "Looking for what cannot be reached…";
        case Audit::Stage::route:
        case Audit::Stage::done: break;
    }
    return "Auditing…";
}

VerdictText outcome_of_audit(const Audit& audit) {
    using Mood = VerdictText::Mood;
    if (audit.solution.verdict != Verdict::solved) {
        if (audit.advice.empty())
            return {Mood::unsure, "No route, and no advice", "No small change was found that gives the level a route."};
        return {Mood::unsure, "No route, but " + counted(audit.advice.size(), "change") + " would give it one"};
    }
    if (const std::optional<VerdictText> worst = worst_of(FindingCounts::of(audit)))
        return {worst->mood, worst->detail};
    constexpr int hard = 3;
    if (audit.difficulty.rating >= hard) return {Mood::good, "Nothing found", difficulty_text(audit.difficulty)};
    return {Mood::good, "Nothing found",
            audit.is_complete
                ? "No trap, no skip and nothing out of reach. The search is coarse, so that is no proof."
                : "No trap, no skip and nothing out of reach was found within the budget. That is no proof."};
}

}  // namespace

std::optional<VerdictText> worst_of(const FindingCounts& counts) {
    Names parts;
    if (counts.traps > 0) parts.push_back(counted(counts.traps, "trap"));
    if (counts.required_skips > 0) parts.push_back(counted(counts.required_skips, "forbidden skip"));
    const bool is_bad = !parts.empty();
    if (counts.skips > 0) parts.push_back(counted(counts.skips, "skip"));
    if (counts.unreached > 0) parts.push_back(fmt::format("{} unreached", counts.unreached));
    if (parts.empty()) return std::nullopt;
    return VerdictText{is_bad ? VerdictText::Mood::bad : VerdictText::Mood::flawed, parts.front(),
                       fmt::format("{}", fmt::join(parts, ", "))};
}

VerdictText audit_status(const Findings& findings) {
    using Mood = VerdictText::Mood;
    const Auditing& auditing = findings.audit;
    if (!auditing.is_asked) {
        return {Mood::waiting, "Not audited",
                "The audit looks for traps, skips and what cannot be reached, in a level that has a goal."};
    }
    if (findings.goal.answer && findings.goal.answer->has_errors)
        return {Mood::waiting, "Cannot be audited yet", "Mend the level's errors first."};
    if (!auditing.answer) return {Mood::waiting, "Waiting for the verdict…"};
    const Audit& audit = *auditing.answer->audit;
    return auditing.is_done() ? outcome_of_audit(audit)
                              : VerdictText{Mood::waiting, std::string(doing_at(audit.stage))};
}

std::string_view name_of(Finding::Sort sort) {
    switch (sort) {
        case Finding::Sort::trap: return "Trap";
        case Finding::Sort::required_skip: return "Forbidden skip";
        case Finding::Sort::skip: return "Skip";
        case Finding::Sort::unreached: return "Unreached";
        case Finding::Sort::advice: break;
    }
    return "Advice";
}

VerdictText::Mood mood_of(Finding::Sort sort) {
    if (sort == Finding::Sort::advice) return VerdictText::Mood::unaudited;
    return sort <= Finding::Sort::required_skip ? VerdictText::Mood::bad : VerdictText::Mood::flawed;
}

std::string_view promise_of(Finding::Sort sort) {
    switch (sort) {
        case Finding::Sort::trap:
            return "The way in is a real run. No way on to a win was found, even by dying, but a person may find one.";
        case Finding::Sort::required_skip:
        case Finding::Sort::skip: return "A real run wins without it. That run may be too hard for a person to play.";
        case Finding::Sort::unreached: return "The search never touched it. That is no proof that a person cannot.";
        case Finding::Sort::advice: break;
    }
    return "A real run wins the changed level. Unless it leaves some room, it may need perfect timing.";
}

std::string difficulty_text(const Difficulty& difficulty) {
    return fmt::format("It is {}: {}.", name_of_rating(difficulty.rating),
                       difficulty.tightest ? "its tightest moment is " + words_for(*difficulty.tightest)
                                           : "nothing on the route needs timing");
}

}  // namespace apsis
