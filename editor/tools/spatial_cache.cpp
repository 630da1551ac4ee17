#include "editor/tools/spatial_cache.h"

#include <algorithm>

#include "editor/document/transforms.h"

namespace apsis {

const Stage& SpatialCache::stage(const Level& level, const std::set<std::string>& hidden_layers) {
    stage_.hide(hidden_layers);
    stage_.show(level);
    return stage_;
}

const GravityField& SpatialCache::gravity(const Level& level) {
    if (level.settings().gravity != gravity_level_.settings().gravity ||
        !EntityList::same(gravity_level_.entities(), level.entities(), source_kinds)) {
        gravity_ = GravityField(level);
    }
    gravity_level_ = level;
    return gravity_;
}

const Box& SpatialCache::bounds(const Level& level, const Selection& selection) {
    if (bounds_of_.second != selection || (!selection.empty() && bounds_of_.first != level))
        bounds_ = bounds_of(level, selection);
    bounds_of_ = {level, selection};
    return bounds_;
}

const Terrain& SpatialCache::terrain(const Level& level, std::vector<const Entity*> entities) {
    std::erase_if(entities, [](const Entity* entity) { return !is_terrain(*entity); });
    if (!level.same_settings(terrain_level_) || entities != terrain_of_) terrain_ = Terrain(entities, level.settings());
    terrain_of_ = std::move(entities);
    terrain_level_ = level;
    return terrain_;
}

ArcTracer* SpatialCache::tracer(const Level& level) {
    const bool has_changed = tracer_level_ != level;
    tracer_level_ = level;
    if (has_changed) {
        tracer_.reset();
        const auto stops_it = [](const Problem& p) { return p.severity == Severity::error && p.code != "no_spawn"; };
        if (std::ranges::none_of(checker_.problems(level), stops_it)) tracer_.emplace(level);
    }
    return tracer_ ? &*tracer_ : nullptr;
}

const std::vector<TracedPin>& SpatialCache::traced_pins(const Level& level, const Pins& pins) {
    if (traced_for_.second == pins && (pins.empty() || traced_for_.first == level)) return traced_;
    traced_for_ = {level, pins};
    traced_.clear();
    for (const PinnedArc& pin : pins) {
        if (ArcTracer* with = tracer(level)) traced_.push_back(traced(*with, pin));
    }
    return traced_;
}

}  // namespace apsis
