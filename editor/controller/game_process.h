#pragma once

#include <chrono>

#include "core/platform/started_program.h"
#include "editor/state/effects.h"

namespace apsis {

/// The one game that the editor has started.
class GameProcess {
public:
    /// What the game prints goes to the file at `log`.
    explicit GameProcess(std::string log) : log_(std::move(log)) {}

    /// First stops any that it has started before. The effect names a program.
    Result<> start(const StartGame& game);
    /// Gives something once, when the game has ended.
    std::optional<GameEnd> take_end();

private:
    std::string words_for_output() const;

    std::string log_;
    std::string name_;
    std::unique_ptr<platform::StartedProgram> program_;
    std::optional<std::chrono::steady_clock::time_point> started_at_;  ///< Nothing once its end has been taken.
};

}  // namespace apsis
