#include "editor/document/curve_edits.h"

#include <algorithm>

namespace apsis {
namespace {

// Times are shares of the jump's duration, and values of its height. These keep a dragged curve within the plot's
// reach.
constexpr double least_gap = 0.01;
constexpr double steepest = 50;
constexpr double furthest_value = 10;

double rounded(double number) {
    return std::round(number * 1000) / 1000;
}

double allowed_value(double value) {
    return rounded(std::clamp(value, -furthest_value, furthest_value));
}

double allowed_slope(double slope) {
    return std::clamp(rounded(slope), -steepest, steepest);
}

void set_both_slopes(CurveKey& key, double slope) {
    key.in = slope;
    key.out = slope;
}

/// The slope that a key takes when its two are joined. An end has only one that counts.
double joined_slope(const CurveKey& key, std::size_t index, std::size_t count) {
    if (index == 0) return key.out;
    if (index + 1 == count) return key.in;
    return rounded((key.in + key.out) / 2);
}

double slope_between(const CurveKey& a, const CurveKey& b) {
    return b.time > a.time ? allowed_slope((b.value - a.value) / (b.time - a.time)) : 0;
}

void keep_tangents(CurveKeys& keys) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
        CurveKey& key = keys[i];
        const CurveKey& before = keys[i == 0 ? 0 : i - 1];
        const CurveKey& after = keys[std::min(i + 1, keys.size() - 1)];
        if (key.tangents == Tangents::flat) set_both_slopes(key, 0);
        if (key.tangents == Tangents::automatic) set_both_slopes(key, slope_between(before, after));
        if (key.tangents == Tangents::linear) {
            key.in = slope_between(before, key);
            key.out = slope_between(key, after);
        }
    }
}

double time_between_neighbours(const CurveKeys& keys, std::size_t index, double time) {
    const double low = index > 0 ? keys[index - 1].time + least_gap : std::min(time, 0.0);
    const double high = index + 1 < keys.size() ? keys[index + 1].time - least_gap : std::max(time, 1.0);
    return low <= high ? std::clamp(time, low, high) : keys[index].time;
}

}  // namespace

void move_key(CurveKeys& keys, std::size_t index, Vec2 to) {
    if (index == 0) return;
    if (index + 1 < keys.size()) keys[index].time = rounded(time_between_neighbours(keys, index, to.x));
    keys[index].value = allowed_value(to.y);
    keep_tangents(keys);
}

void move_keys(CurveKeys& keys, const KeySet& moved, Vec2 by) {
    const auto slides = [&](std::size_t i) { return i > 0 && i + 1 < keys.size() && moved.contains(i); };
    for (const std::size_t i : moved) {
        if (slides(i) && !slides(i - 1))
            by.x = std::max(by.x, std::min(keys[i - 1].time + least_gap - keys[i].time, 0.0));
        if (slides(i) && !slides(i + 1))
            by.x = std::min(by.x, std::max(keys[i + 1].time - least_gap - keys[i].time, 0.0));
    }
    for (const std::size_t i : moved) {
        if (slides(i)) keys[i].time = rounded(keys[i].time + by.x);
        if (i > 0) keys[i].value = allowed_value(keys[i].value + by.y);
    }
    keep_tangents(keys);
}

bool is_weighted(const CurveKey& key) {
    return key.in_weight != CurveKey::even_weight || key.out_weight != CurveKey::even_weight;
}

void set_weighted(CurveKey& key, bool weighted) {
    // A file has no flag for it, so a weight that is a hair off a third stands for one.
    constexpr double nearly_even = 0.333;
    if (weighted == is_weighted(key)) return;
    key.in_weight = weighted ? nearly_even : CurveKey::even_weight;
    key.out_weight = key.in_weight;
}

