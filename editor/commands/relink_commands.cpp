#include "editor/commands/relink_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/letter_case.h"
#include "core/level/art/level_art.h"
#include "core/level/links.h"
#include "core/picture/picture_file.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// The project's one other file of the same name, to which it has likely been moved.
std::optional<std::string> namesake_in_project(const EditorState& state, const std::string& path) {
    if (!state.project) return std::nullopt;
    Names found = state.project->listing.files;
    std::erase_if(found, [&](const std::string& file) {
        return file == path || paths::file_name(file) != paths::file_name(path);
    });
    if (found.size() != 1) return std::nullopt;
    return found.front();
}

/// With those in its sprite libraries and its shared art too.
Level with_all_paths(const Level& level, const Rewrite& rewrite) {
    Level mended = with_paths(level, rewrite);
    change_settings(mended, [&](Settings& settings) {
        for (SpriteLibrary& library : settings.sprite_libraries) {
            for (auto& entry : library.sprites) entry.second = with_paths(entry.second, rewrite);
        }
        ArtBase base = art_base_of(settings);
        base.art = with_paths(std::move(base.art), rewrite);
        set_art(settings, std::move(base), own_art_of(settings));
    });
    return mended;
}

void relink(EditorState& state, const std::string& old_path, const std::string& new_path) {
    Edit edit = state.document().draft();
    edit.level = with_file_relinked(edit.level, old_path, new_path);
    if (edit.level == state.document().committed() && old_path != new_path)
        return warn(state.notice,
                    "It is a shared file that names " + paths::file_name(old_path) + ". Relink it there.");
    state.document().commit("Relink", std::move(edit));
}

void write_again(EditorState& state, const std::string& path) {
    if (SharedDocument* shared = state.shared.find(path)) return warn_if_failed(state.notice, shared->write());
    const std::optional<std::size_t> tab = state.tabs.find(path);
    if (!tab) return;
    switch_to_tab(state, *tab);
    save(state);
}

}  // namespace

void browse_to_relink(EditorState& state, const std::string& old_path) {
    const std::string name = paths::file_name(old_path);
    const auto chosen = [old_path](EditorState& later, const std::string& path) {
        relink(later, old_path, files::absolute(path));
        return Result<>();
    };
    const std::string ending = lower_case(name.substr(paths::stem(name).size()));
    if (has_picture_ending(name)) return browse_for_picture(state, chosen, "Find " + name, "Relink");
    FileRequest request{.title = "Find " + name, .verb = "Relink", .endings = {ending}};
    if (const std::optional<std::string> namesake = namesake_in_project(state, old_path)) {
        request.folder = paths::parent(*namesake);
        request.name = name;
    }
    browse(state, std::move(request), chosen);
}

void spell_paths_as_on_disk(EditorState& state) {
    Edit edit = state.document().draft();
    const Settings& settings = state.document().committed().settings();
    LetterCase letter_case;
    edit.level = with_all_paths(edit.level, [&](const std::string& named) {
        const std::optional<LetterCase::Slip> slip = letter_case.slip_in(settings.resolve(named), settings.folder);
        return slip ? settings.resolve(slip->on_disk) : named;
    });
    if (edit.level == state.document().committed())
        return warn(state.notice, "It is a shared file that spells that path. Mend it there.");
    state.document().commit("Spell paths as on the disk", std::move(edit));
}

void ask_about_gone_file(EditorState& state, const std::string& path) {
    Question question{
        paths::file_name(path) + " is no longer on disk",
        "The editor still has what it held.",
        {{"Cancel", Answer::Role::cancel},
         {"Write it again", Answer::Role::other, [path](EditorState& later) { write_again(later, path); }}}};
    const bool is_shared = path != state.document().path();
    const std::optional<std::string> namesake = is_shared ? namesake_in_project(state, path) : std::nullopt;
    if (namesake) {
        question.text += " It seems to have moved to " + paths::relative(*namesake, state.project->file.folder) + ".";
        question.answers.push_back(
            {"Relink", Answer::Role::main, [path, to = *namesake](EditorState& later) { relink(later, path, to); }});
    } else if (is_shared) {
        question.answers.push_back(
            {"Relink…", Answer::Role::other, [path](EditorState& later) { browse_to_relink(later, path); }});
    }
    ask(state.dialogs, std::move(question));
}

Level with_file_relinked(const Level& level, const std::string& old_path, const std::string& new_path) {
    const Rewrite rewrite = [&](const std::string& named) {
        const std::string path = level.settings().resolve(named);
        if (path == old_path) return new_path;
        const std::string beside = paths::join(paths::parent(new_path), paths::file_name(path));
        const bool went_missing_too = paths::parent(path) == paths::parent(old_path) && !files::exists(path);
        return went_missing_too && files::is_file(beside) ? beside : named;
    };
    return with_all_paths(level, rewrite);
}

}  // namespace apsis
