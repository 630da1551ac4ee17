#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/base/files.h"

namespace apsis {

/// Finds the paths that Windows follows and Linux does not, since the disk spells them with other capitals. The answer
/// is the same on both. Each folder is listed once, until it changes.
class LetterCase {
public:
    struct Slip {
        std::string given;
        std::string on_disk;

        bool operator==(const Slip&) const = default;
        /// Of the warning `wrong_case`.
        std::string message() const;
    };

    /// Both are absolute, and the slip's paths lead from `folder`. The folders that the two share are not looked at,
    /// since no file spells those.
    std::optional<Slip> slip_in(const std::string& path, const std::string& folder);

private:
    struct Listing {
        files::Stamp stamp{};
        std::multimap<std::string, std::string> names;  ///< By their folded forms.
    };

    /// The name as it is, unless the folder has it only with other capitals.
    std::string name_on_disk(const std::string& folder, const std::string& name);

    std::map<std::string, Listing> listings_;
};

}  // namespace apsis
