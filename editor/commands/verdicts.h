#pragma once

#include "editor/state/findings.h"

/// The solver's findings, in words.
namespace apsis {

/// The verdict in a few words, and the rest of it.
struct VerdictText {
    enum class Mood { waiting, good, unsure, bad };

    Mood mood = Mood::waiting;
    std::string headline;
    std::string detail;
};

VerdictText goal_verdict(const Findings& findings, const Level& level);
/// For the point that has been asked about.
VerdictText place_verdict(const Findings& findings);

/// The few jumps whose timing cannot be far off, the tightest first.
std::vector<Leeway> tightest_of(std::vector<Leeway> jumps);
std::string leeway_text(const Leeway& jump);

/// What a search with no route did not get to.
std::string_view missed_thing(const Solution& solution);

}  // namespace apsis
