#include "editor/document/booleans.h"
#include <algorithm>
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

void replace_with_pieces(Edit& edit, Entity entity, const std::vector<PointLists>& pieces) {
    if (pieces.empty()) {
        Edit removal{edit.level, {entity.key()}};
        delete_selection(removal);
        edit.level = removal.level;
    }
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
    delete_selection(edit);
    replace_with_pieces(
        edit, kept, combined(seen_from(kept, region_of(*solids.front(), !smooth)), operation, seen_from(kept, others)));
}

}  // namespace

bool carve(Edit& edit, const EntityKey& solid, const PointLists& region) {
    const Entity entity = *edit.level.entities().find(solid);
    const PointLists own = seen_from(entity, region_of(entity, false));
    const std::vector<PointLists> pieces = combined(own, Boolean::subtract, seen_from(entity, region));
    double removed = area_of(own);
    for (const PointLists& piece : pieces) removed -= area_of(piece);
    if (removed < 1) return false;
    replace_with_pieces(edit, entity, pieces);
    return true;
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
