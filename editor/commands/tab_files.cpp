#include "editor/commands/tab_files.h"

#include <set>

#include "core/base/paths.h"

namespace apsis {
namespace {

template <class Test>
bool has_step(const AnyDocument& document, Test test) {
    for (std::size_t step = 0; step < document.step_count(); ++step) {
        if (test(document.mark(step))) return true;
    }
    return false;
}

void add_joint_times(const AnyDocument& document, std::set<StepTime>& times) {
    for (std::size_t step = 0; step < document.step_count(); ++step) {
        if (document.mark(step).documents > 1) times.insert(document.mark(step).time);
    }
}

Names files_of_tab(const EditorState& state, const Document& own, const std::vector<const AnyDocument*>& unsaved) {
    std::set<StepTime> joint_times;
    add_joint_times(own, joint_times);
    for (const std::string& path : own.shared_files()) {
        if (const AnyDocument* used = state.find_document(path)) add_joint_times(*used, joint_times);
    }
    const auto ties_it_to_tab = [&](const StepMark& mark) {
        return mark.origin == own.identity() || joint_times.contains(mark.time);
    };
    Names found;
    for (const AnyDocument* document : unsaved) {
        if (document == &own) continue;
        const bool has_no_tab = state.shared.find(document->path()) == document;
        if (own.uses(document->path()) || (has_no_tab && has_step(*document, ties_it_to_tab)))
            found.push_back(document->path());
    }
    return found;
}

bool answers_for(const Tab& tab, const std::string& path) {
    return std::ranges::find(tab.unsaved_files, path) != tab.unsaved_files.end();
}

std::optional<Problem> problem_on_disk(const AnyDocument& document) {
    const std::string name = paths::file_name(document.path());
    const FileWatch& file = document.file();
    if (!file.fault().empty()) {
        return Problem{Severity::warning, "unreadable_on_disk", std::nullopt, document.path(),
                       name + " cannot be read, so the version before is in use. " + file.fault()};
    }
    if (!file.is_missing() || !file.known()) return std::nullopt;
    return Problem{Severity::warning, "missing_on_disk", std::nullopt, document.path(),
                   name + " is no longer on disk, so the version before is in use."};
}

}  // namespace

void list_unsaved_files(EditorState& state) {
    std::vector<const AnyDocument*> unsaved = std::as_const(state).documents();
    std::erase_if(unsaved, [](const AnyDocument* each) { return !each->edited() || each->path().empty(); });
    const auto& tabs = state.tabs.all;
    for (const auto& tab : tabs) tab->unsaved_files.clear();
    if (unsaved.empty()) return;

    std::set<std::string> listed;
    for (const auto& tab : tabs) {
        tab->unsaved_files = files_of_tab(state, tab->document, unsaved);
        listed.insert(tab->unsaved_files.begin(), tab->unsaved_files.end());
    }
    for (const auto& [path, document] : state.shared.all) {
        if (!document.unsaved() || listed.contains(path)) continue;
        for (const auto& tab : tabs) tab->unsaved_files.push_back(path);
    }
}

Names files_left_by(const Tabs& tabs, std::size_t index) {
    const Tab& closing = *tabs.all[index];
    Names left = closing.unsaved_files;
    std::erase_if(left, [&](const std::string& path) {
        const auto keeps_it = [&](const auto& tab) { return tab.get() != &closing && answers_for(*tab, path); };
        return tabs.find(path) || std::ranges::any_of(tabs.all, keeps_it);
    });
    return left;
}

Problems problems_on_disk(const EditorState& state, const Tab& tab) {
    Problems problems;
    const auto add = [&](const AnyDocument* document) {
        const std::optional<Problem> problem = document ? problem_on_disk(*document) : std::nullopt;
        if (problem) problems.push_back(*problem);
    };
    add(&tab.document);
    for (const std::string& path : tab.document.shared_files()) {
        if (path != tab.document.path()) add(state.find_document(path));
    }
    return problems;
}

}  // namespace apsis
