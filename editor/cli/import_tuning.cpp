#include "editor/cli/import_tuning.h"

#include "core/audit/game_verdict.h"
#include "editor/convert/maps/building/build_level.h"
#include "editor/convert/maps/world/build_world.h"

namespace apsis::cli {
namespace {

/// Of the work of tuning.
constexpr double share_before_search = 0.05;

Result<ImportedWorld> levels_to_tune(const ForeignGame& game, const ImportChoices& choices, const ImportTarget* target,
                                     const WorkProgress& progress) {
    if (target) return build_world(game, choices, *target, progress);
    return build_level(game, choices, progress).map([](const Imported& imported) {
        return ImportedWorld{.levels = {{.id = imported.level.settings().name, .level = imported.level}}};
    });
}

GameVerdict verdict_on_import(const ImportedWorld& world, bool looks_for_tuning, const WorkProgress& progress) {
    std::vector<Level> levels;
    levels.reserve(world.levels.size());
    for (const ImportedLevel& each : world.levels) levels.push_back(each.level);
    const std::int64_t steps = steps_for_a_game(levels.size());
    std::optional<Budget> budget;
    bool is_cancelled = false;
    // A search has threads of its own to end, so it is stopped, and not unwound.
    const auto interrupt = [&]() -> std::optional<std::string> {
        try {
            progress.reach(1 - static_cast<double>(budget->steps_left()) / static_cast<double>(steps));
        } catch (const Cancelled&) {
            is_cancelled = true;
        }
        return is_cancelled ? std::optional<std::string>("It was cancelled.") : std::nullopt;
    };
    budget.emplace(Budget::Limits{.steps = steps, .memory = SolveOptions().memory, .interrupt = interrupt});
    GameVerdict verdict =
        verdict_on_game(levels, {.reader = world.reader, .looks_for_tuning = looks_for_tuning}, *budget);
    if (is_cancelled) throw Cancelled();
    return verdict;
}

/// By their ids, why each level is not beaten with the tuning that is taken.
JsonObject unbeaten_json(const ImportedWorld& world, const GameVerdict& verdict) {
    JsonObject reasons;
    for (std::size_t i = 0; i < world.levels.size(); ++i) {
        const Solution solution = verdict.solutions[i].value_or(Solution{});
        const bool is_solved = solution.verdict == Verdict::solved;
        const bool is_beaten = verdict.offer ? verdict.offer->routes[i].has_value() : is_solved;
        if (!is_beaten)
            reasons.add_text(world.levels[i].id, is_solved ? "No route was found with the tuning." : solution.reason);
    }
    return reasons;
}

}  // namespace

Result<JsonObject> tune_import(const ForeignGame& game, ImportChoices& choices, const ImportTarget* target,
                               const WorkProgress& progress) {
    const Result<ImportedWorld> world = levels_to_tune(game, choices, target, progress.between(0, share_before_search));
    if (!world) return fail(world.error());
    const GameVerdict verdict = verdict_on_import(*world, takes_tuning(game), progress.between(share_before_search, 1));
    const std::optional<TuningOffer>& offer = verdict.offer;
    if (offer) choices.tuning = with_later_grants(choices.tuning, offer->tuning);
    JsonObject report;
    report.add_number("levels", static_cast<double>(world->levels.size()))
        .add_number("beaten_before", static_cast<double>(verdict.beaten()))
        .add_number("beaten", static_cast<double>(offer ? offer->beaten() : verdict.beaten()))
        .add("change", offer ? json_string(offer->words) : "null")
        .add("unbeaten", unbeaten_json(*world, verdict).line());
    return report;
}

}  // namespace apsis::cli
