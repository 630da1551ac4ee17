#pragma once

#include "core/analysis/arc.h"
#include "core/check/checker.h"
#include "core/scene/stage.h"
#include "editor/document/selection.h"
#include "editor/tools/pins.h"

namespace apsis {

/// What tools need to know of a level, each part rebuilt only when what it rests on has changed.
class SpatialCache {
public:
    const Stage& stage(const Level& level, const std::set<std::string>& hidden_layers = {});
    const GravityField& gravity(const Level& level);
    /// Of those of the entities that are ground.
    const Terrain& terrain(const Level& level, std::vector<const Entity*> entities);
    /// What a selection takes up.
    const Box& bounds(const Level& level, const Selection& selection);
    /// Null while the level has errors that keep it from being simulated.
    ArcTracer* tracer(const Level& level);
    /// One for each pin; none if there is no tracer.
    const std::vector<TracedPin>& traced_pins(const Level& level, const Pins& pins);

private:
    Stage stage_;
    GravityField gravity_;
    Level gravity_level_;
    Terrain terrain_;
    Level terrain_level_;
    std::vector<const Entity*> terrain_of_;
    Box bounds_;
    std::pair<Level, Selection> bounds_of_;
    Checker checker_;
    std::optional<ArcTracer> tracer_;
    std::optional<Level> tracer_level_;
    std::vector<TracedPin> traced_;
    std::pair<Level, Pins> traced_for_;
};

}  // namespace apsis
