#pragma once

#include <string>
#include <vector>

#include "core/base/result.h"

namespace apsis {

/// One version of a file. `name` starts any error.
struct FileVersion {
    std::string bytes;  ///< Blank if the file is not there in this version.
    std::string name;
};

/// A sentence for each change between two versions of any Apsis file. Spelling is no change. No other file is read.
Result<std::vector<std::string>> describe_changes(const FileVersion& before, const FileVersion& after);

}  // namespace apsis
