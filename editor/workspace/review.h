#pragma once

#include "core/analysis/recording.h"
#include "core/scene/stage.h"
#include "editor/workspace/job.h"

namespace apsis {

/// Some inputs, as they play out on one version of the level.
struct Ghost {
    Level level;
    std::unique_ptr<CompiledLevel> compiled;  ///< Null, with no recording, if the level has errors.
    std::optional<Recording> recording;
    double cost = 0;  ///< The seconds that it took to make.
};

Ghost ghost_of(const Level& level, const Replay& replay, const Worker::Stop& stop = {});

/// A run that is kept after it has stopped, and is made again against each change to the level.
class Review {
public:
    /// `played` is the trail that the run first left, if that is known tick by tick.
    Review(std::string title, Replay replay, Trail played = {});

    const std::string& title() const { return title_; }
    const Replay& replay() const { return replay_; }
    const Trail& played() const { return played_; }

    /// Brings the ghost up to date: at once if that is quick, and otherwise in the background.
    void follow(const Level& level);
    bool busy() const { return job_.busy(); }
    void wait() { job_.wait(); }

    /// Null until there is one. It may be of an earlier version of the level.
    const Recording* recording() const { return ghost_ && ghost_->recording ? &*ghost_->recording : nullptr; }
    /// The ghost's, or until there is one, the one that was played.
    const Trail& trail() const { return recording() ? recording()->trail() : played_; }
    /// The playhead's moment, if the ghost is of this very level.
    std::optional<Moment> moment(const Level& level);

    int last_tick() const { return recording() ? recording()->trail().last_tick() : replay_.ticks(); }
    int tick() const { return std::min(static_cast<int>(playhead_), last_tick()); }
    void seek(int tick);
    /// From the start, if it is at the end.
    void set_running(bool running);
    bool running() const { return running_; }
    void advance(double seconds);

    double speed = 1;

private:
    std::string title_;
    Replay replay_;
    Trail played_;
    std::optional<Level> asked_;
    std::shared_ptr<Ghost> ghost_;
    Job<Ghost> job_;
    State before_;
    double playhead_ = 0;
    bool running_ = false;
};

}  // namespace apsis
