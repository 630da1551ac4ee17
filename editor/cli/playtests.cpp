#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_list.h"
#include "core/playtest/playtest_file.h"
#include "editor/cli/commands.h"
#include "editor/cli/playtest_report.h"

namespace apsis::cli {
namespace {

/// A file that cannot be read is reported, and the others still count.
Status read_returns(const Names& paths, playtest::Returns& returns, const Console& console) {
    Status status = Status::success;
    for (const std::string& path : paths) {
        const Result<Names> found = playtest::playtests_at(path);
        if (!found) status = console.failure(found.error());
        for (const std::string& file : found.value_or(Names{})) {
            Result<playtest::Playtest> read = playtest::load_playtest(file);
            if (read) {
                returns.add(std::move(*read), playtest::tester_named_by(file));
            } else {
                status = console.failure(read.error());
            }
        }
    }
    return status;
}

std::vector<playtest::KnownLevel> known_levels(const std::vector<ListedLevel>& listed) {
    std::vector<playtest::KnownLevel> known;
    for (const ListedLevel& level : listed) {
        const Result<LevelFile> file = load_level(level.path);
        known.push_back({level.id, paths::stem(level.path), file ? level_hash(file->level) : ""});
    }
    return known;
}

Status run_level_again(const std::string& path, PlaytestedLevel& level, const Console& console) {
    const auto file = load_sound_level(path, console);
    if (!file) {
        level.sentences = {"The level cannot be read, or has errors, so nothing was run again."};
        return file.error();
    }
    console.passing_line("Running " + counted(level.attempts.size(), "attempt") + " again");
    level.reruns = playtest::run_again(CompiledLevel(file->level), level.attempts, core_count());
    level.sentences = playtest::rerun_sentences(level.attempts, level.reruns, level_hash(file->level));
    return Status::success;
}

}  // namespace

Status playtests(const PlaytestsOptions& options, const Console& console) {
    const Result<std::vector<ListedLevel>> listed = options.on ? list_levels(*options.on) : std::vector<ListedLevel>{};
    if (!listed) return console.failure(listed.error());
    const bool is_missing = options.on && !files::exists(*options.on);
    if (is_missing) return console.failure(files::read(*options.on).error());
    playtest::Returns returns;
    Status status = read_returns(options.files, returns, console);
    if (status != Status::success && returns.attempts().empty()) return status;

    playtest::SortedReturns sorted = playtest::sorted_by_level(returns, known_levels(*listed));
    std::vector<PlaytestedLevel> levels;
    for (std::size_t i = 0; i < listed->size(); ++i) {
        levels.push_back({(*listed)[i].id, std::move(sorted.of_levels[i])});
        if (levels.back().attempts.empty()) continue;
        status = std::max(status, run_level_again((*listed)[i].path, levels.back(), console));
    }
    for (std::vector<playtest::Returned>& attempts : sorted.of_others) {
        const std::string id = attempts.front().attempt->level;
        levels.push_back({id, std::move(attempts)});
        if (options.on) levels.back().sentences = {*options.on + " has no such level, so nothing was run again."};
    }

    if (options.json) {
        console.result(playtest_json(levels, returns.tester_count()));
        return status;
    }
    for (const std::string& line : playtest_lines(levels)) console.result(line);
    return status;
}

}  // namespace apsis::cli
