#include "core/audit/traps/facts.h"

#include <algorithm>

#include "core/sim/likeness.h"
#include "core/solver/carried.h"
#include "core/solver/moves/abilities.h"

namespace apsis {
namespace {

using Cause = Trap::Cause;

/// In px.
constexpr double lying_place_size = 16;
constexpr double rough_lying_place_size = 128;

/// Whether it is neither held nor flying. One that is pushed, or rolls, counts as lying.
bool is_lying(const DynamicState& dynamic, PropIndex index) {
    constexpr double fastest_drop = 60;  // Px/s: a crate that is pushed down a gentle slope.
    const PropState& prop = dynamic.props[index];
    return index != dynamic.held && std::abs(dot(prop.velocity, normalized(prop.pull))) < fastest_drop;
}

/// Whether ground stands right beside it. A few px further out, the player might wedge itself in, and push it back.
bool is_against_wall(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index) {
    constexpr double touching_gap = 2;  // Px.
    constexpr double most_lean = 0.5;   // The sine of 30°, from upright.
    const PropState& prop = dynamic.props[index];
    const Hull hull = prop_hull(compiled, dynamic, index, soft_corner);
    const Surroundings around =
        compiled.ground_near(dynamic, prop.position, compiled.props[index].reach() + touching_gap);
    return std::ranges::any_of(around.edges(), [&](const Edge& edge) {
        const Contact contact = contact_between(hull, Hull(edge));
        return !edge.one_way() && contact.gap < touching_gap &&
               std::abs(dot(contact.normal, normalized(prop.pull))) < most_lean;
    });
}

std::uint64_t lying_key(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index, double size) {
    const PropState& prop = dynamic.props[index];
    if (prop.grip == PropState::Grip::lost) return combined_key(Cause::prop, index);
    // Props tend to lie at round numbers, and one that lay on a cell's side would tremble between two facts.
    constexpr Vec2 off_the_grid{5, 5};
    const Vec2 at_rest = dynamic.frames.unmoved(prop.frame, prop.position);
    const std::uint64_t cell = carried_cell_key({}, prop.frame, at_rest + off_the_grid, size);
    return combined_key(Cause::prop, index, cell, is_against_wall(compiled, dynamic, index));
}

bool is_gone_for_good(const CompiledLevel& compiled, const DynamicState& dynamic, LedgeIndex index) {
    return !compiled.ledges[index].return_ticks && has_crumbled(dynamic, index);
}

/// Lists a state's facts, a sort at a time.
class FactFinder {
public:
    FactFinder(const Guide& guide, const State& state)
        : guide_(guide), compiled_(guide.compiled), state_(state), dynamic_(state.dynamic) {}

    std::vector<Fact> all() const {
        std::vector<Fact> facts;
        for (const std::vector<Fact>& sort : {props(), signals(), ledges(), power_ups(), pickups(), checkpoint()}) {
            const std::vector<Fact> near = nearest(sort);
            facts.insert(facts.end(), near.begin(), near.end());
        }
        return facts;
    }

private:
    static Fact fact(Cause cause, const Entity* entity, std::uint64_t value) {
        const std::uint64_t key = combined_key(cause, value);
        return {cause, entity, key, key};
    }

    std::vector<Fact> nearest(std::vector<Fact> facts) const {
        constexpr std::size_t most_of_a_sort = 12;  // The pairs grow as the square of this.
        if (facts.size() <= most_of_a_sort) return facts;
        const auto away = [&](const Fact& each) { return distance(each.entity->position, state_.player.body.centre); };
        std::ranges::stable_sort(facts, {}, away);
        facts.resize(most_of_a_sort);
        return facts;
    }

    std::vector<Fact> props() const {
        std::vector<Fact> facts;
        for (PropIndex index = 0; index < std::ssize(compiled_.props); ++index) {
            if (!is_lying(dynamic_, index)) continue;
            facts.push_back({Cause::prop, compiled_.props[index].entity,
                             lying_key(compiled_, dynamic_, index, lying_place_size),
                             lying_key(compiled_, dynamic_, index, rough_lying_place_size)});
        }
        return facts;
    }

