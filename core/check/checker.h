#pragma once

#include <map>
#include <set>

#include "core/check/named_files.h"
#include "core/check/problem.h"
#include "core/check/seams.h"
#include "core/level/per_chunk.h"

namespace apsis {

/// Follows a level from edit to edit, and checks again only what an edit can have changed.
class Checker {
public:
    /// What `check_level` gives.
    const Problems& problems(const Level& level, const ImageProbe& probe = {}, const files::Reader& reader = {});
    /// Files that the level names may have come, gone or changed.
    void doubt_files() { doubts_files_ = true; }

private:
    struct Touched;

    /// Whether nothing that it has found so far can be kept for this level.
    bool must_start_afresh(const Level& level);
    Touched follow_entities(const Level& level);
    /// Each takes an entity's share out of what is kept, or puts it in.
    void forget(const Entity& entity, const Settings& settings);
    void learn(const Entity& entity, const Level& level);
    void recheck(const Entity& entity, const Level& level);
    void keep_problems_of(const EntityKey& key, Problems found);
    void follow_rules(const Level& level, const Touched& touched);
    void follow_seams(const Level& level, const Touched& touched);
    /// Past the limit on points, no shape is made, since that is what would take too long.
    bool shapes_fit() const;
    void gather();

    Level level_;
    bool is_started_ = false;
    bool doubts_files_ = false;
    bool has_news_ = false;  ///< `all_` is out of date.
    NamedFiles files_;
    std::size_t points_ = 0;
    std::set<EntityKey> referring_;  ///< Those that can name another entity.
    PerChunk<std::vector<BlockEnds>> blocks_;

    std::vector<Problems> of_rules_;  ///< For each rule about the whole level.
    std::map<EntityKey, Problems> of_seams_;
    std::map<EntityKey, Problems> of_entities_;
    Problems all_;
};

}  // namespace apsis
