#pragma once

#include <array>
#include <optional>

#include "core/base/result.h"
#include "core/level/level.h"

namespace apsis {

/// The bits of Unity's `weightedMode`.
namespace unity_weighted {
constexpr int in = 1;
constexpr int out = 2;
constexpr int both = in | out;
}  // namespace unity_weighted

/// A curve as Unity stores it, which may be incomplete or faulty.
class StoredCurve {
public:
    static constexpr std::size_t most_keys = 10'000;

    /// Whether it names one of a key's numbers that we use.
    static bool is_key_field(std::string_view name);

    /// For keys that are read in order: a field that the last key has already starts the next.
    void append(std::string_view field, std::string_view value);
    /// For a prefab's override. `part` is a path within the curve, such as `m_Curve.Array.data[1].time`.
    void set(std::string_view part, std::string_view value);

    /// Whether it has one number for a value and two keys or more, or else a fault that hides that.
    bool is_plain_curve() const { return !is_vector_ && (keys_.size() >= 2 || !fault_.empty()); }
    Result<CurveKeys> keys() const;
    Names dropped() const;

private:
    static constexpr std::array<std::string_view, 7> key_fields{"time",         "value",    "inSlope",  "outSlope",
                                                                "weightedMode", "inWeight", "outWeight"};
    using Key = std::array<std::optional<double>, key_fields.size()>;

    static std::size_t place_of(std::string_view field);
    /// Returns whether that is within the limit.
    bool resize(std::size_t count);
    void set_number(std::size_t key, std::string_view field, std::string_view value);

    std::vector<Key> keys_;
    bool repeats_before_ = false;
    bool repeats_after_ = false;
    bool is_vector_ = false;
    std::string fault_;
};

}  // namespace apsis
