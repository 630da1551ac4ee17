#pragma once

#include <algorithm>
#include <map>

#include "editor/document/shared_document.h"

namespace apsis {

/// The files that tabs use or have edited, and that have no tab of their own. Each is here once.
struct SharedDocuments {
    std::map<std::string, SharedDocument> all;  ///< By absolute path.
    StepTime dropped_edits_at = 0;

    /// Null if there is none.
    SharedDocument* find(const std::string& path) { return all.contains(path) ? &all.at(path) : nullptr; }
    const SharedDocument* find(const std::string& path) const { return all.contains(path) ? &all.at(path) : nullptr; }

    /// Grows whenever any of their texts changes.
    StepTime changed_at() const {
        StepTime latest = dropped_edits_at;
        for (const auto& entry : all) latest = std::max(latest, entry.second.changed_at());
        return latest;
    }

    /// Drops a document, with any unsaved edits.
    void drop(const std::string& path) {
        all.erase(path);
        dropped_edits_at = next_step_time();
    }
};

}  // namespace apsis
