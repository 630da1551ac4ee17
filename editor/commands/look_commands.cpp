#include "editor/commands/look_commands.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/art_file.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/starter_files.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

std::string look_name_of(const std::string& path) {
    std::string name = paths::stem(path);
    if (!name.empty() && name.front() >= 'a' && name.front() <= 'z') name.front() += 'A' - 'a';
    return name;
}

std::string used_look_path(const EditorState& state) {
    const Settings& settings = state.document().level().settings();
    return settings.resolve(art_base_of(settings).path);
}

Result<> take_look(EditorState& state, const std::string& label, const std::string& path, const Art& own) {
    const ArtBase base = read_art_base(path, present_texts(state)(path), path);
    if (!base.error.empty()) return fail(base.error);
    edit_level(state.document(), label, [&](Edit& edit) {
        change_settings(edit.level, [&](Settings& settings) {
            const ArtBase& old = art_base_of(settings);
            const bool is_named_already = settings.resolve(old.path) == path;
            set_art(settings, {is_named_already ? old.path : path, base.art}, own);
        });
    });
    return {};
}

/// The paths of `art` are absolute.
Result<> write_look(EditorState& state, Art art, const std::string& path) {
    if (paths::is_within(path, state.folders.data)) return fail("That folder is the editor's own. Choose another.");
    art.name = look_name_of(path);
    const std::string pictures = paths::join(paths::parent(path), paths::stem(path));
    return with_starter_pictures_in(std::move(art), state.folders, pictures)
        .and_then([&](const Art& moved) {
            return files::write_keeping_previous(path, write_art_base({path, moved}, path));
        })
        .map([&] { state.shared.drop(path); });
}

Result<> share_art(EditorState& state, const std::string& chosen) {
    const std::string path = files::absolute(chosen);
    const Settings settings = state.document().committed().settings();
    if (!art_base_of(settings).error.empty()) return fail(art_base_of(settings).error);
    Art whole = with_paths(art_of(settings), [&](const std::string& named) { return settings.resolve(named); });
    if (whole.extras.empty()) whole.extras = art_base_of(settings).art.extras;
    return write_look(state, std::move(whole), path)
        .and_then([&] { return take_look(state, "Share the art", path, {}); })
        .map([&] { tell(state.notice, "The art is now in " + paths::file_name(path) + ", which any level can use"); });
}

Result<> start_art(EditorState& state, const std::string& chosen) {
    const std::string path = files::absolute(chosen);
    return write_look(state, {}, path).and_then([&] { return use_look(state, path); }).map([&] {
        state.screen.bottom_panel = BottomPanel::art;
    });
}

FileRequest art_file_request(std::string title) {
    return {.title = std::move(title),
            .verb = "Save",
            .purpose = FileRequest::Purpose::save,
            .endings = {paths::art_ending},
            .name = std::string("game") + paths::art_ending};
}

}  // namespace

std::vector<OfferedLook> looks_on_offer(const EditorState& state) {
    const std::string used = used_look_path(state);
    std::vector<OfferedLook> looks;
    const auto offer = [&](const std::string& path, const std::string& source) {
        if (std::ranges::count(looks, path, &OfferedLook::path) == 0)
            looks.push_back({path, look_name_of(path), source, path == used});
    };
    for (const std::string& path : state.project ? state.project->listing.of_kind(FileKind::art) : Names{}) {
        const std::string folder = paths::parent(paths::relative(path, state.project->file.folder));
        offer(path, folder.empty() ? "the project's" : folder);
    }
    if (!used.empty() && std::ranges::count(state.files.looks, used) == 0) offer(used, paths::file_name(used));
    for (const std::string& path : state.files.looks) offer(path, "comes with Apsis");
    return looks;
}

std::string look_name(const Settings& settings) {
    if (!art_of(settings).name.empty()) return art_of(settings).name;
    if (!art_base_of(settings).path.empty()) return look_name_of(art_base_of(settings).path);
    return settings.art ? "Its own art" : "No art";
}

bool uses_starter_look(const EditorState& state) {
    const std::string path = used_look_path(state);
    return !path.empty() && paths::is_within(path, state.folders.data);
}

Result<> use_look(EditorState& state, const std::string& path) {
    const Art own = own_art_of(state.document().committed().settings());
    return take_look(state, "Switch the look", files::absolute(path), own).map([&] {
        const char* caveat = own == Art{} ? "" : ", behind what the level has of its own";
        tell(state.notice, "The look is now " + look_name_of(path) + caveat);
    });
}

Command using_look(const std::string& path) {
    return [path](EditorState& state) { warn_if_failed(state.notice, use_look(state, path)); };
}

void browse_to_use_look(EditorState& state) {
    browse(state, {.title = "Use an art file", .verb = "Use", .endings = {paths::art_ending}}, use_look);
}

void use_no_art(Document& document) {
    edit_level(document, "Use no art",
               [](Edit& edit) { change_settings(edit.level, [](Settings& settings) { set_art(settings, {}, {}); }); });
}

void browse_to_share_art(EditorState& state) {
    browse(state, art_file_request("Save the art as a shared file"), share_art);
}

void browse_to_start_art(EditorState& state) {
    browse(state, art_file_request("Start a new art file"), start_art);
}

}  // namespace apsis
