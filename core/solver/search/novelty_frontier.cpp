#include "core/solver/search/novelty_frontier.h"

#include "core/math/portable.h"
#include "core/solver/carried.h"

namespace apsis {
namespace {

/// In px. A place with a foothold is a few strides wide. Places in the air are many, and matter less, so they are
/// larger.
constexpr double ground_place_size = 48;
constexpr double air_place_size = 128;

// A new bucket that promises less starts as if it had been picked some times already.
/// There is little that the player can do in the air.
constexpr double picks_for_air = 2;
/// For each doubling of the buckets at its place. Else pushing props about would pass for exploring, without end.
constexpr double picks_for_crowding = 2;

/// Estimates, with the slack of their containers.
constexpr std::size_t bytes_of_a_bucket = 192;
constexpr std::size_t bytes_of_a_bucket_entry = 32;

}  // namespace

bool NoveltyFrontier::add(NodeIndex node, const State& state, const Situation& situation, bool has_foothold) {
    const std::uint64_t cell = player_cell_key(compiled_, state, has_foothold ? ground_place_size : air_place_size);
    const int pickups_left = pickups_count_ ? state.dynamic.pickups_left : 0;
    const std::uint64_t place = combined_key(situation.stage, situation.keys_left, pickups_left, cell);
    const std::uint64_t key = combined_key(place, situation.whole);

    const auto [entry, is_new] = bucket_of_key_.try_emplace(key, static_cast<int>(buckets_.size()));
    const int bucket = entry->second;
    if (is_new) {
        buckets_.emplace_back();
        buckets_at_place_[place] += 1;
        double picks = picks_for_crowding * portable::log2(buckets_at_place_[place]);
        if (!has_foothold) picks += picks_for_air;
        schedule_.push({picks, bucket});
        bytes_ += bytes_of_a_bucket;
    }
    buckets_[bucket].push({0, node});
    bytes_ += bytes_of_a_bucket_entry;
    return is_new;
}

NodeIndex NoveltyFrontier::pick(const SearchTree& tree) {
    const Ranked least_picked = schedule_.top();
    schedule_.pop();
    schedule_.push({least_picked.cost + 1, least_picked.index});

    // Nodes are expanded from the other frontier too, so a count may be out of date. It is put right when it comes up.
    CheapestFirst& nodes = buckets_[least_picked.index];
    while (true) {
        const Ranked first = nodes.top();
        const double expansions = tree[first.index].expansions;
        if (first.cost == expansions) return first.index;
        nodes.pop();
        nodes.push({expansions, first.index});
    }
}

}  // namespace apsis