void drag_key(Jump& jump, std::size_t index, Vec2 to) {
    // The fields' own ranges, but that a drag leaves enough of the jump to be dragged back.
    constexpr double shortest = 0.05;  // s
    constexpr double longest = 60;
    constexpr double lowest = 1;  // px
    constexpr double highest = 10'000;
    const CurveKey& key = jump.keys[index];
    const bool is_the_top = index > 0 && index + 1 == jump.keys.size() && key.time == 1 && key.value == 1;
    if (!is_the_top) return move_key(jump.keys, index, to);
    jump.duration = std::clamp(std::round(jump.duration * to.x * 100) / 100, shortest, longest);
    jump.height = std::clamp(std::round(std::max(jump.height, lowest) * to.y), lowest, highest);
}

std::optional<Vec2> tangent_handle(const CurveKeys& keys, std::size_t index, TangentSide side) {
    const CurveKey& key = keys[index];
    const auto toward = [&](const CurveKey& neighbour, double weight, double slope) {
        const double reach = (neighbour.time - key.time) * weight;
        return Vec2{key.time + reach, key.value + reach * slope};
    };
    if (side == TangentSide::in) {
        if (index == 0 || keys[index - 1].step) return std::nullopt;
        return toward(keys[index - 1], key.in_weight, key.in);
    }
    if (index + 1 == keys.size() || key.step) return std::nullopt;
    return toward(keys[index + 1], key.out_weight, key.out);
}

void aim_tangent(CurveKeys& keys, std::size_t index, TangentSide side, Vec2 toward, bool alone) {
    constexpr double least_weight = 0.01;  // So that the handle stays off its key.
    CurveKey& key = keys[index];
    const bool is_in = side == TangentSide::in;
    const double sense = is_in ? -1 : 1;
    const double run = std::max((toward.x - key.time) * sense, least_gap);
    const double slope = allowed_slope((toward.y - key.value) * sense / run);
    const bool is_broken = alone || key.tangents == Tangents::broken || key.tangents == Tangents::linear;
    key.tangents = is_broken ? Tangents::broken : Tangents::free;
    if (is_weighted(key)) {
        const double span = std::abs(keys[is_in ? index - 1 : index + 1].time - key.time);
        double& weight = is_in ? key.in_weight : key.out_weight;
        weight = rounded(std::clamp(run / std::max(span, least_gap), least_weight, 1.0));
    }
    if (is_in || !is_broken) key.in = slope;
    if (!is_in || !is_broken) key.out = slope;
}

std::optional<std::size_t> insert_key(CurveKeys& keys, double time) {
    time = rounded(time);
    const auto crowds = [&](const CurveKey& key) { return std::abs(key.time - time) < least_gap; };
    if (time < 0 || time > 1 || std::any_of(keys.begin(), keys.end(), crowds)) return std::nullopt;
    const double slope = allowed_slope(curve_slope(keys, time));
    const CurveKey key{time, rounded(curve_value(keys, time)), slope, slope};
    const auto place = std::find_if(keys.begin(), keys.end(), [&](const CurveKey& other) { return other.time > time; });
    const auto index = static_cast<std::size_t>(place - keys.begin());
    keys.insert(place, key);
    keep_tangents(keys);
    return index;
}

bool can_remove_key(const CurveKeys& keys, std::size_t index) {
    return index > 0 && index + 1 < keys.size();
}

void remove_key(CurveKeys& keys, std::size_t index) {
    if (!can_remove_key(keys, index)) return;
    keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(index));
    keep_tangents(keys);
}

void replace_key(CurveKeys& keys, std::size_t index, CurveKey key) {
    const CurveKey& old = keys[index];
    if (key.time != old.time) key.time = time_between_neighbours(keys, index, key.time);
    if ((key.in != old.in || key.out != old.out) && key.tangents != Tangents::broken) {
        set_both_slopes(key, key.in != old.in ? key.in : key.out);
        key.tangents = Tangents::free;
    }
    if (key.tangents == Tangents::free && old.tangents != Tangents::free && key.in != key.out)
        set_both_slopes(key, joined_slope(key, index, keys.size()));
    keys[index] = std::move(key);
    keep_tangents(keys);
}

}  // namespace apsis