    std::vector<Fact> signals() const {
        std::vector<Fact> facts;
        for (const int index : guide_.wired_switches.all) {
            const std::uint64_t value = combined_key(index, dynamic_.switches[index].on);
            facts.push_back(fact(Cause::signal, compiled_.switches[index].entity, value));
        }
        return facts;
    }

    std::vector<Fact> ledges() const {
        std::vector<Fact> facts;
        for (LedgeIndex index = 0; index < std::ssize(compiled_.ledges); ++index) {
            if (is_gone_for_good(compiled_, dynamic_, index))
                facts.push_back(fact(Cause::ledge, compiled_.ledges[index].entity, index));
        }
        return facts;
    }

    /// To have one may do harm, and so may to lack one.
    std::vector<Fact> power_ups() const {
        std::vector<Fact> facts;
        for (const int index : guide_.objectives.power_ups) {
            const Cause cause = dynamic_.taken[index] ? Cause::power_up : Cause::pickup;
            facts.push_back(fact(cause, compiled_.landmarks[index].entity, index));
        }
        return facts;
    }

    std::vector<Fact> pickups() const {
        std::vector<Fact> facts;
        if (!guide_.objectives.pickups_may_help) return facts;
        for (const int index : guide_.objectives.pickups) {
            const Entity* pickup = compiled_.landmarks[index].entity;
            if (!dynamic_.taken[index] && !pickup->as<Pickup>()->grants)
                facts.push_back(fact(Cause::pickup, pickup, index));
        }
        return facts;
    }

    std::vector<Fact> checkpoint() const {
        const Entity* entity = state_.checkpoint < 0 ? nullptr : compiled_.landmarks[state_.checkpoint].entity;
        return {fact(Cause::checkpoint, entity, return_key(state_, guide_.wired_switches))};
    }

    const Guide& guide_;
    const CompiledLevel& compiled_;
    const State& state_;
    const DynamicState& dynamic_;
};

}  // namespace

Outlook::Outlook(const Guide& guide, const State& state)
    : is_foothold(has_foothold(guide.compiled, state)), facts(FactFinder(guide, state).all()) {
    // In px. A spot is thinner than most walls, so that a pit shares none with the ground beside it.
    constexpr double spot_size = 16;
    constexpr double place_size = 64;
    constexpr double air_place_size = 128;
    spot = combined_key(is_foothold, player_cell_key(guide.compiled, state, is_foothold ? spot_size : place_size));
    place =
        combined_key(is_foothold, player_cell_key(guide.compiled, state, is_foothold ? place_size : air_place_size));
}

bool Outlook::has(std::uint64_t fact_key) const {
    return std::ranges::find(facts, fact_key, &Fact::key) != facts.end();
}

std::vector<std::uint64_t> Outlook::singles() const {
    std::vector<std::uint64_t> keys{spot};
    for (const Fact& fact : facts) keys.push_back(fact.key);
    return keys;
}

std::vector<std::uint64_t> Outlook::pairs() const {
    std::vector<std::uint64_t> keys;
    for (auto fact = facts.begin(); fact != facts.end(); ++fact) {
        keys.push_back(pair_key(place, *fact));
        for (auto other = facts.begin(); other != fact; ++other) {
            // Two props can lie in too many ways. The sum is the same in either order.
            if (fact->cause != Cause::prop) keys.push_back(fact->rough_key + other->rough_key);
        }
    }
    return keys;
}

std::uint64_t pair_key(std::uint64_t place, const Fact& fact) {
    return combined_key(place, fact.rough_key);
}

std::uint64_t fate_key(const Guide& guide, const State& state) {
    const DynamicState& dynamic = state.dynamic;
    Hash hash;
    hash.add_word(likeness_key(guide.compiled, state));
    hash.add_word(return_key(state, guide.wired_switches));
    for (PropIndex index = 0; index < std::ssize(dynamic.props); ++index) {
        if (index != dynamic.held) hash.add_word(lying_key(guide.compiled, dynamic, index, lying_place_size));
    }
    for (LedgeIndex index = 0; index < std::ssize(dynamic.ledges); ++index) {
        if (is_gone_for_good(guide.compiled, dynamic, index)) hash.add(index);
    }
    return hash.value();
}

}  // namespace apsis
