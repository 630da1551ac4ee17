#include "core/check/check.h"

#include <algorithm>
#include <set>

#include "core/analysis/replay.h"
#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/report.h"
#include "core/format/art_file.h"
#include "core/format/level_list.h"
#include "core/format/project_file.h"
#include "core/format/project_listing.h"
#include "core/format/shared_files.h"
#include "core/format/types_file.h"
#include "core/image/image.h"
#include "core/playtest/playtest_file.h"
#include "editor/cli/commands.h"
#include "editor/cli/inputs.h"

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

Result<Problems> problems_of_prefab(const std::string& path) {
    return files::read(path)
        .and_then([&](std::string bytes) { return read_level(std::move(bytes), path, prefab_format); })
        .map([](const LevelFile& file) { return check_level(file.level, probe_image); });
}

Result<Problems> problems_of_types(const std::string& path) {
    return files::read(path)
        .and_then([&](std::string bytes) { return read_types(std::move(bytes), path); })
        .map([](const TypeSet& types) { return check_types(types, probe_image); });
}

Result<Problems> problems_of_art(const std::string& path) {
    const ArtBase base = read_art_base(path, files::read(path), path);
    if (!base.error.empty()) return fail(base.error);
    return check_art(base.art, probe_image);
}

Problems problems_of_replay(const Replay& replay) {
    Problems problems;
    for (const std::string& warning : replay.warnings)
        problems.push_back({Severity::warning, "unknown_field", {}, "", warning});
    return problems;
}

/// `path` is named by a file in `folder`.
void check_capitals(const std::string& path, const std::string& folder, std::string_view key, LetterCase& letter_case,
                    Problems& problems) {
    const std::optional<LetterCase::Slip> slip = letter_case.slip_in(path, folder);
    if (slip) Report(problems).warning("wrong_case", key, slip->message());
}

Problems problems_of_project(const Project& project) {
    Problems problems;
    const Report report(problems);
    const std::array<std::pair<std::string_view, Names>, 5> named{{{"world", {project.world}},
                                                                   {"types", {project.types}},
                                                                   {"art", {project.art}},
                                                                   {"tunings", project.tunings},
                                                                   {"sprite_libraries", project.sprite_libraries}}};
    LetterCase letter_case;
    for (const auto& [key, listed] : named) {
        for (const std::string& path : listed) {
            if (path.empty()) continue;
            check_capitals(project.resolve(path), project.folder, key, letter_case, problems);
            if (files::is_file(project.resolve(path))) continue;
            report.error("unreadable_file", key,
                         report.quoted(key) + " names " + in_quotes(path) + ", which is missing.");
        }
    }
    for (const Extra& extra : project.extras)
        report.warning("unknown_field", extra.key, "Unknown field " + in_quotes(extra.key) + " does nothing.");
    return problems;
}

Problems problems_of_list(const std::vector<ListedLevel>& levels) {
    Problems problems;
    std::set<std::string> ids;
    for (const ListedLevel& level : levels) {
        const bool is_new = ids.insert(level.id).second;
        if (is_new) continue;
        problems.push_back(
            {Severity::error, "duplicate_id", {}, "levels", "The level id " + in_quotes(level.id) + " is used twice."});
    }
    return problems;
}

Result<Problems> problems_of_world(const std::string& path) {
    const Result<LevelList> world = load_world(path);
    if (!world) return fail(world.error());
    Problems problems = problems_of_list(world->levels);
    const std::string folder = paths::parent(files::absolute(path));
    LetterCase letter_case;
    for (const ListedLevel& level : world->levels)
        check_capitals(paths::join(folder, level.path), folder, "levels", letter_case, problems);
    return problems;
}

/// Of the file alone, and not of any levels that it lists.
Result<Problems> problems_of_file(const std::string& path) {
    if (is_bundle_path(path)) return listed_in(path).map(problems_of_list);
    if (playtest::is_playtest_name(path))
        return playtest::load_playtest(path).map([](const auto&) { return Problems{}; });
    switch (kind_of_file(path)) {
        case FileKind::project: return load_project(path).map(problems_of_project);
        case FileKind::world: return problems_of_world(path);
        case FileKind::tuning: return load_player(path).map(check_player);
        case FileKind::sprites:
            return load_sprites(path).map([](const Sprites& all) { return check_sprites(all, probe_image); });
        case FileKind::types: return problems_of_types(path);
        case FileKind::art: return problems_of_art(path);
        case FileKind::prefab: return problems_of_prefab(path);
        case FileKind::replay: return load_replay(path).map(problems_of_replay);
        default: return problems_of_level(path);
    }
}

void check_listed_levels(const std::string& path, std::vector<Checked>& results) {
    const std::vector<ListedLevel> levels = listed_in(path).value_or(std::vector<ListedLevel>{});
    const Names ids = ids_of(levels);
    for (const ListedLevel& level : levels) results.push_back({level.path, problems_of_level(level.path, ids)});
}

/// The levels that it plays are checked as parts of their world, and then every other file in its folder.
void check_project(const std::string& path, std::vector<Checked>& results) {
    const Result<Names> all = files_meant_by({path});
    if (!all) return results.push_back({path, fail(all.error())});
    const std::size_t first_level = results.size();
    check_listed_levels(path, results);
    std::set<std::string> checked;
    for (const Checked& level : std::span(results).subspan(first_level)) checked.insert(files::real_path(level.file));
    for (const std::string& file : *all) {
        if (!checked.contains(files::real_path(file))) results.push_back({file, problems_of_file(file)});
    }
}

void check_file(const std::string& path, std::vector<Checked>& results) {
    if (is_project_path(path)) return check_project(path, results);
    results.push_back({path, problems_of_file(path)});
    if (lists_levels(path)) check_listed_levels(path, results);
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
    const bool passes = errors == 0 && (warnings == 0 || !options.strict);
    return std::max(status, passes ? Status::success : Status::no);
}

}  // namespace apsis::cli
