#include "editor/document/booleans.h"

#include <algorithm>
#include <utility>

#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/math/box_tree.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"

namespace apsis {
namespace {

constexpr double boolean_precision = 0.01;  // px, to which outlines are combined.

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
    if (keys.empty()) return;
    Edit removal{level, std::move(keys)};
    delete_selection(removal);
    level = removal.level;
}

/// With no pieces it is added to `spent`, to be removed later, since removing one can change the key of another with
/// the same id.
void replace_with_pieces(Edit& edit, Entity entity, const std::vector<PointLists>& pieces, Selection& spent) {
    if (pieces.empty()) spent.insert(entity.key());
    for (const PointLists& piece : pieces) {
        entity.as<Solid>()->points = piece.front();
        entity.as<Solid>()->holes.assign(piece.begin() + 1, piece.end());
        edit.selection.insert(entity.key());
        edit.level.put(entity);
        entity.id = fresh_id(edit.level);
        entity.twin = 0;
    }
}

using Solids = std::vector<const Entity*>;

/// Makes the first what it and the others come to. Those that are then to be removed are added to `spent`.
void combine(Edit& edit, const Solids& solids, Boolean operation, Selection& spent) {
    Entity kept = *solids.front();
    bool& smooth = kept.as<Solid>()->smooth;
    if (operation == Boolean::unite)
        smooth = std::ranges::all_of(solids, [](const Entity* e) { return e->as<Solid>()->smooth; });
    PointLists others;
    for (const Entity* other : std::span(solids).subspan(1)) {
        for (Points& ring : region_of(*other, !smooth)) others.push_back(std::move(ring));
        spent.insert(other->key());
    }
    const std::vector<PointLists> pieces =
        combined(seen_from(kept, region_of(*solids.front(), !smooth)), operation, seen_from(kept, others));
    replace_with_pieces(edit, kept, pieces, spent);
}

/// One solid has one surface and one parent, so those that differ in either stay apart.
bool can_be_united(const Entity& a, const Entity& b) {
    if (a.parent != b.parent || a.keeps_angle != b.keeps_angle) return false;
    if (*surface_of(a) != *surface_of(b) || *crumbling_of(a) != *crumbling_of(b)) return false;
    return combined(region_of(a, true), Boolean::unite, region_of(b, true)).size() <= 1;
}

/// The solids in sets that are alike and overlap or share an edge, each with its first one first.
std::vector<Solids> touching_sets(const Solids& solids, const Settings& settings) {
    std::vector<Box> boxes;
    for (const Entity* solid : solids) boxes.push_back(bounds_of(*solid, settings).grown(boolean_precision));
    const BoxTree index(boxes);
    std::vector<Solids> sets;
    std::vector<bool> taken(solids.size());
    for (int first = 0; first < std::ssize(solids); ++first) {
        if (taken[first]) continue;
        taken[first] = true;
        Solids& set = sets.emplace_back();
        std::vector<int> open{first};
        while (!open.empty()) {
            const int at = open.back();
            open.pop_back();
            set.push_back(solids[at]);
            index.query(boxes[at], [&](int other) {
                if (taken[other] || !can_be_united(*solids[at], *solids[other])) return;
                taken[other] = true;
                open.push_back(other);
            });
        }
    }
    return sets;
}

/// The selected solids but for the open ones, which have no area to combine.
Solids selected_regions(const Level& level, const Selection& selection) {
    Solids solids = selected_solids(level, selection);
    std::erase_if(solids, [](const Entity* solid) { return is_open_solid(*solid); });
    return solids;
}

double area_lost(const PointLists& rings, const std::vector<PointLists>& pieces) {
    double lost = area_of(rings);
    for (const PointLists& piece : pieces) lost -= area_of(piece);
    return lost;
}

/// Leaves the solids that remain selected, if any were combined.
void finish(Edit& edit, const Selection& spent) {
    if (spent.empty()) return;
    edit.selection.erase_if([&](const EntityKey& key) {
        const Entity* entity = edit.level.entities().find(key);
        return !entity || !entity->is<Solid>() || spent.contains(key);
    });
    remove_all(edit.level, spent);
}

}  // namespace

void carve_selection(Edit& edit, const PointLists& region) {
    const Level start = edit.level;
    constexpr double least_bite = 1;  // px²: an outline that only grazes a solid leaves it alone.
    Selection emptied;
    const Solids solids = selected_regions(start, edit.selection);
    edit.selection.clear();
    for (const Entity* entity : solids) {
        const PointLists own = seen_from(*entity, region_of(*entity, false));
        const std::vector<PointLists> pieces = combined(own, Boolean::subtract, seen_from(*entity, region));
        if (area_lost(own, pieces) < least_bite) continue;
        replace_with_pieces(edit, *entity, pieces, emptied);
    }
    remove_all(edit.level, emptied);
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
    const Level start = edit.level;
    Selection spent;
    const Family family(start);
    for (const Solids& set : touching_sets(selected_regions(start, edit.selection), start.settings())) {
        if (set.size() > 1) combine(edit, set, Boolean::unite, spent);
        for (const Entity* other : std::span(set).subspan(1)) {
            for (const Entity* child : dependants_of(start, family, *other))
                change_entity(edit.level, child->key(), [&](Entity& e) { set_parent(e, set.front()->id); });
        }
    }
    finish(edit, spent);
}

void subtract_selection(Edit& edit) {
    const Level start = edit.level;
    Solids solids = selected_regions(start, edit.selection);
    if (solids.empty()) return;
    const Entity* largest = solids.front();
    const PointLists rings = region_of(*largest, true);
    const Box box = bounds_of(*largest, start.settings());
    std::erase_if(solids, [&](const Entity* other) {
        return other != largest &&
               (!bounds_of(*other, start.settings()).overlaps(box) ||
                area_lost(rings, combined(rings, Boolean::subtract, region_of(*other, true))) < boolean_precision);
    });
    Selection spent;
    if (solids.size() > 1) combine(edit, solids, Boolean::subtract, spent);
    finish(edit, spent);
}

void untangle(Edit& edit, const EntityKey& solid) {
    const Entity entity = *edit.level.entities().find(solid);
    PointLists holes = entity.as<Solid>()->holes;
    for (Points& hole : holes) hole = wound(hole, true);
    Selection spent;
    replace_with_pieces(edit, entity, combined({entity.as<Solid>()->points}, Boolean::subtract, holes), spent);
    remove_all(edit.level, spent);
}

}  // namespace apsis
