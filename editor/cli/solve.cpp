#include "core/solver/solve.h"
#include <fmt/core.h>
#include <set>
#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/platform/process.h"
#include "core/solver/first_route.h"
#include "editor/cli/commands.h"
#include "editor/cli/searching.h"
#include "editor/cli/solve_table.h"

namespace apsis::cli {
namespace {

void add_solution(JsonObject& object, const Solution& solution) {
    add_verdict(object, solution);
    object.add_number("steps", static_cast<double>(solution.steps))
        .add_number("states", static_cast<double>(solution.states));
}

SolveOptions limits_for(const SearchLimits& given, const std::string& name, const Console& console) {
    SolveOptions limits{.memory = bytes_in(given.memory), .seconds = given.seconds, .threads = given.threads};
    if (given.steps || given.seconds) limits.steps = given.steps.value_or(std::numeric_limits<std::int64_t>::max());
    limits.progress = [&console, name](const Solution& so_far) {
        console.passing_line(::fmt::format("{}: {:.1f} million steps, {:.0f} px from the goal", paths::stem(name),
                                           static_cast<double>(so_far.steps) / 1e6, so_far.distance));
    };
    return limits;
}

Result<Replay> load_opening(const std::string& path) {
    Result<Replay> opening = load_replay(path);
    if (opening && opening->ticks() > Replay::an_hour)
        return fail(path + ": it is over an hour long, which is too long to search on from.");
    if (opening && !opening->commands.empty())
        return fail(path + ": it holds a game's commands, and the solver cannot tell what the game would do next.");
    return opening;
}

struct Attempted {
    Status status = Status::success;
    std::optional<Solution> solution;  ///< Nothing if the level cannot be used.
};

bool prints_table(const SolveCommandOptions& options, const Console& console) {
    return options.table || (!options.json && platform::is_terminal(console.out));
}

Attempted solve_level(const std::string& path, const std::optional<std::string>& out,
                      const SolveCommandOptions& options, const Console& console) {
    const auto file = load_sound_level(path, console);
    if (!file) return {file.error()};
    if (out) {
        const Result<> replaceable = check_replaceable_by_replay(*out, *file);
        if (!replaceable) return {console.failure(replaceable.error())};
    }
    SolveOptions limits = limits_for(options.limits, path, console);
    if (options.after) {
        const Result<Replay> opening = load_opening(*options.after);
        if (!opening) return {console.failure(opening.error())};
        limits.after = *opening;
    }
    if (!options.fresh) {
        if (out) limits.known = routes_in(*out);
        for (Replay& own : routes_in(replay_path_of(file->path))) limits.known.push_back(std::move(own));
    }
    const Solution solution = apsis::solve(file->level, limits);
    console.passing_line("");
    if (solution.verdict != Verdict::solved) {
        if (!prints_table(options, console))
            console.message(::fmt::format("{}: {}: {}", path, name_of(solution.verdict), solution.reason));
        return {Status::no, solution};
    }
    if (!out) return {Status::success, solution};
    return {console.status_of(files::write(*out, write_replay(solution.replay))), solution};
}

std::string answer_json(const LevelAnswer& answer) {
    JsonObject object;
    object.add_text("id", answer.id);
    if (answer.solution) {
        add_solution(object, *answer.solution);
    } else {
        add_lack_of_verdict(object);
    }
    return object.line();
}

void print_table(const std::vector<LevelAnswer>& answers, const Console& console) {
    for (const std::string& line : solve_table(answers)) console.result(line);
}

Status solve_all(const std::vector<ListedLevel>& levels, const SolveCommandOptions& options, const Console& console) {
    if (options.out) {
        const Result<> made = files::make_folder(*options.out);
        if (!made) return console.failure(made.error());
    }
    Status worst = Status::success;
    std::vector<LevelAnswer> answers;
    std::vector<Verdict> verdicts;
    std::set<std::string> names;
    for (const ListedLevel& level : levels) {
        const std::string& path = level.path;
        // An id is any text, so a replay is named after its level's file.
        const std::string name = take_name(paths::stem(path), names);
        std::optional<std::string> out;
        if (options.out) out = paths::join(*options.out, name + paths::replay_ending);
        Attempted attempt = solve_level(path, out, options, console);
        worst = std::max(worst, attempt.status);
        verdicts.push_back(attempt.solution ? attempt.solution->verdict : Verdict::unknown);
        answers.push_back({level.id, std::move(attempt.solution)});
    }
    if (prints_table(options, console)) {
        print_table(answers, console);
    } else {
        const std::string_view verdict = name_of(worst_of(verdicts));
        console.result(JsonObject().add_text("verdict", verdict).add("levels", json_line(answers, answer_json)).line());
    }
    return worst;
}

Status solve_one(const std::string& id, const SolveCommandOptions& options, const Console& console) {
    const auto [status, solution] = solve_level(options.files.front(), options.out, options, console);
    if (!solution) return status;
    if (prints_table(options, console)) {
        print_table({{id, solution}}, console);
    } else {
        JsonObject object;
        add_solution(object, *solution);
        console.result(object.line());
    }
    return status;
}

}  // namespace

Status solve(const SolveCommandOptions& options, const Console& console) {
    const Result<LevelsToSearch> asked = levels_to_search(options.files);
    if (!asked) return console.failure(asked.error());
    if (asked->is_list && options.after) return console.failure({"--after is for one level, and not for several."});
    return asked->is_list ? solve_all(asked->levels, options, console)
                          : solve_one(asked->levels.front().id, options, console);
}

}  // namespace apsis::cli
