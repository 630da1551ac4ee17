#pragma once

#include "core/format/project_file.h"
#include "core/format/project_listing.h"
#include "core/project/hits.h"
#include "core/project/moves.h"
#include "editor/document/file_watch.h"

namespace apsis {

/// What a search of the project found, when it was made.
struct SearchResults {
    std::string title;  ///< As in "Uses of hero.png".
    SearchHits hits;
};

/// A project's file, which is saved at each change, and what its folder holds.
struct OpenProject {
    FileWatch watch;
    Project file;
    std::vector<Project> earlier;  ///< For undo.

    ProjectListing listing;
    std::vector<files::Stamp> folder_stamps;  ///< Of the listing's folders, when they were listed.
    int listing_version = 0;                  ///< No two listings have the same.

    std::vector<FileMove> moves;  ///< Those made here, for undo.
    std::optional<SearchResults> results;
    bool wants_search_focus = false;

    const std::string& path() const { return watch.path(); }
};

}  // namespace apsis
