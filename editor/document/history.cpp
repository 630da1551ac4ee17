#include "editor/document/history.h"

namespace apsis {
namespace {

std::size_t unshared_bytes(const Edit& earlier, const Edit& after) {
    const Level& before = earlier.level;
    constexpr std::size_t chunk_and_index = 8192;
    std::size_t bytes = chunk_and_index + after.level.entities().size() / 16 +
                        (after.selection.is_shared_with(earlier.selection) ? 0 : after.selection.size() * 80);
    // Of the many, a sample stands for the rest.
    constexpr std::size_t sample = 2000;
    std::size_t seen = 0;
    std::size_t sampled = 0;
    const bool is_whole = EntityList::diff(
        before.entities(), after.level.entities(), ~kinds_of<Tiles>, [&](const Entity* old, const Entity* now) {
            const Entity& entity = now ? *now : *old;
            sampled += sizeof(Entity) + entity.properties.size() * sizeof(Property) +
                       (entity.is<Solid>() ? entity.as<Solid>()->points.size() * sizeof(Vec2) : 0);
            return ++seen < sample;
        });
    bytes += is_whole ? sampled : sampled / sample * std::max(before.entities().size(), after.level.entities().size());
    EntityList::diff(before.entities(), after.level.entities(), kinds_of<Tiles>,
                     [&](const Entity* old, const Entity* now) {
                         const TileMap& map = (now ? now : old)->as<Tiles>()->map;
                         bytes += map.tiles().size() * sizeof(PlacedTile) + map.faces().size() * sizeof(TileFace);
                         return true;
                     });
    return bytes;
}

}  // namespace

History::History(Level first, std::size_t max_bytes) : steps_{{"", {std::move(first)}}}, max_bytes_(max_bytes) {}

void History::push(std::string label, Edit edit, Selection before, bool merge) {
    if (merge && can_undo() && !next() && current().label == label) {
        before = current().selection_before;
        undo();
    }
    steps_.resize(cursor_ + 1);
    const std::size_t bytes = unshared_bytes(current().edit, edit);
    steps_.push_back({std::move(label), std::move(edit), std::move(before), ++revisions_, bytes});

    std::size_t total = 0;
    for (const Step& step : steps_) total += step.bytes;
    for (; total > max_bytes_ && steps_.size() > 2; steps_.pop_front()) total -= steps_.front().bytes;
    cursor_ = steps_.size() - 1;
}

}  // namespace apsis
