#include "core/solver/solve.h"
#include <fmt/core.h>
#include <set>
#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_list.h"
#include "core/format/project_file.h"
#include "core/platform/process.h"
#include "editor/cli/commands.h"
#include "editor/cli/solve_table.h"
#include "editor/convert/used_files.h"

namespace apsis::cli {
namespace {

std::string jump_json(const Leeway& jump) {
    return JsonObject()
        .add_number("tick", jump.tick)
        .add("position", json_vector({std::round(jump.at.x), std::round(jump.at.y)}))
        .add_number("early", jump.early)
        .add_number("late", jump.late)
        .line();
}

void add_solution(JsonObject& object, const Solution& solution) {
    object.add_text("verdict", name_of(solution.verdict));
    if (solution.verdict == Verdict::solved) {
        object.add_number("ticks", solution.replay.ticks()).add("jumps", json_line(solution.jumps, jump_json));
        if (!solution.dashes.empty()) object.add("dashes", json_line(solution.dashes, jump_json));
    } else {
        object.add_text("reason", solution.reason);
        if (!solution.obstacle.empty()) object.add_text("obstacle", solution.obstacle);
    }
    if (solution.verdict == Verdict::unknown)
        object.add("nearest", json_vector({std::round(solution.nearest.x), std::round(solution.nearest.y)}))
            .add_number("distance", std::round(solution.distance));
    object.add_number("steps", static_cast<double>(solution.steps))
        .add_number("states", static_cast<double>(solution.states));
}

SolveOptions limits_for(const SolveCommandOptions& options, const std::string& name, const Console& console) {
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    SolveOptions limits{.memory = static_cast<std::size_t>(options.memory) * mebibyte};
    if (options.steps || options.seconds)
        limits.steps = options.steps.value_or(std::numeric_limits<std::int64_t>::max());
    limits.seconds = options.seconds;
    limits.progress = [&console, name](const Solution& so_far) {
        console.progress(::fmt::format("{}: {:.1f} million steps, {:.0f} px from the goal", paths::stem(name),
                                       static_cast<double>(so_far.steps) / 1e6, so_far.distance));
    };
    return limits;
}

/// Only a replay, or an empty file, may be replaced: `--out *.level.json` would otherwise lose a level.
Result<> check_replaceable_by_route(const std::string& out, const LevelFile& file) {
    Result<> unused = UsedFiles(file.level, {file.path}).check_replaceable(out);
    if (!unused) return unused;
    const std::string target = files::real_path(out);
    if (!files::is_file(target) || files::size(target) == 0) return {};
    const Result<Replay> old = load_replay(target);
    if (old) return {};
    return fail(out + ": it is not a replay that can be read, so --out will not replace it. " + old.error().message);
}

/// Those of the files that are replays.
std::vector<Replay> replays_among(const Names& paths) {
    std::vector<Replay> replays;
    for (const std::string& path : paths) {
        if (!files::is_file(path)) continue;
        Result<Replay> replay = load_replay(path);
        if (replay) replays.push_back(std::move(*replay));
    }
    return replays;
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
        const Result<> replaceable = check_replaceable_by_route(*out, *file);
        if (!replaceable) return {console.failure(replaceable.error())};
    }
    SolveOptions limits = limits_for(options, path, console);
    if (!options.fresh) limits.known = replays_among({out.value_or(""), replay_path_of(file->path)});
    const Solution solution = apsis::solve(file->level, limits);
    console.progress("");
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
        object.add_text("verdict", name_of(Verdict::unknown))
            .add_text("reason", "The level cannot be read, or has errors.");
    }
    return object.line();
}

Verdict worst_verdict(const std::vector<LevelAnswer>& answers, Status worst) {
    const bool has_impossible = std::ranges::any_of(answers, [](const LevelAnswer& answer) {
        return answer.solution && answer.solution->verdict == Verdict::impossible;
    });
    if (has_impossible) return Verdict::impossible;
    return worst == Status::success ? Verdict::solved : Verdict::unknown;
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
    std::set<std::string> names;
    for (const ListedLevel& level : levels) {
        const std::string& path = level.path;
        // An id is any text, so a replay is named after its level's file.
        std::string name = paths::stem(path);
        while (names.contains(name)) name += "_";
        names.insert(name);
        std::optional<std::string> out;
        if (options.out) out = paths::join(*options.out, name + paths::replay_ending);
        Attempted attempt = solve_level(path, out, options, console);
        worst = std::max(worst, attempt.status);
        answers.push_back({level.id, std::move(attempt.solution)});
    }
    if (prints_table(options, console)) {
        print_table(answers, console);
    } else {
        const std::string_view verdict = name_of(worst_verdict(answers, worst));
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
    std::vector<ListedLevel> levels;
    for (const std::string& file : options.files) {
        const auto listed = list_levels(file);
        if (!listed) return console.failure(listed.error());
        levels.insert(levels.end(), listed->begin(), listed->end());
    }
    const std::string& first = options.files.front();
    const bool is_list = levels.size() > 1 || is_world_path(first) || is_project_path(first);
    return is_list ? solve_all(levels, options, console) : solve_one(levels.front().id, options, console);
}

}  // namespace apsis::cli
