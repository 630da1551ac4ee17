#include <algorithm>
#include "apsis/apsis.h"
#include "core/api/level_source.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/level_list.h"
#include "core/format/project_listing.h"

namespace apsis {

const char* version() {
    return APSIS_VERSION;
}

Loaded<Campaign> Campaign::open(const std::string& path) {
    return open_with({}, path);
}

Loaded<Campaign> Campaign::from_text(std::string text, const std::string& path) {
    if (paths::file_name(path) != manifest_name && kind_of_file(path) != FileKind::world)
        return {.error =
                    path + ": the path of a campaign's text ends in bundle.json or .world.json, to say which it is."};
    return open_with({.read = [text = std::move(text)](const std::string&) { return text; }}, path);
}

Loaded<Campaign> Campaign::open_with(const FileReader& reader, const std::string& path) {
    const files::Reader from = reader_for(reader);
    const Result<std::vector<ListedLevel>> listed =
        check_path_for(reader, path).and_then([&] { return list_levels_through(from, path); });
    if (!listed) return {.error = listed.error().message};
    // Any path can name a campaign of one, so listing it does not tell whether it is there. Reading says why not.
    const bool may_be_missing = from.is_archive() ? listed->front().path == from.absolute(path) : !files::exists(path);
    const Result<std::string> bytes = may_be_missing ? from(path) : "";
    if (!bytes) return {.error = bytes.error().message};
    Campaign campaign;
    for (const ListedLevel& level : *listed) campaign.levels.push_back({level.id, level.path});
    return {std::move(campaign)};
}

std::optional<std::size_t> Campaign::find(std::string_view id) const {
    const auto found = std::ranges::find(levels, id, &Entry::id);
    if (found == levels.end()) return std::nullopt;
    return found - levels.begin();
}

std::optional<std::size_t> Campaign::after(std::size_t index, const Simulation& won) const {
    if (!won.next_level().empty()) {
        const std::optional<std::size_t> named = find(won.next_level());
        if (named) return named;
    }
    if (index + 1 < levels.size()) return index + 1;
    return std::nullopt;
}

}  // namespace apsis
