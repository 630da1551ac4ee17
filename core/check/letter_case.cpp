#include "core/check/letter_case.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "core/base/paths.h"
#include "core/base/text.h"

namespace apsis {

std::string LetterCase::Slip::message() const {
    return fmt::format("The path {} is spelt {} on the disk. Capitals count on Linux, so the file is not found there.",
                       in_quotes(given), in_quotes(on_disk));
}

std::string LetterCase::name_on_disk(const std::string& folder, const std::string& name) {
    Listing& listing = listings_[folder];
    const files::Stamp stamp = files::stamp(folder);
    if (stamp != listing.stamp) {
        listing = {stamp};
        for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{}))
            listing.names.emplace(folded(entry.name), entry.name);
    }
    const auto [first, last] = listing.names.equal_range(folded(name));
    const bool is_there = std::any_of(first, last, [&](const auto& entry) { return entry.second == name; });
    return is_there || first == last ? name : first->second;
}

std::optional<LetterCase::Slip> LetterCase::slip_in(const std::string& path, const std::string& folder) {
    // By their very letters, since Windows would take "Art" for "art" here too.
    const auto is_shared = [&](const std::string& start) { return (folder + '/').starts_with(start + '/'); };
    std::vector<std::string> names;
    std::string start = path;
    for (; !is_shared(start) && paths::parent(start) != start; start = paths::parent(start))
        names.push_back(paths::file_name(start));

    std::string on_disk = start;
    for (auto name = names.rbegin(); name != names.rend(); ++name)
        on_disk = paths::join(on_disk, name_on_disk(on_disk, *name));
    if (on_disk == path || !files::exists(on_disk)) return std::nullopt;
    const auto from_folder = [&](const std::string& whole) {
        return paths::join(paths::relative(start, folder), whole.substr(start.size() + (start.ends_with('/') ? 0 : 1)));
    };
    return Slip{from_folder(path), from_folder(on_disk)};
}

}  // namespace apsis
