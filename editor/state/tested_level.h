#pragma once

#include "apsis/color.h"
#include "core/playtest/rerun.h"
#include "core/playtest/summary.h"
#include "editor/state/playtests.h"

namespace apsis {

/// A level, and the attempts at it that have come back.
struct TestedLevel {
    /// Its file's path, or for an untitled level its document's identity. It is empty if there is no such level here.
    std::string key;
    std::string id;
    std::vector<playtest::Returned> attempts;
    playtest::Summary summary;
    std::map<std::string, Color> colors;  ///< Of its testers, by name. A tester has the same one in every level.

    bool operator==(const TestedLevel&) const = default;
};

/// How a level's attempts go on one version of it.
struct RerunAnswer {
    std::shared_ptr<const TestedLevel> tested;
    Level level;
    bool has_errors = false;
    std::vector<playtest::Rerun> reruns;  ///< Beside the attempts. There are none if the level has errors.
    Names sentences;                      ///< The last says what has changed.
    std::size_t changed = 0;
};

inline constexpr std::array all_mishaps{playtest::Mishap::death, playtest::Mishap::give_up, playtest::Mishap::restart};

/// What the Playtests panel lists, and the view draws. Its pointers are into what it holds.
struct PlaytestListing {
    struct Attempt {
        const playtest::Returned* returned = nullptr;
        const playtest::Rerun* rerun = nullptr;  ///< Null unless it would now go otherwise.
        Color color;
    };

    struct Note {
        Attempt of;
        std::size_t index = 0;  ///< Among that attempt's.

        const playtest::Note& note() const { return of.returned->attempt->notes[index]; }
        bool is_chosen(const Playtests& playtests) const {
            return of.returned->attempt == playtests.chosen && index == playtests.chosen_note;
        }
    };

    struct HotSpot {
        playtest::Mishap mishap = playtest::Mishap::death;
        playtest::HotSpot spot;
    };

    struct Mishaps {
        std::vector<playtest::Spot> spots;
        std::size_t hottest = 0;  ///< How many are in their hottest hot spot.
    };

    std::shared_ptr<const TestedLevel> tested;
    std::shared_ptr<const RerunAnswer> reruns;
    PlaytestFilter filter;

    std::vector<Attempt> attempts;  ///< By tester, and then in order.
    std::vector<Note> notes;
    std::vector<HotSpot> hot_spots;  ///< The hottest first.
    std::map<playtest::Mishap, Mishaps> mishaps;
    std::vector<FrameName> carriers;  ///< All that any of them lies on, but for the world.
    std::size_t points = 0;           ///< In all their tracks.

    /// Null if it is not listed.
    const Attempt* find(const playtest::Attempt* attempt) const;
};

/// `reruns` is null, or of that level.
PlaytestListing listing_of(std::shared_ptr<const TestedLevel> tested, std::shared_ptr<const RerunAnswer> reruns,
                           PlaytestFilter filter);

}  // namespace apsis
