#pragma once

#include "editor/convert/maps/world/target.h"

namespace apsis {

/// Chooses where each file of an import goes: where it went the last time, or else to a name that nothing has.
class FilePlan {
public:
    explicit FilePlan(const ImportTarget& target);

    /// The file for what the source knows by that id, if an earlier import made one and it has not been asked for yet.
    const ImportedFile* earlier(const std::string& id) const;
    /// Its path is absolute. `stem` and `ending` name a new one.
    ImportedFile file_for(const std::string& id, const std::string& folder, const std::string& stem,
                          const std::string& ending);
    /// For a file of the project's that the import adds to.
    ImportedFile file_at(const std::string& id, const std::string& path);

private:
    const ImportTarget& target_;
    std::set<std::string> given_ids_;
    std::set<std::string> taken_names_;  ///< In lower case, since some systems do not tell cases apart.
};

}  // namespace apsis
