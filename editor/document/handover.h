#pragma once

#include "editor/document/document.h"
#include "editor/document/shared_document.h"

/// A level or a prefab has one document at a time: a tab's while it is open, and otherwise a shared one. Its work and
/// its steps pass from one to the other.
namespace apsis {

/// With the shared document's text, unsaved or not, and its steps, done and undone.
Result<Document> as_tab_document(SharedDocument shared, const files::Reader& reader);

/// The document's file as it is on the disk, with the steps that were made together with other documents', so that
/// those can still be undone whole.
SharedDocument as_closed_document(const Document& document);

}  // namespace apsis
