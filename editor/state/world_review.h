#pragma once

#include <map>

#include "editor/state/audit_answer.h"

namespace apsis {

/// What is known of one of the world's levels.
struct ReviewedLevel {
    bool is_current = false;  ///< Otherwise it has not been read yet, or one of its files has changed since.
    std::string fault;        ///< Why it cannot be played.
    std::optional<Verdict> verdict;
    std::shared_ptr<const Replay> route;  ///< The last that won it. It still does, if the verdict says so.
    std::shared_ptr<const Audit> audit;   ///< Null until one is done.

    std::string tuning_file;    ///< The absolute path of its shared tuning, if it has one.
    bool replay_fails = false;  ///< The recording beside it does not win.
    bool tuning_broke = false;  ///< It had a route before its shared tuning changed, and none is found now.
};

/// By absolute path.
using WorldReview = std::map<std::string, ReviewedLevel>;

}  // namespace apsis
