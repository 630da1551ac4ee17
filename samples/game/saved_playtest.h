#pragma once

#include <string>

#include "apsis/playtest_log.h"
#include "core/base/files.h"

namespace apsis::game {

/// The player's attempts and notes in one campaign. They are kept at each change, and so outlast the game.
class SavedPlaytest {
public:
    /// With no path, nothing is read or kept. A file that cannot be read is never written over.
    explicit SavedPlaytest(std::string path = "");

    void begin(Simulation& simulation, std::string_view level_id);
    void keep(const Simulation& simulation, PlaytestLog::Ending ending);
    Outcome add_note(const Simulation& simulation, std::string_view words);

    const PlaytestLog& log() const { return log_; }
    /// Why attempts will not outlast the game; empty if they will.
    const std::string& trouble() const { return trouble_; }

private:
    bool read();
    void write();

    std::string path_;
    files::Stamp stamp_{};  ///< Of the file when it was last read or written.
    PlaytestLog log_;
    std::string trouble_;
};

}  // namespace apsis::game
