#include "editor/workspace/replay_watch.h"
#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/tuning.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// Of a level on disk, with the shared file at `player_path` holding `tuning`.
std::optional<Problem> check_under(const std::string& level_path, const std::string& player_path,
                                   const Player& tuning) {
    if (!files::is_file(replay_path_of(level_path))) return std::nullopt;
    Result<LevelFile> file = load_level(level_path);
    if (!file || file->level.settings().resolve(file->level.settings().player_base.path) != player_path)
        return std::nullopt;
    change_settings(file->level, [&](Settings& settings) { rebase_player(settings, tuning); });
    std::optional<Problem> problem =
        has_errors(check_level(file->level)) ? std::nullopt : check_own_replay(file->level, level_path);
    if (!problem) return std::nullopt;
    return Problem{Severity::warning,
                   "broken_by_tuning",
                   {},
                   level_path,
                   "With this shared tuning, the replay of " + in_quotes(paths::stem(level_path)) + " does not win."};
}

}  // namespace

void ReplayWatch::follow(const Document& document, const Names& others) {
    const Level& level = document.committed();
    const std::string& path = document.path();
    if (std::exchange(shown_, path) != path) own_.found = shared_.found = {};

    const std::tuple own(document.identity(), document.version(),
                         path.empty() ? files::Stamp{} : files::stamp(replay_path_of(path)));
    if (std::exchange(own_.asked, own) != own) {
        const auto check = [level, path](const auto& deliver, const Worker::Stop& stop) {
            const std::optional<Problem> problem = has_errors(check_level(level))
                                                       ? std::nullopt
                                                       : check_own_replay(level, path, [&] { return stop.load(); });
            deliver(problem ? Findings{{path, *problem}} : Findings{});
        };
        const bool has_replay = std::get<files::Stamp>(own) != files::Stamp{};
        has_replay ? own_.job.post(check, true) : own_.job.cancel();
        if (!has_replay) own_.found.clear();
    }

    const PlayerBase& base = level.settings().player_base;
    const std::tuple shared(path, base, others);
    if (std::exchange(shared_.asked, shared) != shared) {
        const auto check = [=, file = level.settings().resolve(base.path)](const auto& deliver,
                                                                           const Worker::Stop& stop) {
            Findings found;
            for (const std::string& other : others) {
                if (const auto problem = stop || other == path ? std::nullopt : check_under(other, file, base.tuning))
                    found[other] = *problem;
            }
            deliver(found);
        };
        const bool shares = !base.path.empty() && !others.empty();
        shares ? shared_.job.post(check, true) : shared_.job.cancel();
        if (!shares) shared_.found.clear();
    }
    if (const auto found = own_.job.take()) own_.found = *found;
    if (const auto found = shared_.job.take()) shared_.found = *found;
}

Problems ReplayWatch::problems() const {
    Problems all;
    for (const Findings* findings : {&own_.found, &shared_.found}) {
        for (const auto& entry : *findings) all.push_back(entry.second);
    }
    return all;
}

bool ReplayWatch::is_broken(const std::string& level_path) const {
    return own_.found.contains(level_path) || shared_.found.contains(level_path);
}

void ReplayWatch::wait() {
    own_.job.wait();
    shared_.job.wait();
}

}  // namespace apsis
