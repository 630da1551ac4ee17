#include "editor/commands/recovery_commands.h"

#include <set>

#include "core/base/paths.h"
#include "editor/commands/notices.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/outside_changes.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/document/handover.h"
#include "editor/document/outside_merge.h"
#include "editor/document/recovery.h"

namespace apsis {
namespace {

/// By the path of each recovery copy.
using RecoveredCopies = std::map<std::string, Recovered>;

void recover_level(EditorState& state, Document document) {
    open_tab(state, std::move(document));
    // The recovered level takes the place of its file's tab, unless that has work of its own.
    const std::optional<std::size_t> first = state.tabs.find(state.document().path());
    if (first && first != state.tabs.shown && !state.tabs.all[*first]->document.unsaved()) remove_tab(state, *first);
}

/// Returns whether the work is in the editor again.
bool recover_shared(EditorState& state, SharedDocument recovered) {
    const std::string path = recovered.path();
    if (state.tabs.find(path)) {
        Result<Document> document = as_tab_document(recovered, present_texts(state));
        if (document) recover_level(state, std::move(*document));
        return document.has_value();
    }
    SharedDocument* held = state.shared.find(path);
    if (!held || !held->edited()) {
        state.shared.drop(path);
        state.shared.all.emplace(path, std::move(recovered));
        return true;
    }
    // Two editors have left work in one file. Undo brings back the other's side of what they both changed.
    const Result<OutsideMerge<std::string>> both = merge_with_outside(recovered, *held->text());
    if (both) held->edit(state.document().new_mark(recovery_label), both->keeping_mine);
    return both.has_value();
}

void recover_all(EditorState& state, RecoveredCopies& copies) {
    for (auto& entry : copies) {
        if (entry.second.level) recover_level(state, std::move(*entry.second.level));
    }
    Names taken;
    std::set<std::string> levels_to_open;
    for (auto& [copy, recovered] : copies) {
        bool is_whole = true;
        for (SharedDocument& document : recovered.shared) is_whole = recover_shared(state, document) && is_whole;
        if (is_whole) taken.push_back(copy);
        if (files::is_file(recovered.used_by) && !state.tabs.find(recovered.used_by))
            levels_to_open.insert(recovered.used_by);
    }
    keep_documents_in_step(state);
    state.effects.emplace_back(TakeOverRecoveryCopies{taken});
    look_outside(state);
    for (const std::string& path : levels_to_open) open_level(state, path);
}

std::string listed_work(const RecoveredCopies& copies) {
    Names lines;
    for (const auto& entry : copies) {
        const std::optional<Document>& level = entry.second.level;
        if (!level) continue;
        lines.push_back(level->title() +
                        (level->path().empty() ? ", never saved" : ", in " + paths::parent(level->path())));
    }
    for (const auto& entry : copies) {
        for (const SharedDocument& document : entry.second.shared)
            lines.push_back(paths::file_name(document.path()) + ", in " + paths::parent(document.path()));
    }
    return bulleted(lines);
}

void ask_to_recover(Dialogs& dialogs, const std::shared_ptr<RecoveredCopies>& copies) {
    const Command discard = [copies](EditorState&) {
        for (const auto& entry : *copies) files::remove(entry.first);
    };
    const Command take_back = [copies](EditorState& state) { recover_all(state, *copies); };
    ask(dialogs, {"Recover unsaved work?",
                  "The editor ended before these were saved:\n" + listed_work(*copies),
                  {{"Discard", Answer::Role::other, discard},
                   {"Ask next time", Answer::Role::cancel},
                   {"Recover", Answer::Role::main, take_back}}});
}

Command read_copies(const Names& paths) {
    const auto copies = std::make_shared<RecoveredCopies>();
    std::string fault;
    for (const std::string& path : paths) {
        Result<Recovered> recovered = recover(path);
        if (recovered) {
            copies->emplace(path, std::move(*recovered));
        } else {
            fault = recovered.error().message;
        }
    }
    return [copies, fault](EditorState& state) {
        if (!fault.empty()) warn(state.notice, "A recovery copy cannot be read. " + fault);
        if (!copies->empty()) ask_to_recover(state.dialogs, copies);
    };
}

}  // namespace

std::string recovery_folder(const Folders& folders) {
    return paths::join(folders.state, "recovery");
}

void offer_recovery(EditorState& state) {
    if (state.folders.state.empty()) return;
    const Names copies = abandoned_copies(recovery_folder(state.folders));
    if (copies.empty()) return;
    state.effects.emplace_back(
        Task{.doing = "Reading unsaved work", .work = [copies](const WorkProgress&) { return read_copies(copies); }});
}

}  // namespace apsis
