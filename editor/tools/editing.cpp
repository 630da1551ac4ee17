#include "editor/tools/editing.h"

#include <algorithm>

#include "core/scene/parallax.h"

namespace apsis {
namespace {

bool any_changed(const Level& before, const Level& after, bool (*matters)(const Entity&)) {
    const std::vector<EntityChange> changes = EntityList::diff(before.entities(), after.entities());
    return std::any_of(changes.begin(), changes.end(), [&](const EntityChange& change) {
        return (change.before && matters(*change.before)) || (change.after && matters(*change.after));
    });
}

}  // namespace

Vec2 Editing::shift_of(const Entity& entity) const {
    return parallax_shift(entity, document.level().settings(), view_centre);
}

Entity Editing::as_seen(Entity entity) const {
    entity.position += shift_of(entity);
    return entity;
}

const Stage& Survey::stage(const Level& level, const std::set<std::string>& hidden_layers) {
    stage_.hide(hidden_layers);
    stage_.show(level);
    return stage_;
}

const GravityField& Survey::gravity(const Level& level) {
    if (level.settings().gravity != gravity_level_.settings().gravity ||
        any_changed(gravity_level_, level, is_gravity_source)) {
        gravity_ = GravityField(level);
    }
    gravity_level_ = level;
    return gravity_;
}

const Terrain& Survey::terrain(const Level& level) {
    if (!level.same_settings(terrain_level_) || any_changed(terrain_level_, level, is_terrain))
        terrain_ = Terrain(level);
    terrain_level_ = level;
    return terrain_;
}

}  // namespace apsis
