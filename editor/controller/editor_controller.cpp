#include "editor/controller/editor_controller.h"

#include "core/sim/tick.h"
#include "editor/commands/animation_clock.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/close_commands.h"
#include "editor/commands/game_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/outside_changes.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/recovery_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/controller/preferences_file.h"
#include "editor/controller/starting_state.h"

namespace apsis {
namespace {

bool shows_progress(const Prompt& prompt) {
    const auto* question = std::get_if<Question>(&prompt);
    return question && question->shows_progress;
}

/// It is modal, so the level is the same when the task's outcome comes back.
Question progress_prompt(const Task& task) {
    Question question{.title = task.doing + "…", .shows_progress = true};
    if (task.can_be_cancelled()) question.answers = {{"Cancel", Answer::Role::cancel}};
    return question;
}

void show_share_done(Dialogs& dialogs, std::optional<double> share) {
    for (Prompt& prompt : dialogs.prompts) {
        if (shows_progress(prompt)) std::get<Question>(prompt).share_done = share;
    }
}

/// The path of an open level that uses the file, the shown one first; empty if there is none.
std::string level_using(const EditorState& state, const std::string& file) {
    if (state.document().uses(file)) return state.document().path();
    for (const auto& tab : state.tabs.all) {
        if (tab->document.uses(file)) return tab->document.path();
    }
    return {};
}

void warn_of_no_recovery(Notice& notice, const Error& error) {
    warn(notice, "No recovery copy is being kept, so save often. " + error.message);
}

}  // namespace

EditorController::EditorController(EditorState& state) : state_(state), saved_preferences_(state.preferences) {
    if (!state.folders.state.empty()) recovery_ = std::make_unique<Recovery>(recovery_folder(state.folders));
}

void EditorController::run(const Command& command) {
    command(state_);
    cancel_task_if_dismissed();
    carry_out_effects();
}

void EditorController::rehearse(const Command& command) {
    state_.document().rehearse([&] { command(state_); });
}

void EditorController::advance(double seconds) {
    upkeep_.follow(state_);
    keep_recovery_copies();
    pass_time(state_, seconds);
}

void EditorController::catch_up() {
    upkeep_.follow(state_);
    background_.follow(state_);
}

void EditorController::finish_jobs() {
    do {
        tasks_.wait();
        take_finished_task();
        background_.wait();
        catch_up();
    } while (busy());
}

View EditorController::compose(const ViewPointer& pointer) {
    return compose_view(state_, state_.editing(), pointer);
}

bool EditorController::look_at_disk() {
    keep_preferences();
    const bool found_change = look_outside(state_);
    carry_out_effects();
    const bool world_has_changed = background_.look_at_disk();
    const std::optional<Error> error = recovery_ ? recovery_->take_error() : std::nullopt;
    if (error) warn_of_no_recovery(state_.notice, *error);
    return found_change || world_has_changed || error;
}

bool EditorController::look_at_pictures() {
    return apsis::look_at_pictures(state_);
}

bool EditorController::look_at_game() {
    if (runs_task()) return false;
    const std::optional<GameEnd> end = host.take_game_end();
    if (end) take_end_of_game(state_, *end);
    const bool is_updated = update_running_game(state_);
    if (is_updated) carry_out_effects();
    return end || is_updated;
}

void EditorController::close_window() {
    if (runs_task() && tasks_.running()->writes) {
        const std::size_t prompts_with_progress = state_.dialogs.prompts.size();
        tasks_.wait();
        take_finished_task();
        const bool has_left_a_prompt = state_.dialogs.prompts.size() >= prompts_with_progress;
        if (has_left_a_prompt || state_.finished) return;
    }
    run(quit);
}

std::optional<double> EditorController::seconds_to_next_frame() const {
    // Often enough for the progress bar to be seen to move.
    constexpr double progress_frame_seconds = 0.1;
    const Playback* playback = state_.tab().playback();
    const bool playback_moves = playback && playback->running && state_.edits_level();
    if (state_.shows_motion() || playback_moves) return tick_seconds;
    if (view_animates(state_)) return animation_frame_seconds;
    return runs_task() ? std::optional(progress_frame_seconds) : std::nullopt;
}

void EditorController::flush_recovery() {
    keep_documents_in_step(state_);
    keep_recovery_copies();
    if (recovery_) recovery_->flush();
}

void EditorController::carry_out_effects() {
    // One at a time and in order, so those after a slow task wait for it.
    while (!state_.effects.empty() && !runs_task()) {
        Effect effect = std::move(state_.effects.front());
        state_.effects.erase(state_.effects.begin());
        std::visit([this](auto& each) { carry_out(std::move(each)); }, effect);
    }
    keep_documents_in_step(state_);
    if (state_.finished) wind_up();
}

void EditorController::carry_out(Task task) {
    tasks_.start(std::move(task));
    if (patience) {
        tasks_.wait_for(*patience);
    } else {
        tasks_.wait();
    }
    const std::optional<TaskJob::Outcome> outcome = tasks_.take();
    if (outcome) return take_outcome(*outcome);
    ask(state_.dialogs, progress_prompt(*tasks_.running()));
}

void EditorController::carry_out(const WriteClipboard& effect) {
    host.write_clipboard(effect.text);
}

void EditorController::carry_out(const ReadClipboard& effect) {
    effect.use(state_, host.read_clipboard());
}

void EditorController::carry_out(const StartGame& effect) {
    const Result<> started = effect.program.empty() ? host.start_game(effect.arguments) : host.start_command(effect);
    if (started) return tell(state_.notice, "The game is starting, in a window of its own. Save to update it.");
    state_.game.reset();
    show_error(state_.dialogs, "Could not run the game", started.error());
}

void EditorController::carry_out(const TakeOverRecoveryCopies& effect) {
    flush_recovery();
    const std::optional<Error> error = recovery_->take_error();
    if (error) return warn_of_no_recovery(state_.notice, *error);
    for (const std::string& path : effect.paths) files::remove(path);
}

void EditorController::take_outcome(const TaskJob::Outcome& outcome) {
    if (!outcome.result) return tell(state_.notice, outcome.task.doing + " was cancelled, and nothing was written.");
    const Result<Command>& result = *outcome.result;
    if (result) {
        (*result)(state_);
    } else if (outcome.task.failed) {
        outcome.task.failed(state_, result.error());
    } else {
        show_error(state_.dialogs, outcome.task.doing + " failed", result.error());
    }
    look_beside(state_.tab());
}

void EditorController::take_finished_task() {
    const std::optional<TaskJob::Outcome> outcome = tasks_.take();
    if (!outcome) return show_share_done(state_.dialogs, tasks_.share_done());
    std::erase_if(state_.dialogs.prompts, shows_progress);
    take_outcome(*outcome);
    carry_out_effects();
}

void EditorController::cancel_task_if_dismissed() {
    if (!runs_task() || std::ranges::any_of(state_.dialogs.prompts, shows_progress)) return;
    if (tasks_.running()->writes) {
        // It may be too late to stop, and then the user must hear what was written.
        tasks_.ask_to_stop();
        ask(state_.dialogs, {.title = "Cancelling…", .shows_progress = true});
    } else {
        tasks_.cancel();
    }
    std::erase_if(state_.effects, [](const Effect& effect) { return std::holds_alternative<Task>(effect); });
}

void EditorController::keep_recovery_copies() {
    if (!recovery_ || state_.finished) return;
    std::set<std::string> unsaved;
    for (const auto& tab : state_.tabs.all) {
        if (!tab->document.unsaved()) continue;
        recovery_->keep(tab->document);
        unsaved.insert(tab->document.identity());
    }
    for (const auto& [path, document] : state_.shared.all) {
        if (!document.unsaved()) continue;
        recovery_->keep(document, level_using(state_, path));
        unsaved.insert(document.identity());
    }
    recovery_->drop_all_but(unsaved);
}

void EditorController::keep_preferences() {
    if (state_.preferences == saved_preferences_ || state_.folders.config.empty()) return;
    saved_preferences_ = state_.preferences;
    const Result<> saved = save_preferences(state_.preferences, preferences_path(state_.folders));
    if (!saved) warn(state_.notice, "The preferences were not saved. " + saved.error().message);
}

/// The user has answered for each tab, so no work is to be offered back.
void EditorController::wind_up() {
    keep_preferences();
    if (recovery_) recovery_->drop_all_but({});
}

}  // namespace apsis
