#include <algorithm>
#include "apsis/apsis.h"
#include "core/base/files.h"
#include "core/format/level_list.h"

namespace apsis {

const char* version() {
    return APSIS_VERSION;
}

Loaded<Campaign> Campaign::open(const std::string& path) {
    const Result<std::vector<ListedLevel>> listed = list_levels(path);
    if (!listed) return {.error = listed.error().message};
    // Any path can name a campaign of one, so listing it does not tell whether it is there. Reading says why not.
    if (!files::exists(path)) return {.error = files::read(path).error().message};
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
