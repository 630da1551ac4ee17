#include "editor/commands/import_words.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "editor/commands/verdicts.h"

namespace apsis {
namespace {

/// Null while it is of earlier choices.
const GameVerdict* present_verdict(const Importing& importing) {
    return importing.is_previewed() ? importing.verdict.get() : nullptr;
}

std::string beaten_words(std::size_t beaten, std::size_t count) {
    if (count == 1) return "it can be beaten";
    return beaten == count ? fmt::format("all {} can be beaten", count)
                           : fmt::format("{} of {} can be beaten", beaten, count);
}

VerdictText unbeaten_text(const Solution& solution, const Level& level) {
    if (!level.entities().first_of(kinds_of<Goal>)) {
        return {VerdictText::Mood::flawed, "It has no goal",
                "Nothing in it is named as an exit. Make one of the types a goal, or place one after the import."};
    }
    if (solution.verdict == Verdict::impossible)
        return {VerdictText::Mood::bad, "It cannot be beaten", solution.reason};
    return {
        VerdictText::Mood::unsure, "No route was found",
        fmt::format("The player came within {} px of {}.", number_text(solution.distance, 0), missed_thing(solution))};
}

}  // namespace

VerdictText import_sum_text(const Importing& importing, bool solver_is_on) {
    if (!solver_is_on) return {VerdictText::Mood::waiting, "The solver is off"};
    const GameVerdict* verdict = present_verdict(importing);
    if (!verdict) return {VerdictText::Mood::waiting, "Solving…"};
    const std::size_t count = verdict->solutions.size();
    const std::size_t beaten = verdict->beaten();
    if (verdict->stage == GameVerdict::Stage::solving && beaten < count)
        return {VerdictText::Mood::waiting, fmt::format("{} of {} beaten so far…", beaten, count)};
    if (count == 1) return import_level_text(importing, 0);
    if (beaten == count) return {VerdictText::Mood::good, fmt::format("All {} can be beaten", count)};
    return {VerdictText::Mood::unsure, beaten_words(beaten, count)};
}

VerdictText import_level_text(const Importing& importing, std::size_t index) {
    const GameVerdict* verdict = present_verdict(importing);
    const std::optional<Solution> none;
    const std::optional<Solution>& solution = verdict ? verdict->solutions[index] : none;
    if (!verdict || !solution) return {VerdictText::Mood::waiting, "Solving…"};
    const std::optional<TuningOffer>& offer = verdict->offer;
    const bool is_beaten_if_tuned = offer && offer->routes[index];
    if (solution->verdict == Verdict::solved) {
        const bool is_lost = offer && !is_beaten_if_tuned;
        return {VerdictText::Mood::good, "It can be beaten",
                is_lost ? "No route was found with the tuning on offer." : "The solver has won it without dying."};
    }
    VerdictText text = unbeaten_text(*solution, importing.preview->levels[index].level);
    if (is_beaten_if_tuned) text.detail += " With the tuning on offer, it can be beaten.";
    return text;
}

std::string import_offer_text(const Importing& importing) {
    const GameVerdict* verdict = present_verdict(importing);
    if (!verdict || !verdict->offer) return "";
    return verdict->offer->words + ", and " + beaten_words(verdict->offer->beaten(), verdict->solutions.size());
}

}  // namespace apsis
