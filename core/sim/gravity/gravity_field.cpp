#include "core/sim/gravity/gravity_field.h"

#include <algorithm>
#include <limits>

#include "core/level/geometry.h"
#include "core/math/segment.h"

namespace apsis {

GravitySource::GravitySource(Vec2 uniform) : uniform_(uniform) {}

GravitySource::GravitySource(EntityRef entity, FrameIndex frame) : entity_(std::move(entity)), frame_(frame) {
    if (const auto* zone = entity_->as<GravityZone>()) {
        priority_ = zone->priority;
        uniform_ = rotated(zone->gravity, entity_->pose().turn);
        zone_ = box_of(*entity_);
        return;
    }
    pull_ = *pull_of(*entity_);
    priority_ = pull_.priority;
    path_ = path_of(*entity_);
    std::vector<Box> boxes;
    for (std::size_t i = 1; i < path_.size(); ++i) boxes.push_back(Box::between(path_[i - 1], path_[i]));
    segments_ = BoxTree(boxes);
}

std::optional<Box> GravitySource::reach() const {
    if (zone_) return zone_->bounds();
    if (pull_.range) return Box::of(path_).grown(*pull_.range);
    return std::nullopt;
}

Vec2 GravitySource::projected(Vec2 point, const Frames& frames) const {
    return frames.moved(frame_, projected_at_rest(frames.unmoved(frame_, point)));
}

std::optional<Vec2> GravitySource::pull_at(Vec2 point, const Frames& frames) const {
    if (frames.is_still(frame_)) return pull_at_rest(point);
    const Shift shift = frames.shift(frame_);
    const std::optional<Vec2> pull = pull_at_rest(shift.unmoved(point));
    if (!pull) return std::nullopt;
    return shift.turned(*pull);
}

Vec2 GravitySource::projected_at_rest(Vec2 point) const {
    if (path_.size() < 2) return path_.empty() ? point : path_.front();
    const auto foot = [&](int i) { return Segment{path_[i], path_[i + 1]}.nearest(point); };
    const int nearest = segments_.nearest(point, [&](int i) { return length_squared(foot(i) - point); });
    return nearest < 0 ? path_.front() : foot(nearest);
}

std::optional<Vec2> GravitySource::pull_at_rest(Vec2 point) const {
    if (zone_ && !zone_->contains(point)) return std::nullopt;
    if (path_.empty()) return uniform_;
    const Vec2 toward = projected_at_rest(point) - point;
    const double away = length(toward);
    if (pull_.range && away > *pull_.range) return std::nullopt;
    constexpr double very_centre = 1e-9;  // In px. So near, no way is down.
    if (away < very_centre) return Vec2{};
    const double share = pull_.falloff == Falloff::none || away <= pull_.radius ? 1 : pull_.radius / away;
    return toward * (pull_.strength * share * share / away);
}

GravityField::GravityField(const Level& level, const FrameTree& tree) {
    if (level.settings().gravity != Vec2{}) sources_.emplace_back(level.settings().gravity);
    for (const EntityRef& source : level.entities().shared_of(source_kinds))
        sources_.emplace_back(source, tree.frame_of(*source));
    std::vector<CarriedIndex::Item> reaches;
    for (const GravitySource& source : sources_) {
        const std::optional<Box> reach = source.reach();
        if (!reach) everywhere_.push_back(static_cast<SourceIndex>(reaches.size()));
        reaches.push_back({reach.value_or(Box{}), source.frame()});
        const bool carries = source.frame() != no_frame && !tree.frames()[source.frame()].is_loose;
        if (!tree.empty()) carriers_.push_back(carries ? source.frame() : no_frame);
    }
    limited_ = CarriedIndex(reaches, tree);
}

const Entity* GravityField::entity_of(SourceIndex source) const {
    return source == no_source ? nullptr : sources_[source].entity();
}

SourceIndex GravityField::find(const std::string& id) const {
    const auto found = std::partition_point(sources_.begin(), sources_.end(), [&](const GravitySource& source) {
        return !source.entity() || source.entity()->id < id;
    });
    if (found == sources_.end() || found->entity()->id != id) return no_source;
    return static_cast<SourceIndex>(found - sources_.begin());
}

GravitySample GravityField::at(Vec2 point, const SourcesOff& off, SourceIndex kept, const Frames& frames) const {
    // How many times as strong another source must be, so that up does not flicker where two are nearly equal.
    constexpr double takeover = 1.15;
    GravitySample sample;
    Vec2 kept_pull;
    int priority = std::numeric_limits<int>::min();
    const auto consider = [&](SourceIndex index) {
        const GravitySource& source = sources_[index];
        const bool is_off = !off.empty() && off[index];
        if (is_off || source.priority() < priority) return;
        const std::optional<Vec2> pull = source.pull_at(point, frames);
        if (!pull) return;
        if (source.priority() > priority) {
            priority = source.priority();
            sample = {};
            kept_pull = {};
        }
        sample.pull += *pull;
        if (index == kept) kept_pull = *pull;
        if (length_squared(*pull) > length_squared(sample.source_pull)) {
            sample.source = index;
            sample.source_pull = *pull;
        }
    };
    for (const SourceIndex index : everywhere_) consider(index);
    limited_.query(frames, Box::around(point, 0), consider);

    if (length_squared(sample.source_pull) < takeover * takeover * length_squared(kept_pull)) {
        sample.source = kept;
        sample.source_pull = kept_pull;
    }
    return sample;
}

}  // namespace apsis
