#include "editor/commands/playtest_files.h"

#include <algorithm>

#include "core/format/level_file.h"
#include "core/playtest/playtest_file.h"
#include "core/playtest/returns.h"
#include "editor/commands/notices.h"
#include "editor/commands/playtest_levels.h"

namespace apsis {
namespace {

struct LoadedPlaytests {
    std::vector<std::pair<std::string, playtest::Playtest>> files;
    Names failures;
};

LoadedPlaytests load_all_playtests(const Names& paths, const WorkProgress& progress) {
    LoadedPlaytests loaded;
    Names found;
    for (const std::string& path : paths) {
        const Result<Names> there = playtest::playtests_at(files::absolute(path));
        if (there) {
            found.insert(found.end(), there->begin(), there->end());
        } else {
            loaded.failures.push_back(there.error().message);
        }
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
        progress.reach(i, found.size());
        Result<playtest::Playtest> read = playtest::load_playtest(found[i]);
        if (read) {
            loaded.files.emplace_back(found[i], std::move(*read));
        } else {
            loaded.failures.push_back(read.error().message);
        }
    }
    return loaded;
}

PlaytestsRead add_playtests(Playtests& playtests, LoadedPlaytests loaded) {
    PlaytestsRead read{std::move(loaded.failures), loaded.files.size()};
    playtest::Returns returns = playtests.returns ? *playtests.returns : playtest::Returns{};
    const std::size_t count_before = returns.attempts().size();
    for (auto& [path, file] : loaded.files) {
        if (file.attempts.empty()) continue;
        read.attempts += file.attempts.size();
        for (const playtest::Attempt& attempt : file.attempts) read.level_ids.insert(attempt.level);
        returns.add(std::move(file), playtest::tester_named_by(path));
        if (std::ranges::count(playtests.files, path) == 0) playtests.files.push_back(path);
    }
    read.repeats = read.attempts - (returns.attempts().size() - count_before);
    if (read.attempts > 0) playtests.returns = std::make_shared<const playtest::Returns>(std::move(returns));
    return read;
}

/// A level that has been renamed is still known by its hash.
Task looking_for_renamed_levels(Names paths, Command after) {
    auto work = [paths = std::move(paths), after = std::move(after)](const WorkProgress& progress) -> Result<Command> {
        std::map<std::string, std::string> hashes;
        for (const std::string& path : paths) {
            progress.reach(hashes.size(), paths.size());
            const Result<LevelFile> file = load_level(path);
            hashes[path] = file ? level_hash(file->level) : "";
        }
        return [hashes, after](EditorState& state) {
            state.playtests.level_hashes.insert(hashes.begin(), hashes.end());
            if (state.playtests.returns) sort_playtests(state);
            after(state);
        };
    };
    return {.doing = "Looking for the playtests' levels", .work = std::move(work)};
}

void take_playtests(EditorState& state, LoadedPlaytests loaded, const OnPlaytestsRead& after) {
    const PlaytestsRead read = add_playtests(state.playtests, std::move(loaded));
    if (read.attempts == 0) return after(state, read);
    sort_playtests(state);
    Names unhashed = levels_to_hash(state);
    if (unhashed.empty()) return after(state, read);
    state.effects.emplace_back(
        looking_for_renamed_levels(std::move(unhashed), [read, after](EditorState& later) { after(later, read); }));
}

void put_playtests_away(EditorState& state) {
    state.playtests = {};
    if (state.screen.bottom_panel == BottomPanel::playtests) state.screen.bottom_panel = BottomPanel::jump;
}

}  // namespace

bool holds_playtests(const std::string& path) {
    if (!files::is_folder(path)) return playtest::is_playtest_file(path);
    return !is_project_path(path) && playtest::playtests_at(path).has_value();
}

void read_playtests(EditorState& state, Names paths, OnPlaytestsRead after) {
    auto work = [paths = std::move(paths), after = std::move(after)](const WorkProgress& progress) -> Result<Command> {
        const auto loaded = std::make_shared<LoadedPlaytests>(load_all_playtests(paths, progress));
        return [loaded, after](EditorState& later) { take_playtests(later, std::move(*loaded), after); };
    };
    state.effects.emplace_back(Task{.doing = "Reading the playtests", .work = std::move(work)});
}

void clear_playtests(EditorState& state) {
    put_playtests_away(state);
    if (state.project) state.preferences.add_recent_project(state.project->path()).playtests.clear();
    tell(state.notice, "The playtests are cleared. Their files are untouched.");
}

void leave_projects_playtests(EditorState& state) {
    if (has_playtests_of_project(state)) put_playtests_away(state);
}

void bring_back_projects_playtests(EditorState& state) {
    Names& remembered = state.preferences.add_recent_project(state.project->path()).playtests;
    std::erase_if(remembered, [](const std::string& path) { return !files::is_file(path); });
    if (remembered.empty()) return;
    read_playtests(state, remembered, [](EditorState& later, const PlaytestsRead& read) {
        if (!read.failures.empty()) warn(later.notice, "A playtest can no longer be read. " + read.failures.front());
    });
}

}  // namespace apsis
