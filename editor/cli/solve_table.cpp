#include "editor/cli/solve_table.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/sim/tick.h"
#include "editor/cli/searching.h"
#include "editor/cli/table.h"

namespace apsis::cli {
namespace {

std::string tightest_jump(const std::vector<Leeway>& jumps) {
    if (jumps.empty()) return "";
    const Leeway& jump = *std::ranges::min_element(jumps, {}, &Leeway::window);
    // The leeway is measured only so far each way.
    const bool may_be_wider = jump.early == Leeway::widest || jump.late == Leeway::widest;
    return ::fmt::format("The tightest jump allows {}{}, at ({:.0f}, {:.0f}).",
                         counted(static_cast<std::size_t>(jump.window()), "tick"), may_be_wider ? " or more" : "",
                         jump.at.x, jump.at.y);
}

TableRow row_for(const LevelAnswer& answer) {
    const std::string id = on_one_line(answer.id);
    if (!answer.solution) return {id, "not tried", "", "", "It cannot be read, or has errors."};
    const Solution& solution = *answer.solution;
    const std::string verdict(name_of(solution.verdict));
    if (solution.verdict != Verdict::solved) return {id, verdict, "", "", solution.reason};
    return {id, verdict, ::fmt::format("{:.1f} s", solution.replay.ticks() * tick_seconds),
            std::to_string(solution.jumps.size()), tightest_jump(solution.jumps)};
}

}  // namespace

Names solve_table(const std::vector<LevelAnswer>& answers) {
    std::vector<TableRow> rows{{"Level", "Verdict", "Route", "Jumps", "Note"}};
    std::ranges::transform(answers, std::back_inserter(rows), row_for);
    Names lines = table_lines(rows, "<<>><");
    if (answers.size() == 1) return lines;
    const auto solved = std::ranges::count_if(answers, [](const LevelAnswer& answer) {
        return answer.solution && answer.solution->verdict == Verdict::solved;
    });
    lines.push_back(::fmt::format("{} of {} solved.", solved, counted(answers.size(), "level")));
    return lines;
}

}  // namespace apsis::cli
