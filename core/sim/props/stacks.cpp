#include "core/sim/props/stacks.h"

#include <algorithm>

#include "core/sim/props/hull.h"

namespace apsis {
namespace {

constexpr double resting_gap = 1.5;

bool holds(const std::vector<PropIndex>& props, PropIndex prop) {
    return std::find(props.begin(), props.end(), prop) != props.end();
}

bool can_rest(const World& world, const Things& things, PropIndex prop, const Box& near) {
    return is_near(world, things, prop, near) && things.props[prop].grip != PropState::Grip::held;
}

bool rests_on(const World& world, const Things& things, PropIndex prop, const Hull& support) {
    const Contact contact = contact_between(prop_hull(world, things, prop, soft_corner), support);
    return std::abs(contact.gap) <= resting_gap && dot(contact.normal, normalized(things.props[prop].pull)) < -0.3;
}

void add_those_on(const World& world, const Things& things, const Hull& support, std::vector<PropIndex>& stack) {
    const Box near = support.bounds().grown(resting_gap);
    for (PropIndex i = 0; i < std::ssize(world.props); ++i) {
        if (can_rest(world, things, i, near) && !holds(stack, i) && rests_on(world, things, i, support))
            stack.push_back(i);
    }
}

std::vector<PropIndex> with_those_above(const World& world, const Things& things, std::vector<PropIndex> stack) {
    for (std::size_t i = 0; i < stack.size(); ++i)
        add_those_on(world, things, prop_hull(world, things, stack[i], soft_corner), stack);
    return stack;
}

/// Follows a push through a row of props, to what would stop it.
class Push {
public:
    Push(const World& world, const State& state, SliderIndex pusher, Vec2 move)
        : world_(world), state_(state), pusher_(pusher), way_(normalized(move)), wanted_(length(move)) {}

    /// How far the hull can go, with the props in its way going too.
    double room_among_props(const Hull& hull) {
        double room = wanted_;
        const Box near = hull.bounds().grown(wanted_ + resting_gap);
        for (PropIndex i = 0; i < std::ssize(world_.props); ++i) {
            if (!is_near(world_, state_.things, i, near) || holds(row_, i)) continue;
            const double gap = room_before(hull, prop_hull(world_, state_.things, i, soft_corner), 0.1);
            if (gap < room) room = std::min(room, gap + room_of(i));
        }
        return room;
    }

private:
    /// A face that leans back further than `steepness` allows only turns the push aside.
    template <class Edges>
    double room_before(const Hull& hull, const Edges& edges, double steepness) const {
        double room = wanted_;
        for (const Edge& side : hull) {
            for (const Edge& edge : edges) {
                if (edge.slider == pusher_) continue;
                const std::optional<Hit> hit = sweep_edge(capsule_of(side), way_ * wanted_, edge);
                if (hit && dot(hit->contact.normal, way_) < -steepness) room = std::min(room, hit->share * wanted_);
            }
        }
        return room;
    }

    double room_before_ground(const Hull& hull) const {
        const Box bounds = hull.bounds();
        const Surroundings around =
            world_.ground_near(state_.things, bounds.centre(), length(bounds.size()) / 2 + wanted_ + 1);
        return room_before(hull, around.edges(), 0.4);
    }

    double room_of(PropIndex prop) {
        const auto known =
            std::find_if(known_.begin(), known_.end(), [&](const auto& entry) { return entry.first == prop; });
        if (known != known_.end()) return known->second;
        if (row_.size() == longest_row) return 0;
        const Hull hull = prop_hull(world_, state_.things, prop, soft_corner);
        row_.push_back(prop);
        double room = std::min(room_before_ground(hull), room_among_props(hull));
        row_.pop_back();

        // The player stops a prop, unless it rides that prop or the pusher, and so goes along.
        const PlayerState& player = state_.player;
        const Hull body = hull_of(player.body);
        const bool rides = player.support && (player.support->prop == prop || player.support->slider == pusher_);
        if (state_.things.props[prop].grip == PropState::Grip::free) {
            room = std::min(room, room_before(hull, body, 0.4) + (rides ? room_before_ground(body) : 0));
        }
        known_.emplace_back(prop, room);
        return room;
    }

    static constexpr std::size_t longest_row = 32;

    const World& world_;
    const State& state_;
    SliderIndex pusher_;
    Vec2 way_;
    double wanted_;
    std::vector<PropIndex> row_;
    std::vector<std::pair<PropIndex, double>> known_;
};

}  // namespace

std::vector<PropIndex> props_riding(const World& world, const Things& things, SliderIndex index) {
    std::vector<PropIndex> stack;
    if (!world.props.empty()) add_those_on(world, things, slider_hull(world, things, index), stack);
    return with_those_above(world, things, std::move(stack));
}

std::vector<PropIndex> props_on_button(const World& world, const Things& things, SliderIndex index) {
    std::vector<PropIndex> stack;
    if (world.props.empty()) return stack;
    const Slider& button = world.sliders[index];
    const Pose& pose = button.rest.pose;
    const Vec2 half = button.rest.half;
    const double travel = length(button.stroke);
    // From its top at rest down to its top when sunk, and a little in from its ends, which a prop may lean against.
    const TurnedBox well{{pose.to_world(Vec2{0, travel / 2 - half.y}), pose.turn},
                         {std::max(half.x - 2.5, half.x / 2), travel / 2}};
    const Box near = well.bounds().grown(resting_gap);
    for (PropIndex i = 0; i < std::ssize(world.props); ++i) {
        if (!can_rest(world, things, i, near)) continue;
        const PropState& prop = things.props[i];
        const bool presses =
            dot(normalized(prop.pull), pose.up()) < -0.3 && pose.to_local(prop.position).y < travel - half.y;
        if (presses && (well.contains(prop.position) ||
                        contact_between(prop_hull(world, things, i, soft_corner), Hull(well)).gap <= resting_gap)) {
            stack.push_back(i);
        }
    }
    return with_those_above(world, things, std::move(stack));
}

double free_share(const World& world, const State& state, SliderIndex index, Vec2 move) {
    if (world.props.empty() || move == Vec2{} || world.sliders[index].one_way) return 1;
    // Rigid bodies keep a little apart. A slider that closed that gap would ratchet a prop into the ground.
    constexpr double clearance = 0.8;
    const Vec2 further = move + normalized(move) * (clearance + 0.01);
    const double room = std::max(
        Push(world, state, index, further).room_among_props(slider_hull(world, state.things, index)) - clearance, 0.0);
    return room >= length(move) ? 1 : room / length(move);
}

}  // namespace apsis
