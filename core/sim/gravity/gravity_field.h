#pragma once

#include <optional>
#include <vector>

#include "core/level/level.h"
#include "core/math/box_tree.h"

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
    explicit GravitySource(EntityRef entity);

    /// Null for the level's own gravity.
    const Entity* entity() const { return entity_.get(); }
    int priority() const { return priority_; }
    /// Holds every point that it reaches. Nothing if that is everywhere.
    std::optional<Box> reach() const;

    /// Where a well sits for a body at `point`. A line well sits on the nearest point of its path.
    Vec2 projected(Vec2 point) const;
    /// Nothing where it does not reach.
    std::optional<Vec2> pull_at(Vec2 point) const;

private:
    EntityRef entity_;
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
    explicit GravityField(const Level& level);

    const std::vector<GravitySource>& sources() const { return sources_; }
    /// The source's entity; null for none, and for the level's own gravity.
    const Entity* entity_of(SourceIndex source) const;
    /// The source with that id, or none.
    SourceIndex find(const std::string& id) const;

    /// `kept` stays the dominant source while it counts and no other is 15% stronger.
    GravitySample at(Vec2 point, const SourcesOff& off = {}, SourceIndex kept = no_source) const;

private:
    std::vector<GravitySource> sources_;
    std::vector<SourceIndex> everywhere_;
    BoxTree limited_;
};

}  // namespace apsis
