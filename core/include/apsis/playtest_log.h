#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "apsis/outcome.h"
#include "apsis/simulation.h"

namespace apsis {

/// Records a tester's attempts and notes, as the text of a playtest's file, which the editor and `apsis playtests`
/// read. It touches no file and no network. It holds the latest four hours of play, and every attempt that has a note.
class PlaytestLog {
public:
    static constexpr std::size_t most_characters_in_note = 2'000;

    /// How an attempt that is not won has ended, if it goes no further.
    enum class Ending { gave_up, restarted };

    /// For a new tester.
    PlaytestLog();
    PlaytestLog(PlaytestLog&& other) noexcept;
    PlaytestLog& operator=(PlaytestLog&& other) noexcept;
    ~PlaytestLog();

    /// Goes on as the tester of an earlier `text`, and adds the attempts from it that this log lacks. `name` starts any
    /// error.
    Outcome take_up(std::string text, const std::string& name);

    /// Starts an attempt, with a simulation that has just been loaded or restarted. `level_id` is its campaign's for
    /// it.
    Outcome begin(Simulation& simulation, std::string_view level_id);
    /// Keeps the attempt as far as it has come, in place of what was kept of it before. One in which nothing has been
    /// pressed or noted is left out. It fails once the run has been restored or reloaded.
    Outcome keep(const Simulation& simulation, Ending ending = Ending::gave_up);
    /// Keeps it with one more note, at the player's place.
    Outcome add_note(const Simulation& simulation, std::string_view words);

    /// Random letters and figures, which tell this tester's files from others'.
    const std::string& tester() const;
    std::size_t attempt_count() const;
    std::size_t note_count() const;
    /// For a file whose name ends in ".playtest.json".
    std::string text() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace apsis
