#pragma once

#include "editor/controller/background.h"
#include "editor/controller/upkeep.h"
#include "editor/document/recovery.h"
#include "editor/jobs/task_job.h"
#include "editor/view/view.h"

namespace apsis {

/// What the editor needs of the system that it runs on. Tests pass their own.
struct Host {
    std::function<std::string()> read_clipboard = [] { return std::string(); };
    std::function<void(const std::string&)> write_clipboard = [](const std::string&) {};
    std::function<Result<>(const Names& arguments)> start_game = [](const Names&) -> Result<> {
        return fail("There is no game to start.");
    };
    /// The same for a project's own command.
    std::function<Result<>(const StartGame&)> start_command = [](const StartGame&) -> Result<> {
        return fail("No command can be started.");
    };
    /// Gives something once, when the game that was last started has ended.
    std::function<std::optional<GameEnd>()> take_game_end = [] { return std::nullopt; };
};

/// The one place that ties the state, the commands and the jobs together. It needs no window. A frame calls `advance`,
/// `take_finished_task`, `run` for each input, `catch_up`, `compose`, and `run` for each command that panels have
/// posted.
class EditorController {
public:
    /// A task that ends sooner shows no prompt, which would only flash by. In seconds.
    static constexpr double usual_patience = 0.4;

    /// The state must outlive it.
    explicit EditorController(EditorState& state);

    const EditorState& state() const { return state_; }

    /// Runs a command, and then carries out the effects that it has asked for.
    void run(const Command& command);
    /// Runs a command with its commit turned into a preview.
    void rehearse(const Command& command);
    /// Lets some real time pass.
    void advance(double seconds);
    /// Takes in a slow task if it has ended, and otherwise how far it has come.
    void take_finished_task();
    /// Starts the jobs that the state calls for, and takes in what they have found.
    void catch_up();
    /// The same, and waits until all is done. It is for tests and benchmarks.
    void finish_jobs();
    View compose(const ViewPointer& pointer);

    /// Looks at the disk, and saves the preferences if they have changed. Call it about once a second. Returns whether
    /// there is something new to show.
    bool look_at_disk();
    /// The same for pictures alone, which is cheap enough to do more often.
    bool look_at_pictures();
    /// The same for the running game, and the files that its level is made from.
    bool look_at_game();
    /// Quits, once a task that writes has ended. One that only reads is cancelled.
    void close_window();

    bool runs_task() const { return tasks_.running().has_value(); }
    /// Whether anything is still being worked out, and whether something is ready to be taken in.
    bool busy() const { return runs_task() || background_.busy(); }
    bool has_news() const { return tasks_.has_news() || background_.has_news(); }
    /// How soon there will be something new to draw with no input, if ever.
    std::optional<double> seconds_to_next_frame() const;

    /// Waits until the recovery copies are on the disk.
    void flush_recovery();

    Host host;
    /// How long a task is waited for before the window goes on, in seconds; by default, until it ends.
    std::optional<double> patience;

private:
    void carry_out_effects();
    void carry_out(Task task);
    void carry_out(const WriteClipboard& effect);
    void carry_out(const ReadClipboard& effect);
    void carry_out(const StartGame& effect);
    void carry_out(const TakeOverRecoveryCopies& effect);

    void take_outcome(const TaskJob::Outcome& outcome);
    void cancel_task_if_dismissed();

    void keep_recovery_copies();
    void keep_preferences();
    void wind_up();

    EditorState& state_;
    Upkeep upkeep_;
    Background background_;
    TaskJob tasks_;
    std::unique_ptr<Recovery> recovery_;  ///< Null if no copies are kept.
    Preferences saved_preferences_;
};

}  // namespace apsis
