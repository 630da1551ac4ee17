#include "core/runtime/query/level_forms.h"

#include <map>

#include "core/level/geometry.h"
#include "core/level/tile_collision.h"
#include "core/level/traits.h"
#include "core/math/ellipse.h"
#include "core/sim/surfaces/ladders.h"
#include "core/sim/surfaces/water.h"

namespace apsis {
namespace {

using Cargoes = std::map<FrameIndex, LevelForms::Cargo>;
using SharedGround = std::shared_ptr<const LevelForms::LastingGround>;

/// A tile layer has a form for its blocks of each surface, which are merged, and others for its shelves.
void add_ground_forms(FormSet& forms, const Entity& entity, const Settings& settings, LedgeIndex ledge = no_ledge) {
    Materials materials;
    GroundEdges maker(settings, materials);
    maker.add(entity);
    const std::vector<Edge> edges = maker.take();
    const auto categories_of = [&](const Edge& edge) {
        const bool kills = edge.material != plain_ground && materials[edge.material].surface.deadly;
        return (edge.one_way() ? category::one_way : category::ground) | (kills ? category::hazard : 0);
    };
    std::map<std::pair<Categories, MaterialIndex>, std::vector<Segment>> lines;
    for (const Edge& edge : edges)
        lines[{categories_of(edge), edge.one_way() ? plain_ground : edge.material}].push_back(edge.line);
    for (const auto& [sort, alike] : lines)
        forms.add({.entity = &entity, .categories = sort.first, .ledge = ledge}, alike, edges.front().radius);
}

std::vector<Segment> sides_of_rings(const PointLists& rings) {
    std::vector<Segment> sides;
    for (const Points& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) sides.push_back({ring[i], ring[(i + 1) % ring.size()]});
    }
    return sides;
}

void add_circle_form(FormSet& forms, const FormSet::Label& label, Vec2 centre, double radius) {
    forms.add(label, std::array{Segment{centre, centre}}, radius);
}

SharedGround lasting_ground_of(std::vector<EntityRef> entities, const Settings& settings) {
    LevelForms::LastingGround ground{std::move(entities)};
    for (const EntityRef& entity : ground.entities) {
        if (is_terrain(*entity)) add_ground_forms(ground.forms, *entity, settings);
        if (const auto* tiles = entity->as<Tiles>())
            ground.forms.add({entity.get(), category::hazard}, sides_of_rings(deadly_rings(*entity, *tiles)));
    }
    ground.forms.finish();
    return std::make_shared<const LevelForms::LastingGround>(std::move(ground));
}

void add_lasting_ground(Cargoes& cargoes, const CompiledLevel& compiled, std::span<const LevelForms::Cargo> earlier) {
    std::map<std::string_view, SharedGround> known;  // By the id of the first entity.
    for (const LevelForms::Cargo& cargo : earlier) {
        if (!cargo.ground->entities.empty()) known[cargo.ground->entities.front()->id] = cargo.ground;
    }
    std::map<FrameIndex, std::vector<EntityRef>> by_frame;
    for (EntityRef& entity : compiled.level.entities().shared_of(terrain_kinds)) {
        const bool lasts = entity->is<Tiles>() || (is_terrain(*entity) && !crumbles(*entity));
        if (!lasts) continue;
        std::vector<EntityRef>& beside_it = by_frame[compiled.frame_tree.frame_of(*entity)];
        beside_it.push_back(std::move(entity));
    }
    for (auto& [frame, entities] : by_frame) {
        const auto old = known.find(entities.front()->id);
        const bool is_known = old != known.end() && old->second->entities == entities;
        cargoes[frame].ground =
            is_known ? old->second : lasting_ground_of(std::move(entities), compiled.level.settings());
    }
}

Categories category_of_landmark(const Entity& entity) {
    if (entity.is<Pickup>()) return category::pickup;
    if (entity.is<Goal>()) return category::goal;
    return entity.is<Checkpoint>() ? category::checkpoint : category::hazard;
}

void add_landmark_forms(Cargoes& cargoes, const CompiledLevel& compiled) {
    for (int i = 0; i < std::ssize(compiled.landmarks); ++i) {
        const Landmark& landmark = compiled.landmarks[i];
        const FormSet::Label label{landmark.entity, category_of_landmark(*landmark.entity), i};
        FormSet& forms = cargoes[landmark.frame].others;
        if (label.categories == category::pickup) {
            add_circle_form(forms, label, landmark.rest.pose.position, landmark.rest.half.x);
        } else {
            forms.add(label, sides_of(landmark.rest));
        }
    }
}

void add_water_form(FormSet& forms, const Landmark& pool) {
    const FormSet::Label label{pool.entity, category::water};
    if (!water_of(pool).round) {
        forms.add(label, sides_of(pool.rest));
    } else if (pool.rest.half.x == pool.rest.half.y) {
        add_circle_form(forms, label, pool.rest.pose.position, pool.rest.half.x);
    } else {
        forms.add(label, sides_of_rings({ellipse_in(pool.rest)}));
    }
}

void add_box_forms(Cargoes& cargoes, const CompiledLevel& compiled) {
    const auto add_all = [&](const std::vector<Landmark>& boxes, Categories categories) {
        for (const Landmark& box : boxes) cargoes[box.frame].others.add({box.entity, categories}, sides_of(box.rest));
    };
    add_all(compiled.pads, category::pad);
    add_all(compiled.ladders, category::ladder);
    for (const Entity* entity : compiled.level.entities().of(kinds_of<Trigger, Marker>)) {
        const std::optional<TurnedBox> box = box_of(*entity);
        if (box) cargoes[compiled.frame_tree.frame_of(*entity)].others.add({entity, category::area}, sides_of(*box));
    }
}

/// The ladders' tops and the solids that crumble.
void add_other_ground(Cargoes& cargoes, const CompiledLevel& compiled) {
    for (const Landmark& ladder : compiled.ladders) {
        const std::optional<Edge> top = top_of_ladder(compiled, ladder);
        if (top) cargoes[ladder.frame].others.add({ladder.entity, category::one_way}, {&top->line, 1});
    }
    for (LedgeIndex i = 0; i < std::ssize(compiled.ledges); ++i) {
        const Ledge& ledge = compiled.ledges[i];
        if (ledge.slider == fixed_ground)
            add_ground_forms(cargoes[ledge.frame].others, *ledge.entity, compiled.level.settings(), i);
    }
}

}  // namespace

LevelForms::LevelForms(const CompiledLevel& compiled, const LevelForms* earlier) {
    Cargoes cargoes;
    cargoes.try_emplace(no_frame);
    add_lasting_ground(cargoes, compiled, earlier ? earlier->cargoes_ : std::span<const Cargo>());
    add_other_ground(cargoes, compiled);
    add_landmark_forms(cargoes, compiled);
    add_box_forms(cargoes, compiled);
    for (const Landmark& pool : compiled.waters) add_water_form(cargoes[pool.frame].others, pool);
    const SharedGround no_ground = std::make_shared<const LastingGround>();
    for (auto& [frame, cargo] : cargoes) {
        cargo.frame = frame;
        if (!cargo.ground) cargo.ground = no_ground;
        cargo.others.finish();
        cargoes_.push_back(std::move(cargo));
    }
}

}  // namespace apsis
