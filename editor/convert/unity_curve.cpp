#include "editor/convert/unity_curve.h"

#include <fmt/core.h>
#include <algorithm>
#include <map>
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/format/encoding.h"
#include "core/format/json.h"
#include "editor/convert/used_files.h"

namespace apsis {
namespace {

constexpr std::size_t most_unity_keys = 10'000;
constexpr std::size_t most_unity_curves = 10'000;

// The bits of Unity's `weightedMode`.
constexpr int weighted_in = 1;
constexpr int weighted_out = 2;
constexpr int weighted_both = weighted_in | weighted_out;

// The bits of its `tangentMode`. Each side has four for its own mode, of which 3 is "constant".
constexpr int broken_tangents = 1;
constexpr int constant_in = 3 << 1;
constexpr int constant_out = 3 << 5;

/// The `m_PreInfinity` and `m_PostInfinity` of a curve that holds its end values, as ours do.
constexpr std::string_view clamped_ends = "2";

/// Both forms are names with a colon and a value, so one scanner reads them, JSON's bare `Infinity` too.
struct Pair {
    std::string_view name;
    std::string_view value;
    std::size_t offset = 0;
    std::size_t end = 0;
};

std::optional<Pair> pair_from(std::string_view text, std::size_t at) {
    const std::size_t colon = text.find(':', at);
    if (colon == std::string_view::npos) return std::nullopt;
    const auto bare = [](std::string_view part) {
        part = trimmed(part);
        return part.size() >= 2 && part.front() == '"' && part.back() == '"' ? part.substr(1, part.size() - 2) : part;
    };
    std::string_view name = text.substr(at, colon - at);
    name = trimmed(name.substr(name.find_last_of("{[,\r\n") + 1));
    if (name.starts_with("- ")) name.remove_prefix(2);
    // In YAML, a name that a person has typed runs to the end of its line, whatever it holds.
    const bool is_typed_name = name == "m_Name" || name == "attribute";
    const std::size_t end = std::min(text.find_first_of(is_typed_name ? "\r\n" : ",{}[]\r\n", colon), text.size());
    return Pair{bare(name), bare(text.substr(colon + 1, end - colon - 1)), colon, end};
}

std::optional<double> unity_number(std::string_view text) {
    std::string word = lower_case(text);
    if (word.starts_with('-') || word.starts_with('+')) word.erase(0, 1);
    return word == "infinity" || word == ".inf" || word == "inf" ? Box::endless : parse_number(text);
}

struct RawKey {
    std::map<std::string_view, double> fields;

