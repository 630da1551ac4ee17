#pragma once

#include <set>

#include "editor/document/document.h"
#include "editor/document/shared_document.h"

/// Copies of unsaved work, which outlive a crash.
namespace apsis {

/// Writes the copies of one run of the editor, on a thread of its own, at most a second behind.
class Recovery {
public:
    /// The folder is made when first needed.
    explicit Recovery(std::string folder);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    /// Finishes what is waiting. The copies that have not been dropped stay.
    ~Recovery();

    /// Each has a copy of the document written, if it has changed since the last. `used_by` is the path of a level that
    /// is to be opened with it.
    void keep(const Document& document);
    void keep(const SharedDocument& document, const std::string& used_by);
    /// Removes the copies of all documents but those with these identities.
    void drop_all_but(const std::set<std::string>& identities);
    /// Waits until all that has been asked for is on the disk.
    void flush();
    /// Why a copy could not be written; once for each run of failures.
    std::optional<Error> take_error();

private:
    struct Writer;

    bool has_copy_of(const AnyDocument& document) const;

    std::unique_ptr<Writer> writer_;
    std::map<std::string, StepTime> kept_;  ///< For each document that has a copy, when it changed before that.
};

/// The files of copies whose editor is no longer running.
Names abandoned_copies(const std::string& folder);

constexpr const char* recovery_label = "Recover";

/// What one copy held. Each document is unsaved, and an undo goes back to what its file held then. If the file has
/// changed since, that counts as a change from outside.
struct Recovered {
    std::optional<Document> level;
    std::vector<SharedDocument> shared;
    std::string used_by;
};

Result<Recovered> recover(const std::string& copy);

}  // namespace apsis
