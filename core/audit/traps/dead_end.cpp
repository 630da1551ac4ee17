#include "core/audit/traps/dead_end.h"

#include <algorithm>
#include <tuple>

#include "core/audit/traps/trap_words.h"
#include "core/sim/motion/carrying.h"

namespace apsis {
namespace {

std::size_t count_shared(const std::set<std::uint64_t>& a, const std::set<std::uint64_t>& b) {
    return static_cast<std::size_t>(std::ranges::count_if(a, [&](std::uint64_t key) { return b.contains(key); }));
}

/// The states of a failed search that say where it got to: those with a foothold, or all of them if none has.
std::vector<Outlook> outlooks_in(const Guide& guide, const SearchTree& failed) {
    std::vector<Outlook> outlooks;
    for (const SearchNode& node : failed) outlooks.emplace_back(guide, node.state);
    if (std::ranges::any_of(outlooks, &Outlook::is_foothold))
        std::erase_if(outlooks, [](const Outlook& outlook) { return !outlook.is_foothold; });
    return outlooks;
}

/// The keys of all the facts that the search saw about one fact's entity.
std::set<std::uint64_t> variants_of(const Fact& fact, const std::vector<Outlook>& outlooks) {
    std::set<std::uint64_t> keys{fact.key};
    for (const Outlook& outlook : outlooks) {
        for (const Fact& other : outlook.facts) {
            if (other.entity == fact.entity && other.cause == fact.cause) keys.insert(other.key);
        }
    }
    return keys;
}

/// The facts that the search began with; and for a prop that was held or flying then, where it first lay.
std::vector<Fact> first_facts(const std::vector<Outlook>& outlooks) {
    std::vector<Fact> facts = outlooks.front().facts;
    for (const Outlook& outlook : outlooks) {
        for (const Fact& fact : outlook.facts) {
            const bool is_new_prop =
                fact.cause == Trap::Cause::prop && std::ranges::count(facts, fact.entity, &Fact::entity) == 0;
            if (is_new_prop) facts.insert(facts.begin(), fact);
        }
    }
    return facts;
}

/// Of the facts that the search never undid, the one that has least often gone with a win from these places.
std::optional<Fact> likeliest_culprit(const Survey& survey, const std::vector<Outlook>& outlooks) {
    std::set<std::uint64_t> places;
    for (const Outlook& outlook : outlooks) places.insert(outlook.place);
    const auto innocence = [&](const Fact& fact) {
        const std::set<std::uint64_t> variants = variants_of(fact, outlooks);
        const auto is_safe = [&](std::uint64_t key) { return survey.was_ever_safe(key); };
        const bool is_mostly_safe = 2 * std::ranges::count_if(variants, is_safe) > std::ssize(variants);
        const auto is_safe_at = [&](std::uint64_t place) { return is_safe(pair_key(place, fact)); };
        // A prop that can be moved all over is not the one that is stuck.
        const std::size_t freedom = fact.cause == Trap::Cause::prop ? variants.size() : 0;
        return std::tuple(is_mostly_safe, is_mostly_safe ? std::ranges::count_if(places, is_safe_at) : 0, freedom);
    };

    std::vector<Fact> lasting = first_facts(outlooks);
    std::erase_if(lasting, [&](const Fact& fact) {
        if (!fact.entity) return true;
        // A prop may be nudged, and a later checkpoint be touched, within one trap.
        if (fact.cause == Trap::Cause::prop || fact.cause == Trap::Cause::checkpoint) return false;
        return !std::ranges::all_of(outlooks, [&](const Outlook& outlook) { return outlook.has(fact.key); });
    });
    if (lasting.empty()) return std::nullopt;
    return std::ranges::min(lasting, {}, innocence);
}

/// The well or the line well that the player is held by, if it is one.
const Entity* planet_under(const CompiledLevel& compiled, const PlayerState& player) {
    if (player.source == no_source) return nullptr;
    const Entity* source = compiled.gravity.sources()[player.source].entity();
    return source && pull_of(*source) ? source : nullptr;
}

}  // namespace

DeadEnd::DeadEnd(const Guide& guide, const Survey& survey, const SearchTree& failed) {
    constexpr std::size_t spots_to_a_safe_one = 10;  // The rim of a pit may share a spot or two with safe ground.
    const CompiledLevel& compiled = guide.compiled;
    const State& start = failed.front().state;
    const std::vector<Outlook> outlooks = outlooks_in(guide, failed);
    for (const Outlook& outlook : outlooks) spots.insert(outlook.spot);
    const auto safe_spots =
        std::ranges::count_if(spots, [&](std::uint64_t spot) { return survey.was_ever_safe(spot); });
    const std::optional<Fact> fact = likeliest_culprit(survey, outlooks);
    is_confined = static_cast<std::size_t>(safe_spots) * spots_to_a_safe_one < spots.size();

    const bool has_shut_itself_in =
        fact && !survey.was_ever_safe(fact->key) && door_shut_by(compiled, start, *fact->entity);
    const auto comes_back_at_checkpoint = [&](const SearchNode& node) {
        return node.state.deaths > start.deaths && node.state.checkpoint >= 0;
    };
    const auto comeback = std::ranges::find_if(failed, comes_back_at_checkpoint);
    if (fact && (!is_confined || has_shut_itself_in)) {
        cause = fact->cause;
        culprit = fact->entity;
        blamed_facts = variants_of(*fact, outlooks);
    } else if (comeback != failed.end()) {
        cause = Trap::Cause::checkpoint;
        culprit = compiled.landmarks[comeback->state.checkpoint].entity;
    } else {
        culprit = planet_under(compiled, start.player);
        cause = culprit ? Trap::Cause::planet : Trap::Cause::place;
    }
    first_place = stuck_place(compiled, start);
}

TargetPlace DeadEnd::stuck_place(const CompiledLevel& compiled, const State& state) const {
    const Frames& frames = state.dynamic.frames;
    if (cause == Trap::Cause::prop) {
        const PropState& prop = state.dynamic.props[index_of(compiled.props, culprit->id)];
        return {frames.unmoved(prop.frame, prop.position), prop.frame};
    }
    const FrameIndex frame = carrier_of_player(compiled, state);
    return {frames.unmoved(frame, state.player.body.centre), frame};
}

bool DeadEnd::covers(const Outlook& outlook) const {
    const bool is_here = spots.contains(outlook.spot);
    if (is_confined) return is_here;
    const bool is_blamed =
        std::ranges::any_of(outlook.facts, [&](const Fact& fact) { return blamed_facts.contains(fact.key); });
    return is_blamed && (is_here || cause == Trap::Cause::prop);
}

bool DeadEnd::is_same_trap(const DeadEnd& other) const {
    if (is_confined != other.is_confined) return false;
    const std::size_t shared_spots = count_shared(spots, other.spots);
    if (is_confined) return shared_spots > 0;
    if (cause != other.cause) return false;
    if (cause == Trap::Cause::prop) {
        constexpr double one_corner = 80;  // Px. It is the same trap whichever prop is in it.
        const bool is_same_corner = first_place.frame == other.first_place.frame &&
                                    distance(first_place.rest, other.first_place.rest) < one_corner;
        return is_same_corner || count_shared(blamed_facts, other.blamed_facts) > 0;
    }
    // Three pickups that are left above one drop are one trap.
    const bool is_same_ground = 3 * shared_spots > 2 * std::max(spots.size(), other.spots.size());
    return culprit == other.culprit ? shared_spots > 0 : is_same_ground && cause != Trap::Cause::signal;
}

void DeadEnd::take_in(const DeadEnd& other) {
    spots.insert(other.spots.begin(), other.spots.end());
    blamed_facts.insert(other.blamed_facts.begin(), other.blamed_facts.end());
}

}  // namespace apsis
