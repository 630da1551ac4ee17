#include "core/scene/looks.h"

#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/scene/art/skin_looks.h"
#include "core/scene/casing.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"
#include "core/scene/surface_looks.h"
#include "core/scene/type_looks.h"

namespace apsis {
namespace {

void draw_unknown(Shapes& shapes, const Subject& subject) {
    draw_placeholder(shapes, placeholder_box(subject.entity), palette::steel);
}

/// Whether its look is only thin lines, which light art would swallow.
bool is_drawn_as_guide(const Entity& entity) {
    const Pull* pull = pull_of(entity);
    return (shows_only_in_editor(entity) && !entity.is<Tiles>()) || entity.is<GravityZone>() || (pull && !pull->solid);
}

/// Its parts are drawn as any entities are, so it shows only while it has none.
void draw_instance(Shapes& shapes, const Subject& subject) {
    if (subject.entity.as<Instance>()->extent.empty())
        draw_placeholder(shapes, placeholder_box(subject.entity), color_of(subject.entity));
}

LookTable gather_looks() {
    LookTable looks;
    add_course_looks(looks);
    add_gravity_looks(looks);
    add_terrain_looks(looks);
    add_ladder_and_water_looks(looks);
    add_tile_looks(looks);
    add_mechanism_looks(looks);
    add_actor_looks(looks);
    add_scenery_looks(looks);
    looks.set<Instance>(draw_instance);
    looks.set<UnknownKind>(draw_unknown);
    return looks;
}

const LookTable& look_table() {
    static const LookTable looks = gather_looks();
    return looks;
}

void draw_dashed_outline(Shapes& shapes, const Entity& entity, const Settings& settings) {
    PointLists rings = is_open_solid(entity) ? silhouette_of(entity, settings) : polygon_rings(entity, settings);
    const Box box = bounds_of(entity, settings);
    if (rings.empty()) rings = {TurnedBox{{box.centre()}, box.size() / 2}.outline()};
    for (Points& ring : rings)
        shapes.emplace_back(Line{std::move(ring), {color_of(entity).faded(0.6), 0, 1.2, 4}, true});
}

void draw_in_skin(Shapes& shapes, const Subject& subject, const Wear& wear, const LookTable::AroundSkin& around) {
    if (around.behind) around.behind(shapes, subject);
    draw_worn_skin(shapes, subject.entity, wear, subject.settings, subject.condition);
    if (around.in_front) around.in_front(shapes, subject);
    if (!wear.needs_marks) return;
    if (around.marks) around.marks(shapes, subject);
    draw_ground_marks(shapes, subject);
}

}  // namespace

Shapes look_of(const Entity& entity, const Settings& settings, const Condition& condition,
               const PicturesOnDisk& pictures, const Wardrobe& wardrobe) {
    const LookTable& looks = look_table();
    Shapes shapes;
    if (!has_place(entity)) return shapes;
    const Wear wear = wardrobe.wear_of(entity, condition.situation, settings, pictures);
    const Subject subject{entity, settings, condition, pictures,
                          wear.film ? &wear.film->at(condition.seconds) : nullptr};
    if (condition.gone) {
        if (condition.will_return) draw_absent_ledge(shapes, subject);
        if (wear.outfit) draw_worn_skin(shapes, entity, wear, settings, condition);
    } else if (is_unseen(entity)) {
        draw_dashed_outline(shapes, entity, settings);
    } else if (wear.outfit) {
        draw_in_skin(shapes, subject, wear, looks.around_skin(entity));
    } else if (std::optional<Picture> picture = type_picture_of(subject)) {
        shapes.emplace_back(std::move(*picture));
    } else {
        looks.of(entity)(shapes, subject);
        draw_ground_marks(shapes, subject);
    }
    if (needs_casing(settings) && !wear.outfit && is_drawn_as_guide(entity))
        return cased_for(settings, std::move(shapes));
    return shapes;
}

Shapes look_behind(const Entity& entity, const Settings& settings, const Condition& condition) {
    Shapes shapes;
    const LookTable::Draw behind = look_table().around_skin(entity).behind;
    if (behind) behind(shapes, {entity, settings, condition, {}});
    return shapes;
}

double look_margin(const Entity& entity, const Box& bounds) {
    constexpr double usual_margin = 32;  // px, for glows, labels and a pad's signs.
    constexpr double well_glow = 0.4;    // Of its radius.
    // The size of a sign's text is only an estimate.
    if (entity.is<Sign>()) return length(bounds.size()) / 2;
    const Pull* pull = pull_of(entity);
    return usual_margin + std::abs(pull ? pull->radius * well_glow : radius_of(entity).value_or(0));
}

}  // namespace apsis
