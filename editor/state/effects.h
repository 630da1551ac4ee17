#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/base/work_progress.h"
#include "editor/state/command.h"

/// What a command cannot do to the state alone. It lists these, and the controller carries them out when it has ended.
namespace apsis {

/// Work that may take long, such as opening or exporting. If it does, a prompt says so until it ends.
struct Task {
    std::string doing;    ///< As in "Opening cave.level.json".
    bool writes = false;  ///< The editor then always waits for its end, even to quit.
    /// Runs on another thread, owns all that it reads, and hands back what to do with the state afterwards. What it
    /// reports fills the prompt's bar, and is where a cancel stops it.
    std::function<Result<Command>(const WorkProgress&)> work;
    OnFailure failed;  ///< If there is none, the error is shown in a prompt.
    /// For one that writes: wherever it reports progress, it can stop and leave the disk as it was.
    bool stops_cleanly = false;

    bool can_be_cancelled() const { return !writes || stops_cleanly; }
};

struct WriteClipboard {
    std::string text;
};

struct ReadClipboard {
    std::function<void(EditorState&, const std::string& text)> use;
};

/// It takes the place of any game that is running.
struct StartGame {
    std::vector<std::string> arguments;
    std::string program;  ///< Empty for apsis-play.
    std::string folder;   ///< In which it runs; empty for the editor's own.
};

/// What becomes of that.
struct GameEnd {
    std::string failure;  ///< In words, with the end of its output. Empty if it ended well.
    double seconds = 0;   ///< For which it ran.
};

/// The recovery copies of an earlier run have been opened. They go once this run has written its own.
struct TakeOverRecoveryCopies {
    std::vector<std::string> paths;
};

using Effect = std::variant<Task, WriteClipboard, ReadClipboard, StartGame, TakeOverRecoveryCopies>;
using Effects = std::vector<Effect>;

}  // namespace apsis
