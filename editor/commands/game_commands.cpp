#include "editor/commands/game_commands.h"

#include "core/base/paths.h"
#include "core/format/level_list.h"
#include "core/format/named_paths.h"
#include "core/project/run_command.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/recent_tabs.h"
#include "editor/commands/save_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/convert/bundle.h"

namespace apsis {
namespace {

constexpr const char* could_not_run = "Could not run the game";

using SourceStamps = std::map<std::string, files::Stamp>;

std::string game_bundle_folder(const Folders& folders) {
    return paths::join(folders.state, "run-in-game");
}

/// The open project, if the shown level lies in it or is yet to be saved.
const OpenProject* project_of_shown_level(const EditorState& state) {
    if (!state.project) return nullptr;
    return state.document().path().empty() || is_in_project(state.tab(), *state.project) ? &*state.project : nullptr;
}

/// The files that are sources whatever the level names. A new prefab changes its folder.
Names fixed_sources(const EditorState& state, const std::string& level_path) {
    if (level_path.empty()) return {};
    Names sources{level_path};
    if (!state.project || !paths::is_within(level_path, state.project->file.folder)) return sources;
    const Project& project = state.project->file;
    for (const std::string& folder : project.prefabs) {
        const std::string path = project.resolve(folder);
        if (!paths::is_within(level_path, path)) sources.push_back(path);
    }
    return sources;
}

SourceStamps stamps_of_sources(const Names& fixed, const Level& level, const SpawnablePrefabs& prefabs) {
    SourceStamps stamps;
    const auto add = [&](const std::string& path) { stamps[path] = files::stamp(path); };
    std::ranges::for_each(fixed, add);
    std::ranges::for_each(named_paths(level), add);
    for (const auto& [name, path] : prefabs.seen) add(path);
    for (const auto& [path, prefab] : prefabs.sound) std::ranges::for_each(named_paths(prefab), add);
    return stamps;
}

/// Returns what it was made from.
Result<SourceStamps> export_for_game(const BundledLevel& level, const Names& fixed, const files::Reader& reader,
                                     const Folders& folders, const WorkProgress& progress) {
    if (folders.state.empty()) return fail("There is no home folder to export the level into.");
    const std::array levels{level};
    const SpawnablePrefabs prefabs = spawnable_prefabs(levels, reader);
    // Before the pictures are copied, so that one which changes meanwhile is exported again.
    SourceStamps stamps = stamps_of_sources(fixed, level.level, prefabs);
    return files::make_private_folder(folders.state)
        .and_then([&] { return export_bundle(levels, prefabs, game_bundle_folder(folders), {}, progress); })
        .map([&] { return std::move(stamps); });
}

/// With no words, it is apsis-play.
Result<StartGame> start_on(const std::string& bundle, const Names& words, const std::string& folder) {
    if (words.empty()) return StartGame{.arguments = {"--trial", bundle}};
    return list_levels(bundle).map([&](const std::vector<ListedLevel>& levels) {
        const Names filled = with_placeholders_filled(words, bundle, levels.front().path);
        return StartGame{{filled.begin() + 1, filled.end()}, filled.front(), folder};
    });
}

void export_and_start(EditorState& state, const Names& words, const std::string& folder) {
    const Document& document = state.document();
    const RunningGame game{document.identity(), document.path(), file_stem(document)};
    const auto work = [game, words, folder, level = document.committed(), fixed = fixed_sources(state, game.path),
                       reader = unsaved_texts(state),
                       folders = state.folders](const WorkProgress& progress) -> Result<Command> {
        const Result<SourceStamps> sources = export_for_game({game.id, level}, fixed, reader, folders, progress);
        if (!sources) return fail(sources.error());
        const Result<StartGame> start = start_on(game_bundle_folder(folders), words, folder);
        if (!start) return fail(start.error());
        return [game, sources, start](EditorState& later) {
            later.game = game;
            later.game->sources = *sources;
            later.effects.emplace_back(*start);
        };
    };
    state.effects.emplace_back(Task{.doing = "Exporting for the game",
                                    .writes = true,
                                    .work = work,
                                    .failed = showing_error(could_not_run),
                                    .stops_cleanly = true});
}

/// A project comes from other people, so no key that is pressed out of habit gives the approval.
void ask_to_approve_command(EditorState& state, const OpenProject& project, const Names& words) {
    const Command approve = [path = project.path(), file = project.file, words](EditorState& later) {
        later.preferences.approved_commands[path] = file.run;
        export_and_start(later, words, file.folder);
    };
    ask(state.dialogs, {"Run the project's command?",
                        shown_command(words) + "\n\nIt runs in " + project.file.folder +
                            ", and can do all that you can. Run it only if you trust whoever wrote the project. You "
                            "are asked again if the command changes.",
                        {{"Cancel", Answer::Role::cancel}, {"Run it", Answer::Role::other, approve}}});
}

void run_projects_command(EditorState& state, const OpenProject& project) {
    const Result<Names> words = words_of_command(project.file.run);
    if (!words) return show_error(state.dialogs, could_not_run, {words.error().message + " Project settings has it."});
    const auto approved = state.preferences.approved_commands.find(project.path());
    const bool is_approved =
        approved != state.preferences.approved_commands.end() && approved->second == project.file.run;
    if (!is_approved) return ask_to_approve_command(state, project, *words);
    export_and_start(state, *words, project.file.folder);
}

/// Null if its tab has been closed.
const Document* document_of_game(const EditorState& state, const RunningGame& game) {
    for (const auto& tab : state.tabs.all) {
        if (tab->document.identity() == game.identity) return &tab->document;
    }
    return nullptr;
}

/// Follows a level that has been saved under a new name, or moved. Returns whether anything has changed.
bool notice_changed_sources(RunningGame& game, const Document* document) {
    bool has_changed = document && document->path() != game.path;
    if (document) game.path = document->path();
    for (auto& [path, stamp] : game.sources) {
        const files::Stamp now = files::stamp(path);
        if (now != stamp) has_changed = true;
        stamp = now;
    }
    return has_changed;
}

Result<Level> level_of_game(const std::string& path, const Level& untitled, const files::Reader& reader) {
    if (path.empty()) return with_shared_files_read(untitled, reader);
    return reader(path)
        .and_then([&](std::string bytes) { return read_level_or_prefab(std::move(bytes), path, reader); })
        .map(&LevelFile::level);
}

/// The stamps that it has are from before the files were read, so they stay, and a change since then is not lost.
void take_sources(RunningGame& game, const SourceStamps& sources) {
    std::erase_if(game.sources, [&](const auto& source) { return !sources.contains(source.first); });
    game.sources.insert(sources.begin(), sources.end());
}

Task updating_game(const EditorState& state, const RunningGame& game, const Level& untitled) {
    const auto work = [path = game.path, id = game.id, untitled, fixed = fixed_sources(state, game.path),
                       reader = unsaved_texts(state),
                       folders = state.folders](const WorkProgress& progress) -> Result<Command> {
        const Result<SourceStamps> sources = level_of_game(path, untitled, reader).and_then([&](const Level& level) {
            return export_for_game({id, level}, fixed, reader, folders, progress);
        });
        if (!sources) return fail(sources.error());
        return [sources](EditorState& later) {
            if (later.game) take_sources(*later.game, *sources);
        };
    };
    const OnFailure failed = [](EditorState& later, const Error& error) {
        warn(later.notice, "The game keeps the level that it has. " + error.message);
    };
    return {.doing = "Exporting for the game", .writes = true, .work = work, .failed = failed, .stops_cleanly = true};
}

}  // namespace

void run_in_game(EditorState& state) {
    if (!require_no_errors(state, "running the game")) return;
    const OpenProject* project = project_of_shown_level(state);
    if (project && !project->file.run.empty()) return run_projects_command(state, *project);
    export_and_start(state, {}, "");
}

bool update_running_game(EditorState& state) {
    if (!state.game || state.in_gesture() || !state.dialogs.prompts.empty()) return false;
    const Document* document = document_of_game(state, *state.game);
    const bool has_changed = notice_changed_sources(*state.game, document);
    const bool has_level = document || !state.game->path.empty();
    if (!has_changed || !has_level) return false;
    state.effects.emplace_back(updating_game(state, *state.game, document ? document->committed() : Level()));
    return true;
}

void take_end_of_game(EditorState& state, const GameEnd& end) {
    // A command that ends well this soon has handed over to another program, such as an engine's editor.
    constexpr double longest_launch_seconds = 2;
    const bool was_launcher = end.failure.empty() && end.seconds < longest_launch_seconds;
    if (!was_launcher) state.game.reset();
    if (end.failure.empty()) return;
    state.notice = {};
    show_error(state.dialogs, "The game failed", {end.failure});
}

}  // namespace apsis
