#pragma once

#include "core/base/result.h"
#include "core/merge/versions.h"

namespace apsis {

struct Merged {
    std::string text;                    ///< Canonical, and readable whatever the conflicts.
    std::vector<std::string> conflicts;  ///< A sentence for each.
};

/// Merges the bytes of three versions of any Apsis file, by id and by field. The base is empty if both sides added the
/// file. No other file is read, and `name` only starts an error. It fails if a version cannot be read.
Result<Merged> merge_texts(const Versions& versions, Side winner, const std::string& name);

}  // namespace apsis
