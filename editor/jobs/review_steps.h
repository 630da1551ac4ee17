#pragma once

#include "core/base/files.h"
#include "editor/document/step.h"
#include "editor/state/world_review.h"

/// The three steps in which one of the world's levels is reviewed, from the quickest. Each is for another thread.
namespace apsis {

/// What a level was read from: its own file, its replay or a shared file.
struct ReviewedFile {
    std::string path;
    files::Stamp stamp{};
    StepTime edited_at = 0;  ///< Of its unsaved edits; zero if it had none.
};

/// When each document that has unsaved edits last changed, by path.
using UnsavedEdits = std::map<std::string, StepTime>;
StepTime edited_at(const UnsavedEdits& edits, const std::string& path);

struct ReviewEntry {
    std::string path;
    ReviewedLevel known;
    std::vector<ReviewedFile> files;
    Level level;
    std::optional<Solution> solution;      ///< Of the last search, if that was of this very level.
    std::optional<Player> former_tuning;   ///< The shared one under which it last had a route, or was first seen.
    std::shared_ptr<const Audit> earlier;  ///< Of the level before it changed.

    bool has_new_tuning() const {
        return !known.tuning_file.empty() && former_tuning && *former_tuning != level.settings().player_base.tuning;
    }
    void take_route(Replay route);
};

/// Reads it, and plays the routes that are known. If it plays as before, it keeps its verdict and its audit.
void read_reviewed(ReviewEntry& entry, const files::Reader& reader, const UnsavedEdits& edits,
                   const Interrupt& interrupt);
/// Searches for a route, unless it has a solution. If there is none, it finds out whether a new tuning is to blame.
void solve_reviewed(ReviewEntry& entry, const Interrupt& interrupt);
void audit_reviewed(ReviewEntry& entry, const Interrupt& interrupt);

}  // namespace apsis
