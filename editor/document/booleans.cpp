#include "editor/document/booleans.h"
#include <algorithm>
#include <utility>
#include "core/level/geometry.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// In the world. Unless it is `rounded`, a smooth solid gives its corners.
PointLists region_of(const Entity& entity, bool rounded) {
    Solid solid = *entity.as<Solid>();
    solid.smooth = solid.smooth && rounded;
    return rings_of(entity, solid);
}

double area_of(const PointLists& rings) {
    double area = 0;
    for (const Points& ring : rings) area += signed_area(ring);
    return area;
}

/// Working in the solid's own space leaves its untouched points exactly as they were.
PointLists seen_from(const Entity& entity, PointLists rings) {
    const Pose pose = entity.pose();
    for (Points& ring : rings) {
        for (Vec2& point : ring) point = pose.to_local(point);
    }
    return rings;
}

void remove_all(Level& level, Selection keys) {
    Edit removal{level, std::move(keys)};
    delete_selection(removal);
    level = removal.level;
}

void replace_with_pieces(Edit& edit, Entity entity, const std::vector<PointLists>& pieces) {
    if (pieces.empty()) remove_all(edit.level, {entity.key()});
    for (const PointLists& piece : pieces) {
        entity.as<Solid>()->points = piece.front();
        entity.as<Solid>()->holes.assign(piece.begin() + 1, piece.end());
        edit.selection.insert(entity.key());
        edit.level.put(entity);
        entity.id = fresh_id(edit.level);
        entity.twin = 0;
    }
}

void combine_selection(Edit& edit, Boolean operation) {
    const Level start = edit.level;
    const std::vector<const Entity*> solids = selected_solids(start, edit.selection);
    if (solids.size() < 2) return;
    Entity kept = *solids.front();
    bool& smooth = kept.as<Solid>()->smooth;
    if (operation == Boolean::unite)
        smooth = std::ranges::all_of(solids, [](const Entity* e) { return e->as<Solid>()->smooth; });
    PointLists others;
    edit.selection.clear();
    for (const Entity* other : std::span(solids).subspan(1)) {
        for (Points& ring : region_of(*other, !smooth)) others.push_back(std::move(ring));
        edit.selection.insert(other->key());
    }
    // They go last, since that can change the key of one that shares an id with them.
    Selection spent = std::exchange(edit.selection, {});
    const std::vector<PointLists> pieces =
        combined(seen_from(kept, region_of(*solids.front(), !smooth)), operation, seen_from(kept, others));
    if (pieces.empty()) spent.insert(kept.key());
    if (!pieces.empty()) replace_with_pieces(edit, kept, pieces);
    remove_all(edit.level, spent);
}

}  // namespace

void carve_selection(Edit& edit, const PointLists& region) {
    const Level start = edit.level;
    Selection emptied;
    for (const Entity* entity : selected_solids(start, std::exchange(edit.selection, {}))) {
        const PointLists own = seen_from(*entity, region_of(*entity, false));
        const std::vector<PointLists> pieces = combined(own, Boolean::subtract, seen_from(*entity, region));
        double removed = area_of(own);
        for (const PointLists& piece : pieces) removed -= area_of(piece);
        if (removed < 1) continue;
        if (pieces.empty()) emptied.insert(entity->key());
        if (!pieces.empty()) replace_with_pieces(edit, *entity, pieces);
    }
    if (!emptied.empty()) remove_all(edit.level, emptied);
}

std::vector<const Entity*> selected_solids(const Level& level, const Selection& selection) {
    std::vector<std::pair<double, const Entity*>> sized;
    for (const EntityKey& key : selection) {
        const Entity* entity = level.entities().find(key);
        if (entity && entity->is<Solid>())
            sized.emplace_back(std::abs(signed_area(entity->as<Solid>()->points)), entity);
    }
    std::stable_sort(sized.begin(), sized.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<const Entity*> solids;
    solids.reserve(sized.size());
    for (const auto& entry : sized) solids.push_back(entry.second);
    return solids;
}

void unite_selection(Edit& edit) {
    combine_selection(edit, Boolean::unite);
}

void subtract_selection(Edit& edit) {
    combine_selection(edit, Boolean::subtract);
}

void untangle(Edit& edit, const EntityKey& solid) {
    const Entity entity = *edit.level.entities().find(solid);
    PointLists holes = entity.as<Solid>()->holes;
    for (Points& hole : holes) hole = wound(hole, true);
    replace_with_pieces(edit, entity, combined({entity.as<Solid>()->points}, Boolean::subtract, holes));
}

}  // namespace apsis
