#pragma once

#include "editor/commands/verdict_text.h"
#include "editor/state/findings.h"

/// An audit's findings, in words.
namespace apsis {

/// The worst, as "2 traps"; or nothing if there is none. Its detail counts them all.
std::optional<VerdictText> worst_of(const FindingCounts& counts);

/// What the shown level's audit is doing, or what it has come to.
VerdictText audit_status(const Findings& findings);

/// As "Trap".
std::string_view name_of(Finding::Sort sort);
VerdictText::Mood mood_of(Finding::Sort sort);
/// What a finding of the sort does and does not promise.
std::string_view promise_of(Finding::Sort sort);

/// As "It is hard: its tightest moment is a jump that works for 8 ticks."
std::string difficulty_text(const Difficulty& difficulty);

}  // namespace apsis
