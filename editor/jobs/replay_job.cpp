#include "editor/jobs/replay_job.h"

#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/level/art/without_art.h"
#include "core/level/tuning.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

std::string player_file_of(const Level& level) {
    return level.settings().resolve(level.settings().player_base.path);
}

/// Of a level on disk, if it uses the same player file as `edited`, under the tuning that `edited` has for that file.
std::optional<Problem> check_with_tuning_of(const Level& edited, const std::string& level_path) {
    if (!files::is_file(replay_path_of(level_path))) return std::nullopt;
    Result<LevelFile> file = load_level(level_path);
    if (!file || player_file_of(file->level) != player_file_of(edited)) return std::nullopt;
    change_settings(file->level,
                    [&](Settings& settings) { rebase_player(settings, edited.settings().player_base.tuning); });
    if (has_errors(check_level(file->level)) || !check_own_replay(file->level, level_path)) return std::nullopt;
    return Problem{Severity::warning,
                   "broken_by_tuning",
                   {},
                   level_path,
                   "With this shared tuning, the replay of " + in_quotes(paths::stem(level_path)) + " does not win."};
}

}  // namespace

void ReplayJob::start_own(const Request& request) {
    if (request.path.empty() || request.replay == files::Stamp{}) {
        own_job_.cancel();
        own_.clear();
        return;
    }
    own_job_.post([level = request.level, path = request.path](const auto& deliver, const Worker::Stop& stop) {
        if (has_errors(check_level(level))) return deliver({});
        const std::optional<Problem> problem = check_own_replay(level, path, [&] { return stop.load(); });
        deliver(problem ? ReplayFailures{{path, *problem}} : ReplayFailures{});
    });
}

void ReplayJob::start_others(const Request& request) {
    if (request.level.settings().player_base.path.empty() || request.others.empty()) {
        others_job_.cancel();
        of_others_.clear();
        return;
    }
    others_job_.post([request](const auto& deliver, const Worker::Stop& stop) {
        ReplayFailures failures;
        for (const std::string& other : request.others) {
            if (stop) return;
            if (other == request.path) continue;
            const std::optional<Problem> problem = check_with_tuning_of(request.level, other);
            if (problem) failures[other] = *problem;
        }
        deliver(failures);
    });
}

void ReplayJob::follow(const Request& request) {
    const bool is_another_level = request.path != asked_.path;
    const bool own_is_stale =
        is_another_level || !same_but_for_art(request.level, asked_.level) || request.replay != asked_.replay;
    const bool others_are_stale = is_another_level || request.others != asked_.others ||
                                  request.level.settings().player_base != asked_.level.settings().player_base;
    asked_ = request;
    if (is_another_level) {
        own_.clear();
        of_others_.clear();
    }
    if (own_is_stale) start_own(request);
    if (others_are_stale) start_others(request);

    if (const auto news = own_job_.take()) own_ = *news;
    if (const auto news = others_job_.take()) of_others_ = *news;
}

void ReplayJob::wait() {
    own_job_.wait();
    others_job_.wait();
}

}  // namespace apsis
