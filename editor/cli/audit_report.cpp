#include "editor/cli/audit_report.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/sim/tick.h"
#include "editor/cli/searching.h"

namespace apsis::cli {
namespace {

/// A list of findings, of which `describe` writes one. It is given the finding's place in the list too.
template <class Finding, class Describe>
std::string findings_json(const std::vector<Finding>& findings, Describe describe) {
    Names objects;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        JsonObject object;
        describe(object, findings[i], i);
        objects.push_back(object.line());
    }
    return json_line(objects);
}

void add_path(JsonObject& object, std::string_view key, const Names& paths, std::size_t index) {
    if (!paths.empty()) object.add_text(key, paths[index]);
}

std::string difficulty_json(const Difficulty& difficulty) {
    JsonObject object;
    object.add_number("rating", difficulty.rating).add_text("name", name_of_rating(difficulty.rating));
    if (difficulty.tightest) object.add("tightest", leeway_json(*difficulty.tightest));
    return object.line();
}

std::string point_text(Vec2 point) {
    return number_text(point.x, 0) + ", " + number_text(point.y, 0);
}

std::string verdict_text(const Audit& audit) {
    const Solution& solution = audit.solution;
    if (solution.verdict != Verdict::solved) return ::fmt::format("{}. {}", name_of(solution.verdict), solution.reason);
    std::string text = ::fmt::format("solved in {:.1f} s, and {}", solution.replay.ticks() * tick_seconds,
                                     name_of_rating(audit.difficulty.rating));
    const std::optional<Leeway>& tightest = audit.difficulty.tightest;
    if (tightest && audit.difficulty.rating > 1) {
        text += ::fmt::format(": its tightest moment is {}, at {}", words_for(*tightest), point_text(tightest->at));
    }
    return text + ".";
}

}  // namespace

void add_audit(JsonObject& object, const Audit& audit, const AuditFiles& files) {
    const auto add_trap = [&](JsonObject& to, const Trap& trap, std::size_t index) {
        to.add("position", position_json(trap.position)).add_text("reason", trap.reason);
        if (!trap.entity.empty()) to.add_text("entity", trap.entity);
        add_path(to, "replay", files.traps, index);
    };
    const auto add_skip = [&](JsonObject& to, const Skip& skip, std::size_t index) {
        to.add_text("entity", skip.entity);
        if (skip.is_required) to.add("required", "true");
        add_path(to, "replay", files.skips, index);
    };
    const auto add_advice = [&](JsonObject& to, const Advice& advice, std::size_t index) {
        to.add_text("message", advice.message);
        add_path(to, "level", files.advised_levels, index);
        add_path(to, "replay", files.advised_routes, index);
    };

    add_verdict(object, audit.solution);
    if (!files.route.empty()) object.add_text("replay", files.route);
    if (audit.solution.verdict == Verdict::solved) object.add("difficulty", difficulty_json(audit.difficulty));
    object.add("complete", audit.is_complete ? "true" : "false")
        .add("traps", findings_json(audit.traps, add_trap))
        .add("skips", findings_json(audit.skips, add_skip))
        .add("unreached", json_line(audit.unreached, json_string))
        .add("advice", findings_json(audit.advice, add_advice))
        .add_number("steps", static_cast<double>(audit.steps));
}

Names audit_lines(const std::string& id, const Audit& audit, const AuditFiles& files) {
    Names lines{on_one_line(id) + ": " + verdict_text(audit)};
    const auto add = [&](const std::string& finding, const Names& paths, std::size_t index) {
        lines.push_back("  " + finding);
        if (!paths.empty()) lines.push_back("    " + on_one_line(paths[index]));
    };
    for (std::size_t i = 0; i < audit.traps.size(); ++i)
        add(::fmt::format("Trap at {}: {}", point_text(audit.traps[i].position), audit.traps[i].reason), files.traps,
            i);
    for (std::size_t i = 0; i < audit.skips.size(); ++i) add("Skip: " + audit.skips[i].message, files.skips, i);
    for (std::size_t i = 0; i < audit.advice.size(); ++i)
        add("Advice: " + audit.advice[i].message, files.advised_levels, i);

    std::string unreached;
    for (const std::string& each : audit.unreached) unreached += (unreached.empty() ? "" : ", ") + in_quotes(each);
    if (!unreached.empty()) lines.push_back("  Never touched: " + unreached + ".");
    return lines;
}

}  // namespace apsis::cli
