#include <algorithm>
#include "core/check/report.h"
#include "core/level/geometry.h"
#include "core/math/box_tree.h"

namespace apsis {
namespace {

/// Props that start inside each other meet in pairs, whose number grows as the square of theirs.
void check_overlaps(const std::vector<const Entity*>& props, const Settings& settings, const Report& report) {
    constexpr int most_pairs = 20'000;
    std::vector<Box> boxes;
    boxes.reserve(props.size());
    for (const Entity* prop : props) boxes.push_back(bounds_of(*prop, settings).grown(-1));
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

}  // namespace

void check_crowding(const Level& level, const Report& report) {
    const EntityList& entities = level.entities();
    const std::vector<const Entity*> props = entities.of(kinds_of<Crate, Ball>);
    const std::size_t enemies = entities.of(kinds_of<Enemy>).size();
    if (props.size() + enemies == 0) return;
    if (props.size() > 20'000)
        return report.error("too_complex", "", "The level has more crates and balls than the limit of 20,000.");
    const auto endless =
        static_cast<std::size_t>(std::ranges::count_if(entities.of(kinds_of<Well, LineWell>), [](const Entity* well) {
            return pull_of(*well)->range.value_or(Box::endless) > 5000;
        }));
    // Each of these pairs is looked at in every tick.
    if ((props.size() + enemies) * (endless + entities.of(kinds_of<Button, Door, Platform>).size()) +
            props.size() * enemies >
        20'000'000)
        return report.error("too_complex", "",
                            "Props and enemies can meet each other, mechanisms and far-reaching wells in more than the "
                            "limit of 20,000,000 pairs.");
    if (props.size() > 200) check_overlaps(props, level.settings(), report);
}

}  // namespace apsis
