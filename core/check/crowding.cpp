#include <algorithm>

#include "core/check/validators.h"
#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/math/box_tree.h"

namespace apsis {
namespace {

/// Props that start inside each other meet in pairs, whose number grows as the square of theirs.
void check_overlaps(const std::vector<const Entity*>& props, const Settings& settings, const Report& report) {
    constexpr int most_pairs = 20'000;
    constexpr std::size_t most_that_cannot_pass_it = 200;
    constexpr double touching = 1;  // px of overlap that props in a stack may have.
    if (props.size() <= most_that_cannot_pass_it) return;
    std::vector<Box> boxes;
    boxes.reserve(props.size());
    for (const Entity* prop : props) boxes.push_back(bounds_of(*prop, settings).grown(-touching));
    const BoxTree index(boxes);
    int pairs = 0;
    for (int i = 0; i < std::ssize(props); ++i) {
        index.query(boxes[i], [&](int other) { pairs += other > i ? 1 : 0; });
        if (pairs > most_pairs)
            return report.about(*props[i]).error("too_crowded", "position",
                                                 "Too many crates and balls start inside each other: more than 20,000 "
                                                 "pairs, as 200 in one spot make. Spread them out.");
    }
}

/// A well that reaches so far is asked about by nearly everything, wherever that is.
bool is_far_reaching(const Entity* source) {
    constexpr double far = 5000;  // px
    const Pull* pull = pull_of(*source);
    return pull && pull->range.value_or(Box::endless) > far;
}

}  // namespace

void check_crowding(const Level& level, const Report& report) {
    // Past either, one tick would take seconds.
    constexpr std::size_t most_props = 20'000;
    constexpr std::size_t most_pairs = 20'000'000;

    const EntityList& entities = level.entities();
    const std::size_t roamers = entities.of(kinds_with(&KindInfo::roams)).size();
    if (roamers == 0) return;
    const std::vector<const Entity*> props = entities.of(kinds_with(&KindInfo::is_prop));
    if (props.size() > most_props)
        return report.error("too_complex", "", "The level has more crates and balls than the limit of 20,000.");

    const std::size_t walkers = roamers - props.size();
    const std::size_t sliders = entities.of(kinds_with(&KindInfo::slides)).size();
    const auto far_wells = static_cast<std::size_t>(std::ranges::count_if(entities.of(source_kinds), is_far_reaching));
    const std::size_t pairs = roamers * (far_wells + sliders) + props.size() * walkers;
    if (pairs > most_pairs)
        return report.error("too_complex", "",
                            "Props and enemies can meet each other, mechanisms and far-reaching wells in more than the "
                            "limit of 20,000,000 pairs.");
    check_overlaps(props, level.settings(), report);
}

}  // namespace apsis
