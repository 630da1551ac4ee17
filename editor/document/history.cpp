#include "editor/document/history.h"

#include "core/level/kind_fields.h"
#include "editor/document/cell_selection.h"

namespace apsis {
namespace {

/// Of all that differs but tile layers. Of very many, a sample stands for the rest.
std::size_t changed_entity_bytes(const EntityList& before, const EntityList& after) {
    constexpr std::size_t sample = 2000;
    std::size_t seen = 0;
    std::size_t bytes = 0;
    const bool saw_all = EntityList::diff(before, after, ~kinds_of<Tiles>, [&](const Entity* old, const Entity* now) {
        const Entity& entity = now ? *now : *old;
        bytes += sizeof(Entity) + entity.properties.size() * sizeof(Property) +
                 most_points_in_a_field(entity) * sizeof(Vec2);
        ++seen;
        return seen < sample;
    });
    return saw_all ? bytes : bytes / sample * std::max(before.size(), after.size());
}

std::size_t changed_tile_bytes(const EntityList& before, const EntityList& after) {
    std::size_t bytes = 0;
    EntityList::diff(before, after, kinds_of<Tiles>, [&](const Entity* old, const Entity* now) {
        const Tiles* earlier = old && now ? old->as<Tiles>() : nullptr;
        bytes += (now ? now : old)->as<Tiles>()->map.bytes_beyond(earlier ? earlier->map : TileMap());
        return true;
    });
    return bytes;
}

std::size_t unshared_bytes(const Edit& earlier, const Edit& later) {
    constexpr std::size_t bytes_of_a_chunk = 8192;
    constexpr std::size_t entities_to_a_byte_of_index = 16;  // The list holds 16 bytes for each chunk of 256.
    constexpr std::size_t bytes_of_a_selected_key = 80;
    const EntityList& before = earlier.level.entities();
    const EntityList& after = later.level.entities();
    const std::size_t new_keys = later.selection.is_shared_with(earlier.selection) ? 0 : later.selection.size();
    const CellSelection* cells = later.selection.cells().get();
    const bool has_new_cells = cells && cells != earlier.selection.cells().get();
    // Floating tiles are held once more, and so is what lies beneath them.
    const std::size_t cell_bytes = has_new_cells ? cells->cells.size() * (sizeof(Cell) + 2 * sizeof(PlacedTile)) : 0;
    return bytes_of_a_chunk + cell_bytes + after.size() / entities_to_a_byte_of_index +
           new_keys * bytes_of_a_selected_key + changed_entity_bytes(before, after) + changed_tile_bytes(before, after);
}

}  // namespace

History::History(Level first, std::size_t max_bytes) : steps_{Step{{}, {std::move(first)}}}, max_bytes_(max_bytes) {}

void History::push(Step step, bool merge) {
    if (merge && can_undo() && !next() && current().label == step.label) {
        step.selection_before = current().selection_before;
        undo();
    }
    steps_.resize(cursor_ + 1);
    step.bytes = unshared_bytes(current().edit, step.edit);
    step.revision = ++revisions_;
    steps_.push_back(std::move(step));

    std::size_t total = 0;
    for (const Step& each : steps_) total += each.bytes;
    // The last step can always be undone.
    while (total > max_bytes_ && steps_.size() > 2) {
        total -= steps_.front().bytes;
        steps_.pop_front();
    }
    cursor_ = steps_.size() - 1;
}

}  // namespace apsis
