#include "editor/commands/recovery_commands.h"

#include <fmt/core.h>

#include "core/base/paths.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/document/recovery.h"

namespace apsis {
namespace {

/// Recovery copies, by path, and what each holds.
using Recovered = std::map<std::string, Document>;

void recover_all(EditorState& state, Recovered& recovered) {
    Names copies;
    for (auto& [copy, document] : recovered) {
        open_tab(state, std::move(document));
        // The recovered level takes the place of its file's tab, unless that has work of its own.
        const std::optional<std::size_t> first = state.tabs.find(state.document().path());
        if (first && first != state.tabs.shown && !state.tabs.all[*first]->document.unsaved())
            remove_tab(state, *first);
        copies.push_back(copy);
    }
    state.effects.emplace_back(TakeOverRecoveryCopies{copies});
}

void ask_to_recover(Dialogs& dialogs, const std::shared_ptr<Recovered>& recovered) {
    std::string listed;
    for (const auto& [copy, document] : *recovered)
        listed += fmt::format("\n• {}, {}", document.title(),
                              document.path().empty() ? "never saved" : "in " + paths::parent(document.path()));
    const Command discard = [recovered](EditorState&) {
        for (const auto& entry : *recovered) files::remove(entry.first);
    };
    const Command take_back = [recovered](EditorState& state) { recover_all(state, *recovered); };
    ask(dialogs, {"Recover unsaved work?",
                  "The editor ended before these were saved:\n" + listed,
                  {{"Discard", Answer::Role::other, discard},
                   {"Ask next time", Answer::Role::cancel},
                   {"Recover", Answer::Role::main, take_back}}});
}

Command read_copies(const Names& copies) {
    const auto recovered = std::make_shared<Recovered>();
    std::string fault;
    for (const std::string& copy : copies) {
        Result<Document> document = recover(copy);
        if (document) {
            recovered->emplace(copy, std::move(*document));
        } else {
            fault = document.error().message;
        }
    }
    return [recovered, fault](EditorState& state) {
        if (!fault.empty()) warn(state.notice, "A recovery copy cannot be read. " + fault);
        if (!recovered->empty()) ask_to_recover(state.dialogs, recovered);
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
    state.effects.emplace_back(Task{.doing = "Reading unsaved work", .work = [copies] { return read_copies(copies); }});
}

}  // namespace apsis
