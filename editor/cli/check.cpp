#include "core/check/check.h"

#include <algorithm>
#include <set>

#include "core/analysis/replay.h"
#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_list.h"
#include "core/format/shared_files.h"
#include "core/image/image.h"
#include "editor/cli/commands.h"

namespace apsis::cli {
namespace {

struct Checked {
    std::string file;
    Result<Problems> problems;
};

Result<Problems> problems_of_level(const std::string& path, const Names& world = {}) {
    return load_level(path).map([&](const LevelFile& file) {
        Problems problems = check_level(file.level, probe_image);
        std::ranges::copy(check_goals(file.level, world), std::back_inserter(problems));
        if (has_errors(problems)) return problems;
        const std::optional<Problem> stale = check_own_replay(file.level, file.path);
        if (stale) problems.push_back(*stale);
        return problems;
    });
}

/// A prefab is only a part of a level, so it need have no spawn, goal or gravity.
Result<Problems> problems_of_prefab(const std::string& path) {
    return files::read(path)
        .and_then([&](std::string bytes) { return read_level(std::move(bytes), path, prefab_format); })
        .map([](const LevelFile& file) {
            Problems problems = check_level(file.level, probe_image);
            std::erase_if(problems, [](const Problem& p) {
                return p.code == "no_spawn" || p.code == "no_goal" || p.code == "no_gravity";
            });
            return problems;
        });
}

Problems problems_of_replay(const Replay& replay) {
    Problems problems;
    for (const std::string& warning : replay.warnings)
        problems.push_back({Severity::warning, "unknown_field", {}, "", warning});
    return problems;
}

/// A world, or a bundle.
void check_list(const std::string& path, std::vector<Checked>& results) {
    const auto world = listed_in(path);
    if (!world) {
        results.push_back({path, fail(world.error())});
        return;
    }
    Problems problems;
    std::set<std::string> ids;
    for (const ListedLevel& level : *world) {
        const bool is_new = ids.insert(level.id).second;
        if (is_new) continue;
        problems.push_back(
            {Severity::error, "duplicate_id", {}, "levels", "The level id " + in_quotes(level.id) + " is used twice."});
    }
    results.push_back({path, problems});
    for (const ListedLevel& level : *world)
        results.push_back({level.path, problems_of_level(level.path, ids_of(*world))});
}

void check_file(const std::string& path, std::vector<Checked>& results) {
    const std::string name = lower_case(path);
    if (is_world_path(path) || is_bundle_path(path)) {
        check_list(path, results);
    } else if (name.ends_with(paths::player_ending)) {
        results.push_back({path, load_player(path).map(check_player)});
    } else if (name.ends_with(paths::sprites_ending)) {
        results.push_back(
            {path, load_sprites(path).map([](const Sprites& all) { return check_sprites(all, probe_image); })});
    } else if (name.ends_with(paths::prefab_ending)) {
        results.push_back({path, problems_of_prefab(path)});
    } else if (name.ends_with(paths::replay_ending)) {
        results.push_back({path, load_replay(path).map(problems_of_replay)});
    } else {
        results.push_back({path, problems_of_level(path)});
    }
}

std::string problem_json(const Problem& problem) {
    return JsonObject()
        .add_text("severity", problem.severity == Severity::error ? "error" : "warning")
        .add_text("code", problem.code)
        .add("entity", problem.entity ? json_string(problem.entity->id) : "null")
        .add("field", problem.field.empty() ? "null" : json_string(problem.field))
        .add_text("message", problem.message)
        .line();
}

std::string checked_json(const Checked& checked) {
    return JsonObject()
        .add_text("file", checked.file)
        .add("unreadable", checked.problems ? "null" : json_string(checked.problems.error().message))
        .add("problems", checked.problems ? json_line(*checked.problems, problem_json) : "[]")
        .line();
}

}  // namespace

Status check(const CheckOptions& options, const Console& console) {
    std::vector<Checked> results;
    for (const std::string& file : options.files) check_file(file, results);

    Status status = Status::success;
    std::size_t errors = 0;
    std::size_t warnings = 0;
    for (const auto& [file, problems] : results) {
        if (!problems) {
            status = console.failure(problems.error());
            ++errors;
            continue;
        }
        errors += count_of(*problems, Severity::error);
        warnings += count_of(*problems, Severity::warning);
        if (options.json) continue;
        for (const Problem& problem : *problems) console.result(file + ": " + describe(problem));
    }
    if (options.json) {
        console.result(JsonObject()
                           .add("files", json_line(results, checked_json))
                           .add("errors", std::to_string(errors))
                           .add("warnings", std::to_string(warnings))
                           .line());
    } else {
        console.message(counted(results.size(), "file") + " checked: " + counted(errors, "error") + ", " +
                        counted(warnings, "warning") + ".");
    }
    return std::max(status, errors > 0 ? Status::no : Status::success);
}

}  // namespace apsis::cli
