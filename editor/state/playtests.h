#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace apsis::playtest {
struct Attempt;
class Returns;
}  // namespace apsis::playtest

namespace apsis {

/// These are in tested_level.h, which few need.
struct PlaytestListing;
struct RerunAnswer;
struct TestedLevel;
/// It is the view's.
class PlaytestPicture;

/// Which of a level's attempts are listed and drawn.
struct PlaytestFilter {
    std::string tester;  ///< Empty for all.
    bool changed_only = false;

    bool operator==(const PlaytestFilter&) const = default;
};

/// The playtests that have come back, and how they are being looked at.
struct Playtests {
    enum class Page { attempts, notes, hot_spots };

    std::vector<std::string> files;                    ///< Those that have been read, in order.
    std::shared_ptr<const playtest::Returns> returns;  ///< Null while there are none.
    /// By the levels' keys, for as many as were needed to find a level that has been renamed.
    std::map<std::string, std::string> level_hashes;

    /// The world's levels, and any others that have attempts.
    std::vector<std::shared_ptr<const TestedLevel>> levels;
    std::shared_ptr<const TestedLevel> shown;  ///< Null if the shown level has no attempts.
    /// Of that. While they are being run again, it is from before the last edit, or null.
    std::shared_ptr<const RerunAnswer> reruns;
    std::optional<double> share_run_again;           ///< From 0 to 1, while they are.
    std::shared_ptr<const PlaytestListing> listing;  ///< What the filter leaves of them; null if `shown` is.

    Page page = Page::attempts;
    PlaytestFilter filter;
    std::shared_ptr<const playtest::Attempt> chosen;
    std::optional<std::size_t> chosen_note;      ///< Among that attempt's.
    std::optional<std::size_t> chosen_hot_spot;  ///< Among the listing's.

    /// It holds only what follows from the rest, so filling it changes nothing.
    mutable std::shared_ptr<PlaytestPicture> picture;
};

}  // namespace apsis
