#pragma once

#include <string>
#include <variant>
#include <vector>

#include "editor/state/command.h"

/// What a command cannot do to the state alone. It lists these, and the controller carries them out when it has ended.
namespace apsis {

/// Work that may take long, such as opening or exporting. If it does, a prompt says so until it ends.
struct Task {
    std::string doing;    ///< As in "Opening cave.level.json".
    bool writes = false;  ///< Only one that writes nothing can be cancelled.
    /// Runs on another thread, owns all that it reads, and hands back what to do with the state afterwards.
    std::function<Result<Command>()> work;
    OnFailure failed;  ///< If there is none, the error is shown in a prompt.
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
