#include "editor/commands/git_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/conflict_markers.h"
#include "core/level/links.h"
#include "core/merge/git.h"
#include "core/merge/git_setup.h"
#include "core/merge/merge.h"
#include "core/merge/unfinished.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"

namespace apsis {
namespace {

/// More would not fit in the prompt on a small screen.
constexpr std::size_t most_conflicts_in_prompt = 5;

/// A file's unfinished merge, and how it comes out if either side wins.
struct MergeChoice {
    std::string path;
    UnfinishedMerge unfinished;
    Merged if_ours;
    Merged if_theirs;
};

Command writing_merge(const std::shared_ptr<const MergeChoice>& choice, Side winner, const Command& then) {
    const std::string name = paths::file_name(choice->path);
    const auto work = [=](const WorkProgress&) -> Result<Command> {
        const Merged& merged = winner == Side::ours ? choice->if_ours : choice->if_theirs;
        const Result<> written = finish_merge(choice->path, choice->unfinished, merged.text);
        if (!written) return fail(written.error());
        return [=](EditorState& state) {
            tell(state.notice, "Merged " + name + ". Add it in git when you have looked it over");
            if (then) then(state);
        };
    };
    const Task task{"Merging " + name, true, work, showing_error("Could not merge " + name)};
    return [task](EditorState& state) { state.effects.emplace_back(task); };
}

std::string conflicts_for_prompt(const MergeChoice& choice) {
    const Names& conflicts = choice.if_ours.conflicts;
    std::string text;
    for (std::size_t i = 0; i < std::min(conflicts.size(), most_conflicts_in_prompt); ++i)
        text += conflicts[i] + "\n\n";
    if (conflicts.size() > most_conflicts_in_prompt)
        text += "And " + std::to_string(conflicts.size() - most_conflicts_in_prompt) + " more.\n\n";
    if (!conflicts.empty())
        text += "All else is merged either way. Ours is the branch that is checked out, and theirs is what comes in.";
    if (choice.unfinished.lacks_base) text += (text.empty() ? "" : "\n\n") + std::string(lacking_base_warning);
    return text;
}

void settle_merge(EditorState& state, const std::shared_ptr<const MergeChoice>& choice, const Command& then) {
    const std::size_t conflicts = choice->if_ours.conflicts.size();
    const Command keep_ours = writing_merge(choice, Side::ours, then);
    if (conflicts == 0 && !choice->unfinished.lacks_base) return keep_ours(state);
    Question question{
        paths::file_name(choice->path) + " has " + (conflicts == 0 ? "no conflict" : counted(conflicts, "conflict")),
        conflicts_for_prompt(*choice),
        {{"Cancel", Answer::Role::cancel}}};
    if (choice->if_ours.text == choice->if_theirs.text) {
        question.answers.push_back({"Merge", Answer::Role::main, keep_ours});
    } else {
        question.answers.push_back({"Take theirs", Answer::Role::other, writing_merge(choice, Side::theirs, then)});
        question.answers.push_back({"Keep ours", Answer::Role::main, keep_ours});
    }
    ask(state.dialogs, std::move(question));
}

Result<Command> work_out_merge(const std::string& path, const Command& then) {
    Result<std::optional<UnfinishedMerge>> unfinished = read_unfinished_merge(path);
    if (!unfinished) return fail(unfinished.error());
    if (!*unfinished) {
        return [=](EditorState& state) {
            tell(state.notice, paths::file_name(path) + " has been edited since its merge, so it is left as it is");
            if (then) then(state);
        };
    }
    const Versions& versions = (*unfinished)->versions;
    const Result<Merged> if_ours = merge_texts(versions, Side::ours, path);
    if (!if_ours) return fail(if_ours.error());
    const Result<Merged> if_theirs = if_ours->conflicts.empty() ? if_ours : merge_texts(versions, Side::theirs, path);
    if (!if_theirs) return fail(if_theirs.error());
    const auto choice =
        std::make_shared<const MergeChoice>(MergeChoice{path, std::move(**unfinished), *if_ours, *if_theirs});
    return [choice, then](EditorState& state) { settle_merge(state, choice, then); };
}

void start_merge(EditorState& state, const std::string& path, const Command& then) {
    const std::string name = paths::file_name(path);
    state.effects.emplace_back(Task{.doing = "Merging " + name,
                                    .work = [path, then](const WorkProgress&) { return work_out_merge(path, then); },
                                    .failed = showing_error("Could not merge " + name)});
}

void merge_in_turn(EditorState& state, const Names& files) {
    if (files.empty()) return;
    const Names rest(files.begin() + 1, files.end());
    start_merge(state, files.front(), [rest](EditorState& later) { merge_in_turn(later, rest); });
}

void offer_in_turn(EditorState& state, const Names& files) {
    for (auto file = files.begin(); file != files.end(); ++file) {
        const Names rest(file + 1, files.end());
        const bool has_offered =
            offer_to_merge_markers(state, *file, [rest](EditorState& later) { offer_in_turn(later, rest); });
        if (has_offered) return;
    }
}

std::string place_on_disk(const EditorState& state) {
    return state.project ? state.project->path() : state.document().path();
}

}  // namespace

bool offer_to_merge_markers(EditorState& state, const std::string& path, const Command& then) {
    if (!file_has_conflict_markers(path)) return false;
    const Command merge = [path, then](EditorState& later) { start_merge(later, path, then); };
    ask(state.dialogs, {paths::file_name(path) + " has conflict markers",
                        "Git could not merge it line by line. Apsis can merge the two versions by id and by field, and "
                        "asks only where both changed the same thing. The marked file is kept as a backup.",
                        {{"Not now", Answer::Role::cancel}, {"Merge it", Answer::Role::main, merge}}});
    return true;
}

bool is_about_conflict_markers(const Problem& problem) {
    return problem.message.find(conflict_marker_fault) != std::string::npos;
}

void offer_to_merge_marked_files(EditorState& state) {
    Names files = shared_paths(state.document().committed().settings());
    if (!state.document().path().empty()) files.insert(files.begin(), state.document().path());
    offer_in_turn(state, files);
}

bool has_place_on_disk(const EditorState& state) {
    return !place_on_disk(state).empty();
}

void warn_if_unmerged(EditorState& state, const std::string& path) {
    const auto work = [path](const WorkProgress&) -> Result<Command> {
        return [path, is_unmerged = unmerged_versions(path).has_value()](EditorState& later) {
            if (!is_unmerged) return;
            warn(later.notice,
                 "Git has left " + paths::file_name(path) +
                     " with a conflict. Review merge conflicts… shows it; add the file in git once it is right.");
        };
    };
    state.effects.emplace_back(Task{.doing = "Asking git", .work = work});
}

void review_merge_conflicts(EditorState& state) {
    const auto work = [place = place_on_disk(state)](const WorkProgress&) -> Result<Command> {
        const Result<Names> unmerged = shared_folder_of(place).and_then(unmerged_files);
        if (!unmerged) return fail(unmerged.error());
        if (unmerged->empty()) return telling("Git has left no Apsis file with a conflict");
        return [files = *unmerged](EditorState& later) { merge_in_turn(later, files); };
    };
    state.effects.emplace_back(Task{"Asking git", false, work, showing_error("Could not ask git")});
}

void set_up_repository(EditorState& state, const std::string& program) {
    const auto work = [program, place = place_on_disk(state)](const WorkProgress&) -> Result<Command> {
        const Result<std::string> folder = shared_folder_of(place);
        if (!folder) return fail(folder.error());
        const Result<> done = set_up_git(*folder, program);
        if (!done) return fail(done.error());
        const Question report{
            "Git now merges by id and by field",
            "Commit .gitattributes and .gitignore, which are in " + *folder +
                ". Git does not share the rest of this setting, so everyone does this once in their own clone.",
            {{"OK", Answer::Role::main}}};
        return [report](EditorState& later) { ask(later.dialogs, report); };
    };
    state.effects.emplace_back(Task{"Setting up git", true, work, showing_error("Could not set up git")});
}

}  // namespace apsis