    double get(std::string_view name, double absent = 0) const {
        return fields.contains(name) ? fields.at(name) : absent;
    }
};

Result<CurveKeys> keys_from(const std::vector<RawKey>& raw) {
    CurveKeys keys;
    for (const RawKey& from : raw) {
        if (!from.fields.contains("value") || !from.fields.contains("inSlope") || !from.fields.contains("outSlope"))
            return fail(fmt::format("key {} lacks its value or a slope, as if cut off.", keys.size() + 1));
        const double mode = from.get("weightedMode");
        CurveKey key{from.get("time"), from.get("value"), from.get("inSlope"), from.get("outSlope")};
        if (mode == weighted_in || mode == weighted_both)
            key.in_weight = std::clamp(from.get("inWeight", CurveKey::even_weight), 0.0, 1.0);
        if (mode == weighted_out || mode == weighted_both)
            key.out_weight = std::clamp(from.get("outWeight", CurveKey::even_weight), 0.0, 1.0);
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

/// Whether the pair opens a script's field, whose name is then that of any curve inside it.
bool opens_script_field(const Pair& pair) {
    const bool is_unitys_own =
        pair.name == "curve" || pair.name.starts_with("m_") || pair.name.starts_with("UnityEditor");
    return pair.value.empty() && !is_unitys_own;
}

/// Gathers curves from the pairs of a file. A curve opens at `m_Curve`, and closes at the first pair that is no key's.
class CurveScanner {
public:
    Result<> take(const Pair& pair) {
        constexpr std::array<std::string_view, 7> numbers{"time",         "value",    "inSlope",  "outSlope",
                                                          "weightedMode", "inWeight", "outWeight"};
        if (pair.name == "m_Curve") {
            Result<> closed = close();
            open_ = true;
            return closed;
        }
        if (open_ && std::ranges::count(numbers, pair.name) > 0) return take_number(pair);
        if (pair.name == "serializedVersion" || (open_ && pair.name == "tangentMode")) return {};
        Result<> closed = close();
        if (!closed) return closed;
        if (just_closed_ && pair.name.ends_with("Infinity") && pair.value != clamped_ends)
            curves.back().dropped = {"How the curve repeats outside its keys"};
        if (just_closed_ && pair.name == "attribute") {
            curves.back().name = pair.value;
            just_closed_ = false;
        }
        if (pair.name == "m_Name") name_ = pair.value;
        if (opens_script_field(pair)) name_ = pair.name;
        return {};
    }

    Result<> close() {
        if (!open_) return {};
        const std::vector<RawKey> raw = std::exchange(raw_, {});
        just_closed_ = !is_vector_ && raw.size() >= 2;
        open_ = false;
        is_vector_ = false;
        if (!just_closed_) return {};
        Result<CurveKeys> keys = keys_from(raw);
        if (!keys) return fail(keys.error());
        curves.push_back({std::string(name_), std::move(*keys)});
        return {};
    }

    std::vector<UnityCurve> curves;

private:
    Result<> take_number(const Pair& pair) {
        if (raw_.empty() || raw_.back().fields.contains(pair.name)) raw_.emplace_back();
        if (raw_.size() > most_unity_keys || curves.size() > most_unity_curves)
            return fail("it has more keys in a curve, or more curves, than the limit of 10,000.");
        // A curve of positions or rotations has a vector here, and is passed over.
        is_vector_ = is_vector_ || pair.value.empty();
        const std::optional<double> number = unity_number(pair.value);
        if (!number && !is_vector_)
            return fail(fmt::format("{} must be a number, not {}.", in_quotes(pair.name), in_quotes(pair.value)));
        raw_.back().fields[pair.name] = number.value_or(0);
        return {};
    }

    bool open_ = false;
    bool just_closed_ = false;  ///< The pairs that follow may still say more of the last curve.
    bool is_vector_ = false;
    std::string_view name_;
    std::vector<RawKey> raw_;
};

std::pair<double, double> value_span(const CurveKeys& keys) {
    std::pair span{Box::endless, -Box::endless};
    const auto add = [&](double value) { span = {std::min(span.first, value), std::max(span.second, value)}; };
    for (const CurveKey& key : keys) add(key.value);
    constexpr int samples = 256;  // A curve overshoots between its keys.
    for (int i = 0; i <= samples; ++i)
        add(curve_value(keys, std::lerp(keys.front().time, keys.back().time, 1.0 * i / samples)));
    return span;
}

using KeyFields = std::vector<std::pair<std::string, std::string>>;

std::vector<KeyFields> unity_keys(const Jump& jump) {
    const CurveKeys parabola{{.time = 0, .value = 0, .in = 2, .out = 2}, {.time = 1, .value = 1}};
    const CurveKeys keys = jump.mode == JumpMode::curve ? jump.keys : parabola;
    std::vector<KeyFields> all;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const CurveKey& key = keys[i];
        const bool stepped_into = i > 0 && keys[i - 1].step;
        int tangent_mode = 0;
        if (key.in != key.out || key.step || stepped_into) tangent_mode |= broken_tangents;
        if (stepped_into) tangent_mode |= constant_in;
        if (key.step) tangent_mode |= constant_out;
        int weighted = 0;
        if (key.in_weight != CurveKey::even_weight) weighted |= weighted_in;
        if (key.out_weight != CurveKey::even_weight) weighted |= weighted_out;
        all.push_back({{"time", number_text(key.time)},
                       {"value", number_text(key.value)},
                       {"inSlope", stepped_into ? "Infinity" : number_text(key.in)},
                       {"outSlope", key.step ? "Infinity" : number_text(key.out)},
                       {"tangentMode", std::to_string(tangent_mode)},
                       {"weightedMode", std::to_string(weighted)},
                       {"inWeight", number_text(key.in_weight)},
                       {"outWeight", number_text(key.out_weight)}});
    }
    return all;
}

std::string unity_yaml(const Jump& jump) {
    // The numbers are those by which Unity knows a library of curve presets.
    std::string text = R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &1
MonoBehaviour:
  m_ObjectHideFlags: 52
  m_Enabled: 1
  m_Script: {fileID: 12322, guid: 0000000000000000e000000000000000, type: 0}
  m_Presets:
  - m_Name: Jump
    m_Curve:
      serializedVersion: 2
      m_Curve:
)";
    for (const KeyFields& key : unity_keys(jump)) {
        text += "      - serializedVersion: 3\n";
        for (const auto& [name, value] : key) text += fmt::format("        {}: {}\n", name, value);
    }
    return text + "      m_PreInfinity: 2\n      m_PostInfinity: 2\n      m_RotationOrder: 4\n";
}

}  // namespace

bool holds_unity_curve(const std::string& bytes) {
    const std::string text = decode_text(bytes).value_or("");
    const std::string_view start = trimmed(text);
    const bool is_other_tools = start.starts_with('<') || text.find("\"layers\"") != std::string::npos ||
                                text.find("\"apsis-") != std::string::npos;
    return start.starts_with("UnityEditor.") || start.starts_with("%YAML") ||
           (text.find("m_Curve") != std::string::npos && !is_other_tools);
}

Result<std::vector<UnityCurve>> read_unity_curves(std::string bytes, const std::string& name) {
    const Result<std::string> text = decode_text(std::move(bytes));
    if (!text) return fail(name + ": " + text.error().message);
    const std::string_view whole = trimmed(*text);
    const bool is_json = whole.starts_with("UnityEditor.") || whole.starts_with('{');
    if (is_json && std::ranges::count(whole, '{') != std::ranges::count(whole, '}'))
        return fail(name + ": the curve ends too soon, as if cut off.");
    CurveScanner scanner;
    for (std::optional<Pair> pair = pair_from(*text, 0); pair; pair = pair_from(*text, pair->end)) {
        const Result<> taken = scanner.take(*pair);
        if (!taken)
            return fail(fmt::format("{}: line {}: {}", name, line_of(*text, pair->offset), taken.error().message));
    }
    const Result<> closed = scanner.close();
    if (!closed) return fail(name + ": " + closed.error().message);
    if (scanner.curves.empty()) return fail(name + ": it holds no Unity curve of numbers with at least two keys.");
    return std::move(scanner.curves);
}

std::size_t likeliest_jump(const std::vector<UnityCurve>& curves) {
    const auto found = std::ranges::find_if(
        curves, [](const UnityCurve& curve) { return lower_case(curve.name).find("jump") != std::string::npos; });
    return found == curves.end() ? 0 : found - curves.begin();
}

std::string unlike_a_jump(const CurveKeys& keys) {
    const auto [low, high] = value_span(keys);
    const auto is_near = [](double a, double b, double within) { return std::abs(a - b) <= within; };
    constexpr double dragged_key_error = 1e-3;
    constexpr double usual_overshoot = 0.1;
    const bool spans_unit_time =
        is_near(keys.front().time, 0, dragged_key_error) && is_near(keys.back().time, 1, dragged_key_error);
    const bool rises_to_one = is_near(keys.front().value, 0, dragged_key_error) && is_near(high, 1, usual_overshoot) &&
                              low > -usual_overshoot;
    if (spans_unit_time && rises_to_one) return "";
    const bool comes_down =
        keys.back().value - keys.front().value < (high - keys.front().value) / 2 && high > keys.front().value;
    return fmt::format(
        "The curve does not look like a height from 0 to 1. Its time runs from {} to {}. Its values lie between {} and "
        "{}, and start at {}.{}",
        number_text(keys.front().time, 3), number_text(keys.back().time, 3), number_text(low, 3), number_text(high, 3),
        number_text(keys.front().value, 3),
        comes_down ? " It also comes down again, so the jump's Duration will cover the fall as well as the rise." : "");
}

Result<CurveKeys> rescaled(CurveKeys keys) {
    const Vec2 start{keys.front().time, keys.front().value};
    const Vec2 size{keys.back().time - start.x, value_span(keys).second - start.y};
    constexpr double least_rise = 1e-6;  // Dividing by less would only magnify rounding.
    if (size.y < least_rise)
        return fail("The curve never rises above its start, so it is no jump. It may be a speed, not a height.");
    for (CurveKey& key : keys) {
        key.time = (key.time - start.x) / size.x;
        key.value = (key.value - start.y) / size.y;
        key.in *= size.x / size.y;
        key.out *= size.x / size.y;
    }
    return keys;
}

std::string unity_clipboard_text(const Jump& jump) {
    std::string keys;
    for (const KeyFields& key : unity_keys(jump)) {
        keys += keys.empty() ? "" : ",";
        keys += R"({"serializedVersion":"3")";
        for (const auto& [name, value] : key) keys += fmt::format(",\"{}\":{}", name, value);
        keys += '}';
    }
    return R"(UnityEditor.AnimationCurveWrapperJSON:{"curve":{"serializedVersion":"2","m_Curve":[)" + keys +
           R"(],"m_PreInfinity":2,"m_PostInfinity":2,"m_RotationOrder":4}})";
}

Result<> export_unity_curve(const Jump& jump, const std::string& path) {
    const std::string name = lower_case(path);
    const bool is_yaml =
        name.ends_with(".curves") || name.ends_with(".asset") || name.ends_with(".yaml") || name.ends_with(".yml");
    return files::write(path, is_yaml ? unity_yaml(jump) : unity_clipboard_text(jump));
}

Result<> export_unity_curve(const Level& level, const std::string& path, const Names& sources) {
    Result<> replaceable = UsedFiles(level, sources).check_replaceable(path);
    if (!replaceable) return replaceable;
    return export_unity_curve(level.settings().player.jump, path);
}

}  // namespace apsis
