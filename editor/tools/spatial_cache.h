#pragma once

#include "core/check/checker.h"
#include "core/level/motion/family.h"
#include "core/scene/stage.h"
#include "core/sim/compiled_level.h"
#include "editor/document/selection.h"

namespace apsis {

class ArcCache;

/// What tools need to know of a level, each part rebuilt only when what it rests on has changed.
class SpatialCache {
public:
    const Stage& stage(const Level& level, const std::set<std::string>& hidden_layers = {});
    /// A second one, for drawing a run from the level at rest while the first shows that posed.
    const Stage& rest_stage(const Level& level, const std::set<std::string>& hidden_layers);
    void set_clock(double seconds) { stage_.set_clock(seconds); }
    const GravityField& gravity(const Level& level);
    const Family& family(const Level& level);
    /// Of those of the entities that are ground.
    const Terrain& terrain(const Level& level, std::vector<const Entity*> entities);
    /// What a selection takes up.
    const Box& bounds(const Level& level, const Selection& selection);
    /// These two are null while the level has errors that keep it from being simulated.
    ArcCache* arcs(const Level& level);
    const CompiledLevel* compiled(const Level& level);

private:
    bool can_be_simulated(const Level& level);

    Stage stage_;
    Stage rest_stage_;
    GravityCache gravity_;
    Family family_;
    EntityList::Chunks family_of_;
    Terrain terrain_;
    Level terrain_level_;
    std::vector<const Entity*> terrain_of_;
    Box bounds_;
    std::pair<Level, Selection> bounds_of_;
    Checker checker_;
    std::shared_ptr<ArcCache> arcs_;  ///< Behind a pointer only to keep its header out of this one.
    std::optional<CompiledLevel> compiled_;
};

}  // namespace apsis
