#pragma once

#include <set>
#include "core/check/check.h"
#include "core/check/seams.h"
#include "core/level/per_chunk.h"

namespace apsis {

/// Follows a level from edit to edit, and checks again only what an edit can have changed.
class Checker {
public:
    /// What `check_level` gives.
    const Problems& problems(const Level& level, const ImageProbe& probe = {});
    /// Files that the level names may have come, gone or changed.
    void doubt_files() { doubts_files_ = true; }

private:
    /// What an edit has touched.
    struct Touched {
        KindSet kinds = 0;
        bool ids = false;              ///< An entity has come, gone or become another kind.
        bool ground_at_spawn = false;  ///< Or so much ground that it is quicker to look at the spawn again.
        int grounds = 0;
        Points block_ends;
    };

    Touched follow_entities(const Level& level);
    void recheck(const Entity& entity, const Level& level);
    void follow_seams(const Level& level, const Points& near, bool everywhere);
    void follow_whole(const Level& level, const Touched& touched, bool everything);
    void gather();

    Level level_;
    bool is_started_ = false;
    bool doubts_files_ = false;
    bool has_news_ = false;
    NamedFiles files_;
    std::size_t points_ = 0;
    std::set<EntityKey> referring_;
    PerChunk<std::vector<BlockEnds>> blocks_;

    std::array<Problems, 8> of_whole_;
    std::map<EntityKey, Problems> of_seams_;
    std::map<EntityKey, Problems> of_entities_;
    Problems all_;
};

}  // namespace apsis
