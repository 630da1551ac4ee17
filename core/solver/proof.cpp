#include "core/solver/proof.h"
#include <fmt/core.h>
#include <queue>
#include <set>
#include <unordered_map>
#include "core/base/text.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

constexpr std::size_t most_cells = 200'000;

using Cell = std::pair<int, int>;
using Zones = std::vector<TurnedBox>;
using Doors = std::set<SliderIndex>;

/// The open cells that are joined to some zones.
class Flood {
public:
    Flood(const CompiledLevel& compiled, const Doors& open_doors)
        : compiled_(compiled),
          open_doors_(open_doors),
          clearance_(0.75 * compiled.player.radius),
          size_(clearance_ / std::sqrt(2.0)),
          reach_(compiled.player.height / 2 + size_) {}

    /// False if it reaches one of `ends`, or grows too large to finish. `margin` is how far from the starts it begins.
    bool fill(std::span<const TurnedBox> starts, double margin, std::span<const TurnedBox> ends) {
        std::priority_queue<std::pair<double, Cell>> frontier;
        const auto visit = [&](Cell cell) {
            const auto [entry, is_new] = cells_.try_emplace(key_of(cell), false);
            if (!is_new || is_shut(cell)) return;
            entry->second = true;
            double away = Box::endless;
            for (const TurnedBox& end : ends) away = std::min(away, end.distance_to(centre_of(cell)));
            frontier.emplace(-away, cell);
        };
        for (const TurnedBox& start : starts) {
            if (!for_each_cell(start, margin + size_, visit)) return false;
        }
        // It heads for the ends, so that where there is a way it is soon over.
        for (; !frontier.empty() && cells_.size() < most_cells;) {
            const auto [nearness, cell] = frontier.top();
            if (-nearness <= reach_) return false;
            frontier.pop();
            for (const int across : {-1, 0, 1}) {
                for (const int down : {-1, 0, 1}) visit({cell.first + across, cell.second + down});
            }
        }
        return frontier.empty();
    }

    /// Whether a player who is inside the flood, or else one who is outside it, might touch the box.
    bool may_touch(const TurnedBox& box, double margin, bool from_inside) const {
        bool found = false;
        const bool looked = for_each_cell(box, margin + reach_, [&](Cell cell) {
            const auto entry = cells_.find(key_of(cell));
            const bool inside = entry != cells_.end() && entry->second;
            found = found || (inside == from_inside && !is_shut(cell) && !compiled_.terrain.contains(centre_of(cell)));
        });
        return found || !looked;
    }

    bool borders(const TurnedBox& box) const { return may_touch(box, 0, true); }

private:
    static std::int64_t key_of(Cell cell) { return std::int64_t{cell.first} * 0x100000000 + cell.second; }
    Vec2 centre_of(Cell cell) const { return Vec2{cell.first + 0.5, cell.second + 0.5} * size_; }

    bool is_shut(Cell cell) const {
        const Vec2 centre = centre_of(cell);
        // A tick that ends out of bounds may still have crossed the goal on its way.
        if (!compiled_.bounds.grown(400).contains(centre)) return true;
        const double within = clearance_ / 2;  // The clearance, less half a cell's diagonal.
        bool shut = false;
        compiled_.terrain.query(Box::around(centre, within), [&](const Edge& edge) {
            shut = shut || (!edge.one_way() && distance(edge.line.nearest(centre), centre) <= within + edge.radius);
        });
        compiled_.slider_index.query(Box::around(centre, within), [&](SliderIndex i) {
            shut = shut || (compiled_.sliders[i].entity->is<Door>() && !open_doors_.contains(i) &&
                            compiled_.sliders[i].rest.distance_to(centre) <= within);
        });
        return shut;
    }

    template <class Visit>
    bool for_each_cell(const TurnedBox& box, double margin, Visit visit) const {
        const Box area = box.bounds().grown(margin);
        if (area.size().x * area.size().y > most_cells * size_ * size_) return false;
        const auto place = [&](double px) { return static_cast<int>(std::floor(px / size_)); };
        for (int x = place(area.min.x); x <= place(area.max.x); ++x) {
            for (int y = place(area.min.y); y <= place(area.max.y); ++y) {
                if (box.distance_to(centre_of({x, y})) <= margin) visit(Cell{x, y});
            }
        }
        return true;
    }

