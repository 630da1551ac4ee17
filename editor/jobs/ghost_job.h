#pragma once

#include "editor/jobs/job.h"
#include "editor/state/playback.h"

namespace apsis {

/// `attempt` is the one that the inputs are of, if any.
Ghost ghost_of(const Level& level, const Replay& replay, const playtest::Attempt* attempt = nullptr,
               const Worker::Stop& stop = {});

/// Keeps a playback's ghost up to date with a level: at once if that is quick, and otherwise in the background.
class GhostJob {
public:
    /// It is cheap while the playback and the level stay the same.
    void follow(Playback& playback, const Level& level);
    void drop();

    bool busy() const { return job_.busy(); }
    bool has_news() const { return job_.has_news(); }
    void wait() { job_.wait(); }

private:
    void remake(Playback& playback, const Level& level);

    std::shared_ptr<const Replay> asked_replay_;
    std::optional<Level> asked_level_;
    Job<Ghost> job_;
};

}  // namespace apsis
