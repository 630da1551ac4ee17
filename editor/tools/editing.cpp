#include "editor/tools/editing.h"

#include <algorithm>

#include "core/level/tuning.h"
#include "core/scene/parallax.h"
#include "editor/document/edits.h"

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

ArcTracer* Survey::tracer(const Level& level) {
    if (std::exchange(tracer_level_, level) != level) {
        tracer_.reset();
        const auto stops_it = [](const Problem& p) { return p.severity == Severity::error && p.code != "no_spawn"; };
        if (std::ranges::none_of(check_level(level), stops_it)) tracer_.emplace(level);
    }
    return tracer_ ? &*tracer_ : nullptr;
}

const std::vector<TracedPin>& Survey::traced_pins(const Level& level, const Pins& pins) {
    if (traced_for_.second == pins && (pins.empty() || traced_for_.first == level)) return traced_;
    traced_for_ = {level, pins};
    traced_.clear();
    for (const PinnedArc& pin : pins) {
        if (ArcTracer* with = tracer(level)) traced_.push_back(traced(*with, pin));
    }
    return traced_;
}

void Editing::retune(Level& level, const std::function<void(Settings&)>& change) const {
    change_settings(level, [&](Settings& settings) {
        const Player before = settings.player;
        change(settings);
        record_tuning(settings, before, options.tunes_shared_file);
    });
}

}  // namespace apsis
