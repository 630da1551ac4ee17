#pragma once

#include "editor/document/document.h"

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

    /// Keeps a copy of the document while it is unsaved, and none once it is saved. It is cheap if nothing has changed.
    void follow(const Document& document);
    /// Removes the copy of the document with that identity.
    void drop(const std::string& identity);
    /// Waits until all that has been asked for is on the disk.
    void flush();
    /// Why a copy could not be written; once for each run of failures.
    std::optional<Error> take_error();

private:
    struct Writer;

    std::unique_ptr<Writer> writer_;
    std::map<std::string, int> kept_;  ///< The version of each document that has a copy.
};

/// The files of copies whose editor is no longer running.
Names abandoned_copies(const std::string& folder);

/// The document as it was, unsaved. An undo goes back to what its file holds.
Result<Document> recover(const std::string& copy);

}  // namespace apsis
