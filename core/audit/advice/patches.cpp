#include "core/audit/advice/patches.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/solver/reach.h"

namespace apsis::advising {
namespace {

bool is_in_hazard(const CompiledLevel& compiled, const Reach::Spot& spot) {
    const double radius = compiled.player.radius;
    const Vec2 foot = spot.point + spot.normal * radius;
    bool is_in = false;
    compiled.landmark_index.query_in(spot.frame, Box::around(foot, radius), [&](int index) {
        const Landmark& landmark = compiled.landmarks[index];
        if (landmark.entity->is<Hazard>() && landmark.rest.distance_to(foot) < radius) is_in = true;
    });
    return is_in;
}

/// The rest of a ledge that has crumbled under the player is left out, since getting onto that settles nothing.
std::vector<Reach::Spot> unreached_spots(const Territory& territory, std::vector<Reach::Spot> spots) {
    const CompiledLevel& compiled = territory.compiled();
    const std::vector<LedgeIndex> cracked = cracked_ledges(territory);
    std::erase_if(spots, [&](const Reach::Spot& spot) {
        const auto bears_spot = [&](LedgeIndex index) {
            const Ledge& ledge = compiled.ledges[index];
            return ledge.frame == spot.frame && ledge.ground.bounds().grown(1).contains(spot.point);
        };
        return spot.is_on_ladder || territory.covers(spot.frame, spot.point) || is_in_hazard(compiled, spot) ||
               std::ranges::any_of(cracked, bears_spot);
    });
    return spots;
}

/// Joins spots that lie next to each other.
class PatchMaker {
public:
    PatchMaker(std::vector<Reach::Spot> spots, double spacing)
        : spots_(std::move(spots)), reach_(spacings_to_a_neighbour * spacing), is_taken_(spots_.size()) {
        for (std::size_t i = 0; i < spots_.size(); ++i)
            in_cell_[{spots_[i].frame, GridCell::at(spots_[i].point, reach_)}].push_back(i);
    }

    std::vector<Patch> patches() {
        std::vector<Patch> all;
        for (std::size_t i = 0; i < spots_.size(); ++i) {
            if (!is_taken_[i]) all.push_back(patch_from(i));
        }
        return all;
    }

private:
    static constexpr double spacings_to_a_neighbour = 2.1;  // One spot may be missing where two pieces meet.

    Patch patch_from(std::size_t first) {
        constexpr std::size_t most_inner_landings = 48;
        std::vector<std::size_t> members{first};
        std::vector<bool> is_end;
        is_taken_[first] = true;
        for (std::size_t i = 0; i < members.size(); ++i) {
            const Reach::Spot& spot = spots_[members[i]];
            bool has_left = false;
            bool has_right = false;
            for (const std::size_t other : neighbours_of(spot)) {
                const double along = dot(spots_[other].point - spot.point, right_of(spot.normal));
                has_left = has_left || along < -1;
                has_right = has_right || along > 1;
                if (!is_taken_[other]) members.push_back(other);
                is_taken_[other] = true;
            }
            is_end.push_back(!has_left || !has_right);
        }

        Patch patch;
        const std::size_t stride = members.size() / most_inner_landings + 1;
        for (std::size_t i = 0; i < members.size(); ++i) {
            const Reach::Spot& spot = spots_[members[i]];
            if (is_end[i] || i % stride == 0) patch.push_back({{spot.point, spot.frame}, spot.normal});
        }
        return patch;
    }

    std::vector<std::size_t> neighbours_of(const Reach::Spot& spot) const {
        std::vector<std::size_t> found;
        const GridCell middle = GridCell::at(spot.point, reach_);
        for (const int across : {-1, 0, 1}) {
            for (const int down : {-1, 0, 1}) {
                const auto cell = in_cell_.find({spot.frame, {middle.column + across, middle.row + down}});
                if (cell == in_cell_.end()) continue;
                std::ranges::copy_if(cell->second, std::back_inserter(found), [&](std::size_t other) {
                    return distance(spots_[other].point, spot.point) <= reach_;
                });
            }
        }
        return found;
    }

    std::vector<Reach::Spot> spots_;
    double reach_;
    std::vector<bool> is_taken_;
    std::map<std::pair<FrameIndex, GridCell>, std::vector<std::size_t>> in_cell_;
};

/// The two ends of its top, at each point of its route.
Patch patch_of_platform(const Slider& platform, SliderIndex index) {
    constexpr std::size_t most_stops = 24;
    const Pose& pose = platform.rest.pose;
    const Vec2 half = platform.rest.half;
    Patch patch;
    for (std::size_t stop = 0; stop < std::clamp<std::size_t>(platform.route.size(), 1, most_stops); ++stop) {
        const Vec2 offset = platform.route.empty() ? Vec2{} : platform.route[stop];
        for (const double side : {-half.x, half.x})
            patch.push_back({{pose.to_world(Vec2{side, -half.y}) + offset, platform.frame}, pose.up(), index});
    }
    return patch;
}

}  // namespace

std::vector<LedgeIndex> cracked_ledges(const Territory& territory) {
    std::set<LedgeIndex> cracked;
    for (const NodeIndex stand : territory.stands()) {
        const std::vector<LedgeState>& ledges = territory.state_of(stand).dynamic.ledges;
        for (LedgeIndex index = 0; index < std::ssize(ledges); ++index) {
            if (ledges[index].phase != LedgeState::Phase::whole) cracked.insert(index);
        }
    }
    return {cracked.begin(), cracked.end()};
}

std::vector<Patch> unreached_patches(const Territory& territory) {
    const CompiledLevel& compiled = territory.compiled();
    Reach reach = unexplored_reach(compiled);
    std::vector<Patch> patches =
        PatchMaker(unreached_spots(territory, std::move(reach.surfaces)), reach.spacing).patches();

    std::set<SliderIndex> ridden;
    for (const NodeIndex stand : territory.stands()) {
        const std::optional<Contact>& support = territory.state_of(stand).player.support;
        if (support) ridden.insert(support->slider);
    }
    for (SliderIndex index = 0; index < std::ssize(compiled.sliders); ++index) {
        const Slider& slider = compiled.sliders[index];
        if (slider.entity->is<Platform>() && !ridden.contains(index))
            patches.push_back(patch_of_platform(slider, index));
    }
    return patches;
}

}  // namespace apsis::advising
