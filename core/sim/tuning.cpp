#include "core/sim/tuning.h"

#include "core/base/hash.h"
#include "core/level/tuning.h"

namespace apsis {
namespace {

/// For each type that a field of the tuning has, but its lists.
void add_tuning_value(Hash& hash, const Value& value) {
    hash.add_word(value.index());
    if (const auto* flag = std::get_if<bool>(&value)) hash.add_word(*flag ? 1 : 0);
    if (const auto* number = std::get_if<double>(&value)) hash.add(*number);
    if (const auto* choice = std::get_if<Choice>(&value)) hash.add(choice->index);
    if (const auto* vector = std::get_if<Vec2>(&value)) {
        hash.add(vector->x);
        hash.add(vector->y);
    }
}

// A tuning has two lists, which a field's `get` would copy. They are reached directly, so that no tick allocates.

void add_guns(Hash& hash, const Names& guns) {
    hash.add_word(Value(Names()).index());
    for (const std::string& name : guns) hash.add_text(name);
}

void add_jump_keys(Hash& hash, const CurveKeys& keys) {
    hash.add_word(Value(CurveKeys()).index());
    for (const CurveKey& key : keys) {
        for (const double part : {key.time, key.value, key.in, key.out, key.in_weight, key.out_weight}) hash.add(part);
        hash.add_word(key.step ? 1 : 0);
    }
}

}  // namespace

Gait gait_of(const Player& player) {
    return {player.radius, player.height, player.max_slope, player.step_height};
}

double peak_time(const CurveKeys& keys) {
    constexpr int samples = 64;  // Finer than the ticks of a jump that lasts up to a second.
    double peak = 0;
    for (int i = 1; i <= samples; ++i) {
        const double time = static_cast<double>(i) / samples;
        if (curve_value(keys, time) > curve_value(keys, peak)) peak = time;
    }
    return peak;
}

std::uint64_t tuning_hash(const Player& player) {
    Hash hash;
    for (const TuningField& field : tuning_fields()) {
        if (field.info->type == FieldType::names) {
            add_guns(hash, player.guns);
        } else if (field.info->type == FieldType::keys) {
            add_jump_keys(hash, player.jump.keys);
        } else {
            add_tuning_value(hash, field.get(player));
        }
    }
    return hash.value();
}

void GrantedTuning::follow_player() {
    gait = gait_of(player);
    curve_peak = peak_time(player.jump.keys);
    likeness = tuning_hash(player);
}

std::shared_ptr<const GrantedTuning> granted_tuning_of(Player player) {
    GrantedTuning granted{.player = std::move(player)};
    granted.follow_player();
    return std::make_shared<const GrantedTuning>(std::move(granted));
}

}  // namespace apsis
