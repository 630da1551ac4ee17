#include "editor/tools/spatial_cache.h"

#include <algorithm>

#include "editor/document/transforms.h"
#include "editor/tools/arc_cache.h"

namespace apsis {

const Stage& SpatialCache::stage(const Level& level, const std::set<std::string>& hidden_layers) {
    stage_.hide(hidden_layers);
    stage_.show(level);
    return stage_;
}

const Stage& SpatialCache::rest_stage(const Level& level, const std::set<std::string>& hidden_layers) {
    rest_stage_.hide(hidden_layers);
    rest_stage_.show(level);
    return rest_stage_;
}

const GravityField& SpatialCache::gravity(const Level& level) {
    return gravity_.of(level);
}

const Family& SpatialCache::family(const Level& level) {
    if (family_of_ == level.entities().chunks()) return family_;
    family_of_ = level.entities().chunks();
    family_ = Family(level);
    return family_;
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

bool SpatialCache::can_be_simulated(const Level& level) {
    for (const Problem& problem : checker_.problems(level)) {
        if (problem.severity != Severity::error) break;  // Errors come first.
        if (problem.code != "no_spawn") return false;
    }
    return true;
}

ArcCache* SpatialCache::arcs(const Level& level) {
    const bool is_known_sound = arcs_ && arcs_->is_sound_edit(level);
    if (!is_known_sound && !can_be_simulated(level)) return nullptr;
    if (!arcs_) arcs_ = std::make_shared<ArcCache>();
    arcs_->follow(level);
    return arcs_.get();
}

const CompiledLevel* SpatialCache::compiled(const Level& level) {
    if (!can_be_simulated(level)) return nullptr;
    if (!compiled_ || compiled_->level != level) compiled_.emplace(level);
    return &*compiled_;
}

}  // namespace apsis
