#pragma once

#include <chrono>
#include <vector>

#include "core/api/level_files.h"

namespace apsis {

/// Says when a level is to be read again. It is cheap to copy.
class ReloadWatch {
public:
    using Clock = std::chrono::steady_clock;

    /// Whether a file's bytes have changed since it was last read, well or not. It looks at only a few files each time,
    /// in turn, so that no frame pays for them all.
    bool has_news(const std::shared_ptr<const LevelFiles>& files, Clock::time_point now);

    /// Takes note of a reading that has failed, after `has_news`. Returns false if the files changed meanwhile, as they
    /// do while a bundle is swapped: the failure then says nothing, and there is news again.
    bool confirm_failure(const LevelFiles& tried);

private:
    using Watched = std::vector<FileVersions::value_type>;

    /// Adds those that it does not watch yet. The level's own file goes first.
    void watch_too(const FileVersions& versions, const std::string& level_path);
    std::size_t count_to_look_at(Clock::time_point now);
    bool has_changed(const FileVersions::value_type& file) const;
    bool finds_change(Clock::time_point now);
    bool waits_for_vanished(const Watched& fresh, Clock::time_point now);

    std::shared_ptr<const LevelFiles> files_;
    std::shared_ptr<const Watched> watched_ = std::make_shared<const Watched>();
    std::size_t next_ = 0;
    double looks_owed_ = 0;
    std::optional<Clock::time_point> last_look_;
    std::optional<Clock::time_point> vanished_at_;
    bool must_try_again_ = false;
};

}  // namespace apsis
