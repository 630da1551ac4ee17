#include "core/merge/order.h"

#include <map>
#include <optional>
#include <set>

namespace apsis {
namespace {

/// Combining two sides' moves compares each key with each other. This many take a few milliseconds.
constexpr std::size_t most_keys_to_combine = 2'000;

/// For each key of `keys`, its place in `order`, which has them all.
std::vector<std::size_t> places_in(const KeyOrder& order, const KeyOrder& keys) {
    std::map<std::string_view, std::size_t> place_of_key;
    for (std::size_t i = 0; i < order.size(); ++i) place_of_key[order[i]] = i;
    std::vector<std::size_t> places;
    places.reserve(keys.size());
    for (const std::string& key : keys) places.push_back(place_of_key.at(key));
    return places;
}

/// The three have the same keys. Two of them change places if they have on either side. Nothing if no order does that.
std::optional<KeyOrder> with_both_sides_moves(const Three<KeyOrder>& orders) {
    if (const KeyOrder* agreed = orders.agreed()) return *agreed;
    const std::size_t count = orders.base.size();
    if (count > most_keys_to_combine) return std::nullopt;

    const std::vector<std::size_t> ours = places_in(orders.ours, orders.base);
    const std::vector<std::size_t> theirs = places_in(orders.theirs, orders.base);
    std::vector<std::size_t> keys_before(count, 0);
    for (std::size_t first = 0; first < count; ++first) {
        for (std::size_t second = first + 1; second < count; ++second) {
            const bool is_swapped = ours[second] < ours[first] || theirs[second] < theirs[first];
            ++keys_before[is_swapped ? first : second];
        }
    }
    const bool is_an_order = std::set(keys_before.begin(), keys_before.end()).size() == count;
    if (!is_an_order) return std::nullopt;
    KeyOrder merged(count);
    for (std::size_t i = 0; i < count; ++i) merged[keys_before[i]] = orders.base[i];
    return merged;
}

/// Adds the keys that only `side` has, each before the next key of that side that `order` has, or else at the end.
KeyOrder with_additions(const KeyOrder& order, const KeyOrder& side) {
    const std::set<std::string_view> present(order.begin(), order.end());
    std::map<std::string_view, KeyOrder> added_before;
    KeyOrder waiting;
    for (const std::string& key : side) {
        if (present.contains(key)) {
            added_before[key].swap(waiting);
        } else {
            waiting.push_back(key);
        }
    }
    KeyOrder all;
    for (const std::string& key : order) {
        const KeyOrder& added = added_before[key];
        all.insert(all.end(), added.begin(), added.end());
        all.push_back(key);
    }
    all.insert(all.end(), waiting.begin(), waiting.end());
    return all;
}

}  // namespace

KeyOrder keys_in_order(const Extras& parts) {
    KeyOrder keys;
    keys.reserve(parts.size());
    for (const Extra& part : parts) keys.push_back(part.key);
    return keys;
}

KeyOrder shared_with(const KeyOrder& keys, const KeyOrder& other) {
    const std::set<std::string_view> others(other.begin(), other.end());
    KeyOrder shared;
    for (const std::string& key : keys) {
        if (others.contains(key)) shared.push_back(key);
    }
    return shared;
}

MergedOrder merge_orders(const Three<KeyOrder>& orders, Side winner) {
    const KeyOrder in_all = shared_with(shared_with(orders.base, orders.ours), orders.theirs);
    const Three<KeyOrder> kept = orders.map([&](const KeyOrder& order) { return shared_with(order, in_all); });
    const std::optional<KeyOrder> moved = with_both_sides_moves(kept);
    const KeyOrder with_ours = with_additions(moved.value_or(kept.of(winner)), orders.ours);
    return {with_additions(with_ours, orders.theirs), !moved};
}

}  // namespace apsis
