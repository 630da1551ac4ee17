#pragma once

#include <optional>
#include <vector>

#include "core/level/level.h"
#include "core/sim/motion/carried_index.h"

namespace apsis {

/// A place in GravityField::sources().
using SourceIndex = int;
constexpr SourceIndex no_source = -1;

/// One flag a source, set while wires keep it from working. If empty, all work.
using SourcesOff = std::vector<bool>;

/// A well, a line well, a zone, or the level's own gravity.
class GravitySource {
public:
    explicit GravitySource(Vec2 uniform);
    explicit GravitySource(EntityRef entity, FrameIndex frame = no_frame);

    /// Null for the level's own gravity.
    const Entity* entity() const { return entity_.get(); }
    int priority() const { return priority_; }
    FrameIndex frame() const { return frame_; }
    /// Holds every point that it reaches at rest. Nothing if that is everywhere.
    std::optional<Box> reach() const;

    /// Where a well sits for a body at `point`. A line well sits on the nearest point of its path.
    Vec2 projected(Vec2 point, const Frames& frames = {}) const;
    /// Nothing where it does not reach.
    std::optional<Vec2> pull_at(Vec2 point, const Frames& frames = {}) const;

private:
    Vec2 projected_at_rest(Vec2 point) const;
    std::optional<Vec2> pull_at_rest(Vec2 point) const;

    EntityRef entity_;
    FrameIndex frame_ = no_frame;
    int priority_ = 0;
    Vec2 uniform_;
    std::optional<TurnedBox> zone_;
    Pull pull_;
    Points path_;  ///< Empty if the pull is uniform; one point for a well.
    BoxTree segments_;
};

struct GravitySample {
    Vec2 pull;                       ///< The sum of all that count.
    SourceIndex source = no_source;  ///< The dominant source; none where nothing pulls.
    Vec2 source_pull;
};

class GravityField {
public:
    GravityField() = default;
    /// Without the level's tree, every source stays where it is placed.
    explicit GravityField(const Level& level, const FrameTree& tree = {});

    const std::vector<GravitySource>& sources() const { return sources_; }
    /// The source's entity; null for none, and for the level's own gravity.
    const Entity* entity_of(SourceIndex source) const;
    /// The source with that id, or none.
    SourceIndex find(const std::string& id) const;
    /// The frame that carries a body which the source dominates. A source that rides a prop or an enemy carries none.
    FrameIndex carrier_of(SourceIndex source) const {
        return source == no_source || carriers_.empty() ? no_frame : carriers_[source];
    }
    const CarriedIndex& limited_sources() const { return limited_; }

    /// `kept` stays the dominant source while it counts and no other is 15% stronger.
    GravitySample at(Vec2 point, const SourcesOff& off = {}, SourceIndex kept = no_source,
                     const Frames& frames = {}) const;

private:
    std::vector<GravitySource> sources_;
    std::vector<SourceIndex> everywhere_;
    CarriedIndex limited_;
    std::vector<FrameIndex> carriers_;  ///< Beside the sources, if the level has any frame.
};

}  // namespace apsis
