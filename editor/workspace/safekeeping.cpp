#include "editor/workspace/safekeeping.h"
#include <fmt/core.h>
#include "core/base/paths.h"
#include "editor/workspace/clip_commands.h"
#include "editor/workspace/errands.h"
#include "editor/workspace/tab_commands.h"
#include "editor/workspace/world_commands.h"

namespace apsis {
namespace {

void reload_now(Workspace& workspace) {
    const std::string name = paths::file_name(workspace.document().path());
    const auto read = [name, path = workspace.document().path()] {
        return load_level(path).map([&](const LevelFile& file) -> Then {
            return [name, file](Workspace& w) {
                w.document().reload(file);
                w.tell("Reloaded " + name + ", which changed on disk");
            };
        });
    };
    if (const Result<> done = run_errand(workspace, "Reloading " + name, false, read); !done)
        workspace.warn("The file changed on disk, but cannot be read, so this is still the version before. " +
                       done.error().message);
}

void take_outside_change(Workspace& workspace) {
    const Document& document = workspace.document();
    const std::string name = paths::file_name(document.path());
    if (document.storage().file().is_missing())
        return workspace.warn(name + " is no longer on disk. Save to write it again.");
    if (!document.storage().file().differs()) return;
    if (!document.edited()) return reload_now(workspace);
    workspace.prompts.emplace_back(
        Question{name + " has changed on disk",
                 "It also has unsaved changes here. If you reload, Undo brings yours back.",
                 {{"Keep mine", Answer::Role::cancel}, {"Reload", Answer::Role::other, reload_now}}});
}

/// Recovery copies, by path, and what each holds.
using Recovered = std::map<std::string, Document>;

void recover_all(Workspace& workspace, Recovered& recovered) {
    for (auto& [copy, document] : recovered) {
        const std::optional<std::size_t> same = tab_of(workspace, document.path());
        open_tab(workspace, std::move(document));
        if (same) {
            const std::size_t old = *tab_of(workspace, workspace.document().path());
            if (!workspace.tabs[old]->document.unsaved()) close_tab(workspace, old);
        }
        // The old copy goes only once this run has written its own.
        workspace.recovery->follow(workspace.document());
        workspace.recovery->flush();
        if (!workspace.recovery->take_error()) files::remove(copy);
    }
}

void ask_to_recover(Workspace& workspace, const std::shared_ptr<Recovered>& recovered) {
    std::string listed;
    for (const auto& [copy, document] : *recovered)
        listed += fmt::format("\n• {}, {}", document.title(),
                              document.path().empty() ? "never saved" : "in " + paths::parent(document.path()));
    const auto discard = [recovered](Workspace&) {
        for (const auto& entry : *recovered) files::remove(entry.first);
    };
    workspace.prompts.emplace_back(
        Question{"Recover unsaved work?",
                 "The editor ended before these were saved:\n" + listed,
                 {{"Discard", Answer::Role::other, discard},
                  {"Ask next time", Answer::Role::cancel},
                  {"Recover", Answer::Role::main, [recovered](Workspace& w) { recover_all(w, *recovered); }}}});
}

}  // namespace

bool look_outside(Workspace& workspace) {
    workspace.keep_preferences();
    // A level must not change under a gesture, a run or a question.
    Document& document = workspace.document();
    if (workspace.play || workspace.in_gesture() || !workspace.prompts.empty()) return false;

    bool changed = workspace.cache.refresh();
    if (changed) workspace.doubt_files();
    changed = list_prefabs(workspace) || changed;
    changed = follow_world(workspace) || changed;
    const int version = document.version();
    const Names followed = document.follow_shared_files();
    if (document.version() != version) {
        changed = true;
        if (!followed.empty())
            workspace.tell("Reloaded " + paths::file_name(followed.front()) + ", which changed on disk");
    }
    if (document.notice_outside_change()) {
        changed = true;
        take_outside_change(workspace);
    }
    if (const std::optional<Error> error = workspace.recovery ? workspace.recovery->take_error() : std::nullopt) {
        changed = true;
        workspace.warn("No recovery copy is being kept, so save often. " + error->message);
    }
    return changed;
}

std::string recovery_folder(const Folders& folders) {
    return paths::join(folders.state, "recovery");
}

void offer_recovery(Workspace& workspace) {
    if (!workspace.recovery) return;
    const Names copies = abandoned_copies(recovery_folder(workspace.folders));
    const auto read = [copies]() -> Then {
        const auto recovered = std::make_shared<Recovered>();
        std::string fault;
        for (const std::string& copy : copies) {
            Result<Document> document = recover(copy);
            if (document) recovered->emplace(copy, std::move(*document));
            if (!document) fault = document.error().message;
        }
        return [recovered, fault](Workspace& w) {
            if (!fault.empty()) w.warn("A recovery copy cannot be read. " + fault);
            if (!recovered->empty()) ask_to_recover(w, recovered);
        };
    };
    if (!copies.empty()) static_cast<void>(run_errand(workspace, "Reading unsaved work", false, read));
}

}  // namespace apsis
