#include "core/sim/props/stacks.h"

#include <algorithm>
#include <map>
#include <set>

namespace apsis {
namespace {

/// The cosine of 73°. A prop puts little of its weight on anything steeper.
constexpr double steepest_support_cos = 0.3;
/// Cosines between a push and the way into a face. The push carries along any prop that it meets more squarely than
/// 84°, and is stopped by ground or a player that it meets more squarely than 66°. Other faces only turn it aside.
constexpr double pushing_cos = 0.1;
constexpr double stopping_cos = 0.4;
/// In px, round an area that is searched.
constexpr double search_margin = 1;

bool holds(const std::vector<PropIndex>& props, PropIndex prop) {
    return std::find(props.begin(), props.end(), prop) != props.end();
}

/// Finds the props near an area, in order, while none moves. It makes an index once it has been asked often enough.
class NearProps {
public:
    NearProps(const CompiledLevel& compiled, const DynamicState& dynamic) : compiled_(compiled), dynamic_(dynamic) {}

    template <class Visit>
    void each(const Box& area, Visit visit) {
        const auto offer = [&](PropIndex prop) {
            if (is_near(compiled_, dynamic_, prop, area)) visit(prop);
        };
        ++asked_;
        if (asked_ == scans_worth_an_index) build_index();
        if (asked_ < scans_worth_an_index) {
            for (PropIndex i = 0; i < std::ssize(compiled_.props); ++i) offer(i);
        } else {
            std::ranges::for_each(indexed(area), offer);
        }
    }

private:
    /// Building an index costs about as much as this many scans of all the props.
    static constexpr int scans_worth_an_index = 64;

    void build_index() {
        std::vector<Box> boxes(compiled_.props.size());
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            const Vec2 half = compiled_.props[i].half;
            boxes[i] = Box::around(dynamic_.props[i].position, half.x + half.y + search_margin);
        }
        index_ = BoxTree(boxes);
    }

    std::vector<PropIndex> indexed(const Box& area) const {
        std::vector<PropIndex> found;
        index_.query(area, [&](PropIndex prop) { found.push_back(prop); });
        std::ranges::sort(found);
        return found;
    }

    const CompiledLevel& compiled_;
    const DynamicState& dynamic_;
    int asked_ = 0;
    BoxTree index_;
};

bool is_held(const DynamicState& dynamic, PropIndex prop) {
    return dynamic.props[prop].grip == PropState::Grip::held;
}

bool rests_on(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex prop, const Hull& support) {
    const Contact contact = contact_between(prop_hull(compiled, dynamic, prop, soft_corner), support);
    return std::abs(contact.gap) <= resting_gap && weighs_on(dynamic.props[prop], contact.normal);
}

/// Follows a push through a row of props, to what would stop it.
class Push {
public:
    Push(const CompiledLevel& compiled, const State& state, std::optional<SliderIndex> pusher, Vec2 move)
        : compiled_(compiled),
          state_(state),
          props_(compiled, state.dynamic),
          pusher_(pusher),
          way_(normalized(move)),
          wanted_(length(move)) {}

    /// How far the hull can go, with the props in its way going too.
    double room_among_props(const Hull& hull) {
        double room = wanted_;
        props_.each(hull.bounds().grown(wanted_ + resting_gap), [&](PropIndex i) {
            if (holds(row_, i)) return;
            const double gap = room_before(hull, prop_hull(compiled_, state_.dynamic, i, soft_corner), pushing_cos);
            if (gap < room) room = std::min(room, gap + room_of(i));
        });
        return room;
    }

    /// How far a prop can go, likewise.
    double room_of(PropIndex prop) {
        const auto known = known_.find(prop);
        if (known != known_.end()) return known->second;
        if (row_.size() == longest_row) return 0;
        const Hull hull = prop_hull(compiled_, state_.dynamic, prop, soft_corner);
        row_.push_back(prop);
        double room = std::min(room_before_ground(hull), room_among_props(hull));
        row_.pop_back();

        // The player stops a prop, unless it rides that prop or the pusher, and so goes along.
        const PlayerState& player = state_.player;
        const Hull body = hull_of(player.body);
        const bool rides = player.support && (player.support->prop == prop || player.support->slider == pusher_);
        if (state_.dynamic.props[prop].grip == PropState::Grip::free) {
            const double players_own_room = rides ? room_before_ground(body) : 0;
            room = std::min(room, room_before(hull, body, stopping_cos) + players_own_room);
        }
        known_.emplace(prop, room);
        return room;
    }

private:
    /// How far the hull can go before it meets one of the edges more squarely than `least_cos`.
    template <class Edges>
    double room_before(const Hull& hull, const Edges& edges, double least_cos) const {
        double room = wanted_;
        for (const Edge& side : hull) {
            for (const Edge& edge : edges) {
                if (edge.slider == pusher_) continue;
                const std::optional<Hit> hit = sweep_edge(capsule_of(side), way_ * wanted_, edge);
                if (hit && dot(hit->contact.normal, way_) < -least_cos) room = std::min(room, hit->share * wanted_);
            }
        }
        return room;
    }

