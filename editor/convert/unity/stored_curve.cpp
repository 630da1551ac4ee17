#include "editor/convert/unity/stored_curve.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "editor/convert/unity/unity_pairs.h"

namespace apsis {
namespace {

/// The `m_PreInfinity` and `m_PostInfinity` of a curve that holds its end values, as ours do.
constexpr double clamped_ends = 2;

std::optional<double> unity_number(std::string_view value) {
    const std::string text = unity_text(value);
    std::string word = lower_case(text);
    if (word.starts_with('-') || word.starts_with('+')) word.erase(0, 1);
    return word == "infinity" || word == ".inf" || word == "inf" ? Box::endless : parse_number(text);
}

/// The number that the text starts with. One that is not there is past any limit.
std::size_t leading_count(std::string_view text) {
    std::size_t count = StoredCurve::most_keys + 1;
    std::from_chars(text.data(), text.data() + text.size(), count);
    return std::min(count, StoredCurve::most_keys + 1);
}

}  // namespace

std::size_t StoredCurve::place_of(std::string_view field) {
    return std::ranges::find(key_fields, field) - key_fields.begin();
}

bool StoredCurve::is_key_field(std::string_view name) {
    return place_of(name) < key_fields.size();
}

bool StoredCurve::resize(std::size_t count) {
    if (count > most_keys) {
        fault_ = "it has more keys than the limit of 10,000.";
        return false;
    }
    keys_.resize(count);
    return true;
}

void StoredCurve::set_number(std::size_t key, std::string_view field, std::string_view value) {
    const std::optional<double> number = unity_number(value);
    if (!number && fault_.empty())
        fault_ = fmt::format("{} of key {} must be a number, not {}.", in_quotes(field), key + 1, in_quotes(value));
    keys_[key][place_of(field)] = number.value_or(0);
}

void StoredCurve::append(std::string_view field, std::string_view value) {
    // A curve of positions or rotations has a vector here.
    is_vector_ = is_vector_ || (field == "value" && value.empty());
    const bool starts_key = keys_.empty() || keys_.back()[place_of(field)].has_value();
    if (starts_key && !resize(keys_.size() + 1)) return;
    set_number(keys_.size() - 1, field, value);
}

void StoredCurve::set(std::string_view part, std::string_view value) {
    constexpr std::string_view key_prefix = "m_Curve.Array.data[";
    if (part == "m_PreInfinity") repeats_before_ = unity_number(value) != clamped_ends;
    if (part == "m_PostInfinity") repeats_after_ = unity_number(value) != clamped_ends;
    if (part == "m_Curve.Array.size") resize(leading_count(value));
    const std::string_view field = part.substr(part.rfind('.') + 1);
    if (!part.starts_with(key_prefix) || !is_key_field(field)) return;
    // Unity keeps the overrides of keys that have since been removed.
    const std::size_t key = leading_count(part.substr(key_prefix.size()));
    if (key < keys_.size()) set_number(key, field, value);
}

Result<CurveKeys> StoredCurve::keys() const {
    if (!fault_.empty()) return fail(fault_);
    if (is_vector_) return fail("its values are vectors.");
    if (keys_.size() < 2) return fail("it has fewer than two keys.");
    CurveKeys keys;
    for (const auto& [time, value, in_slope, out_slope, mode, in_weight, out_weight] : keys_) {
        if (!time || !value || !in_slope || !out_slope)
            return fail(fmt::format("key {} lacks its time, its value or a slope, as if cut off.", keys.size() + 1));
        CurveKey key{*time, *value, *in_slope, *out_slope};
        if (mode == unity_weighted::in || mode == unity_weighted::both)
            key.in_weight = std::clamp(in_weight.value_or(CurveKey::even_weight), 0.0, 1.0);
        if (mode == unity_weighted::out || mode == unity_weighted::both)
            key.out_weight = std::clamp(out_weight.value_or(CurveKey::even_weight), 0.0, 1.0);
        if (std::isinf(key.in) && !keys.empty()) keys.back().step = true;
        key.step = std::isinf(key.out);
        if (std::isinf(key.in)) key.in = 0;
        if (std::isinf(key.out)) key.out = 0;
        if (std::max({std::abs(key.time), std::abs(key.value), std::abs(key.in), std::abs(key.out)}) >
            limits::coordinate)
            return fail(fmt::format("key {} has a number past the limit of ±1,000,000.", keys.size() + 1));
        if (!keys.empty() && key.time <= keys.back().time)
            return fail(fmt::format("key {} does not come after the one before it in time.", keys.size() + 1));
        if (key.in != key.out) key.tangents = Tangents::broken;
        keys.push_back(key);
    }
    return keys;
}

Names StoredCurve::dropped() const {
    return repeats_before_ || repeats_after_ ? Names{"How the curve repeats outside its keys"} : Names{};
}

}  // namespace apsis
