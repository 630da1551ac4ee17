#pragma once

#include "editor/document/document.h"
#include "editor/document/shared_document.h"

/// Merges what a document's file now holds with the document's unsaved edits. It changes neither.
namespace apsis {

template <class Content>
struct OutsideMerge {
    Content on_disk;
    Content keeping_mine;   ///< All of both, and where they conflict, the document's.
    Content taking_theirs;  ///< The same, with the disk's.
    Names conflicts;        ///< A sentence for each.
};

/// Fails if the bytes cannot be read, and the document has a text that can.
Result<OutsideMerge<std::string>> merge_with_outside(const SharedDocument& document, const std::string& bytes);

/// What a merge needs of a tab's document, so that it can run on another thread.
struct LevelVersions {
    explicit LevelVersions(const Document& document);

    /// The text of the file that `mine` was made from: the saved one, without the changes that undo has taken out.
    Result<std::string> base_text() const;

    std::string path;
    Level mine;
    Level saved;
    std::vector<LevelChange> undone_outside_changes;
};

/// A result that would be saved just as one of the versions is that very level, and so compares equal to it.
Result<OutsideMerge<Level>> merge_with_outside(const LevelVersions& versions, const std::string& bytes,
                                               const files::Reader& reader);

}  // namespace apsis
