#pragma once

#include "core/base/file_reader.h"
#include "core/format/project_listing.h"
#include "core/project/hits.h"

namespace apsis {

struct Query {
    enum class For { words, file, type, sprite };

    For what = For::words;
    /// The words, all of which must be there, in any case; the absolute path of a file or a folder; or the name of a
    /// type or a sprite.
    std::string subject;
};

/// Looks through every file of the project. The parts of an instance count as its level's, but for the files that they
/// name, which are found in the prefab.
SearchHits search_project(const ProjectListing& listing, const Query& query,
                          const files::Reader& reader = files::read_named);

/// What was typed, word by word, with its case folded.
Names folded_words(std::string_view text);

}  // namespace apsis
