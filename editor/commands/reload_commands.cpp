#include "editor/commands/reload_commands.h"

#include <cctype>

#include "core/base/paths.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/document/outside_merge.h"

namespace apsis {
namespace {

constexpr const char* taking_theirs_label = "Take the values on disk";

/// Takes a merge into its document. With `theirs`, the disk's side of each conflict follows, as a step of its own.
using TakeMerge = std::function<void(EditorState&, bool theirs)>;

void say_reloaded(Notice& notice, const std::string& path, bool was_edited) {
    const std::string name = paths::file_name(path);
    tell(notice, was_edited ? name + " changed on disk, and has been merged with your unsaved changes"
                            : "Reloaded " + name + ", which changed on disk");
}

/// The error without the path that it starts with, which would push its cause out of a line's sight.
Error cause_in(const Error& error, const std::string& path) {
    const std::string start = path + ": ";
    if (!error.message.starts_with(start) || error.message == start) return error;
    std::string cause = error.message.substr(start.size());
    cause.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(cause.front())));
    return {cause};
}

void take_or_ask(EditorState& state, const std::string& path, const Names& conflicts, const TakeMerge& take,
                 const Command& then) {
    const auto taking = [&](bool theirs) -> Command {
        return [take, then, theirs](EditorState& later) {
            take(later, theirs);
            keep_documents_in_step(later);
            if (then) then(later);
        };
    };
    if (conflicts.empty()) return taking(false)(state);
    // No answer is the main one, since Enter must not be what drops someone's work.
    ask(state.dialogs, {paths::file_name(path) + " has changed on disk",
                        "Your unsaved changes (ours) conflict with the file's (theirs). All else is kept from both.\n" +
                            bulleted(conflicts),
                        {{"Keep mine", Answer::Role::other, taking(false)},
                         {"Take theirs", Answer::Role::other, taking(true)},
                         {"Decide later", Answer::Role::cancel}}});
}

TakeMerge taking_into_tab(const FileWatch& file, const OutsideMerge<Level>& merge) {
    return [file, merge](EditorState& state, bool theirs) {
        Document* document = state.find_open(file.path());
        if (!document) return;
        const bool was_edited = document->edited();
        const int version = document->version();
        StepMark mark = document->new_mark(was_edited ? "Merge the changes on disk" : "Reload");
        mark.is_from_outside = true;
        document->replace(mark, merge.keeping_mine);
        if (theirs) document->replace(document->new_mark(taking_theirs_label), merge.taking_theirs);
        document->take_saved(merge.on_disk, file);
        if (document->version() != version) say_reloaded(state.notice, file.path(), was_edited);
    };
}

TakeMerge taking_into_shared(const std::string& path, const OutsideMerge<std::string>& merge) {
    return [path, merge](EditorState& state, bool theirs) {
        SharedDocument* document = state.shared.find(path);
        if (!document) return;
        const bool is_news = !document->saved_text() || *document->saved_text() != merge.on_disk;
        if (is_news) say_reloaded(state.notice, path, document->edited());
        document->take_from_disk(merge.on_disk, merge.keeping_mine);
        if (theirs) document->edit(state.document().new_mark(taking_theirs_label), merge.taking_theirs);
    };
}

Result<Command> read_for_tab(const LevelVersions& versions, const files::Reader& reader, const Command& then) {
    const Result<std::string> bytes = files::read_named(versions.path);
    if (!bytes) return fail(bytes.error());
    const Result<OutsideMerge<Level>> merge = merge_with_outside(versions, *bytes, reader);
    if (!merge) return fail(merge.error());
    const TakeMerge take = taking_into_tab(FileWatch::of_bytes(versions.path, *bytes), *merge);
    return [path = versions.path, conflicts = merge->conflicts, take, then](EditorState& state) {
        take_or_ask(state, path, conflicts, take, then);
    };
}

}  // namespace

void reload_document(EditorState& state, const std::string& path, const Command& then, const OnFailure& unreadable) {
    const OnFailure failed = [path, unreadable](EditorState& later, const Error& error) {
        const Error cause = cause_in(error, path);
        if (AnyDocument* document = later.find_document(path)) document->file().set_fault(cause.message);
        unreadable(later, cause);
    };
    if (const std::optional<std::size_t> tab = state.tabs.find(path)) follow_shared_files(state, *state.tabs.all[*tab]);
    if (const Document* open = state.find_open(path)) {
        const auto work = [versions = LevelVersions(*open), reader = present_texts(state), then](const WorkProgress&) {
            return read_for_tab(versions, reader, then);
        };
        state.effects.emplace_back(
            Task{.doing = "Reloading " + paths::file_name(path), .work = work, .failed = failed});
        return;
    }
    const SharedDocument* shared = state.shared.find(path);
    if (!shared) return;
    const auto merge =
        files::read_named(path).and_then([&](const std::string& bytes) { return merge_with_outside(*shared, bytes); });
    if (!merge) return failed(state, merge.error());
    take_or_ask(state, path, merge->conflicts, taking_into_shared(path, *merge), then);
}

}  // namespace apsis
