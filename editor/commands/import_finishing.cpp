#include "editor/commands/import_finishing.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/reload_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/commands/world_commands.h"
#include "editor/convert/maps/building/build_level.h"
#include "editor/convert/maps/world/save_world.h"
#include "editor/state/importing.h"

namespace apsis {
namespace {

// Of the time that finishing takes, the shares by which it has read the source again, if it must, and has built.
constexpr double share_when_read_again = 0.1;
constexpr double share_when_world_built = 0.9;

struct WrittenImport {
    std::string source;
    std::string out;
    std::string world;
    bool is_again = false;
    Names levels;  ///< Those of the source that are on the disk.
    SavedImport saved;
};

Result<Command> import_untitled_level(const ImportOrder& order, const WorkProgress& progress) {
    const Result<Imported> imported = build_level(*order.game, order.choices, progress);
    if (!imported) return fail(imported.error());
    return [level = imported->level, source = order.source](EditorState& state) {
        open_tab(state, Document({level}));
        state.document().mark_edited();
        state.tab().source_folder = paths::parent(source);
        tell(state.notice, "Imported " + paths::file_name(source) + ". F5 plays it.");
    };
}

std::string summary_of_import(const WrittenImport& written) {
    const std::string name = paths::file_name(written.source);
    if (!written.is_again) {
        const std::size_t count = written.levels.size();
        return "Imported " + counted(count, "level") + " from " + name +
               (count == 1 ? ". F5 plays it." : ". F5 plays the first.");
    }
    if (written.saved.changed.empty()) return "Imported " + name + " again. No level or shared file has changed.";
    return "Imported " + name + " again, which changed " + file_names(written.saved.changed) + ".";
}

void report_import(EditorState& state, const WrittenImport& written) {
    if (state.screen.bottom_panel != BottomPanel::problems) state.screen.bottom_panel = BottomPanel::world;
    tell(state.notice, summary_of_import(written));
    if (written.saved.notes.empty()) return;
    std::string text = summary_of_import(written) + "\n";
    for (const std::string& line : written.saved.notes) text += "\n• " + line;
    ask(state.dialogs, {"What to check after the import", text, {{"OK", Answer::Role::main}}});
}

/// One after another, so that each level reads the shared files as they now are.
void take_imported_files(EditorState& state, Names files, const Command& then) {
    const auto held = std::ranges::find_if(files, [&](const std::string& path) { return state.find_document(path); });
    if (held == files.end()) return then(state);
    const std::string path = std::move(*held);
    files.erase(files.begin(), held + 1);
    const Command go_on = [files, then](EditorState& later) { take_imported_files(later, files, then); };
    state.find_document(path)->file().notice();
    reload_document(state, path, go_on, [go_on, path](EditorState& later, const Error& error) {
        show_error(later.dialogs, "Could not read " + paths::file_name(path) + " after the import", error);
        go_on(later);
    });
}

/// Makes the project and the world that were imported into the open ones.
Result<> open_import_target(EditorState& state, const WrittenImport& written) {
    const bool is_other_project =
        is_project_path(written.out) && (!state.project || state.project->path() != written.out);
    if (is_other_project) {
        Result<OpenProject> project = watch_project(written.out);
        if (!project) return fail(project.error());
        leave_project(state);
        take_project(state, std::move(*project));
    } else {
        look_at_project(state);
    }
    return open_world(state, written.world);
}

void show_written_import(EditorState& state, const WrittenImport& written) {
    close_overlay(state);
    const Result<> opened = open_import_target(state, written);
    if (!opened) return show_error(state.dialogs, "The import is written, but could not be opened", opened.error());
    take_imported_files(state, written.saved.changed, [written](EditorState& later) {
        const Command report = [written](EditorState& last) { report_import(last, written); };
        const bool stays_on_level =
            written.is_again && later.world && lists_file(*later.world, later.document().path());
        if (stays_on_level || written.levels.empty()) return report(later);
        open_level(later, written.levels.front(), report);
    });
}

Result<Command> import_into_world(const ImportOrder& order, const WorkProgress& progress) {
    const Result<ImportTarget> target = import_target(order.out, order.source);
    if (!target) return fail(target.error());
    const Result<ImportedWorld> world =
        build_world(*order.game, order.choices, *target, progress.between(0, share_when_world_built));
    if (!world) return fail(world.error());
    const Result<SavedImport> saved =
        save_world(*world, order.choices, *target, progress.between(share_when_world_built, 1));
    if (!saved) return fail(saved.error());

    WrittenImport written{order.source, files::absolute(order.out), target->world_path, target->is_import_again(), {},
                          *saved};
    for (const ImportedLevel& level : world->levels) {
        if (files::is_file(level.path)) written.levels.push_back(level.path);
    }
    return [written](EditorState& state) { show_written_import(state, written); };
}

Task task_of_import(const ImportOrder& order) {
    const auto work = [order](const WorkProgress& progress) {
        return read_as_chosen(order, progress.between(0, share_when_read_again)).and_then([&](const ImportOrder& read) {
            const WorkProgress rest = progress.between(share_when_read_again, 1);
            return read.makes_world() ? import_into_world(read, rest) : import_untitled_level(read, rest);
        });
    };
    return {.doing = "Importing " + paths::file_name(order.source),
            .writes = order.makes_world(),
            .work = work,
            .stops_cleanly = true};
}

}  // namespace

void finish_import(EditorState& state) {
    const std::shared_ptr<const Importing> importing = state.dialogs.importing;
    if (!importing || state.dialogs.overlay != Overlay::import || importing->is_refused()) return;
    return_to_editing(state);
    const Command start = [importing](EditorState& later) {
        later.effects.emplace_back(task_of_import(importing->order));
    };
    if (!importing->order.makes_world()) return start(state);
    save_within(state, paths::parent(importing->order.out), start);
}

Names unsaved_before_import(const EditorState& state) {
    const Importing* importing = state.dialogs.importing.get();
    if (!importing || !importing->order.makes_world()) return {};
    return unsaved_within(state, paths::parent(importing->order.out));
}

}  // namespace apsis