    const CompiledLevel& compiled_;
    const Doors& open_doors_;
    double clearance_;
    double size_;
    double reach_;  ///< From a cell's middle to the furthest that a player in it touches.
    std::unordered_map<std::int64_t, bool> cells_;
};

/// Adds each door that a wire might turn on.
Doors with_what_might_open(const CompiledLevel& compiled, const Flood& flood, bool player_is_inside, Doors open_doors) {
    const auto might_press = [&](int index) {
        const Switch& button = compiled.switches[index];
        if (button.slider == fixed_ground) return flood.may_touch(button.area, 0, player_is_inside);
        return !compiled.props.empty() ||
               flood.may_touch(button.area, length(compiled.sliders[button.slider].stroke) + 1, player_is_inside);
    };

    for (const Circuit& circuit : compiled.circuits) {
        const Wire& wire = *circuit.entity->as<Wire>();
        const bool might =
            wire.invert || (wire.logic == Logic::all ? std::ranges::all_of(circuit.switches, might_press)
                                                     : std::ranges::any_of(circuit.switches, might_press));
        if (might) open_doors.insert(circuit.sliders.begin(), circuit.sliders.end());
    }
    return open_doors;
}

Proof what_shuts(const CompiledLevel& compiled, const Flood& flood, const Doors& open_doors,
                 const std::string& wanted) {
    for (SliderIndex i = 0; i < std::ssize(compiled.sliders); ++i) {
        const Entity& door = *compiled.sliders[i].entity;
        if (door.is<Door>() && !open_doors.contains(i) && flood.borders(compiled.sliders[i].rest))
            return {
                fmt::format("{} is shut off from the spawn, and nothing that the player can reach opens the door {}.",
                            wanted, mention_of(door)),
                door.id};
    }
    return {wanted + " is sealed off from the spawn: solid ground, or the level's bounds, leave no way through."};
}

/// It floods from the zones, which ends soon if they are shut in, or from the spawn, which does if that is.
std::optional<Proof> why_out_of_reach(const CompiledLevel& compiled, const Zones& zones, const std::string& wanted,
                                      bool from_spawn) {
    const TurnedBox spawn{{initial_state(compiled).player.body.centre}, {}};
    // A teleport may set the player down anywhere, so a flood says nothing once the player could use one.
    Zones ends = zones;
    for (const Landmark& pad : compiled.pads) {
        if (pad.entity->as<Pad>()->mode == PadMode::teleport) ends.push_back(pad.box);
    }
    if (!from_spawn && ends.size() > zones.size()) return std::nullopt;
    for (Doors open_doors;;) {
        Flood flood(compiled, open_doors);
        if (!(from_spawn ? flood.fill({&spawn, 1}, 0, ends)
                         : flood.fill(zones, compiled.player.height / 2, {&spawn, 1})))
            return std::nullopt;
        const Doors opened = with_what_might_open(compiled, flood, from_spawn, open_doors);
        if (opened == open_doors) return what_shuts(compiled, flood, open_doors, wanted);
        open_doors = opened;
    }
}

}  // namespace

std::string mention_of(const Entity& entity) {
    return fmt::format("{} at {}, {}", in_quotes(entity.name.empty() ? entity.id : entity.name),
                       number_text(entity.position.x, 0), number_text(entity.position.y, 0));
}

std::optional<Proof> prove_impossible(const CompiledLevel& compiled) {
    constexpr std::size_t most_pickups = 32;
    Zones goals;
    std::vector<const Landmark*> pickups;
    bool all_need_pickups = true;
    for (const Landmark& landmark : compiled.landmarks) {
        if (landmark.entity->is<Pickup>() && pickups.size() < most_pickups) pickups.push_back(&landmark);
        if (!landmark.entity->is<Goal>()) continue;
        goals.push_back(landmark.box);
        all_need_pickups = all_need_pickups && landmark.entity->as<Goal>()->needs_pickups;
    }
    if (goals.empty()) return Proof{"The level has no goal."};
    for (const bool from_spawn : {false, true}) {
        if (auto why = why_out_of_reach(compiled, goals, "The goal", from_spawn)) return why;
    }
    if (!all_need_pickups) return std::nullopt;
    for (const Landmark* pickup : pickups) {
        if (auto why =
                why_out_of_reach(compiled, {pickup->box},
                                 "The goal needs every pickup, but the pickup " + mention_of(*pickup->entity), false))
            return why;
    }
    return std::nullopt;
}

}  // namespace apsis
