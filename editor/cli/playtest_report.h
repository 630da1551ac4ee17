#pragma once

#include "core/playtest/rerun.h"

namespace apsis::cli {

/// What has come back for one level.
struct PlaytestedLevel {
    std::string id;
    std::vector<playtest::Returned> attempts;
    std::vector<playtest::Rerun> reruns;  ///< Beside those; empty if they were not run again.
    Names sentences;                      ///< On how that went, or why it could not be done.
};

/// For a person: a table, and then each level's hot spots, notes and changed runs.
Names playtest_lines(const std::vector<PlaytestedLevel>& levels);
std::string playtest_json(const std::vector<PlaytestedLevel>& levels, std::size_t testers);

}  // namespace apsis::cli
