#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/replay.h"
#include "core/playtest/track.h"

namespace apsis::playtest {

enum class Ending {
    won,
    restarted,
    gave_up,  ///< The tester left the level, or saved the playtest and played no more.
};

/// As files spell them.
constexpr std::array<std::string_view, 3> ending_names{"won", "restarted", "gave_up"};

inline std::string_view name_of(Ending ending) {
    return ending_names[static_cast<std::size_t>(ending)];
}

struct Note {
    static constexpr std::size_t most_characters = 2'000;

    Spot spot;
    std::string text;

    bool operator==(const Note&) const = default;
};

/// One run of one level, from its start until it is won, started again or left. A death does not end it.
struct Attempt {
    static constexpr int most_ticks = 4 * Replay::an_hour;

    std::string id;     ///< Among its tester's. A later file has the earlier attempts again, under the same ids.
    std::string level;  ///< The id in its world, or the stem of its file's name.
    std::string level_name;
    Ending ending = Ending::gave_up;
    Replay replay;  ///< With the level's hash and the simulation's version, but no trail.
    Track track;    ///< As it really went, on the tester's machine and version of the level.
    std::vector<Note> notes;

    bool operator==(const Attempt&) const = default;
    int ticks() const { return track.end.tick; }
};

/// What one tester sends back.
struct Playtest {
    static constexpr std::size_t most_attempts = 100'000;

    std::string tester;  ///< Random letters, which say nothing of who it is.
    std::vector<Attempt> attempts;

    bool operator==(const Playtest&) const = default;
};

}  // namespace apsis::playtest