    double room_before_ground(const Hull& hull) const {
        const Box bounds = hull.bounds();
        const Surroundings around =
            compiled_.ground_near(state_.dynamic, bounds.centre(), length(bounds.size()) / 2 + wanted_ + search_margin);
        return room_before(hull, around.edges(), stopping_cos);
    }

    /// In props. A longer row counts as pinned, which bounds the recursion.
    static constexpr std::size_t longest_row = 32;

    const CompiledLevel& compiled_;
    const State& state_;
    NearProps props_;
    std::optional<SliderIndex> pusher_;  ///< Nothing for the player.
    Vec2 way_;
    double wanted_;
    std::vector<PropIndex> row_;         ///< The props between the pusher and the one that is being followed.
    std::map<PropIndex, double> known_;  ///< The room of each prop that has been followed.
};

}  // namespace

bool weighs_on(const PropState& prop, Vec2 normal) {
    return dot(normal, normalized(prop.pull)) < -steepest_support_cos;
}

std::vector<PropIndex> with_those_above(const CompiledLevel& compiled, const DynamicState& dynamic,
                                        std::vector<PropIndex> stack) {
    NearProps props(compiled, dynamic);
    std::set<PropIndex> known(stack.begin(), stack.end());
    for (std::size_t i = 0; i < stack.size(); ++i) {
        const Hull support = prop_hull(compiled, dynamic, stack[i], soft_corner);
        props.each(support.bounds().grown(resting_gap), [&](PropIndex prop) {
            if (is_held(dynamic, prop) || known.contains(prop) || !rests_on(compiled, dynamic, prop, support)) return;
            stack.push_back(prop);
            known.insert(prop);
        });
    }
    return stack;
}

std::vector<PropIndex> props_riding(const CompiledLevel& compiled, const DynamicState& dynamic, SliderIndex index) {
    std::vector<PropIndex> stack;
    if (compiled.props.empty()) return stack;
    const Hull support = slider_hull(compiled, dynamic, index);
    NearProps(compiled, dynamic).each(support.bounds().grown(resting_gap), [&](PropIndex prop) {
        if (!is_held(dynamic, prop) && rests_on(compiled, dynamic, prop, support)) stack.push_back(prop);
    });
    return with_those_above(compiled, dynamic, std::move(stack));
}

std::vector<PropIndex> props_on_button(const CompiledLevel& compiled, const DynamicState& dynamic, SliderIndex index) {
    std::vector<PropIndex> stack;
    if (compiled.props.empty()) return stack;
    const Slider& button = compiled.sliders[index];
    const Pose pose = dynamic.frames.moved(button.frame, button.rest.pose);
    const Vec2 half = button.rest.half;
    const double travel = length(button.stroke);
    // From its top at rest down to its top when sunk, and a little in from its ends, which a prop may lean against.
    constexpr double end_inset = 2.5;  // In px.
    const TurnedBox travel_box{{pose.to_world(Vec2{0, travel / 2 - half.y}), pose.turn},
                               {std::max(half.x - end_inset, half.x / 2), travel / 2}};
    const Box near = travel_box.bounds().grown(resting_gap);
    for (PropIndex i = 0; i < std::ssize(compiled.props); ++i) {
        if (!is_near(compiled, dynamic, i, near) || is_held(dynamic, i)) continue;
        const PropState& prop = dynamic.props[i];
        const bool is_above = pose.to_local(prop.position).y < travel - half.y;
        if (!is_above || !weighs_on(prop, pose.up())) continue;
        const double gap = contact_between(prop_hull(compiled, dynamic, i, soft_corner), Hull(travel_box)).gap;
        if (gap <= resting_gap || travel_box.contains(prop.position)) stack.push_back(i);
    }
    return with_those_above(compiled, dynamic, std::move(stack));
}

double free_share(const CompiledLevel& compiled, const State& state, SliderIndex index, Vec2 move) {
    if (compiled.props.empty() || move == Vec2{} || compiled.sliders[index].one_way) return 1;
    // Rigid bodies keep a little apart. A slider that closed that gap would ratchet a prop into the ground.
    constexpr double clearance = 0.8;   // In px.
    constexpr double overshoot = 0.01;  // In px, so that rounding never makes a free way look a hair short.
    const Vec2 probe = move + normalized(move) * (clearance + overshoot);
    Push push(compiled, state, index, state.dynamic.frames.turned(compiled.sliders[index].frame, probe));
    const double room = std::max(push.room_among_props(slider_hull(compiled, state.dynamic, index)) - clearance, 0.0);
    return room >= length(move) ? 1 : room / length(move);
}

bool have_room(const CompiledLevel& compiled, const State& state, std::span<const PropIndex> props, Vec2 move) {
    Push push(compiled, state, std::nullopt, move);
    for (const PropIndex prop : props) {
        const double room = push.room_of(prop);
        if (room < length(move)) return false;
    }
    return true;
}

}  // namespace apsis
